"""The time that the import takes against anywidget's, and the size of the front end."""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import everest_widget

RUNS = 31
OURS = "from everest_widget import EverestWidget"  # The package alone imports no widget.
THEIRS = "import anywidget"
STATIC = Path(everest_widget.__file__).parent / "static"


def import_time(statement: str, bytecode: str) -> float:
    """In a new process, with compiled files at hand as they are after an install."""
    program = f"from time import perf_counter as now; t = now(); {statement}; print(now() - t)"
    env = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode}
    return float(subprocess.check_output([sys.executable, "-c", program], env=env))


def compare(title: str, ours: str, theirs: str, bytecode: str) -> None:
    import_time(ours, bytecode)
    pairs = [(import_time(ours, bytecode), import_time(theirs, bytecode)) for _ in range(RUNS)]
    one, other = (1000 * median(times) for times in zip(*pairs, strict=True))
    print(f"{title}: {one:.0f} ms against {other:.0f} ms, ratio {one / other:.2f}")


def main() -> None:
    with TemporaryDirectory() as bytecode:
        compare("Import (at most 1.15)", OURS, THEIRS, bytecode)
        first = (f"{OURS}; EverestWidget()", f"{THEIRS}; anywidget.AnyWidget()")
        compare("With the first widget", *first, bytecode)
    for name in ("widget", "hints", "dice", "sheet"):
        size = sum(path.stat().st_size for path in STATIC.glob(f"{name}.*"))
        print(f"{name}.js and its CSS: {size / 1000:.1f} kB")


if __name__ == "__main__":
    main()
