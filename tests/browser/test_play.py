"""`everest-widget play` in Chromium. What its server refuses is in `tests/cli/test_play.py`."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.board import Board
from tests.browser.web_host import web_host
from tests.support.server import serving
from tests.support.waiting import wait_for

END_KERNEL = (
    """(kernel) => fetch(`/api/kernels/${kernel}?${document.cookie}`, { method: "DELETE" })"""
)


@pytest.fixture
def tab(browser, tmp_path):
    with web_host(tmp_path) as proxy, proxy.new_context(browser) as context:
        yield context.new_page()
    assert proxy.outside == []


def test_play_reload_continue_win_and_practise(tab, tmp_path):
    with serving(tmp_path, "everest_widget", "play", "--no-browser", "--token", "sesame") as server:
        tab.goto(f"{server.url}?token=sesame&seed=5&short=1&hints=many")
        expect(tab.get_by_role("link", name="Open the lesson")).to_have_count(0)
        tab.get_by_role("link", name="Play Everest").click()
        board = Board(tab)
        board.set_up("Ada", "Emil")
        expect(tab.get_by_role("alert")).to_contain_text("“hints” was left out")
        assert "_cli" not in tab.content()
        for _ in range(6):
            board.act(board.next_tap())
        before = board.look()

        (first_kernel,) = server.kernels()
        tab.reload()
        board.act("Everest: Ada and Emil")
        assert board.look() == before
        wait_for(lambda: not first_kernel.is_running())
        board.play_to_the_end()
        expect(tab.get_by_role("heading", name="won!")).to_be_visible()

        tab.get_by_role("link", name="Front page").click()
        tab.get_by_role("link", name="Practise").click()
        tab.get_by_role("textbox", name="Your name").fill("Ada")
        tab.get_by_role("button", name="Start", exact=True).click()
        tab.get_by_text("What do they add up to?").first.wait_for()


def test_a_table_whose_kernel_was_ended_says_so_and_can_go_on(tab, tmp_path):
    with serving(tmp_path, "everest_widget", "play", "--no-browser") as server:
        tab.goto(f"{server.url}game/")
        board = Board(tab)
        board.set_up("Ada")
        board.act(board.next_tap())
        before = board.look()
        kernel = json.loads(tab.text_content("#jupyter-config-data"))["kernelId"]
        tab.evaluate(END_KERNEL, kernel)  # As the server does to an idle one, without the wait.
        tab.get_by_text("it took a rest").wait_for()
        expect(tab.locator(".everest-board")).to_be_hidden()
        tab.get_by_role("button", name="Open again").click()
        board.act("Everest: Ada")
        assert board.look() == before
