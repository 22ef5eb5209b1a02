"""A whole game in JupyterLab, and what is left of it with no kernel and no network."""

import os
import re
import subprocess
import sys
from pathlib import Path

import anywidget
from ipywidgets import VBox
from ipywidgets.embed import dependency_state, embed_minimal_html
from playwright.sync_api import expect

from everest_widget import EverestWidget
from tests.browser.board import Board
from tests.browser.jupyter import jupyter, write_notebook
from tests.browser.npm import npm_package
from tests.browser.teacher import Teacher

SAVING_STATE = {"@jupyter-widgets/jupyterlab-manager/plugin": {"saveState": True}}
LINKED = """from ipywidgets import VBox, jsdlink
from everest_widget import *
w, dice = EverestWidget(seed=5), DiceWidget()
jsdlink((w, "dice"), (dice, "dice"))
VBox([w, dice])"""


def export(notebook, *options):
    command = [sys.executable, "-m", "nbconvert", "--to", "html", *options, notebook]
    subprocess.run(command, env={**os.environ, "IPYTHONDIR": str(notebook.parent)}, check=True)
    return notebook.with_suffix(".html")


def open_export(page, path):
    """The scripts that it would fetch from public hosts come from their packages."""
    scripts = {
        "require.min.js": npm_package("requirejs", "2.3.7") / "require.js",
        "embed-amd.js": npm_package("@jupyter-widgets/html-manager", "1.0.15")
        / "dist/embed-amd.js",
        "index.js": Path(anywidget.__file__).parent / "nbextension/index.js",
    }

    def answer(route):
        script = scripts.get(route.request.url.rsplit("/", 1)[1])
        route.fulfill(path=script) if script else route.abort()

    page.route(re.compile("^https:"), answer)
    text = re.sub(r'(integrity|crossorigin)=".*?"', "", path.read_text(encoding="utf-8"))
    path.write_text(text, encoding="utf-8")
    page.goto(path.as_uri())


def test_a_game_beside_linked_dice_from_its_set_up_to_its_export(browser, page, tmp_path):
    path, requests = tmp_path / "game.ipynb", []
    write_notebook(path, LINKED, "ClassWidget('3B.sqlite')", "PracticeWidget()")
    window = {"viewport": {"width": 1366, "height": 2400}, "reduced_motion": "reduce"}
    with (
        jupyter(tmp_path, **SAVING_STATE) as lab,
        lab.notebook(browser, path.name, **window) as notebook,
    ):
        notebook.run_all()
        board, dice = Board(notebook.page), Board(notebook.page, 1)
        notebook.page.on("request", lambda request: requests.append(request.url))
        board.choose("Hints", "Hide the answers")
        board.root.get_by_role("radio", name="Youngest: player 2").check()
        board.set_up("Zebulina", "Quirinus")
        assert notebook.ask("w.game.players, w.hints") == (("Quirinus", "Zebulina"), "ask")
        board.act("Roll the dice")
        for place, face in enumerate(board.look()["dice"]):
            expect(dice.root.get_by_role("button").nth(place)).to_have_accessible_name(
                f"Die showing {face}"
            )
        board.play_to_the_end()
        (winner,) = notebook.ask("w.winners")
        expect(board.spoken).to_contain_text(f"{winner} won!")
        expect(board.root.locator(".ew-won")).to_be_visible()
        won = board.look()
        notebook.command("docmanager:save")

        open_export(page, export(path))
        picture = Board(page)
        expect(picture.notice).to_have_text("This is a picture. Run the notebook to play.")
        assert picture.look() == won | {"turn": picture.look()["turn"]}
        assert picture.look()["turn"] in ("Fox won!", "Moose won!")
        expect(page.get_by_role("button", name="Die, not rolled yet")).to_have_count(3)

        board.act("Play again")
        assert notebook.ask("len(w.sheets['Zebulina'].open), w.winners") == (24, ())
        practice = Board(notebook.cell(2))
        practice.root.get_by_role("textbox").fill("Xanthippe")
        practice.act("Start")
        Teacher(notebook.page).add_class("Ygraine", "Wolfhilde")
        expect(notebook.cell(2).locator("[class^=ew-fallback]")).to_contain_text("Xanthippe")
        notebook.command("notebook:clear-all-cell-outputs")
        notebook.command("docmanager:save")
    saved = path.read_text(encoding="utf-8")
    assert '"_state"' in saved
    assert re.findall("Zebulina|Quirinus|Xanthippe|Ygraine", saved) == []
    assert [url for url in requests if not url.startswith(("http://127.0.0.1:", "blob:"))] == []


def test_embed_minimal_html_shows_the_position(page, tmp_path):
    board = EverestWidget(["Ada", "Emil"])
    board.game.roll([2, 3, 5])
    board.game.cross(8)
    box = VBox([board])
    embed_minimal_html(tmp_path / "game.html", [box], state=dependency_state(box))
    open_export(page, tmp_path / "game.html")
    picture = Board(page)
    expect(picture.notice).to_contain_text("This is a picture.")
    assert (picture.look()["free"], 8 in picture.look()["sheet"][0]) == ([0], False)


def test_without_its_scripts_an_export_shows_the_sheets_as_the_last_cell_left_them(page, tmp_path):
    write_notebook(
        tmp_path / "game.ipynb",
        "from everest_widget import EverestWidget\nw = EverestWidget(['Ada', 'Emil'])\nw",
        "w.game.roll([2, 3, 5])\nw.game.play([3, 7])",
        "EverestWidget()",
    )
    page.context.set_offline(True)
    page.goto(export(tmp_path / "game.ipynb", "--execute").as_uri())
    expect(page.get_by_text("This is a picture.").locator("visible=true")).to_have_count(2)
    expect(page.get_by_role("table")).to_have_count(3)  # The last is a sheet that nobody has begun.
    expect(page.locator("td s")).to_have_text(["3", "7"])
