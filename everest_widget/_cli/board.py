"""What the game page and the practice page run in their kernel, on the site and under Voila."""

import os
from html import escape

from IPython.display import display
from ipywidgets import HTML, Button, DOMWidget, VBox

from .._rules.sheet import Sheet
from .._widgets.coach_loader import LOADER
from .._words import words
from .link import Link, read_link


def show(page: str) -> None:
    link, notes = read_link(os.environ.get("QUERY_STRING", ""))
    widget = _widget(page, link)
    widget.add_class("everest-board")  # The page shows its progress until this has been drawn.
    alarm = VBox().add_class("everest-alarm")

    def offer_to_fetch_again() -> None:
        text = words(widget.language, "site")
        button = Button(description=text["try_again"])
        alarm.children = (_notice(text["coach_failed"]), button)

        def fetch_again(_: Button) -> None:
            alarm.children = ()
            LOADER.fetch()

        button.on_click(fetch_again)

    LOADER.on_failure = offer_to_fetch_again
    # In a box the widget sends no still picture of itself, which only a notebook has use for.
    display(VBox([*map(_notice, notes), alarm, widget]))


def _widget(page: str, link: Link) -> DOMWidget:
    # Each page imports only its own widget, since importing is slow in a browser.
    if page == "practice":
        from .._widgets.practice_widget import PracticeWidget

        return PracticeWidget(language=link.language, seed=link.seed)
    from .._widgets.everest_widget import EverestWidget

    return EverestWidget(
        seed=link.seed,
        sheet=Sheet(rows=1) if link.short else None,
        language=link.language,
        hints=link.hints,
        locked=link.locked,
    )


def _notice(text: str) -> HTML:
    return HTML(f'<p class="everest-notice" role="alert">{escape(text)}</p>')
