"""What a sheet is worth, and which move is best. "Best" means fewest expected turns."""

from __future__ import annotations

import threading
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from .._rules.move import Move
from .._rules.route import Route, name_of
from .._rules.sheet import Sheet, require_sheet
from .states import state_of

if TYPE_CHECKING:
    from .solver import Floats

TINY_LOSS = 0.1  # In turns. A move that costs no more than this counts as a good one.
TIE_DIGITS = 10  # Moves are compared rounded, so that a float's last bits don't settle a true tie.

# A solution is at most 4.3 MB. We keep those of the five named routes, and of this many others.
_OWN_ROUTES = 6
_solutions: dict[Route, Floats] = {}
_solving = threading.Lock()


@dataclass(frozen=True)
class RankedMove:
    """A legal move, and the expected turns of the sheet after it."""

    move: Move
    expected_turns: float


def expected_turns(sheet: Sheet) -> float:
    """How many turns it takes to finish `sheet` with best play, on average."""
    route = require_sheet(sheet).route
    return float(solution(route)[state_of(route, sheet.open)])


def rank_moves(sheet: Sheet, dice: Iterable[int]) -> tuple[RankedMove, ...]:
    """Every legal move, best first. A tie goes to more crosses, and then to higher numbers."""
    moves = sorted(require_sheet(sheet).legal_moves(dice), key=most_crosses, reverse=True)
    route, state = sheet.route, state_of(sheet.route, sheet.open)
    after = [state - state_of(route, move.numbers) for move in moves]
    turns = solution(route)[after].tolist() if moves else []
    ranked = map(RankedMove, moves, turns)
    return tuple(sorted(ranked, key=lambda item: round(item.expected_turns, TIE_DIGITS)))


def most_crosses(move: Move) -> tuple[int, tuple[int, ...]]:
    """A sort key: the number of crosses, then the highest number, then the next highest."""
    return len(move.numbers), move.numbers[::-1]


def solution(route: Route) -> Floats:
    """The expected turns of every sheet, solved on first use. An interrupt caches nothing."""
    if (turns := _solutions.get(route)) is None:
        with _solving:
            if (turns := _solutions.get(route)) is None:
                from .solver import solve

                turns = _solutions[route] = solve(route)
                for oldest in [each for each in _solutions if not name_of(each)][:-_OWN_ROUTES]:
                    del _solutions[oldest]
    return turns
