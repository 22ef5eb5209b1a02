"""What the game page and the practice page run in their kernel, on the site and under Voila."""

import os
from html import escape

from IPython.display import display
from ipywidgets import HTML, DOMWidget, VBox

from .._rules.sheet import Sheet
from .._widgets.everest_widget import EverestWidget
from .._widgets.practice_widget import PracticeWidget
from .link import Link, read_link


def show(page: str) -> None:
    link, notes = read_link(os.environ.get("QUERY_STRING", ""))
    widget = _widget(page, link)
    widget.add_class("everest-board")  # The page shows its progress until this has been drawn.
    # In a box the widget sends no still picture of itself, which only a notebook has use for.
    display(VBox([*map(_notice, notes), widget]))


def _widget(page: str, link: Link) -> DOMWidget:
    if page == "practice":
        return PracticeWidget(language=link.language, seed=link.seed)
    return EverestWidget(
        seed=link.seed,
        sheet=Sheet(rows=1) if link.short else None,
        language=link.language,
        hints=link.hints,
        locked=link.locked,
    )


def _notice(text: str) -> HTML:
    return HTML(f'<p class="everest-notice" role="alert">{escape(text)}</p>')
