"""What is particular to JupyterLab: outputs, stock widgets, reloads and restarts."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.board import Board
from tests.support.waiting import wait_for

EXAMPLES = Path(__file__).parents[2] / "examples"
TWO, ROLL = "EverestWidget(['Ada', 'Emil'], seed=1)", "w.game.roll([2, 3, 5])"
AFTER_ADA = "w.game.roll(); w.game.play([]); w.game.roll([2, 3, 5])"
SIX = ["Ada", "Emil", "Nora", "Omar", "Ida", "W" * 40]


@pytest.mark.parametrize("name", ["<img src=x onerror=alert(1)>", "🦊 {number} $x$ &amp;"])
def test_a_name_is_text(notebook, name):
    board = notebook.board(f"EverestWidget([{name!r}, 'Emil'])", ROLL)
    board.act("2, top row")
    expect(board.root.get_by_role("heading", name=f"{name}’s turn")).to_be_visible()
    expect(board.spoken).to_contain_text(f"{name} crossed off 2.")
    expect(board.root.page.locator(".jp-OutputArea img")).to_have_count(0)


def test_it_sits_among_stock_widgets(notebook):
    notebook.show(
        "from ipywidgets import Dropdown, HBox, Label, Tab, VBox, dlink, link\n"
        f"w, levels, up = {TWO}, Dropdown(options=['all', 'off'], description='Level'), Label()\n"
        "link((w, 'hints'), (levels, 'value')), dlink((w, 'current_player'), (up, 'value'))\n"
        "Tab([Label('first'), VBox([levels, HBox([w, up])])], titles=['One', 'Two'])"
    )
    notebook.page.get_by_role("tab", name="Two").click()
    board = Board(notebook.page)
    assert board.frame.bounding_box()["width"] > 700
    notebook.page.get_by_label("Level").select_option("off")
    expect(board.hints).to_have_count(0)
    notebook.run(f"{ROLL}; w.game.play([10])")
    expect(notebook.page.locator(".widget-hbox .widget-label")).to_have_text("Emil")
    assert 10 not in board.look()["sheets"][0][0]


def test_with_two_views_and_a_reload_it_moves_once(notebook):
    notebook.show(f"w = EverestWidget(['Ada', Computer('Robot')])\n{AFTER_ADA}\nw", "w")
    board = Board(notebook.page)
    expect(board.spoken).to_contain_text("Robot crossed off 2.")
    notebook.reload()
    expect(board.root.get_by_role("heading", name="Ada’s turn")).to_be_visible()
    assert notebook.ask("[turn.numbers for turn in w.game.history], w.dice") == (
        [(), (2, 3, 5)],
        None,
    )


@pytest.mark.parametrize("game", ["Game", "Centennial", "Jackpot", "HelpYourNeighbour"])
def test_six_players_fit_in_a_notebook_on_a_small_laptop(notebook, game):
    board = notebook.board(f"EverestWidget({game}({SIX}))", "w.game.roll()")
    room = notebook.page.locator(".jp-Notebook").bounding_box()
    assert board.frame.bounding_box()["height"] <= room["height"]
    assert board.frame.evaluate("(el) => el.scrollHeight <= el.clientHeight")


def test_the_first_example_shows_start_without_scrolling(lab, browser):
    (lab.folder / "first.ipynb").write_bytes((EXAMPLES / "01-play.ipynb").read_bytes())
    with lab.notebook(browser, "first.ipynb") as notebook:
        for _ in range(2):
            notebook.page.get_by_role("button", name="Run this cell and advance").click()
        board = Board(notebook.page)
        for part in (board.button("Start"), board.root.get_by_role("textbox").last):
            expect(part).to_be_in_viewport(ratio=1)
        expect(notebook.page.get_by_role("heading", name="Everest").first).to_be_in_viewport()
        board.tap("Add a computer")
        board.act("Start")
        board.act("Roll the dice")
        expect(board.root.get_by_role("heading", name="Fox’s turn")).to_be_visible()
        expect(board.lines.last).to_contain_text("= ?")


@pytest.mark.parametrize("shown", ["w", "HBox([w])"])
def test_a_layout_makes_the_board_narrower(notebook, shown):
    notebook.show(
        "from ipywidgets import HBox, Layout\n"
        f"w = EverestWidget(layout=Layout(width='50%'))\n{shown}",
        "EverestWidget()",
    )
    half, whole = (Board(notebook.page, n).frame.bounding_box()["width"] for n in (0, 1))
    assert half == pytest.approx(whole / 2, abs=5)


def test_a_board_is_live_while_a_long_cell_runs(notebook, tmp_path):
    notebook.put(
        "game = Game(['Ada', 'Emil'])\ngame.roll([2, 3, 5])\nEverestWidget(game)",
        "import time\nwhile not os.path.exists('go'): time.sleep(0.01)",
    )
    notebook.page.evaluate("() => { jupyterapp.commands.execute('notebook:run-all-cells'); }")
    board = Board(notebook.page)
    board.tap("Die showing 3", "Die showing 5")
    expect(board.equation).to_have_text("3 + 5 = ?")
    board.tap("8, top row")
    expect(board.notice).to_have_text("Waiting for Python …")
    (tmp_path / "go").touch()
    expect(board.spoken).to_contain_text("Ada crossed off 8.")


@pytest.mark.parametrize("cell", [f"VBox([{TWO}])", "EverestWidget(['Ada'], seed=1, save_to='a')"])
def test_a_reload_of_a_notebook_that_was_saved_before_its_cell_ran_again(notebook, cell):
    notebook.show(f"from ipywidgets import VBox\n{cell}")
    board = Board(notebook.page)
    board.act("Roll the dice")
    notebook.command("docmanager:save")
    for _ in range(2):
        old = board.frame.element_handle()
        notebook.run_all()
        notebook.page.wait_for_function("(old) => !old.isConnected", arg=old)
    for _ in range(3):
        board.act(board.next_tap())
    played = board.look()
    notebook.page.once("dialog", lambda unsaved: unsaved.accept())
    notebook.page.reload()
    expect(board.root.get_by_role("heading", name=played["turn"])).to_be_visible()
    assert board.look() == played
    board.act("Undo")
    expect(board.notice).to_have_count(0)
    expect(notebook.page.get_by_text("This is a picture.")).to_be_hidden()


def test_a_board_that_another_cell_still_shows_is_not_replaced(notebook):
    notebook.run("from ipywidgets import VBox\nboards = []")
    notebook.show("boards.append(EverestWidget(['Ada'], seed=1))", "VBox(boards[:1])")
    board = Board(notebook.page)
    board.act("Roll the dice")
    notebook.cell(0).locator(".cm-line").click()
    notebook.page.keyboard.press("Control+Enter")
    wait_for(lambda: notebook.ask("len(boards) == 2 and not boards[0]._newer"), "the view's hello")
    notebook.reload()
    expect(board.main).to_have_text("Done")


def test_the_older_of_two_boards_on_one_file_says_so(notebook):
    notebook.show(*["EverestWidget(['Ada'], save_to='game.json')"] * 2)
    expect(notebook.cell(0).locator(".ew-notice")).to_contain_text("Another board saves")
    expect(notebook.cell(1).locator(".ew-main")).to_be_visible()
    expect(notebook.cell(1).locator(".ew-notice")).to_have_count(0)


def test_a_cell_can_export_a_board_right_after_many_moves(notebook):
    moves = f"w = {TWO}\nfor _ in range(99): w.game.roll(); w.game.play([])"
    turn = "state['_state']['screen']['match']['turn']"
    assert notebook.ask(turn, after=f"{moves}\nstate = w.get_state()") == 99


def test_a_chosen_language_outlasts_a_restart_unless_the_cell_names_one(lab, browser):
    with lab.notebook(browser, viewport={"width": 1366, "height": 2400}) as notebook:
        notebook.show(
            "from everest_widget import *\nEverestWidget()",
            "EverestWidget(language='en')",
            "ClassWidget('languages.sqlite')",
        )
        boards = [Board(notebook.cell(index)) for index in range(3)]
        boards[0].choose("Language", "Norsk bokmål")
        notebook.restart_kernel()
        notebook.run_all()
        expect(notebook.page.locator(".ew-live")).to_have_count(3)
        for board, language in zip(boards, ["nb", "en", "nb"], strict=True):
            expect(board.frame).to_have_attribute("lang", language)
