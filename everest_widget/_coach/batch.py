"""Many solo games at once, as arrays."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from .._rules.dice import draw
from .._rules.route import Route
from .._rules.sheet import Sheet
from .odds import ALL_WAYS, throws_of
from .ranking import TIE_DIGITS, most_crosses, solution
from .solver import Half
from .states import halves_of, state_of

Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

SIZE = 4096  # Games in a batch. The dice of a seed depend on it.


class Batch:
    """A game's dice depend on the seed and its place alone, so all strategies get the same."""

    def __init__(self, seed: int, first: int, games: int) -> None:
        self._seed, self._first, self.games = seed, first, games

    def throws(self, turn: int) -> Ints:
        """Each game's dice on that turn, as a place in `throws_of`."""
        return self._numbers("dice", turn) % ALL_WAYS

    def play(self, strategy: str, sheet: Sheet) -> Ints:
        """The turns that each game takes with a built-in strategy."""
        steps, low_fits, high_fits = move_table(sheet.route)
        lows = low_fits.shape[1]
        turns = np.zeros(self.games, dtype=np.int64)
        playing = np.arange(self.games)
        states = np.full(self.games, state_of(sheet.route, sheet.open), dtype=np.int64)
        turn = 0
        while len(playing):
            throws = self.throws(turn)[playing]
            legal = low_fits[throws, states % lows] & high_fits[throws, states // lows]
            after = states[:, None] - steps[throws] * legal  # An illegal move changes nothing.
            if strategy == "best":
                picks = solution(sheet.route)[after].round(TIE_DIGITS).argmin(axis=1)
            elif strategy == "random":
                nth = self._numbers("move", turn)[playing] % legal.sum(axis=1).clip(min=1)
                picks = (legal.cumsum(axis=1) > nth[:, None]).argmax(axis=1)
            else:
                picks = legal.argmax(axis=1)  # The first, since moves come most crosses first.
            states = after[np.arange(len(playing)), picks]
            turn += 1
            turns[playing] = turn
            playing, states = playing[states > 0], states[states > 0]
        return turns

    def _numbers(self, purpose: str, turn: int) -> Ints:
        # Raw bits, since NumPy promises that those stay the same between its versions.
        bits = np.random.PCG64(draw(self._seed, f"{purpose}:{self._first}:{turn}"))
        return (bits.random_raw(self.games) >> np.uint64(1)).astype(np.int64)


@lru_cache(maxsize=2)
def move_table(route: Route) -> tuple[Ints, Flags, Flags]:
    """For each throw: what each move subtracts from a state, and which halves it fits in."""
    fresh, (low, high) = Sheet(route=route), map(Half, halves_of(route))
    moves = [sorted(fresh.legal_moves(dice), key=most_crosses)[::-1] for dice in throws_of(route)]
    steps = np.zeros((ALL_WAYS, max(map(len, moves))), dtype=np.int64)
    for row, choices in zip(steps, moves, strict=True):
        row[: len(choices)] = [state_of(route, move.numbers) for move in choices]

    def fits(half: Half, taken: Ints) -> Flags:
        # Indexed by the half, and then by the boxes that a move takes from it.
        room = np.asarray(np.less_equal(half.open, half.open[:, None]).all(axis=2))
        return np.asarray((room[:, taken] & (steps > 0)).swapaxes(0, 1).copy())

    return steps, fits(low, steps % low.size), fits(high, steps // low.size)
