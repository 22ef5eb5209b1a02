"""A tournament against `simulate`, and the chances to win against the solver."""

import time
import timeit
from collections.abc import Callable
from functools import partial

from everest_widget._coach.chances import win_chances
from everest_widget._coach.ranking import expected_turns
from everest_widget._coach.simulation import simulate
from everest_widget._coach.solver import solve
from everest_widget._coach.strategy import Strategy
from everest_widget._coach.tournament import tournament
from everest_widget._games.everest import Game
from everest_widget._rules.route import CLASSIC
from everest_widget._rules.sheet import Sheet

PLAYERS, GAMES = 24, 1000


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def by_power(power: float) -> Strategy:
    return lambda sheet, dice: max(
        sheet.legal_moves(dice), key=lambda move: sum(n**power for n in move.numbers)
    )


def main() -> None:
    one_solve = min(timeit.repeat(partial(solve, CLASSIC), number=1, repeat=5))
    expected_turns(Sheet())
    game = Game(["Ada", "Emil"], seed=1)
    first, later = seconds(partial(win_chances, game)), []
    while not game.is_over:
        dice, sheet = game.roll(), game.sheets[game.current_player or ""]
        game.play(by_power(0)(sheet, dice) if game.legal_moves() else [])
        later.append(seconds(partial(win_chances, game)))
    print(f"win_chances: {first:.2f} s, which is {first / one_solve:.1f} solves (20).")
    mean, most = 1000 * sum(later) / len(later), 1000 * max(later)
    print(f"After each turn of a game: {mean:.0f} ms, and {most:.0f} at most.")

    players = {f"Pupil {n}": by_power(n / 8) for n in range(PLAYERS)}
    alone = sum(seconds(partial(simulate, each, games=GAMES, seed=1)) for each in players.values())
    together = seconds(lambda: tournament(players, games=GAMES, seed=1)._repr_html_())
    print(f"A tournament: {together:.1f} s, which is {together / alone:.2f} of simulate's (2).")


if __name__ == "__main__":
    main()
