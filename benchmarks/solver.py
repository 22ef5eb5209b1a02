"""The full solve against baseline.c, in time and in memory. Needs a C compiler, `cc`."""

import subprocess
import sys
import tempfile
import timeit
import tracemalloc
from pathlib import Path

from everest_widget._coach.advice import advise
from everest_widget._coach.odds import throws_of
from everest_widget._coach.solver import solve
from everest_widget._rules.route import CLASSIC, ROUTES
from everest_widget._rules.sheet import Sheet

RUNS = 7
THROWS = throws_of(CLASSIC)

# A new process each time, so that building the solver's small tables is counted too.
FIRST_USE = """
import sys, time, numpy
from everest_widget import Sheet, expected_turns
start = time.perf_counter()
turns = expected_turns(Sheet(route=sys.argv[1]))
print(turns, time.perf_counter() - start)
"""


def turns_and_seconds(*command: str | Path) -> tuple[float, float]:
    output = subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout
    turns, seconds = map(float, output.split())
    return turns, seconds


def best_times() -> tuple[float, float]:
    """Ours and the baseline's. They take turns, so that a busy machine slows both."""
    ours, theirs = [], []
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "baseline"
        source = Path(__file__).with_name("baseline.c")
        subprocess.run(["cc", "-O2", "-o", program, source], check=True)
        for _ in range(RUNS):
            our_turns, our_seconds = turns_and_seconds(sys.executable, "-c", FIRST_USE, "classic")
            their_turns, their_seconds = turns_and_seconds(program)
            if abs(our_turns - their_turns) > 1e-9:
                sys.exit(f"The solvers disagree: {our_turns} and {their_turns}.")
            ours.append(our_seconds)
            theirs.append(their_seconds)
    return min(ours), min(theirs)


def main() -> None:
    ours, theirs = best_times()
    print(f"Solve: {ours:.3f} s, baseline.c: {theirs:.3f} s (best of {RUNS})")
    print(f"Ratio: {ours / theirs:.2f} (target: at most 0.6)")

    command = (sys.executable, "-c", FIRST_USE)
    runs = [[turns_and_seconds(*command, name)[1] for name in ROUTES] for _ in range(RUNS)]
    best = dict(zip(ROUTES, map(min, zip(*runs, strict=True)), strict=True))
    ratios = ", ".join(f"{name} {best[name] / best['classic']:.2f}" for name in ROUTES)
    print(f"Each route against the classic one: {ratios} (target: at most 2)")

    tracemalloc.start()
    solve(CLASSIC)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    print(f"Allocated at the peak: {peak / 1e6:.1f} MB (target: at most 40)")

    sheet = Sheet()  # It has the most moves to weigh.
    times = timeit.repeat(lambda: [advise(sheet, dice) for dice in THROWS], number=1, repeat=RUNS)
    print(f"Advice for one roll, once solved: {1000 * min(times) / len(THROWS):.3f} ms")


if __name__ == "__main__":
    main()
