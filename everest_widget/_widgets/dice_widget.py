"""The dice, as a widget of their own."""

from collections.abc import Iterable
from typing import Any

import traitlets

from .._html import dice_html
from .._rules.checks import sequence, whole_number
from .._rules.dice import DICE_COUNT, Dice, dice_of_turn, seed_or_random
from .._rules.move import example_roll
from .._rules.route import RouteLike, check_route
from .base import WidgetWithPicture, static
from .traits import ANY_FACE, USUAL_DICE, as_setting_error, dice_or_none, english


class DiceWidget(WidgetWithPicture):
    """The board's dice. A tap picks one, and another tap puts it back:

        DiceWidget((2, 3, 5))

    `route` is a name or a `Route`, as for `Sheet`, and gives the faces that `roll` can show.
    """

    _esm, _css = static("dice.js"), static("dice.css")

    dice = traitlets.Any(help="The faces of one to three dice, or None for blank ones.").tag(
        sync=True
    )
    picked = traitlets.Any(
        (), help="The places of the picked dice, from 0, in the order picked."
    ).tag(sync=True)

    _rolls = traitlets.Int(help="Counts the rolls, so that each one tumbles.").tag(sync=True)
    _words = english("die", "die_blank")

    def __init__(
        self,
        dice: Iterable[int] | None = USUAL_DICE,
        *,
        route: RouteLike = "classic",
        **kwargs: Any,
    ) -> None:
        self._route = check_route(route)
        given = example_roll(self._route) if dice is USUAL_DICE else dice
        self.dice = dice_or_none(given, self._route.faces)
        self._count = len(self.dice or ()) or DICE_COUNT
        super().__init__(**kwargs)

    def __repr__(self) -> str:
        return f"DiceWidget({self.dice})"

    def roll(self) -> Dice:
        """Roll as many dice as it was made with, and return them. None of them is picked."""
        dice = dice_of_turn(seed_or_random(), 0, self._count, self._route.faces)
        with self.hold_sync():
            self._rolls += 1
            self.picked, self.dice = (), dice
        return dice

    @traitlets.validate("dice")
    def _check_dice(self, proposal: Any) -> Dice | None:
        # Faces of any route, so that a link follows a board whose players have different dice.
        return dice_or_none(proposal.value, ANY_FACE)

    @traitlets.validate("picked")
    def _check_picked(self, proposal: Any) -> tuple[int, ...]:
        with as_setting_error():
            given = sequence(proposal.value, "picked", "[0, 2]")
            if given and not self.dice:
                raise ValueError("There are no dice to pick.")
            last = len(self.dice or ()) - 1
            places = tuple(whole_number(place, "A picked die's place", 0, last) for place in given)
            if len(set(places)) < len(places):
                raise ValueError(f"A die can be picked only once, but picked is {places}.")
            return places

    @traitlets.observe("dice")
    def _unpick(self, _: object) -> None:
        self.picked = ()

    def _picture(self) -> str:
        return dice_html(self.dice)
