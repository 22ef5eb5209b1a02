"""Hosts other than JupyterLab."""

import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.board import Board
from tests.browser.jupyter import jupyter, write_notebook
from tests.support.server import serving

IMPORT = "from everest_widget import EverestWidget, Sheet"
SHORT = "EverestWidget(seed=2, sheet=Sheet(rows=1))"


def play_with_a_reload(page, reload, *, starts_afresh):
    board = Board(page)
    board.set_up("Ada")
    for _ in range(4):
        board.act(board.next_tap())
    before = board.look()
    reload()
    if starts_afresh:
        board.act("Everest: Ada")
    expect(board.main).to_be_visible()
    assert board.look() == before
    board.play_to_the_end()
    expect(board.spoken).to_contain_text("Ada won!")


def test_notebook_7(browser, tmp_path):
    with jupyter(tmp_path, "notebook") as server, server.notebook(browser) as notebook:
        notebook.show(f"{IMPORT}\n{SHORT}")
        play_with_a_reload(notebook.page, notebook.reload, starts_afresh=False)


def test_voila(page, tmp_path):
    write_notebook(tmp_path / "game.ipynb", f"{IMPORT}\n{SHORT}")
    with serving(tmp_path, "voila", "game.ipynb", "--no-browser", "--Voila.ip=127.0.0.1") as server:
        page.goto(server.url)
        play_with_a_reload(page, page.reload, starts_afresh=True)
        expect(page.get_by_text("This is a picture.")).to_be_hidden()


@pytest.mark.marimo
def test_marimo(page, tmp_path, monkeypatch):
    monkeypatch.setenv("MARIMO_SKIP_UPDATE_CHECK", "1")
    (tmp_path / "game.py").write_text(
        "import marimo\napp = marimo.App()\n\n@app.cell\ndef _():\n"
        f"    {IMPORT}\n    {SHORT}\n    return\n"
    )
    with serving(tmp_path, "marimo", "run", "game.py", "--headless") as server:
        page.goto(server.url)
        play_with_a_reload(page, page.reload, starts_afresh=True)


def test_exported_html_shows_the_sheets_as_the_last_cell_left_them(page, tmp_path):
    write_notebook(
        tmp_path / "game.ipynb",
        f"{IMPORT}\nw = EverestWidget(['Ada', 'Emil'])\nw",
        "w.game.roll([2, 3, 5])\nw.game.play([3, 7])",
        "EverestWidget()",
    )
    export = [sys.executable, "-m", "nbconvert", "--execute", "--to", "html", "game.ipynb"]
    subprocess.run(
        export, cwd=tmp_path, env={**os.environ, "IPYTHONDIR": str(tmp_path)}, check=True
    )
    page.context.set_offline(True)
    page.goto((tmp_path / "game.html").as_uri())
    expect(page.get_by_text("This is a picture.").locator("visible=true")).to_have_count(2)
    expect(page.get_by_role("table")).to_have_count(3)  # The last is a sheet that nobody has begun.
    expect(page.locator("td s")).to_have_text(["3", "7"])
