"""The expected turns of every sheet, with best play. docs/coach.md explains the method.

A sheet is solved from the sheets that it can become, so those with few open boxes come first. Each
is taken as a low half (1 to 6) and a high half (7 to 12), so the solution is a square. A split
has at most one high number, so a move shifts whole rows of it, and NumPy copies rows quickly.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from .._rules.move import HIGHEST
from .._rules.splits import splits
from .odds import ALL_WAYS, ROLLS

Floats = NDArray[np.float64]
Indexes = NDArray[np.intp]

_HALF = HIGHEST // 2
HALVES = 3**_HALF  # Each number has 0, 1 or 2 open boxes: one digit in base 3.
_PLACES = 3 ** np.arange(_HALF)
OPEN = np.arange(HALVES)[:, None] // _PLACES % 3  # By half, then by number.
_LAYERS = [np.flatnonzero(OPEN.sum(axis=1) == boxes) for boxes in range(2 * _HALF + 1)]

_UNSOLVED = 32.0  # More turns than any sheet needs, so never the best of a roll that has a move.
_CHUNK = 2000  # Sheets at a time: few enough to stay in the processor's cache.

# Each roll's splits as numbers. Rolls with the most come first, so no list of n-th splits has gaps.
_SPLITS = {
    dice: [list(map(sum, split)) for split in splits(dice) if max(map(sum, split)) <= HIGHEST]
    for dice in ROLLS
}
_ROLLS = sorted(ROLLS, key=lambda dice: -len(_SPLITS[dice]))
_WAYS = np.array([ROLLS[dice] for dice in _ROLLS], dtype=np.float64)


def solve() -> Floats:
    """The expected turns of each sheet, at the place that `ranking.state_of` gives it."""
    turns = np.full((HALVES, HALVES), _UNSOLVED)  # By low half, then by high half.
    rows_after = _rows_after()
    low_stuck, high_stuck = _stuck(lowest=1), _stuck(lowest=_HALF + 1)
    for highs in _LAYERS:
        # Page 0 is being solved. Page n holds the same sheets once 6 + n is crossed.
        crossed = [_after(highs, [digit]) for digit in range(_HALF)]
        pages = np.concatenate([turns.take(halves, axis=1) for halves in (highs, *crossed)])
        stuck = np.einsum("r,rl,rh->lh", _WAYS, low_stuck, high_stuck[:, highs])
        for lows in _chunks(_CHUNK // len(highs)):
            if lows[0] == highs[0] == 0:
                pages[0] = 0  # The finished sheet.
                continue
            best = _best_of_each_roll(pages, [rows[:, lows] for rows in rows_after])
            total = np.einsum("r,rlh->lh", _WAYS, best) - _UNSOLVED * stuck[lows]
            # A roll with no move changes nothing, so 216 × turns = 216 + total + stuck × turns.
            pages[lows] = (ALL_WAYS + total) / (ALL_WAYS - stuck[lows])
        turns[:, highs] = pages[:HALVES]
    return turns.T.flatten()


def _best_of_each_roll(pages: Floats, rows_after: list[Indexes]) -> Floats:
    """An extra cross never hurts, so only whole splits are tried, and none of their parts."""
    best = pages.take(rows_after[0], axis=0)
    for rows in rows_after[1:]:
        so_far = best[: len(rows)]
        np.minimum(so_far, pages.take(rows, axis=0), out=so_far)
    return best


def _chunks(size: int) -> Iterator[Indexes]:
    """Every half, fewest open boxes first. None in a chunk can turn into another in it."""
    for layer in _LAYERS:
        for start in range(0, len(layer), size):
            yield layer[start : start + size]


def _after(halves: Indexes, digits: list[int]) -> Indexes:
    """The halves with one box crossed for each digit. One that is crossed already is skipped."""
    steps = np.minimum(OPEN[halves], [digits.count(digit) for digit in range(_HALF)])
    return np.asarray(halves - steps @ _PLACES, dtype=np.intp)


def _rows_after() -> list[Indexes]:
    """The row of `pages` that a split leads to: by its place in the roll, by roll, by low half.

    If the split's high number is crossed already, that row reads as unsolved. Nothing is lost:
    its low number is a single die, which the roll's first split crosses too.
    """
    by_place: dict[int, list[Indexes]] = {}
    for dice in _ROLLS:
        for place, numbers in enumerate(_SPLITS[dice]):
            page = max(max(numbers) - _HALF, 0)
            lows = _after(np.arange(HALVES), [n - 1 for n in numbers if n <= _HALF])
            by_place.setdefault(place, []).append(page * HALVES + lows)
    return [np.array(rows) for rows in by_place.values()]


def _stuck(lowest: int) -> Floats:
    """By roll, then by half: 1 if the roll can cross nothing in it, else 0."""
    numbers = range(lowest, lowest + _HALF)
    makes = [[any(n in split for split in _SPLITS[dice]) for n in numbers] for dice in _ROLLS]
    stuck: Floats = (np.array(makes) @ OPEN.T == 0).astype(np.float64)
    return stuck
