"""From a fresh clone to all the tests: `python3 -m scripts.test [PYTEST OPTIONS]`."""

import shutil
import sys

from scripts.environment import PYTHON, ROOT, install, require_python, run
from scripts.get_chromium import get_chromium

OLDEST = (3, 11)  # As for JupyterLite.

if __name__ == "__main__":
    require_python(OLDEST)
    npm = shutil.which("npm") or sys.exit("The tests need Node.js, for Vitest and Pyodide.")
    install("test", OLDEST, "--editable", ".[lab,site]", "--group", "dev")
    run(npm, "ci", "--silent", folder=ROOT / "js")
    get_chromium(PYTHON)
    run(npm, "test", "--silent", folder=ROOT / "js")
    run(PYTHON, "-m", "pytest", *sys.argv[1:])
