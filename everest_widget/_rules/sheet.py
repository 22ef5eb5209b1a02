"""One player's two rows of boxes."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from reprlib import repr as brief
from typing import Literal

from .checks import sequence, whole_number
from .dice import Dice, check_dice
from .errors import IllegalMoveError
from .move import HIGHEST, NUMBERS, Move, MoveLike, moves_of, numbers_of

Row = Literal["top", "bottom"]
ROWS: tuple[Row, ...] = ("top", "bottom")


@dataclass(frozen=True, init=False, repr=False)
class Sheet:
    """An immutable sheet. `top` and `bottom` hold each row's open numbers, smallest first.

    `Sheet()` is a fresh one, and `Sheet(rows=1)` is the short game.
    """

    top: tuple[int, ...]
    bottom: tuple[int, ...]
    _rows: int = field(compare=False)

    def __init__(self, *, rows: int = 2) -> None:
        rows = whole_number(rows, "rows", 1, 2)
        vars(self).update(top=NUMBERS, bottom=NUMBERS if rows == 2 else (), _rows=rows)

    @classmethod
    def with_open(cls, numbers: Iterable[int]) -> Sheet:
        """A sheet with every other box crossed. A single open box is in the bottom row."""
        given = sequence(numbers, "The open numbers", "[7, 7, 12]")
        boxes = [whole_number(number, "An open number", 1, HIGHEST) for number in given]
        for number in NUMBERS:
            if boxes.count(number) > 2:
                raise ValueError(f"A sheet has two boxes for {number}, not {boxes.count(number)}.")
        return sheet_of([n for n in NUMBERS if boxes.count(n) == 2], set(boxes))

    @property
    def open(self) -> tuple[int, ...]:
        """The open numbers of both rows, sorted."""
        return tuple(sorted(self.top + self.bottom))

    def legal_moves(self, dice: Iterable[int]) -> tuple[Move, ...]:
        """Each distinct move for one to three dice, those that leave dice unused too."""
        return moves_on(self, check_dice(dice))

    def after(self, move: MoveLike) -> Sheet:
        """A new sheet with the move's numbers crossed, in the top row before the bottom."""
        sheet = self
        for number in numbers_of(move):
            if number in self.open and number not in sheet.open:
                raise IllegalMoveError(f"Too few boxes with {number} are open for that move.")
            sheet = crossed(sheet, number, open_row(sheet, number))
        return sheet

    def __repr__(self) -> str:
        if self == Sheet(rows=self._rows):
            return "Sheet()" if self._rows == 2 else "Sheet(rows=1)"
        if self == Sheet.with_open(self.open):
            return f"Sheet.with_open({list(self.open)})"
        return f"<Sheet top={self.top} bottom={self.bottom}>"


@lru_cache(maxsize=1024)  # One tap asks several times.
def moves_on(sheet: Sheet, dice: Dice) -> tuple[Move, ...]:
    boxes = sheet.top + sheet.bottom
    return tuple(
        move
        for move in moves_of(dice)
        if all(move.numbers.count(n) <= boxes.count(n) for n in move.numbers)
    )


def sheet_of(top: Iterable[int], bottom: Iterable[int], rows: int = 2) -> Sheet:
    sheet = object.__new__(Sheet)
    vars(sheet).update(top=tuple(sorted(top)), bottom=tuple(sorted(bottom)), _rows=rows)
    return sheet


def check_sheet(sheet: object) -> Sheet:
    """The sheet given, or a fresh one for `None`."""
    return Sheet() if sheet is None else require_sheet(sheet)


def require_sheet(sheet: object) -> Sheet:
    if not isinstance(sheet, Sheet):
        raise TypeError(
            f"sheet must be a Sheet, such as Sheet.with_open([7, 12]), not {brief(sheet)}."
        )
    return sheet


def check_start(sheet: object) -> Sheet:
    start = check_sheet(sheet)
    if not start.open:
        raise ValueError("The sheet has no open box, so there is nothing to play for.")
    return start


def open_rows(sheet: Sheet) -> list[tuple[int, ...]]:
    """The open numbers of each row that the sheet has."""
    return [sheet.top, sheet.bottom][: sheet._rows]  # noqa: SLF001 (it is not to be public)


def open_lists(sheet: Sheet) -> list[list[int]]:
    """The open rows as JSON has them, for a file or the browser."""
    return [list(row) for row in open_rows(sheet)]


def drawn_rows(sheet: Sheet) -> list[list[tuple[int, bool]]]:
    """Each box's number and whether it is crossed, as they stand on paper."""
    return [
        [(number, number not in row) for number in order]
        for row, order in zip(open_rows(sheet), (NUMBERS, NUMBERS[::-1]), strict=False)
    ]


def open_row(sheet: Sheet, number: int, wanted: Row | None = None) -> Row:
    """The row to cross `number` in: the one wanted, or else the first where it is open."""
    rows = [row for row in ROWS if number in getattr(sheet, row)]
    if not rows:
        raise IllegalMoveError(f"{number} is already crossed.", "crossed", number=number)
    if wanted and wanted not in rows:
        raise IllegalMoveError(f"{number} is open only in the {rows[0]} row.", "other_row")
    return wanted or rows[0]


def crossed(sheet: Sheet, number: int, row: Row) -> Sheet:
    top = [n for n in sheet.top if (n, "top") != (number, row)]
    bottom = [n for n in sheet.bottom if (n, "bottom") != (number, row)]
    return sheet_of(top, bottom, len(open_rows(sheet)))
