"""From a fresh clone to the game: `python3 -m scripts.play [FOLDER] [JUPYTER OPTIONS]`."""

import sys

from scripts.environment import PYTHON, install, run

if __name__ == "__main__":
    install("play", "--editable", ".[lab]")
    run(PYTHON, "-m", "everest_widget", "lab", *sys.argv[1:])
