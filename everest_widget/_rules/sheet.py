"""One player's two rows of boxes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from reprlib import repr as brief
from typing import Literal

from .checks import sequence, whole_number
from .dice import Dice, check_dice
from .errors import IllegalMoveError
from .move import Move, MoveLike, moves_of, numbers_of
from .route import CLASSIC, ROUTES, Route, RouteLike, check_route, route_repr

Row = Literal["top", "bottom"]
ROWS: tuple[Row, ...] = ("top", "bottom")


@dataclass(frozen=True, init=False, repr=False)
class Sheet:
    """A player's boxes, which never change. `top` and `bottom` are each row's open numbers.

    `Sheet()` is a fresh one, and `Sheet(rows=1)` is the short game. `route` is "ten", "classic",
    "teens", "minus", "times" or a `Route`.
    """

    top: tuple[int, ...]
    bottom: tuple[int, ...]
    route: Route
    _rows: int = field(compare=False)

    def __init__(self, *, rows: int = 2, route: RouteLike = "classic") -> None:
        rows, way = whole_number(rows, "rows", 1, 2), check_route(route)
        bottom = way.numbers if rows == 2 else ()
        vars(self).update(top=way.numbers, bottom=bottom, route=way, _rows=rows)

    @classmethod
    def with_open(cls, numbers: Iterable[int], *, route: RouteLike = "classic") -> Sheet:
        """A sheet with every other box crossed. A single open box is in the bottom row."""
        given, way = sequence(numbers, "The open numbers", "[7, 7, 12]"), check_route(route)
        boxes = [whole_number(n, "An open number", way.numbers[0], way.numbers[-1]) for n in given]
        for number in sorted(set(boxes)):
            if number not in way.numbers:
                raise ValueError(f"This route has no box for {number}.")
            if boxes.count(number) > 2:
                raise ValueError(f"A sheet has two boxes for {number}, not {boxes.count(number)}.")
        return sheet_of({n for n in boxes if boxes.count(n) == 2}, set(boxes), 2, way)

    @property
    def open(self) -> tuple[int, ...]:
        """The open numbers of both rows, sorted."""
        return tuple(sorted(self.top + self.bottom))

    def legal_moves(self, dice: Iterable[int]) -> tuple[Move, ...]:
        """Each distinct move for one to three dice, those that leave dice unused too."""
        return moves_on(self, check_dice(dice, faces=self.route.faces))

    def after(self, move: MoveLike) -> Sheet:
        """A new sheet with the move's numbers crossed, in the top row before the bottom."""
        sheet = self
        for number in numbers_of(move, self.route):
            if number in self.open and number not in sheet.open:
                raise IllegalMoveError(f"Too few boxes with {number} are open for that move.")
            sheet = crossed(sheet, number, open_row(sheet, number))
        return sheet

    def __repr__(self) -> str:
        route = [] if self.route == CLASSIC else [f"route={route_repr(self.route)}"]
        if is_fresh(self):
            return f"Sheet({', '.join(['rows=1'] * (self._rows == 1) + route)})"
        if self == Sheet.with_open(self.open, route=self.route):
            return f"Sheet.with_open({', '.join([str(list(self.open)), *route])})"
        return f"<Sheet {' '.join([f'top={self.top}', f'bottom={self.bottom}', *route])}>"


Starts = Sheet | Mapping[str, Sheet] | None  # One sheet for all, or one for each name.


@lru_cache(maxsize=1024)  # One tap asks several times.
def moves_on(sheet: Sheet, dice: Dice) -> tuple[Move, ...]:
    boxes = sheet.top + sheet.bottom
    return tuple(
        move
        for move in moves_of(dice, sheet.route)
        if all(move.numbers.count(n) <= boxes.count(n) for n in move.numbers)
    )


def sheet_of(top: Iterable[int], bottom: Iterable[int], rows: int, route: Route) -> Sheet:
    sheet = object.__new__(Sheet)
    vars(sheet).update(
        top=tuple(sorted(top)), bottom=tuple(sorted(bottom)), route=route, _rows=rows
    )
    return sheet


def loaded_sheet(rows: list[list[int]], route: Route, where: str) -> Sheet:
    """The sheet with these open rows, which come from a file or the browser."""
    is_sound = all(len(set(row) & set(route.numbers)) == len(row) for row in rows)
    if len(rows) not in (1, 2) or not is_sound:
        span = f"from {route.numbers[0]} to {route.numbers[-1]}"
        raise ValueError(f"{where} must be one or two rows of distinct numbers {span}")
    return sheet_of(rows[0], rows[1] if len(rows) == 2 else (), len(rows), route)


def check_sheet(sheet: object) -> Sheet:
    """The sheet given, or a fresh one for `None`."""
    return Sheet() if sheet is None else require_sheet(sheet)


def require_sheet(sheet: object) -> Sheet:
    if not isinstance(sheet, Sheet):
        is_route = isinstance(sheet, Route) or (isinstance(sheet, str) and sheet in ROUTES)
        example = f"Sheet(route={sheet!r})" if is_route else "Sheet.with_open([7, 12])"
        raise TypeError(f"sheet must be a Sheet, such as {example}, not {brief(sheet)}.")
    return sheet


def check_start(sheet: object) -> Sheet:
    start = check_sheet(sheet)
    if not start.open:
        raise ValueError("The sheet has no open box, so there is nothing to play for.")
    return start


def check_starts(sheet: object, names: Sequence[str]) -> tuple[Sheet, ...]:
    """Each player's first sheet, by seat."""
    if not isinstance(sheet, Mapping):
        return (check_start(sheet),) * len(names)
    if missing := [name for name in names if name not in sheet]:
        raise ValueError(f"sheet has no Sheet for {missing[0]!r}. Give one for every player.")
    if strangers := [name for name in sheet if name not in names]:
        raise ValueError(f"sheet has a Sheet for {brief(strangers[0])}, who is not a player.")
    return tuple(check_start(require_sheet(sheet[name])) for name in names)


def is_fresh(sheet: Sheet) -> bool:
    return all(row == sheet.route.numbers for row in open_rows(sheet))


def setting_of(sheets: Iterable[Sheet]) -> str:
    """Their routes and lengths."""
    return " ".join(sorted({f"{sheet.route!r} {len(open_rows(sheet))}" for sheet in sheets}))


def open_rows(sheet: Sheet) -> list[tuple[int, ...]]:
    """The open numbers of each row that the sheet has."""
    return [sheet.top, sheet.bottom][: sheet._rows]  # noqa: SLF001 (it is not to be public)


def open_lists(sheet: Sheet) -> list[list[int]]:
    """The open rows as JSON has them, for a file or the browser."""
    return [list(row) for row in open_rows(sheet)]


def drawn_rows(sheet: Sheet) -> list[list[tuple[int, bool]]]:
    """Each box's number and whether it is crossed, as they stand on paper."""
    numbers = sheet.route.numbers
    return [
        [(number, number not in row) for number in order]
        for row, order in zip(open_rows(sheet), (numbers, numbers[::-1]), strict=False)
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
    return sheet_of(top, bottom, len(open_rows(sheet)), sheet.route)
