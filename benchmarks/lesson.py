"""A live lesson: a class arriving against stock Voila, and many pupils tapping against one.

Those who arrive are clients, and then browsers. Those who tap send the page's messages, and
every tap is saved.
"""

import random
import re
import statistics
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from urllib.parse import urljoin

from playwright.sync_api import Browser
from playwright.sync_api import TimeoutError as PageTimeout

from benchmarks.visits import WIDGET
from everest_widget._classroom.report.class_report import class_report
from tests.browser.chromium import chromium
from tests.browser.jupyter import write_notebook
from tests.cli.running import fetch
from tests.support.lesson import Device, OnPage, teaching
from tests.support.server import serving
from tests.support.waiting import PATIENCE

CLASS = 30
TAPS = 60  # For each pupil.


def start(teacher: OnPage, size: int) -> tuple[str, list[str]]:
    names = [f"Pupil {number}" for number in range(size)]
    teacher.do("add", names=names)
    teacher.do("tab", tab="lesson")
    return teacher.do("start", ip="127.0.0.1", port=0)["lesson"]["join"]["link"], names


def all_arrive(browser: Browser, link: str, ready: str) -> tuple[float, int]:
    """The seconds until the last page was ready, and how many never were."""
    note_when_ready = f"""setInterval(() => {{
      if (document.querySelector("{ready}")) window.readyAt ??= Date.now();
    }}, 100);"""
    with ExitStack() as stack:
        tabs = [stack.enter_context(browser.new_context()).new_page() for _ in range(CLASS)]
        for tab in tabs:
            tab.add_init_script(note_when_ready)
        began, times = time.time() + 2, []  # Time to tell them all.
        for tab in tabs:
            go = "([link, at]) => { setTimeout(() => location.assign(link), at - Date.now()); }"
            tab.evaluate(go, [link, 1000 * began])
        for tab in tabs:
            with suppress(PageTimeout):
                left = max(began + PATIENCE - time.time(), 1)
                at = tab.wait_for_function("() => window.readyAt", timeout=1000 * left, polling=500)
                times.append(at.json_value() / 1000 - began)
        return max(times), CLASS - len(times)


def all_connect(link: str) -> float:
    """As `all_arrive`, with clients that fetch all that the page does, and draw nothing."""

    def arrive(_: int) -> None:
        for path in re.findall(r'(?:href|src)="(\.\./assets/[^"]+)', fetch(link)):
            fetch(urljoin(f"{link}/", path))
        assert Device(link).screen["names"]

    with ThreadPoolExecutor(CLASS) as pool:
        began = time.perf_counter()
        list(pool.map(arrive, range(CLASS)))
        return time.perf_counter() - began


def arriving(home: Path) -> None:
    write_notebook(home / "game.ipynb", WIDGET)
    with chromium() as browser:
        with teaching(home) as (_, link):
            pupils_link = start(OnPage(link), CLASS)[0]
            clients = all_connect(pupils_link)
            ours, lost = all_arrive(browser, pupils_link, ".ew-names button")
        print(f"{CLASS} clients arrive in {clients:.2f} s; browsers in {ours:.1f} s, {lost} never")
        with serving(home, "voila", "game.ipynb", "--no-browser", "--Voila.ip=127.0.0.1") as voila:
            theirs, lost = all_arrive(browser, voila.url, ".ew-player input")
    print(f"Browsers under Voila in {theirs:.1f} s, {lost} never")
    print(f"Ratios: clients {clients / theirs:.3f}, browsers {ours / theirs:.3f} (at most 0.1)")


class Pupil:
    def __init__(self, link: str, name: str, go: Event) -> None:
        self.link, self.name, self.go = link, name, go
        self.times: list[float] = []
        self.tries = 0
        self.missed_at: float | None = None  # Until its tile shows that.

    def tap(self) -> None:
        luck = random.Random(self.name)
        self.go.wait()
        device, due = Device(self.link, self.name), time.perf_counter() + 2 + luck.random()
        for _ in range(TAPS):
            due += 1
            time.sleep(max(0, due - time.perf_counter()))
            exercise = device.screen["exercise"]
            is_miss = not (exercise["solved"] or exercise["missed"]) and luck.random() < 0.3
            self.tries += not exercise["solved"]
            began = time.perf_counter()
            self.missed_at = began if is_miss else self.missed_at
            device.work_out(right=not is_miss)
            self.times.append(time.perf_counter() - began)


def tapping(home: Path, size: int) -> float:
    """Prints a line about the run, and returns the p95 of a tap."""
    with teaching(home) as (server, link), ThreadPoolExecutor(size) as pool:
        teacher, go, delays = OnPage(link), Event(), []
        pupils_link, names = start(teacher, size)
        rows = teacher.do("activity", activity="practice")["pupils"]
        pupils = {row["id"]: Pupil(pupils_link, row["name"], go) for row in rows}
        runs = [pool.submit(pupil.tap) for pupil in pupils.values()]
        go.set()
        while sum(len(pupil.times) for pupil in pupils.values()) < (TAPS - 3) * size:
            for tile in teacher.read()["live"]["tiles"]:
                if tile["misses"] and (missed_at := pupils[tile["pupil"]].missed_at):
                    delays.append(time.perf_counter() - missed_at)
                    pupils[tile["pupil"]].missed_at = None
        memory = server.process.memory_full_info().uss
        for run in runs:
            run.result()
    stored = Counter(tried.player for tried in class_report(home / "3B.sqlite").tries)
    if stored != {pupil.name: pupil.tries for pupil in pupils.values()}:
        sys.exit("A tap was lost or doubled.")
    times = [1000 * seconds for pupil in pupils.values() for seconds in pupil.times]
    p95 = statistics.quantiles(times, n=20)[-1]
    print(
        f"{len(names):3} pupils: p95 {p95:.1f} ms, median {statistics.median(times):.1f} ms over "
        f"{len(times)} taps; the slowest of {len(delays)} misses was on its tile in "
        f"{max(delays):.2f} s; {memory / 1e6:.0f} MB (USS)",
        flush=True,
    )
    return p95


def main() -> None:
    p95 = {}
    for size in (1, CLASS, 300):
        with TemporaryDirectory() as home:
            p95[size] = tapping(Path(home), size)
    print(f"Nothing lost. The p95 of {CLASS} is {p95[CLASS] / p95[1]:.2f} of one's (at most 2).")
    with TemporaryDirectory() as home:
        arriving(Path(home))


if __name__ == "__main__":
    main()
