"""From a fresh clone to the checks and tests: `python3 -m scripts.test [PYTEST OPTIONS]`."""

import shutil
import sys
from pathlib import Path

from scripts.environment import PYTHON, ROOT, install, require_python, run
from scripts.get_chromium import get_chromium

OLDEST = (3, 11)  # As for JupyterLite.

if __name__ == "__main__":
    require_python(OLDEST)
    npm = shutil.which("npm") or sys.exit("The tests need Node.js, for Vitest and Pyodide.")
    install("test", OLDEST, "--editable", ".[lab,site]", "--group", "dev")
    run(npm, "ci", "--silent", folder=ROOT / "js")
    get_chromium(PYTHON)

    # The quickest checks come first.
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(npm, "run", "--silent", "check", folder=ROOT / "js")  # Biome, tsc, and a fresh bundle.
    run(str(Path(PYTHON).with_name("lint-imports")))
    run(PYTHON, "-m", "mypy")
    run(PYTHON, "-m", "mkdocs", "build")
    run(npm, "test", "--silent", folder=ROOT / "js")
    processes = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
    run(PYTHON, "-m", "pytest", *processes, *sys.argv[1:])
