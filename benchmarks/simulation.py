"""`simulate` against a loop over `Game` with the same strategy, and its memory."""

import random
import timeit
import tracemalloc
from functools import partial

from everest_widget._coach.computer import Computer
from everest_widget._coach.simulation import BuiltIn, simulate
from everest_widget._coach.strategy import Strategy
from everest_widget._games.everest import Game

RUNS = 3
LOOPED, SIMULATED, MANY = 200, 50_000, 1_000_000

STRATEGIES: dict[BuiltIn, Strategy] = {
    "random": lambda sheet, dice: random.choice(sheet.legal_moves(dice) or [None]),
    "most": Computer("Most", level="medium"),
    "best": Computer("Best", level="best"),
}


def loop(strategy: Strategy) -> None:
    for seed in range(LOOPED):
        game = Game(["Ada"], seed=seed)
        while not game.is_over:
            game.play(strategy(game.sheets["Ada"], game.roll()))


def main() -> None:
    for name, strategy in STRATEGIES.items():
        looped = LOOPED / min(timeit.repeat(partial(loop, strategy), number=1, repeat=RUNS))
        run = partial(simulate, name, games=SIMULATED, seed=1)
        simulated = SIMULATED / min(timeit.repeat(run, number=1, repeat=RUNS))

        tracemalloc.start()
        mean = simulate(name, games=MANY, seed=1).mean()
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()

        print(f"{name}: {simulated:,.0f} games a second, a loop over Game: {looped:,.0f}")
        print(f"  Ratio: {simulated / looped:.0f} (target: at least 30)")
        print(f"  {MANY:,} games: {mean:.3f} turns on average")
        print(f"  Allocated at the peak: {peak / 1e6:.1f} MB (target: under 200)")


if __name__ == "__main__":
    main()
