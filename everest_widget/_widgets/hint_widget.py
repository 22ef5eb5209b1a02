"""The projector's widget: large dice and the hint panel."""

from collections.abc import Iterable, Sequence

import traitlets

from .._rules.dice import Dice, check_dice, check_seed, dice_of_turn, listed
from .._rules.errors import Refusal
from .._rules.sheet import Sheet, check_sheet, open_lists
from .base import BaseWidget
from .hints import at_level, ways_to_use
from .messages import Command, HintLevel, HintScreen, note
from .settings import Setting, check_hints


def _check_posed(sheet: object) -> Sheet | None:
    return None if sheet is None else check_sheet(sheet)


class HintWidget(BaseWidget):
    """Every way to use a roll, for a whole class to see. A `sheet` poses a position."""

    dice = Setting[Dice]((2, 3, 5), check_dice).tag(sync=True)
    hints: Setting[HintLevel] = Setting[HintLevel]("all", check_hints).tag(sync=True)
    sheet = Setting[Sheet | None](None, _check_posed)

    def __init__(
        self,
        dice: Iterable[int] = (2, 3, 5),
        *,
        sheet: Sheet | None = None,
        language: str = "en",
        hints: HintLevel = "all",
    ) -> None:
        self._revealed = 0
        self._rolls = 0
        super().__init__(dice=dice, sheet=sheet, language=language, hints=hints)
        self._changed()

    def __repr__(self) -> str:
        return f"HintWidget({self.dice})"

    @traitlets.observe("dice", "sheet", "hints")
    def _start_over(self, _: object) -> None:
        self._revealed = 0
        self._redraw()

    def _browser_may_set(self) -> set[str]:
        return {"dice", "language", "hints"}

    def _screen(self) -> HintScreen:
        waiting = self.hints == "best" and not self._coach_is_ready()
        coached = self.hints == "best" and not waiting
        places = range(len(self.dice))
        hints = ways_to_use(self.sheet or Sheet(), self.dice, places, coached=coached)
        if waiting:
            hints["footer"] = note("coach_loading")
        return {
            "widget": "hint",
            "rolls": self._rolls,
            "sheet": open_lists(self.sheet) if self.sheet else None,
            "hints": at_level(hints, self.hints, self._revealed),
        }

    def _obey(self, command: Command, buffers: Sequence[memoryview]) -> None:
        if command["do"] == "roll":
            self._revealed, self._rolls = 0, self._rolls + 1
            self._changed()
            self.dice = dice_of_turn(check_seed(None), 0, len(self.dice))
        elif command["do"] == "reveal":
            self._revealed += 1
            self._changed()
        else:
            raise Refusal(f"{command['do']!r} is not possible here.")

    def _picture(self) -> str:
        return f"<p>🎲 {listed(self.dice)}</p>" + (self.sheet._repr_html_() if self.sheet else "")
