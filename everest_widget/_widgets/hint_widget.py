"""The projector's widget: large dice and the hint panel."""

from collections.abc import Iterable

import traitlets

from .._html import sheet_html
from .._lock import LOCK
from .._rules.dice import Dice, check_dice, listed
from .._rules.sheet import Sheet, check_sheet
from .._tables.messages.parts import HintLevel
from .._tables.projector_table import ProjectorTable
from .._tables.viewer import Viewer, check_hints
from .base import TableWidget
from .settings import Setting, checked


def _check_posed(sheet: object) -> Sheet | None:
    return None if sheet is None else check_sheet(sheet)


class HintWidget(TableWidget):
    """Every way to use a roll, for a whole class to see. A `sheet` poses a position."""

    dice = Setting[Dice]((2, 3, 5), check_dice).tag(sync=True)
    hints: Setting[HintLevel] = Setting[HintLevel]("all", check_hints).tag(sync=True)
    sheet = Setting[Sheet | None](None, _check_posed)

    _table: ProjectorTable

    def __init__(
        self,
        dice: Iterable[int] = (2, 3, 5),
        *,
        sheet: Sheet | None = None,
        language: str = "en",
        hints: HintLevel = "all",
    ) -> None:
        posed = checked(type(self), dice=dice, sheet=sheet)
        viewer = Viewer(**checked(type(self), language=language, hints=hints))
        table = ProjectorTable(**posed)
        super().__init__(table, viewer, hints=hints, **posed)
        table.listeners.append(lambda: self.set_trait("dice", table.dice))

    def __repr__(self) -> str:
        return f"HintWidget({self.dice})"

    @traitlets.observe("dice", "sheet", "hints")
    def _pose(self, _: object) -> None:
        with LOCK:
            self._table.pose(self.dice, self.sheet)

    def _picture(self) -> str:
        return f"<p>🎲 {listed(self.dice)}</p>" + (sheet_html(self.sheet) if self.sheet else "")
