"""The hint panel, with large dice for a projector."""

from collections.abc import Iterable
from functools import cache
from typing import Any

import traitlets

from .._html import dice_html, sheet_html
from .._lock import atomic
from .._rules.dice import Dice, listed
from .._rules.move import example_roll
from .._rules.route import CLASSIC, Route
from .._rules.sheet import Sheet, check_sheet
from .._tables.connection import words_for
from .._tables.messages.parts import HintLevel, Sound
from .._tables.messages.state import Words
from .._tables.projector_table import ProjectorTable
from .base import static
from .table_widget import TableWidget
from .traits import (
    ANY_FACE,
    SHEET_AS_JSON,
    USUAL_DICE,
    SettingError,
    as_setting_error,
    dice_or_none,
    hint_level,
)

# The sentences that the panel can say, by how their keys start. Each panel carries its own copy.
_SAID = (
    *("ways", "blocked_", "mark_", "why_", "advised", "or", "one_more", "no_more", "show_"),
    *("die", "tap_die", "roll", "open_numbers", "plus", "minus", "times", "aloud_"),
    *("menu", "back", "full_screen", "language", "direction", "hints", "sound", "no_voice"),
    *("waiting", "silent", "stopped", "picture", "failed", "not_now", "coach_", "try_again"),
)


@cache
def _panel_words(language: str) -> Words:
    words = words_for(language)
    said = {key: text for key, text in words["sentences"].items() if key.startswith(_SAID)}
    return {**words, "sentences": said}


class HintWidget(TableWidget):
    """Large dice and every way to use them, for a whole class to see:

        HintWidget((2, 3, 5), hints="reveal")

    A `sheet` poses a position, and the dice follow its route. Every argument is a two-way trait.
    """

    _esm, _css = static("hints.js"), static("hints.css")

    dice = traitlets.Any(help="The faces of one to three dice, or None to wait.").tag(sync=True)
    hints = hint_level().tag(sync=True)
    sheet = traitlets.Instance(
        Sheet, allow_none=True, help="The position, or None for a fresh sheet."
    ).tag(sync=True, **SHEET_AS_JSON)

    _table: ProjectorTable

    def __init__(
        self,
        dice: Iterable[int] | None = USUAL_DICE,
        *,
        sheet: Sheet | None = None,
        language: str | None = None,
        hints: HintLevel = "all",
        sound: Sound = "off",
        **kwargs: Any,
    ) -> None:
        with as_setting_error():
            dice = example_roll(check_sheet(sheet).route) if dice is USUAL_DICE else dice
        self._take_settings(kwargs, language, sheet=sheet, dice=dice, hints=hints, sound=sound)
        table = ProjectorTable(self.dice or (), sheet)
        super().__init__(table, **kwargs)
        table.listeners.append(lambda: self.set_trait("dice", table.dice))
        self.observe(self._pose, ["dice", "sheet", "hints"])

    def __repr__(self) -> str:
        return f"HintWidget({self.dice})"

    def _wording(self) -> Words:
        return _panel_words(self.language)

    @property
    def _route(self) -> Route:
        return self.sheet.route if self.sheet else CLASSIC

    @traitlets.validate("dice")
    def _check_dice(self, proposal: Any) -> Dice | None:
        dice = dice_or_none(proposal.value, ANY_FACE)
        if not set(dice or ()) <= set(self._route.faces):
            raise SettingError(
                f"The dice {dice} are not on the route of the panel's sheet, whose faces are "
                f"{listed(sorted(set(self._route.faces)))}. Set or link its `sheet` first."
            )
        return dice

    @atomic
    def _pose(self, _: object) -> None:
        dice = self.dice or ()
        if not set(dice) <= set(self._route.faces):  # The sheet has changed to another route.
            dice = example_roll(self._route)[: len(dice)]
        self._table.pose(dice, self.sheet)

    def _picture(self) -> str:
        return dice_html(self.dice) + (sheet_html(self.sheet) if self.sheet else "")
