"""One `play` server with 15 tables playing whole games at once, against one table alone.

The tables send the page's messages without a browser, since 15 browsers on one computer would
measure the browsers. An action's time runs from sending it until the new board has come back.
"""

import random
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from everest_widget._games.base import match_of
from everest_widget._games.everest import Game
from everest_widget._rules.sheet import ROWS
from tests.cli.visitor import Visitor
from tests.support.server import Server, serving

TABLES = 15
PAUSES = {"A tap every 0.5 s on average": 0.5, "No pause between taps": 0.0}


def names(seed: int) -> list[str]:
    return [f"Ada of table {seed:02}", f"Emil of table {seed:02}"]


def play(visitor: Visitor, seed: int, pause: float) -> list[float]:
    """Each action's seconds. The same actions on a game of our own must give the same record."""
    game, chance, times = Game(names(seed), seed=seed), random.Random(seed), []
    visitor.start(*names(seed))
    while not visitor.match["winners"]:
        time.sleep(chance.uniform(0, 2 * pause))
        command = visitor.next_command()
        start = time.perf_counter()
        visitor.do(**command)
        times.append(time.perf_counter() - start)
        if game.dice and command["do"] == "tap":
            dice = [game.dice[place] for place in command["places"]]
            game.cross(command["target"], dice=dice, row=ROWS[command["row"]])
        else:
            if game.dice:
                game.end_turn()
            game.roll()
    if (
        not game.is_over
        or match_of(saved_game(visitor)).log.action_lines != match_of(game).log.action_lines
    ):
        sys.exit(f"Table {seed} lost or doubled an action.")
    return times


def saved_game(visitor: Visitor) -> Game:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "game.json"
        path.write_bytes(visitor.download())
        return Game.load(path)


def measure(server: Server, tables: int, pause: float) -> tuple[float, str]:
    """The p95 of an action in milliseconds, and a line about the run."""
    seeds = range(tables)
    with ThreadPoolExecutor(tables) as pool:
        start = time.perf_counter()
        visitors = list(pool.map(Visitor, [f"{server.url}game/?seed={seed}" for seed in seeds]))
        opening = time.perf_counter() - start
        games = list(pool.map(play, visitors, seeds, [pause] * tables))
    for seed, visitor in enumerate(visitors):
        visitor.close()
        heard = str(visitor.heard)
        if [other for other in seeds if names(other)[0] in heard] != [seed]:
            sys.exit(f"Table {seed} did not hear of its own game alone.")
    times = [1000 * seconds for game in games for seconds in game]
    p95 = statistics.quantiles(times, n=20)[-1]
    memory = statistics.mean(kernel.memory_full_info().uss for kernel in server.kernels())
    return p95, (
        f"{tables:2} at once: p95 {p95:.1f} ms, median {statistics.median(times):.1f} ms over "
        f"{len(times)} actions; open in {opening:.1f} s; {memory / 1e6:.0f} MB a table (USS), "
        f"server {server.process.memory_full_info().uss / 1e6:.0f} MB"
    )


def main() -> None:
    for title, pause in PAUSES.items():
        print(title)
        p95 = {}
        for tables in (1, TABLES):
            with (
                TemporaryDirectory() as home,
                serving(Path(home), "everest_widget", "play", "--no-browser") as server,
            ):
                p95[tables], line = measure(server, tables, pause)
            print(f"  {line}", flush=True)
        print(f"  Ratio of the p95s: {p95[TABLES] / p95[1]:.2f}")
    print("Every game finished, no action was lost or doubled, and no table saw another's game.")


if __name__ == "__main__":
    main()
