"""The expected turns of every sheet, with best play.

Each number has 0, 1 or 2 open boxes, which makes 3 ** 12 sheets. A sheet needs one turn, and then
the average over the 216 rolls of the least that a move leaves. A roll with no move leaves the sheet
itself, so: turns = (216 + the sum of those least values) / the rolls that have a move. An extra
cross never hurts, so a move that is a part of another is seldom tried.

A sheet is solved from the sheets that it can become, so those with few open boxes come first. Each
is taken as a low half and a high half (see `states.py`), so the solution is a rectangle. A move has
at most one high number, so it shifts whole rows of that, and NumPy copies rows quickly.
"""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from .._rules.dice import Dice
from .._rules.move import Move, moves_of
from .._rules.route import Route
from .odds import ALL_WAYS, full_moves, rolls_of
from .states import halves_of

Floats = NDArray[np.float64]
Indexes = NDArray[np.intp]

_CHUNK = 2000  # Sheets at a time: few enough to stay in the processor's cache.


class Half:
    """Every way in which some numbers can have 0, 1 or 2 open boxes: one digit in base 3 each."""

    def __init__(self, numbers: Sequence[int]) -> None:
        self.numbers, self.size = numbers, 3 ** len(numbers)
        self._places = 3 ** np.arange(len(numbers))
        self.open = np.arange(self.size)[:, None] // self._places % 3  # By half, then by number.
        boxes = self.open.sum(axis=1)
        self.layers = [np.flatnonzero(boxes == count) for count in range(2 * len(numbers) + 1)]
        self.after = cache(self._after)

    def chunks(self, size: int) -> Iterator[Indexes]:
        """Every half, fewest open boxes first. No half can turn into another in the same chunk."""
        for layer in self.layers:
            for start in range(0, len(layer), size):
                yield layer[start : start + size]

    def stuck(self, makes: Sequence[set[int]]) -> Floats:
        """By roll, then by half: 1 if what the roll makes crosses nothing in it, else 0."""
        fits = np.array(
            [[number in made for number in self.numbers] for made in makes], dtype=float
        )
        stuck: Floats = (fits @ self.open.T == 0).astype(np.float64)
        return stuck

    def _after(self, crossed: tuple[int, ...]) -> Indexes:
        """Each half once these numbers are crossed. A number with no open box is skipped."""
        steps = np.minimum(self.open, [crossed.count(number) for number in self.numbers])
        return np.asarray(np.arange(self.size) - steps @ self._places, dtype=np.intp)


def solve(route: Route) -> Floats:
    """The expected turns of each sheet, at the place that `state_of` gives it."""
    low, high = map(Half, halves_of(route))
    counts = rolls_of(route)
    moves = {dice: _moves_to_try(dice, route, high) for dice in counts}
    # Rolls with the most moves come first, so that no list of n-th moves has gaps.
    rolls = sorted(filter(moves.get, counts), key=lambda dice: -len(moves[dice]))
    ways = np.array([counts[dice] for dice in rolls], dtype=np.float64)
    makes = [{number for move in moves[dice] for number in move.numbers} for dice in rolls]
    low_stuck, high_stuck = low.stuck(makes), high.stuck(makes)
    rows_after = _rows_after([moves[dice] for dice in rolls], low, high)
    # An unsolved sheet gets more turns than waiting for each box alone would take, so that it is
    # never chosen as the best result of a roll.
    unsolved = 1.0 + sum(
        2 * ALL_WAYS // ways[[n in m for m in makes]].sum() + 1 for n in route.numbers
    )

    turns = np.full((low.size, high.size), unsolved)
    for highs in high.layers:
        # Page 0 is being solved. Page n holds the same sheets once the n-th high number is crossed.
        crossed = [high.after((number,))[highs] for number in high.numbers]
        pages = np.concatenate([turns.take(halves, axis=1) for halves in (highs, *crossed)])
        stuck = np.einsum("r,rl,rh->lh", ways, low_stuck, high_stuck[:, highs])
        for lows in low.chunks(_CHUNK // len(highs)):
            if lows[0] == highs[0] == 0:
                pages[0] = 0  # The finished sheet.
                continue
            best = _best_of_each_roll(pages, [rows[:, lows] for rows in rows_after])
            total = np.einsum("r,rlh->lh", ways, best) - unsolved * stuck[lows]
            # A roll with no move changes nothing, which leaves `turns` on both sides to solve for.
            pages[lows] = (ALL_WAYS + total) / (ways.sum() - stuck[lows])
        turns[:, highs] = pages[: low.size]
    return turns.T.flatten()


def _moves_to_try(dice: Dice, route: Route, high: Half) -> list[Move]:
    """Skip a move that is part of another with the same high number: more crosses never hurt."""
    by_high: dict[frozenset[int], list[Move]] = {}
    for move in moves_of(dice, route):
        by_high.setdefault(frozenset(move.numbers).intersection(high.numbers), []).append(move)
    return [move for moves in by_high.values() for move in full_moves(moves)]


def _best_of_each_roll(pages: Floats, rows_after: list[Indexes]) -> Floats:
    best = pages.take(rows_after[0], axis=0)
    for rows in rows_after[1:]:
        so_far = best[: len(rows)]
        np.minimum(so_far, pages.take(rows, axis=0), out=so_far)
    return best


def _rows_after(moves_by_roll: list[list[Move]], low: Half, high: Half) -> list[Indexes]:
    """The row of `pages` that each move leads to, indexed by move, then roll, then low half.

    If the move's high number is crossed already, that row reads as unsolved. Nothing is lost, since
    a move with no high number covers the rest of the move.
    """
    by_place: dict[int, list[Indexes]] = {}
    for moves in moves_by_roll:
        for place, move in enumerate(moves):
            page = sum(n + 1 for n, number in enumerate(high.numbers) if number in move.numbers)
            lows = low.after(tuple(number for number in move.numbers if number in low.numbers))
            by_place.setdefault(place, []).append(page * low.size + lows)
    return [np.array(rows) for rows in by_place.values()]
