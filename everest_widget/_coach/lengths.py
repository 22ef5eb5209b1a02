"""The chance of each number of turns that a sheet takes with best play.

A sheet's chances follow from those of the sheets that it can become. Best play reaches only a
part of all sheets, so just those that are asked for, and all that they lead to, are worked out.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil, log

import numpy as np
from numpy.typing import NDArray

from .._rules.route import Route
from .._rules.sheet import Sheet
from .batch import Ints, move_table
from .odds import ALL_WAYS, chance, rolls_of, throws_of
from .ranking import TIE_DIGITS, expected_turns, solution
from .states import state_of

Chances = NDArray[np.float32]

# Turns are counted until a game of two is undecided about once in a million times.
_TAIL = 5
_MOST_NUMBERS = 40_000_000  # Of 4 bytes.
_STEP = 4000  # Sheets.
_CHUNK = 500  # Sheets at a time: few enough to stay in the processor's cache.


class Lengths:
    def __init__(self, route: Route) -> None:
        self._route, rolls = route, rolls_of(route)
        self._throws = [throws_of(route).index(dice) for dice in rolls]
        self._shares = (np.array(list(rolls.values())) / ALL_WAYS).astype(np.float32)
        rarest = min(chance(route, number) for number in route.numbers)
        wait = _TAIL / -log(1 - rarest) if rarest < 1 else 0
        self._turns = ceil(expected_turns(Sheet(route=route)) + wait) + 2 * len(route.numbers) // 3
        self._steps: Iterator[None] = iter(())
        self._forget()

    def of(self, sheets: Sequence[Sheet]) -> Chances:
        """For each sheet: the chance of needing 0, 1, 2... more turns."""
        for _ in self.prepare(sheets):
            pass
        return np.asarray(self._chances[self._rows[self._states(sheets)]])

    def prepare(self, sheets: Sequence[Sheet]) -> Iterator[None]:
        """The work for `of`, in short steps. Work that another caller has begun comes first."""
        while next(self._steps, True) is None:
            yield
        self._steps = self._add(self._states(sheets))
        while next(self._steps, True) is None:
            yield

    def _states(self, sheets: Sequence[Sheet]) -> Ints:
        return np.array([state_of(self._route, sheet.open) for sheet in sheets])

    def _forget(self) -> None:
        states = 3 ** len(self._route.numbers)
        self._rows, self._used = np.full(states, -1, dtype=np.int32), 0
        # Rows take no memory until they are written.
        shape = (min(states, _MOST_NUMBERS // self._turns), self._turns)
        self._chances: Chances = np.zeros(shape, dtype=np.float32)

    def _add(self, states: Ints) -> Iterator[None]:
        parts, wanted = [], np.zeros(len(self._rows), dtype=bool)
        wanted[states], boxes = True, _boxes(len(self._route.numbers))
        for count in range(int(boxes[states].max()), -1, -1):
            layer = np.flatnonzero(wanted & (boxes == count) & (self._rows < 0))
            for start in range(0, len(layer), _STEP):
                part = layer[start : start + _STEP]
                parts.append((part, after := self._after_each_roll(part)))
                wanted[after] = True
                yield
        if self._used + sum(len(part) for part, _ in parts) > len(self._chances):
            self._forget()
            raise ValueError("The games on this route are too long to work out the chances.")
        while parts:  # Fewest boxes first. An interrupt leaves no sheet half done.
            part, after = parts.pop()
            rows = np.arange(self._used, self._used + len(part))
            self._chances[rows] = self._solve(part, after)
            self._used += len(part)
            self._rows[part] = rows
            yield

    def _solve(self, states: Ints, after: NDArray[np.int32]) -> Chances:
        own = np.zeros((len(states), self._turns), dtype=np.float32)
        has_moved = after != states[:, None]
        for start in range(0, len(states), _CHUNK):
            chunk = slice(start, start + _CHUNK)
            shares = (self._shares * has_moved[chunk])[:, None]
            own[chunk, 1:] = (shares @ self._chances[self._rows[after[chunk]]])[:, 0, :-1]
        stuck = (~has_moved).astype(np.float32) @ self._shares
        own[states == 0, 0], stuck[states == 0] = 1, 0
        for turn in range(2, self._turns):
            own[:, turn] += stuck * own[:, turn - 1]
        return own

    def _after_each_roll(self, states: Ints) -> NDArray[np.int32]:
        """By state and roll. Ties go as for the "best" computer."""
        (steps, low_fits, high_fits), turns = move_table(self._route), solution(self._route)
        highs, lows = np.divmod(states, low_fits.shape[1])
        best = np.empty((len(states), len(self._throws)), dtype=np.int32)
        every = np.arange(len(states))
        for roll, throw in enumerate(self._throws):
            count = max(np.count_nonzero(steps[throw]), 1)
            legal = low_fits[throw, lows, :count] & high_fits[throw, highs, :count]
            after = states[:, None] - steps[throw, :count] * legal
            best[:, roll] = after[every, turns[after].round(TIE_DIGITS).argmin(axis=1)]
        return best


_kept: dict[Route, Lengths] = {}  # The latest comes last.


def lengths_on(routes: Sequence[Route]) -> list[Lengths]:
    """They are large, so only the last two are kept, or all those of one game."""
    for route in routes:
        _kept[route] = _kept.pop(route) if route in _kept else Lengths(route)
    for route in list(_kept)[: -max(len(set(routes)), 2)]:
        del _kept[route]
    return [_kept[route] for route in routes]


@lru_cache(maxsize=2)
def _boxes(numbers: int) -> NDArray[np.int8]:
    """By state: how many boxes are open."""
    boxes = np.zeros(1, dtype=np.int8)
    for _ in range(numbers):
        boxes = np.concatenate([boxes, boxes + 1, boxes + 2])
    return boxes
