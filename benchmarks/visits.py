"""Timing a visit, from its link to the first possible roll."""

import time

from playwright.sync_api import Page

WIDGET = "from everest_widget import EverestWidget\nEverestWidget()"


def _wait_for(tab: Page, selector: str) -> None:
    """A locator's own wait looks only twice a second."""
    tab.wait_for_function("(s) => document.querySelector(s)", arg=selector, polling=10)


def time_a_visit(tab: Page, link: str) -> tuple[float, float]:
    """Seconds to the set-up screen, and to the first roll. That includes a name and Start."""
    start = time.perf_counter()
    tab.goto(link, wait_until="commit")
    _wait_for(tab, ".ew-player input")
    drawn = time.perf_counter() - start
    tab.focus(".ew-player input")
    tab.keyboard.type("Ada")
    tab.dispatch_event(".ew-form .ew-main", "click")  # JupyterLite's console would take Enter.
    _wait_for(tab, ".ew-hand .ew-main")
    return drawn, time.perf_counter() - start
