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
STATIC = Path(everest_widget.__file__).parent / "static"


def import_time(statement: str, bytecode: str) -> float:
    """In a new process, with compiled files at hand as they are after an install."""
    program = f"from time import perf_counter as now; t = now(); {statement}; print(now() - t)"
    env = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode}
    return float(subprocess.check_output([sys.executable, "-c", program], env=env))


def main() -> None:
    with TemporaryDirectory() as bytecode:
        import_time(OURS, bytecode)
        pairs = [
            (import_time(OURS, bytecode), import_time("import anywidget", bytecode))
            for _ in range(RUNS)
        ]
    ours, theirs = (1000 * median(times) for times in zip(*pairs, strict=True))
    print(f"Import: {ours:.0f} ms against {theirs:.0f} ms, ratio {ours / theirs:.2f} (at most 1.15)")
    size = sum(path.stat().st_size for path in STATIC.glob("widget.*"))
    print(f"Script and CSS: {size / 1000:.1f} kB (at most 130)")


if __name__ == "__main__":
    main()
