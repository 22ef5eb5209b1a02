"""The front page and the progress page, which `site` and `play` share."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from everest_widget._cli.link import Link, read_link
from everest_widget._cli.pages import ASSETS, render
from tests.browser.web_host import web_host

AXE = Path(__file__).parents[2] / "js/node_modules/axe-core/axe.min.js"


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    folder = tmp_path_factory.mktemp("front")
    shutil.copytree(ASSETS, folder / "assets")
    page = render("front.html", lessons={"en": "lesson.ipynb"})
    (folder / "index.html").write_text(page, encoding="utf-8")
    (folder / "game").mkdir()
    waiting = render("board.html", first_step="python")
    (folder / "game/index.html").write_text(waiting, encoding="utf-8")
    with web_host(folder) as host:
        yield host


@pytest.mark.parametrize(
    ("locale", "query", "language", "door"),
    [
        ("nb-NO", "", "nb", "Spill Everest"),
        ("nn-NO", "?language=xx", "nb", "Spill Everest"),
        ("nb-NO", "?language=en", "en", "Play Everest"),
        ("de-DE", "", "en", "Play Everest"),
    ],
)
def test_the_link_or_else_the_browser_chooses_the_language(
    browser, host, locale, query, language, door
):
    with host.new_context(browser, locale) as context:
        tab = context.new_page()
        tab.goto(host.url + query)
        expect(tab.locator("html")).to_have_attribute("lang", language)
        expect(tab.get_by_role("heading", name="Everest")).to_have_count(1)
        link = tab.get_by_role("link", name=door)
        expect(link).to_have_attribute("href", f"{host.url}game/?language={language}")


def test_settings_survive_a_change_of_language(browser, host):
    with host.new_context(browser) as context:
        tab = context.new_page()
        tab.goto(f"{host.url}?seed=7&short=1")
        tab.get_by_role("link", name="Norsk bokmål").click()
        expect(tab.get_by_role("link", name="Øv deg")).to_have_attribute(
            "href", f"{host.url}practice/?seed=7&short=1&language=nb"
        )


def test_the_teachers_form_makes_a_link_that_python_reads_the_same_way(browser, host):
    with host.new_context(browser) as context:
        tab = context.new_page()
        tab.set_viewport_size({"width": 360, "height": 640})
        tab.goto(f"{host.url}?token=sesame")
        tab.get_by_text("Make a link for the class").click()
        tab.get_by_role("combobox", name="Hints").select_option("reveal")
        tab.get_by_role("spinbutton", name="Same dice").fill("12")
        tab.get_by_role("checkbox", name="Short game").check()
        tab.get_by_role("checkbox", name="Lock").check()
        page, query = tab.get_by_role("textbox", name="The link to share").input_value().split("?")
        assert tab.evaluate("document.documentElement.scrollWidth") == 360
    assert page == f"{host.url}game/"
    assert read_link(query) == (Link("en", "reveal", 12, short=True, locked=True), [])
    assert "token=sesame" in query


@pytest.mark.parametrize("page", ["", "game/"])
@pytest.mark.parametrize("language", ["en", "nb"])
def test_axe_finds_no_violation(browser, host, page, language):
    with host.new_context(browser) as context:
        tab = context.new_page()
        tab.goto(f"{host.url}{page}?language={language}")
        expect(tab.locator("html")).to_have_attribute("lang", language)
        tab.locator("details").evaluate_all("(all) => all.forEach((one) => (one.open = true))")
        tab.add_script_tag(path=AXE)
        assert tab.evaluate("async () => (await axe.run()).violations.map(({ id }) => id)") == []
