"""The board fills a plain page and the full screen, and follows the browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.board import Board
from tests.browser.classroom import classroom
from tests.browser.plain_page import plain_page
from tests.browser.screens import show_screen

WINDOWS = [(360, 740), (820, 1180), (1024, 768), (1366, 768), (1920, 1080), (844, 390)]
_BOX = """(el) => {
  const { x, y, width, height } = el.getBoundingClientRect();
  return [x, y, width, height].map(Math.round);
}"""
# What Chrome's translation does to a page.
_TRANSLATE = """(el) => {
  const walker = document.createTreeWalker(el, NodeFilter.SHOW_TEXT), texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter((text) => text.parentElement.translate)) {
    text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  }
  return el.querySelectorAll("font").length;
}"""


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with classroom(tmp_path_factory.mktemp("room")) as room:
        yield room


def fills_every_window(board):
    for width, height in WINDOWS:
        board.root.page.set_viewport_size({"width": width, "height": height})
        assert board.frame.evaluate(_BOX) == [0, 0, width, height]


@pytest.mark.parametrize("game", ["Everest", "Centennial", "Jackpot", "Help Your Neighbour"])
def test_a_game_fills_the_page(page, room, game):
    page.goto(f"{room.url}game/?seed=1")
    board = Board(page)
    fills_every_window(board)
    board.root.get_by_role("radio", name=game).check()
    board.act("Start")
    board.act("Roll the dice")
    fills_every_window(board)


@pytest.mark.parametrize("link", ["game/?route=minus", "practice/", "practice/?route=teens"])
def test_so_do_minus_and_practice(page, room, link):
    page.goto(room.url + link)
    board = Board(page)
    board.act("Start")
    fills_every_window(board)


def test_a_translated_page_keeps_the_sum_and_the_turn_right(show):
    board = show("EverestWidget(['Ada', 'Emil'], seed=1)", "w.game.roll([2, 3, 5])")
    for name in ("Die showing 2", "Die showing 3", "Die showing 5"):
        assert board.root.evaluate(_TRANSLATE)
        board.tap(name)
    expect(board.equation).to_have_text("2 + 3 + 5 = ?")
    for name in ("10, top row", "Roll for Emil"):
        board.root.evaluate(_TRANSLATE)
        board.act(name)
    expect(board.root.get_by_role("heading", name="Emil’s turn")).to_be_visible()
    expect(board.prompt).to_contain_text("Pick one or more dice.")
    expect(board.main).to_have_text("Done")


@pytest.mark.parametrize("size", WINDOWS[:5])
def test_full_screen_cuts_nothing_off(browser, size):
    window = dict(zip(("width", "height"), size, strict=True))
    with plain_page(browser, viewport=window, screen=window) as plain:
        for name in ("six", "position"):
            board = show_screen(plain, name)
            board.tap("Full screen")
            plain.page.wait_for_function("document.fullscreenElement")
            assert board.frame.evaluate(_BOX) == [0, 0, *size], name
            board.tap("Full screen")
            plain.page.wait_for_function("!document.fullscreenElement")


def test_it_follows_the_browsers_font_size(browser):
    with plain_page(browser) as plain:
        settings = plain.page.context.new_cdp_session(plain.page)
        settings.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
        board = show_screen(plain, "two")
        expect(board.frame).to_have_css("font-size", "24px")
        assert board.frame.evaluate("(el) => el.scrollWidth <= el.clientWidth")
