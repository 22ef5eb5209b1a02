"""Right to left, names in other scripts, and downloads."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.board import Board
from tests.browser.controls import download
from tests.browser.screens import set_language, show_screen
from tests.support.server import playing

# The digits and Latin letters of an element, in the order that they are drawn from the left.
_DRAWN = """(el) => {
  const found = [];
  const texts = document.createTreeWalker(el, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    for (const { 0: sign, index } of texts.currentNode.data.matchAll(/[0-9A-Za-z+−×=]/g)) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + 1);
      found.push([range.getBoundingClientRect().x, sign]);
    }
  }
  return found.sort((a, b) => a[0] - b[0]).map(([, sign]) => sign).join("");
}"""


def test_arabic_runs_right_to_left_and_its_sums_and_sheets_do_not(plain):
    board = show_screen(plain, "minus")
    set_language(plain, board, "ar")
    expect(board.frame).to_have_css("direction", "rtl")
    assert board.equation.evaluate(_DRAWN) == "9+4−7="
    assert board.root.locator(".ew-sheet .ew-boxes").first.evaluate(_DRAWN).startswith("1234")
    assert board.root.locator(".ew-part", has_text="9 + 4 − 7").evaluate(_DRAWN) == "9+4−7=6"


def test_arabic_leaves_a_folded_hint_in_order_and_a_limit_off_its_answer(show):
    board = show("HintWidget((4, 7, 9), sheet=Sheet(route='minus'), language='ar')")
    folded = board.root.get_by_role("button", name="12 أو 6 أو 2")
    assert folded.locator("> span").last.evaluate(_DRAWN) == "1262"
    board = show("HintWidget((4, 5, 6), language='ar')")
    blocked = board.root.get_by_role("button", name="4 + 5 + 6 = 15")
    answer, limit = (blocked.get_by_text(text).bounding_box() for text in ("15", "فوق 12"))
    assert limit["y"] + limit["height"] / 2 > answer["y"] + answer["height"]


def test_a_sum_keeps_its_order_inside_an_arabic_sentence(show):
    board = show("PracticeWidget('Ada', questions=['9 - 4'], language='ar')")
    board.act("1")
    board.act("2")
    assert "9−4=5" in board.prompt.evaluate(_DRAWN)


def test_an_arabic_name_leaves_an_english_sentence_in_order(show, plain):
    board = show("EverestWidget(['نور', 'Ada'], seed=1)", "w.game.roll([2, 3, 5])")
    expect(board.spoken).to_contain_text("\u2068نور\u2069 rolled 2, 3, 5.")
    assert board.spoken.evaluate(_DRAWN).startswith("rolled235")


@pytest.mark.parametrize("screen", ["review", "neighbours", "set-up-six", "six"])
def test_each_name_runs_its_own_way_so_that_an_initial_keeps_its_stop(plain, screen):
    board = show_screen(plain, screen)
    set_language(plain, board, "ar")
    names = board.root.locator(".ew-name", has_text=re.compile("^[A-Z]"))
    directions = names.evaluate_all("(all) => all.map((el) => getComputedStyle(el).direction)")
    assert set(directions) == {"ltr"}


@pytest.mark.parametrize(
    ("language", "menu", "button", "file"),
    [
        ("en", "Menu", "Download", "practice-Ada.json"),
        ("nn", "Meny", "Last ned", "øving-Ada.json"),
        ("uk", "Меню", "Зберегти файл", "тренування-Ada.json"),
        ("ar", "القائمة", "تنزيل", "تمرين-Ada.json"),
    ],
)
def test_a_download_is_named_in_the_language_in_use(
    show, plain, tmp_path, language, menu, button, file
):
    board = show("PracticeWidget('Ada', language='nb')")
    set_language(plain, board, language)
    board.act("1")
    board.tap(menu)
    assert download(board.button(button), tmp_path).name == file


def test_the_way_home_covers_no_button_in_arabic(page, tmp_path):
    with playing(tmp_path) as server:
        page.goto(f"{server.url}game/?language=ar")
        Board(page).tap("ملء الشاشة")
        page.wait_for_function("() => document.fullscreenElement")


@pytest.mark.parametrize("path", ["", "game/", "practice/"])
def test_an_arabic_page_does_not_scroll_sideways_on_a_phone(page, tmp_path, path):
    page.set_viewport_size({"width": 360, "height": 740})
    with playing(tmp_path) as server:
        page.goto(f"{server.url}{path}?language=ar")
        page.locator(".ew-frame" if path else "h1").wait_for()
        assert page.evaluate("document.documentElement.scrollWidth") == 360
