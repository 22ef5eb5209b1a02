"""Take the docs' screenshots in real JupyterLab, and film a turn: `python -m scripts.screenshots`.

With `--all` it takes every screen in each size, theme and language into `screenshots/` instead.
Names after `--all` narrow that down.
"""

import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from everest_widget._words import LANGUAGES
from scripts.animation import film_a_turn
from scripts.class_pictures import picture_a_class
from tests.browser.chromium import chromium
from tests.browser.jupyter import Notebook, jupyter
from tests.browser.screens import SCREENS, set_language, show_screen

ROOT = Path(__file__).parent.parent
FOR_DOCS = ("minus", "review", "sums", "jackpot")
WINDOW = {"width": 1366, "height": 900}  # In a lower one the sky is lower too.
WIDTHS = (360, 768, 1366)


def for_docs(notebook: Notebook) -> None:
    for name in FOR_DOCS:
        show_screen(notebook, name).frame.screenshot(path=ROOT / "docs" / "images" / f"{name}.png")


def of_everything(notebook: Notebook, names: list[str]) -> None:
    notebook.command("application:toggle-left-area")
    for theme in ("Light", "Dark"):
        notebook.set_theme(theme)
        for name in names or SCREENS:
            board = show_screen(notebook, name)
            for language, width in product(LANGUAGES, WIDTHS):
                set_language(notebook, board, language)
                notebook.page.set_viewport_size({"width": width, "height": 1600})
                file_name = f"{name}-{width}-{theme.lower()}-{language}.png"
                board.frame.screenshot(path=ROOT / "screenshots" / file_name)


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        chromium() as browser,
        jupyter(Path(folder)) as lab,
        lab.notebook(browser, reduced_motion="reduce", viewport=WINDOW) as notebook,
    ):
        if sys.argv[1:2] == ["--all"]:
            of_everything(notebook, sys.argv[2:])
        else:
            for_docs(notebook)
            picture_a_class(notebook, ROOT / "docs/images")
            film_a_turn(browser, Path(folder), ROOT / "docs/images/turn.gif")


if __name__ == "__main__":
    main()
