"""The front page and its link maker, which `site` and `play` share."""

import io
from pathlib import Path

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from everest_widget._web.link import Link, read_link
from everest_widget._web.pages import render
from everest_widget._web.site.boards import write_boards
from everest_widget._words import words
from tests.browser.web_host import PLAIN_HOST, SUB_PATH, web_host

AXE = Path(__file__).parents[2] / "js/node_modules/axe-core/axe.min.js"


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    folder = tmp_path_factory.mktemp("front")
    write_boards(folder, "./missing/pyodide.js")
    for name, page in [
        ("index", render("front.html", lessons={"en": "a"})),
        ("no", render("message.html", message="no_token")),
    ]:
        (folder / f"{name}.html").write_text(page, encoding="utf-8")
    with web_host(folder) as host:
        yield host


@pytest.fixture
def tab(browser, host):
    with host.new_context(browser) as context:
        yield context.new_page()


def link_maker(tab, url):
    tab.goto(url)
    tab.get_by_text("Make a link for the class").click()
    return tab.locator("#link")


@pytest.mark.parametrize(
    ("locale", "query", "language", "door"),
    [
        ("nb-NO", "", "nb", "Spill Everest"),
        ("no", "?language=xx", "nb", "Spill Everest"),
        ("nn-NO", "", "nn", "Spel Everest"),
        ("ar-EG", "", "ar", "العب إيفرست"),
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
        expect(tab.get_by_role("heading", level=1)).to_have_text(
            words(language, "board")["everest"]
        )
        link = tab.get_by_role("link", name=door)
        expect(link).to_have_attribute("href", f"{host.url}game/?language={language}&hints=ask")


def test_the_game_is_not_handed_the_words_that_are_for_practice(tab, host):
    tab.goto(f"{host.url}?kind=make&questions=8%2B7&locked=1")
    expect(tab.get_by_role("link", name="Play Everest")).to_have_attribute(
        "href", f"{host.url}game/?locked=1&language=en&hints=ask"
    )


def test_settings_survive_a_change_of_language(browser, host):
    with host.new_context(browser) as context:
        tab = context.new_page()
        tab.goto(f"{host.url}?seed=7&short=1")
        tab.get_by_role("link", name="Norsk bokmål").click()
        expect(tab.get_by_role("link", name="Øv deg")).to_have_attribute(
            "href", f"{host.url}practice/?seed=7&short=1&language=nb"
        )


def test_the_link_and_its_qr_code_are_what_python_reads_also_in_another_language(tab, host):
    tab.set_viewport_size({"width": 360, "height": 640})
    link = link_maker(tab, f"{host.url}?token=sesame")
    tab.get_by_role("combobox", name="Hints").select_option("reveal")
    tab.get_by_role("combobox", name="Route").select_option("Times")
    tab.get_by_role("textbox", name="Same dice").fill("12")
    tab.get_by_role("checkbox", name="Short game").check()
    tab.get_by_role("checkbox", name="Lock").check()
    tab.get_by_role("link", name="Norsk bokmål").click()
    page, query = link.input_value().split("?")
    assert (page, "token=sesame" in query) == (f"{host.url}game/", True)
    assert read_link(query) == (
        Link("nb", "reveal", 12, short=True, locked=True, route="times"),
        [],
    )
    assert tab.evaluate("document.documentElement.scrollWidth") == 360
    picture = tab.get_by_role("img", name="QR-kode").screenshot()
    assert zxingcpp.read_barcode(Image.open(io.BytesIO(picture))).text == link.input_value()


def test_the_links_language_is_the_teachers_choice(tab, host):
    link = link_maker(tab, host.url)
    tab.get_by_role("combobox", name="Language").select_option("nb")
    tab.get_by_role("link", name="English").click()
    assert "language=nb" in link.input_value()


@pytest.mark.parametrize("seed", ["-5", "1.5", "1,5", "1e3", "-", "9" * 101])
def test_a_bad_seed_is_refused(tab, host, seed):
    link = link_maker(tab, host.url)
    tab.get_by_role("textbox", name="Same dice").press_sequentially(seed)
    expect(tab.get_by_role("alert")).to_contain_text("whole number from 0 up")
    expect(link).to_have_value("")
    expect(tab.get_by_role("img", name="QR code")).to_be_hidden()


def test_the_form_starts_from_the_pages_own_link_and_can_lead_to_practice(tab, host):
    link = link_maker(tab, f"{host.url}?route=minus&seed=7&locked=1")
    tab.get_by_role("combobox", name="The link opens").select_option("Practise")
    page, query = link.input_value().split("?")
    linked, _ = read_link(query)
    assert page == f"{host.url}practice/"
    assert (linked.route, linked.seed, linked.locked) == ("minus", 7, True)
    tab.get_by_role("button", name="Copy").click()
    seed = tab.get_by_role("textbox", name="Same dice")
    seed.clear()
    seed.press("Control+V")
    expect(seed).to_have_value(f"{page}?{query}")


def test_only_a_loopback_link_gets_the_warning(tab, host):
    link_maker(tab, host.url)
    expect(tab.get_by_text("on this computer only")).to_be_visible()
    link_maker(tab, f"http://{PLAIN_HOST}{SUB_PATH}")
    expect(tab.get_by_text("on this computer only")).to_be_hidden()


def violations(tab):
    tab.add_script_tag(path=AXE)
    return tab.evaluate("async () => (await axe.run()).violations.map(({ id }) => id)")


@pytest.mark.parametrize("language", ["en", "nb"])
def test_axe_finds_no_violation_while_python_loads(tab, host, language):
    tab.context.route("**/missing/*", lambda route: None)  # A host that has not answered yet.
    tab.goto(f"{host.url}game/?language={language}")
    expect(tab.get_by_role("textbox").first).to_be_visible()
    assert violations(tab) == []
    expect(tab.locator("#again")).to_be_hidden()


@pytest.mark.parametrize("page", ["", "game/", "no.html"])
@pytest.mark.parametrize("language", ["en", "nb"])
def test_axe_finds_no_violation(tab, host, page, language):
    tab.goto(f"{host.url}{page}?language={language}")
    if page == "game/":
        tab.locator("#again").wait_for()  # This host has no Python, so the page ends up failed.
    elif not page:
        tab.locator("summary").click()
    assert violations(tab) == []
