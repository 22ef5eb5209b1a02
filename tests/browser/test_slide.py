"""The site in a slide on another host, framed as the docs say."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from everest_widget import Game
from tests.browser.board import Board
from tests.browser.controls import download
from tests.browser.web_host import PLAIN_HOST, SUB_PATH, web_host

DOC = (Path(__file__).parents[2] / "docs/notebooks.md").read_text(encoding="utf-8")
SLIDE = "http://slides.test/"


@pytest.mark.parametrize("is_sandboxed", [False, True])
def test_a_game_is_played_in_full_screen_and_downloaded(browser, site, tmp_path, is_sandboxed):
    html = re.search(r"<iframe.*?</iframe>", DOC, re.S)[0]
    html = html.replace("https://school.example/everest/", f"http://{PLAIN_HOST}{SUB_PATH}")
    if is_sandboxed:
        allowed = re.search(r"`(allow-scripts.*?)`", DOC)[1]
        html = html.replace("<iframe", f'<iframe sandbox="{allowed}"')
    with web_host(site) as host, host.new_context(browser) as context:
        context.route(SLIDE, lambda route: route.fulfill(body=html, content_type="text/html"))
        (tab := context.new_page()).goto(SLIDE)
        board = Board(tab.frame_locator("iframe"))
        board.set_up("Ada")
        expect(board.main).to_be_in_viewport(ratio=1)
        board.tap("Full screen")
        tab.wait_for_function("() => document.fullscreenElement")
        board.play_to_the_end()
        board.tap("Menu")
        game = Game.load(download(board.button("Download"), tmp_path))
    assert (game.players, game.is_over, host.outside) == (("Ada",), True, [])
