"""Many solo games, to measure a strategy."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from functools import cache
from reprlib import repr as brief
from typing import TYPE_CHECKING, Any, Literal, get_args

from .._rules.checks import whole_number
from .._rules.dice import seed_or_random
from .._rules.sheet import Sheet, check_start
from .odds import throws_of
from .strategy import Strategy, checked

if TYPE_CHECKING:
    from .batch import Batch, Ints

BuiltIn = Literal["random", "most", "best"]

_MOST_PASSES = 1000  # In a row, with a move at hand. Beyond that the game is taken to be endless.
_SECONDS_WITHOUT_BAR = 2


def simulate(
    strategy: BuiltIn | Strategy,
    *,
    games: int = 10_000,
    seed: int | None = None,
    sheet: Sheet | None = None,
) -> Ints:
    """Play solo games from `sheet`, and return a NumPy array of the turns that each took.

    `strategy` is "random", "most", "best", or a function `(sheet, dice) -> move` that is called
    whenever a move exists. With the same `seed`, every strategy gets the same dice.
    """
    if not callable(strategy) and not (isinstance(strategy, str) and strategy in get_args(BuiltIn)):
        raise ValueError(
            f"strategy must be {', '.join(map(repr, get_args(BuiltIn)))} or a function "
            f"(sheet, dice) -> move, not {brief(strategy)}."
        )
    games, seed, start = whole_number(games, "games", 1), seed_or_random(seed), check_start(sheet)

    with progress_bar(games) as progress:
        return solo_games(strategy, games, seed, start, progress.update)


def progress_bar(games: int) -> Any:
    from tqdm.auto import tqdm

    if sys.platform == "emscripten":
        tqdm.monitor_interval = 0  # Or it warns that a browser has no threads.
    return tqdm(total=games, unit=" games", delay=_SECONDS_WITHOUT_BAR)


def solo_games(
    strategy: BuiltIn | Strategy,
    games: int,
    seed: int,
    start: Sheet,
    on_played: Callable[[int], object],
) -> Ints:
    import numpy as np

    from .batch import SIZE, Batch

    turns = np.empty(games, dtype=np.int64)
    for first in range(0, games, SIZE):
        batch = Batch(seed, first, min(SIZE, games - first))
        if callable(strategy):
            for game, count in enumerate(_one_by_one(batch, strategy, start), first):
                turns[game] = count
                on_played(1)
        else:
            turns[first : first + SIZE] = batch.play(strategy, start)
            on_played(batch.games)
    return turns


def _one_by_one(batch: Batch, strategy: Strategy, start: Sheet) -> Iterator[int]:
    throws = cache(lambda turn: bytes(batch.throws(turn).tolist()))
    all_throws = throws_of(start.route)
    for game in range(batch.games):
        sheet, turn, passes = start, 0, 0
        while sheet.open:
            dice = all_throws[throws(turn)[game]]
            turn += 1
            if not (moves := sheet.legal_moves(dice)):
                continue
            answer = strategy(sheet, dice)
            numbers = checked(answer, moves, sheet, dice)
            passes = 0 if numbers else passes + 1
            if passes == _MOST_PASSES:
                raise ValueError(
                    f"The strategy never finishes a game: on {sheet!r} it passed {passes} times "
                    f"in a row with a move at hand. It last returned {answer!r} for {dice}."
                )
            sheet = sheet.after(numbers)
        yield turn
