"""From a fresh clone to all the tests: `python3 -m scripts.test [PYTEST OPTIONS]`."""

import shutil
import sys

from scripts.environment import PYTHON, ROOT, install, run
from scripts.get_chromium import get_chromium

if __name__ == "__main__":
    if sys.version_info[:2] == (3, 10):
        sys.exit("The tests need Python 3.11 or later, as JupyterLite does. The game needs 3.10.")
    npm = shutil.which("npm") or sys.exit("The tests need Node.js, for Vitest and Pyodide.")
    install("test", "--editable", ".[lab,site]", "--group", "dev")
    run(npm, "ci", "--silent", folder=ROOT / "js")
    get_chromium(PYTHON)
    run(npm, "test", "--silent", folder=ROOT / "js")
    run(PYTHON, "-m", "pytest", *sys.argv[1:])
