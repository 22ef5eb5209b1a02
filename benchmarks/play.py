"""`play`: opening a link against stock Voila, and many tables against one.

The many tables send the page's messages without a browser, since that many browsers on one
computer would measure the browsers. A tap's time runs from sending it until its answer is back.
"""

import json
import random
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.visits import WIDGET, time_a_visit
from everest_widget._rules.everest import EverestMatch
from everest_widget._rules.sheet import ROWS
from tests.browser.chromium import chromium
from tests.browser.jupyter import write_notebook
from tests.browser.network import network
from tests.support.server import playing, serving
from tests.support.visitor import Visitor
from tests.support.waiting import wait_for

RUNS = 7
NAMES = ("Ada", "Emil")


def opening(home: Path) -> None:
    write_notebook(home / "game.ipynb", WIDGET)
    stock = ("voila", "game.ipynb", "--no-browser", "--Voila.ip=127.0.0.1")
    with playing(home) as ours, serving(home, *stock) as voila, chromium() as browser:
        pages = {"Everest": (ours, "game/"), "Voila": (voila, "")}
        times: dict[str, list[float]] = {name: [] for name in pages}
        for _ in range(RUNS):  # They take turns, each in a new profile.
            for name, (server, page) in pages.items():
                with browser.new_context() as context:
                    times[name].append(time_a_visit(context.new_page(), server.url + page)[1])
        for name, (server, page) in pages.items():
            with network(server.port) as relay, browser.new_context() as context:
                time_a_visit(context.new_page(), relay.url + page)
                size = sum(relay.bytes.values()) / 1e3
            print(f"{name}: first roll in {statistics.median(times[name]):.2f} s, {size:.0f} kB")
    ratio = statistics.median(times["Everest"]) / statistics.median(times["Voila"])
    print(f"Ratio: {ratio:.2f} (at most 0.2, and 250 kB)", flush=True)


def play(visitor: Visitor, seed: int) -> list[float]:
    """Each tap's seconds. The same taps on a match of our own must give the same actions."""
    match, times = EverestMatch(NAMES, seed), []
    due = time.perf_counter() + random.Random(seed).random()
    visitor.start(*NAMES)
    while not visitor.match["winners"]:
        due += 1
        time.sleep(max(0, due - time.perf_counter()))
        command, start = visitor.next_command(), time.perf_counter()
        visitor.do(**command)
        times.append(time.perf_counter() - start)
        if command["do"] == "tap":
            dice = [match.dice[place] for place in command["places"]]
            match.cross(command["target"], dice, ROWS[command["row"]])
        else:
            if match.dice:
                match.end_turn()
            match.roll()
    if json.loads(visitor.download())["actions"] != list(map(json.loads, match.log.action_lines)):
        sys.exit(f"Table {seed} lost or doubled a tap.")
    return times


def crowd(home: Path, tables: int) -> float:
    """Prints a line about the run, and returns the p95 of a tap."""
    with playing(home, "--max-tables", "1000") as server, ThreadPoolExecutor(tables) as pool:
        first = Visitor(f"{server.url}game/?hints=best")
        first.start("Ada")
        first.do("roll")
        # The coach's memory is the server's, and no table's.
        wait_for(lambda: server.process.cpu_percent(0.5) < 5, "the coach to solve every route")
        before = server.process.memory_full_info().uss
        links = [f"{server.url}game/?seed={seed}" for seed in range(tables)]
        games = list(pool.map(play, list(pool.map(Visitor, links)), range(tables)))
        each = (server.process.memory_full_info().uss - before) / tables
    times = [1000 * seconds for game in games for seconds in game]
    p95 = statistics.quantiles(times, n=20)[-1]
    print(
        f"{tables:3} tables: p95 {p95:.1f} ms, median {statistics.median(times):.1f} ms over "
        f"{len(times)} taps; {each / 1e3:.0f} kB a table, and {before / 1e6:.0f} MB before (USS)",
        flush=True,
    )
    return p95


def main() -> None:
    with TemporaryDirectory() as home:
        opening(Path(home))
        one, hundred, _ = (crowd(Path(home), tables) for tables in (1, 100, 300))
    print(
        f"Every game finished. The p95 at 100 tables is {hundred / one:.2f} of one's (at most 3)."
    )


if __name__ == "__main__":
    main()
