"""Many solo games at once, as arrays."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from .._rules.dice import draw
from .._rules.sheet import Sheet
from .odds import ALL_WAYS, THROWS
from .ranking import TIE_DIGITS, most_crosses, solution, state_of
from .solver import HALVES, OPEN

Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

SIZE = 4096  # Games in a batch. The dice of a seed depend on it.


class Batch:
    """A game's dice depend on the seed and its place alone, so all strategies get the same."""

    def __init__(self, seed: int, first: int, games: int) -> None:
        self._seed, self._first, self.games = seed, first, games

    def throws(self, turn: int) -> Ints:
        """Each game's dice on that turn, as a place in `THROWS`."""
        return self._numbers("dice", turn) % ALL_WAYS

    def play(self, strategy: str, sheet: Sheet) -> Ints:
        """The turns that each game takes with a built-in strategy."""
        steps, low_fits, high_fits = _moves()
        turns = np.zeros(self.games, dtype=np.int64)
        playing = np.arange(self.games)
        states = np.full(self.games, state_of(sheet.open), dtype=np.int64)
        turn = 0
        while len(playing):
            throws = self.throws(turn)[playing]
            legal = low_fits[throws, states % HALVES] & high_fits[throws, states // HALVES]
            after = states[:, None] - steps[throws] * legal  # An illegal move changes nothing.
            if strategy == "best":
                picks = solution()[after].round(TIE_DIGITS).argmin(axis=1)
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


@cache
def _moves() -> tuple[Ints, Flags, Flags]:
    """By throw: what each move takes from a state, and which low and high halves have room."""
    moves = [sorted(Sheet().legal_moves(dice), key=most_crosses, reverse=True) for dice in THROWS]
    steps = np.zeros((ALL_WAYS, max(map(len, moves))), dtype=np.int64)
    for row, choices in zip(steps, moves, strict=True):
        row[: len(choices)] = [state_of(move.numbers) for move in choices]
    # By half, then by what is taken from it.
    room = np.asarray(np.less_equal(OPEN, OPEN[:, None]).all(axis=2))
    low_fits, high_fits = (
        (room[:, taken] & (steps > 0)).swapaxes(0, 1).copy()
        for taken in (steps % HALVES, steps // HALVES)
    )
    return steps, low_fits, high_fits
