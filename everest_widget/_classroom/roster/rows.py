"""The rows of a class list, each of which may be left out for a reason."""

import unicodedata
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass

from ..._keys import TeacherKey
from ..._teacher_error import TeacherError

LARGEST = 5_000_000
MOST_PUPILS = 2_000
WIDEST = 256
EXCEL_ROWS = 2**20
TOP_ROWS = 30  # Room for a title and a header.

_MOST_ROWS = 5 * MOST_PUPILS  # Adults and guardians have rows too.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\xad"))


@dataclass
class Row:
    line: int  # As an editor or a spreadsheet counts them.
    cells: list[str]
    reason: TeacherKey | None = None
    struck: Collection[int] = ()  # Columns.

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def sift(rows: Iterable[Row], rule: Callable[[Row], TeacherKey | None]) -> list[Row]:
    """Note the rule's reason on each row that has none yet. Returns the rows that are still in."""
    rows = list(rows)
    for row in rows:
        row.reason = row.reason or rule(row)
    return [row for row in rows if not row.reason]


def tidy(rows: Iterable[Row]) -> list[Row]:
    """The rows that hold something, without stray spaces."""
    kept = []
    for row in rows:
        cells = (" ".join(cell.translate(_INVISIBLE).split()) for cell in row.cells[:WIDEST])
        row.cells = [unicodedata.normalize("NFC", cell) for cell in cells]
        kept += [row] if any(row.cells) else []
        if len(kept) > _MOST_ROWS:
            raise TeacherError("list_many")
    return kept


def other_kind(key: TeacherKey) -> TeacherError:
    return TeacherError("list_save_as", cause=TeacherError(key))
