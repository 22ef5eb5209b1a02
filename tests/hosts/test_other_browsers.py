"""Whole games in Firefox and WebKit."""

import pytest

from everest_widget import ClassWidget
from tests.browser.jupyter import jupyter, write_notebook
from tests.hosts.webdriver import Tab, firefox, webkit
from tests.support.lesson import InNotebook
from tests.support.server import playing
from tests.support.waiting import wait_for

pytestmark = pytest.mark.slow


@pytest.fixture(params=[firefox, webkit])
def tab(request, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    with request.param() as driver:
        yield Tab(driver)


def test_in_jupyterlab(tab, tmp_path):
    code = "from everest_widget import *\nEverestWidget(seed=2, sheet=Sheet(rows=1), hints='ask')"
    write_notebook(tmp_path / "game.ipynb", code)
    with jupyter(tmp_path) as lab:
        tab.driver.get(f"{lab.url}lab/tree/game.ipynb?token={lab.token}")
        tab.wait_for_text("| Idle")
        tab.click("[data-command='notebook:run-cell-and-select-next']")
        tab.start_alone("Åse")
        tab.play_to_the_end()
        tab.wait_for_text("Åse won!")


def test_on_the_plain_page(tab, tmp_path):
    with playing(tmp_path) as server:
        tab.driver.get(f"{server.url}?seed=2&short=1")
        tab.click(".everest-game")
        tab.start_alone("Åse")
        tab.play_to_the_end()
        tab.wait_for_text("Åse won!")


def test_a_pupil_joins_a_class(tab, tmp_path):
    teacher = InNotebook(widget := ClassWidget(tmp_path / "3B.sqlite", pupils=["Ada", "Åse"]))
    try:
        widget.start_lesson(port=0)
        tab.driver.get(widget.url)
        tab.click("//button[.='Åse']")
        tab.wait_for_text("Look at your teacher")
        teacher.do("activity", activity="practice")
        tab.wait_for_text("What do they add up to?")
        tab.act("//*[@aria-label='Answers']/button[.='1']")
        wait_for(lambda: [(each.player, each.answer) for each in widget.tries] == [("Åse", 1)])
    finally:
        widget.close()
