"""What a sheet is worth, and which move is best. "Best" means fewest expected turns."""

from __future__ import annotations

import threading
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from .._rules.move import Move
from .._rules.sheet import Sheet, require_sheet

if TYPE_CHECKING:
    from .solver import Floats

TINY_LOSS = 0.1  # In turns. A move that costs no more than this counts as a good one.
TIE_DIGITS = 10  # Moves are compared rounded, so that a float's last bits don't settle a true tie.

_solution: Floats | None = None
_solving = threading.Lock()


@dataclass(frozen=True)
class RankedMove:
    """A legal move, and the expected turns of the sheet after it."""

    move: Move
    expected_turns: float


def expected_turns(sheet: Sheet) -> float:
    """How many turns it takes to finish `sheet` with best play, on average."""
    state = state_of(require_sheet(sheet).open)
    return float(solution()[state])


def rank_moves(sheet: Sheet, dice: Iterable[int]) -> tuple[RankedMove, ...]:
    """Every legal move, best first. A tie goes to more crosses, and then to higher numbers."""
    moves = sorted(require_sheet(sheet).legal_moves(dice), key=most_crosses, reverse=True)
    state = state_of(sheet.open)
    ranked = [RankedMove(move, float(solution()[state - state_of(move.numbers)])) for move in moves]
    return tuple(sorted(ranked, key=lambda item: round(item.expected_turns, TIE_DIGITS)))


def most_crosses(move: Move) -> tuple[int, tuple[int, ...]]:
    """A sort key: the number of crosses, then the highest number, then the next highest."""
    return len(move.numbers), move.numbers[::-1]


def state_of(numbers: Iterable[int]) -> int:
    """A place in the solution: in base 3, digit n - 1 counts the boxes with n."""
    return sum(int(3 ** (number - 1)) for number in numbers)


def solution() -> Floats:
    """The expected turns of every sheet, solved on first use. An interrupt leaves none of it."""
    global _solution
    if _solution is None:
        with _solving:
            if _solution is None:
                from .solver import solve

                _solution = solve()
    return _solution
