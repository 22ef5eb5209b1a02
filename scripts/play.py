"""From a fresh clone to the game: `python3 -m scripts.play [FOLDER] [JUPYTER OPTIONS]`."""

import sys

from scripts.environment import PYTHON, install, require_python, run

OLDEST = (3, 10)

if __name__ == "__main__":
    require_python(OLDEST)
    install("play", OLDEST, "--editable", ".[lab]")
    run(PYTHON, "-m", "everest_widget", "lab", *sys.argv[1:])
