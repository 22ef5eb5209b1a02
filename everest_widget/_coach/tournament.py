"""Strategies against each other. Nobody touches another's sheet, so each plays its games once."""

from __future__ import annotations

import random
from collections.abc import Iterator, Mapping
from itertools import combinations, pairwise, permutations
from reprlib import repr as brief
from typing import TYPE_CHECKING, Any

from .._games.read_only import ReadOnly
from .._rules.checks import whole_number
from .._rules.dice import DICE_COUNT, Dice, dice_of_turn, seed_or_random
from .._rules.players import LEVELS, check_name
from .._rules.sheet import Sheet, check_start
from .computer import Computer
from .ranking import expected_turns, rank_moves
from .simulation import progress_bar, solo_games
from .strategy import Strategy, guarded, numbers_chosen
from .tournament_html import Difference, Result, tournament_html

if TYPE_CHECKING:
    from .batch import Ints

_BUILT_IN = {"medium": "most", "most": "most", "best": "best", "random": "random"}
_STANDARD_ERRORS = 1.96  # The margin holds the true share 19 times in 20.
_POSITIONS = 200  # To look for a difference in.
_MOST_FOR_ALL_PAIRS = 6  # With more players, only neighbours in the standings are compared.


class Tournament:
    """It draws itself in a notebook."""

    def __init__(
        self,
        turns: dict[str, Ints],
        functions: dict[str, Strategy],
        left_out: dict[str, str],
        start: Sheet,
        seed: int,
    ) -> None:
        results = {(a, b): _result(turns[a], turns[b]) for a, b in permutations(turns, 2)}
        self._results, self._left_out = results, left_out
        self._means = {name: float(each.mean()) for name, each in turns.items()}
        self._games = len(next(iter(turns.values())))
        names, positions = self.standings, list(_positions(start, seed))
        pairs = combinations(names, 2) if len(names) <= _MOST_FOR_ALL_PAIRS else pairwise(names)
        moves = {name: list(_moves(functions[name], positions)) for name in names}
        self._differences = {(a, b): _difference(positions, moves[a], moves[b]) for a, b in pairs}

    @property
    def wins(self) -> Mapping[tuple[str, str], float]:
        """For each `(a, b)`: the share of their games that `a` won."""
        return ReadOnly((pair, share) for pair, (share, _) in self._results.items())

    @property
    def standings(self) -> tuple[str, ...]:
        """The names, with the one who won most games first."""
        won = {
            name: sum(s for (a, _), (s, _) in self._results.items() if a == name)
            for name in self._means
        }
        return tuple(sorted(won, key=lambda name: -round(won[name], 9)))

    def __repr__(self) -> str:
        left_out = "".join(f"\n{name} was left out. {why}" for name, why in self._left_out.items())
        return f"<Tournament, best first: {', '.join(self.standings)}>{left_out}"

    def _repr_html_(self) -> str:
        means = {name: self._means[name] for name in self.standings}
        return tournament_html(means, self._results, self._differences, self._left_out, self._games)


def tournament(
    players: Mapping[str, str | Strategy],
    *,
    games: int = 1000,
    seed: int | None = None,
    sheet: Sheet | None = None,
) -> Tournament:
    """Play `games` between every two of the `players`: each deal of dice twice, with seats swapped.

        tournament({"Ada": my_strategy, "Robot": "best"})

    A player is a computer's level, or any strategy that `simulate` takes. One whose function
    fails is left out, and named with the position.
    """
    if not isinstance(players, Mapping):
        raise TypeError(
            f"players must be like {{'Ada': my_strategy, 'Robot': 'best'}}, not {brief(players)}."
        )
    games, seed, start = whole_number(games, "games", 1), seed_or_random(seed), check_start(sheet)
    games += games % 2
    functions = {check_name(name): _function(name, each, seed) for name, each in players.items()}
    turns, left_out = {}, {}
    with progress_bar(games * len(players)) as progress:
        for name, given in players.items():
            strategy: Any = _BUILT_IN.get(given) if isinstance(given, str) else None
            try:
                turns[name] = solo_games(
                    strategy or guarded(functions[name]), games, seed, start, progress.update
                )
            except ValueError as error:
                left_out[name] = str(error)
    if len(turns) < 2:
        causes = "".join(f"\n{name}: {why}" for name, why in left_out.items())
        raise ValueError(f"A tournament needs two players who can play.{causes}")
    return Tournament(turns, functions, left_out, start, seed)


def _function(name: str, given: Any, seed: int) -> Strategy:
    if isinstance(given, Computer) and given.strategy:
        return given.strategy
    if callable(given):
        return given  # type: ignore[no-any-return]
    if given == "random":
        luck = random.Random(seed)
        return lambda sheet, dice: luck.choice(sheet.legal_moves(dice))
    if not isinstance(given, str) or given not in (*LEVELS, "most"):
        choices = ", ".join(map(repr, (*LEVELS, "most", "random")))
        raise ValueError(
            f"{name} must be {choices} or a function (sheet, dice) -> move, not {brief(given)}."
        )
    return Computer(name, level="medium" if given == "most" else given)  # type: ignore[arg-type]


def _result(ours: Ints, theirs: Ints) -> Result:
    """Of two solo games, the first is the starter's."""
    import numpy as np

    by_deal = ((ours[::2] <= theirs[1::2]).astype(float) + (ours[1::2] < theirs[::2])) / 2
    # One more win and loss, so that a few games that all go one way don't look certain.
    spread = np.append(by_deal, (0, 1)).std(ddof=1)
    return Result(float(by_deal.mean()), float(_STANDARD_ERRORS * spread / len(by_deal) ** 0.5))


def _positions(start: Sheet, seed: int) -> Iterator[tuple[Sheet, Dice]]:
    """From games of best play."""
    sheet = start
    for turn in range(_POSITIONS):
        dice = dice_of_turn(seed, turn, DICE_COUNT, start.route.faces)
        if ranked := rank_moves(sheet, dice):
            yield sheet, dice
            sheet = sheet.after(ranked[0].move)
            sheet = sheet if sheet.open else start


def _moves(
    strategy: Strategy, positions: list[tuple[Sheet, Dice]]
) -> Iterator[tuple[int, ...] | None]:
    for sheet, dice in positions:
        try:
            yield numbers_chosen(strategy, sheet, dice)
        except ValueError:  # Its own games never came here.
            yield None


def _difference(
    positions: list[tuple[Sheet, Dice]],
    ours: list[tuple[int, ...] | None],
    theirs: list[tuple[int, ...] | None],
) -> Difference | None:
    """The one that matters most."""
    found = [
        Difference(
            sheet, dice, a, b, expected_turns(sheet.after(b)) - expected_turns(sheet.after(a))
        )
        for (sheet, dice), a, b in zip(positions, ours, theirs, strict=True)
        if a != b and a is not None and b is not None
    ]
    return max(found, key=lambda each: abs(each.lead), default=None)
