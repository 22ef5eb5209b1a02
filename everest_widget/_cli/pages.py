"""The web pages that `site` and `play` share."""

from pathlib import Path
from typing import Any, get_args

from .._tables.messages.parts import HintLevel
from .._words import LANGUAGES, words

BOARD_PAGES = ("game", "practice")
TEMPLATES = Path(__file__).parent / "templates"
ASSETS = Path(__file__).parent / "assets"


def cell(page: str) -> str:
    """All the Python that a page runs. The link reaches it apart, in the environment."""
    return f"from everest_widget._cli.board import show\nshow({page!r})"


def texts() -> dict[str, dict[str, object]]:
    """A page holds every language and shows one. English is first, as the one to fall back on."""
    return {
        language: dict([*words(language, "board").items(), *words(language, "site").items()])
        for language in ("en", *LANGUAGES)
    }


def render(template: str, **values: Any) -> str:
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    jinja = Environment(
        loader=FileSystemLoader(TEMPLATES), autoescape=True, undefined=StrictUndefined
    )
    return jinja.get_template(template).render(
        texts=texts(), hint_levels=get_args(HintLevel), **values
    )
