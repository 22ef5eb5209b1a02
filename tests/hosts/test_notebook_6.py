"""The widgets on Colab's versions, in the Notebook that goes with them."""

from importlib.metadata import version

import pytest
from playwright.sync_api import expect

from tests.browser.board import Board
from tests.browser.chromium import PATIENCE_MS, chromium
from tests.browser.jupyter import write_notebook
from tests.support.server import serving

COLAB = {"anywidget": "0.9.21", "ipywidgets": "7.7.1", "traitlets": "5.7.1", "notebook": "6.5.7"}


@pytest.mark.notebook_6
def test_a_game_and_the_teachers_screen(tmp_path):
    assert {name: version(name) for name in COLAB} == COLAB
    write_notebook(
        tmp_path / "game.ipynb",
        "from everest_widget import *\nEverestWidget(seed=2, sheet=Sheet(rows=1))",
        "ClassWidget('3B.sqlite', pupils=['Nora'])",
    )
    options = ("--no-browser", "--allow-root", "--ip=127.0.0.1", "--NotebookApp.token=sesame")
    with serving(tmp_path, "notebook", *options) as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 1366, "height": 1000}, reduced_motion="reduce")
        page.set_default_timeout(PATIENCE_MS)
        page.goto(f"{server.url}notebooks/game.ipynb?token=sesame")
        page.locator(".kernel_idle_icon").wait_for()
        page.get_by_role("button", name="Run", exact=True).click()
        board = Board(page)
        board.set_up("Ada")
        board.tap("Menu")
        board.root.get_by_label("Hints").select_option("ask")
        board.tap("Back")
        board.act(board.main)
        expect(board.hints).to_contain_text("= ?")
        board.play_to_the_end()
        expect(board.spoken).to_contain_text("Ada won!")
        expect(page.get_by_text("This is a picture.")).to_be_hidden()

        page.locator(".code_cell .CodeMirror").nth(1).click()
        page.keyboard.press("Shift+Enter")
        page.get_by_role("button", name="Pupils", exact=True).click()
        expect(page.get_by_role("textbox", name="Name: Nora")).to_be_visible()
