"""Hosts other than JupyterLab."""

import pytest
from playwright.sync_api import expect

from tests.browser.board import Board
from tests.browser.jupyter import jupyter, write_notebook
from tests.support.server import serving

IMPORT = "from everest_widget import EverestWidget, Sheet"
SHORT = "EverestWidget(seed=2, sheet=Sheet(rows=1))"
MARIMO = f"""import marimo
app = marimo.App()

@app.cell
def _():
    {IMPORT}
    import marimo as mo
    board, read = mo.ui.anywidget({SHORT}), mo.ui.button(label="Read")
    mo.vstack([board, read])
    return board, mo, read

@app.cell
def _(board, mo, read):
    read.value
    match = board.value["_state"]["screen"]["match"]
    mo.md("Winning seats: " + str(match and match["winners"]))
    return
"""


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


@pytest.mark.slow
def test_marimo(page, tmp_path, monkeypatch):
    monkeypatch.setenv("MARIMO_SKIP_UPDATE_CHECK", "1")
    (tmp_path / "game.py").write_text(MARIMO)
    with serving(tmp_path, "marimo", "run", "game.py", "--headless") as server:
        page.goto(server.url)
        play_with_a_reload(page, page.reload, starts_afresh=True)
        page.get_by_role("button", name="Read").click()
        expect(page.get_by_text("Winning seats: [0]")).to_be_visible()
