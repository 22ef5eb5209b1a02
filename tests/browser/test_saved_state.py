"""What a notebook keeps with "Save Widget State Automatically"."""

from playwright.sync_api import expect

from tests.browser.board import Board
from tests.browser.jupyter import jupyter, write_notebook
from tests.browser.teacher import Teacher

SETTING = {"@jupyter-widgets/jupyterlab-manager/plugin": {"saveState": True}}


def test_no_name_is_left_once_the_outputs_are_cleared(browser, tmp_path):
    path = tmp_path / "class.ipynb"
    widgets = ("EverestWidget()", "PracticeWidget()", "ClassWidget('3B.sqlite')")
    write_notebook(path, *(f"from everest_widget import *\n{widget}" for widget in widgets))
    window = {"width": 1366, "height": 2400}
    with (
        jupyter(tmp_path, **SETTING) as lab,
        lab.notebook(browser, path.name, viewport=window) as notebook,
    ):
        notebook.run_all()
        game, practice = Board(notebook.cell(0)), Board(notebook.cell(1))
        game.set_up("Zebulina", "Quirinus")
        game.act(game.main)
        practice.root.get_by_role("textbox").fill("Xanthippe")
        practice.act("Start")
        Teacher(notebook.page).add_class("Ygraine", "Wolfhilde")
        expect(notebook.cell(0).locator("[class^=ew-fallback]")).to_contain_text("Zebulina")

        notebook.command("notebook:clear-all-cell-outputs")
        notebook.command("docmanager:save")
    saved = path.read_text(encoding="utf-8")
    assert "AnyModel" in saved
    for name in ("Zebulina", "Quirinus", "Xanthippe", "Ygraine"):
        assert name not in saved
