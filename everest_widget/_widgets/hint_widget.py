"""The projector's widget: large dice and the hint panel."""

from collections.abc import Iterable
from typing import Any

from .._html import sheet_html
from .._lock import atomic
from .._rules.dice import Dice, check_dice, listed
from .._rules.move import example_roll
from .._rules.route import CLASSIC, Route
from .._rules.sheet import Sheet, check_sheet
from .._tables.messages.parts import HintLevel, Sound
from .._tables.projector_table import ProjectorTable
from .._tables.viewer import Viewer
from .base import TableWidget
from .settings import Setting, as_setting_error, checked, hint_level

_USUAL = example_roll(CLASSIC)


def _check_posed(sheet: object) -> Sheet | None:
    return None if sheet is None else check_sheet(sheet)


def _dice_on(route: Route, dice: object) -> Dice:
    with as_setting_error():
        return check_dice(dice, faces=route.faces)


class _DiceSetting(Setting[Dice]):
    def validate(self, obj: Any, value: object) -> Dice:
        return _dice_on((obj.sheet or Sheet()).route, value)


class HintWidget(TableWidget):
    """Large dice and every way to use them, for a whole class to see:

        HintWidget((2, 3, 5), hints="reveal")

    A `sheet` poses a position, and the dice follow its route. Every argument is a two-way trait.
    """

    dice = _DiceSetting(_USUAL, check_dice, "The faces of one to three dice.").tag(sync=True)
    hints = hint_level().tag(sync=True)
    sheet = Setting[Sheet | None](None, _check_posed, "The position, or None for a fresh sheet.")

    _table: ProjectorTable

    def __init__(
        self,
        dice: Iterable[int] = _USUAL,
        *,
        sheet: Sheet | None = None,
        language: str = "en",
        hints: HintLevel = "all",
        sound: Sound = "off",
    ) -> None:
        sheet = checked(type(self), sheet=sheet)["sheet"]
        route = (sheet or Sheet()).route
        given = example_roll(route) if dice is _USUAL else dice
        table = ProjectorTable(_dice_on(route, given), sheet)
        viewer = Viewer(**checked(type(self), language=language, hints=hints, sound=sound))
        self.set_trait("sheet", sheet)  # First, since the dice are checked against it.
        super().__init__(table, viewer, hints=hints, dice=table.dice)
        table.listeners.append(lambda: self.set_trait("dice", table.dice))
        self.observe(self._pose, ["dice", "sheet", "hints"])

    def __repr__(self) -> str:
        return f"HintWidget({self.dice})"

    @atomic
    def _pose(self, _: object) -> None:
        route, dice = (self.sheet or Sheet()).route, self.dice
        if not set(dice) <= set(route.faces):  # The sheet has changed to another route.
            dice = example_roll(route)[: len(dice)]
        self._table.pose(dice, self.sheet)

    def _picture(self) -> str:
        return f"<p>🎲 {listed(self.dice)}</p>" + (sheet_html(self.sheet) if self.sheet else "")
