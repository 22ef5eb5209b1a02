"""The ways in which a notebook goes wrong."""

from playwright.sync_api import expect

from everest_widget import Game
from tests.browser.board import Board
from tests.support.waiting import wait_for

TWO = "EverestWidget(['Ada', 'Emil'], seed=1)"
ROLL = "w.game.roll([2, 3, 5])"
UNTIL_GO = "import os, time\nopen('busy', 'w').close()\nwhile not os.path.exists('go'): "


def occupy(notebook, folder, work="time.sleep(0.01)"):
    """Keep the kernel busy until there is a file named go."""
    notebook.start(UNTIL_GO + work)
    wait_for((folder / "busy").exists, "the kernel to be busy")


def test_a_reload_gives_the_same_board_and_it_still_works(notebook):
    board = notebook.board(TWO, ROLL)
    board.act("5, top row")
    before = board.look()
    notebook.reload()
    expect(board.main).to_be_visible()
    assert board.look() == before
    board.act("Undo")
    assert notebook.ask("w.game.unused_dice") == (2, 3, 5)


def test_two_views_agree_and_a_mistake_shows_only_where_it_was_made(notebook):
    notebook.show(f"w = {TWO}\n{ROLL}\nw", "w")
    first, second = Board(notebook.page), Board(notebook.page, 1)
    first.act("2, top row")
    second.tap("9, top row")
    expect(second.prompt).to_contain_text("First tap the dice")
    expect(first.prompt).to_contain_text("Pick one or more dice.")
    assert first.look() == second.look()


def test_two_widgets_keep_apart(notebook):
    notebook.show("a = EverestWidget(); a", "b = EverestWidget(); b")
    first, second = Board(notebook.page), Board(notebook.page, 1)
    first.root.get_by_role("radio", name="Jackpot").check()
    expect(second.root.get_by_role("radio", name="Everest")).to_be_checked()
    first.set_up("Ada", "Emil")
    second.set_up("Nora")
    second.act("Roll the dice")
    assert notebook.ask("a.dice, len(b.dice), b.game.players") == (None, 3, ("Nora",))


def test_a_busy_kernel_shows_waiting_and_then_catches_up_once(notebook, tmp_path):
    board = notebook.board(TWO, ROLL)
    occupy(notebook, tmp_path)
    board.tap("2, top row", "3, top row", "Undo")
    expect(board.notice).to_have_text("Waiting for Python …")
    board.tap("Undo", "Undo", "5, top row")
    (tmp_path / "go").touch()
    expect(board.button("5, top row, crossed")).to_be_visible()
    expect(board.notice).to_have_count(0)
    assert notebook.ask("w.game.unused_dice") == (3,)


def test_a_tap_that_waited_behind_a_roll_crosses_nothing(notebook, tmp_path):
    board = notebook.board(TWO)
    occupy(notebook, tmp_path)
    board.tap("Roll the dice", "2, top row")
    (tmp_path / "go").touch()
    expect(board.prompt).to_have_text("You can’t do that right now.")
    assert notebook.ask("w.game.unused_dice") == (2, 3, 5)


def test_undo_while_a_computer_plays_is_no_mistake(notebook, tmp_path):
    board = notebook.board("EverestWidget(['Ada', Computer('Robot')], seed=1)")
    board.tap("Menu")  # The computer waits while a panel is open.
    notebook.run("w.game.roll([2, 3, 5]); w.game.play([]); w.game.roll([1, 1, 1])")
    # With Python busy, the computer's next step falls due while the undo is on its way.
    occupy(notebook, tmp_path)
    board.tap("Back", "Undo")
    expect(board.notice).to_have_text("Waiting for Python …")
    (tmp_path / "go").touch()
    expect(board.root.get_by_role("heading", name="Ada’s turn")).to_be_visible()
    assert notebook.ask("w.dice") == (2, 3, 5)  # By now, the step has been answered too.
    expect(board.prompt).to_have_text("Pick one or more dice. Then tap the number they make.")


def test_a_lost_message_does_not_leave_the_board_stuck(notebook):
    board = notebook.board(TWO, ROLL)
    notebook.run(
        "def lose_one(message):\n"
        "    if message['content']['data']['content']['command']['do'] == 'tap':\n"
        "        w.comm.on_msg(w._handle_msg)\n"
        "    else:\n"
        "        w._handle_msg(message)\n"
        "w.comm.on_msg(lose_one)"
    )
    board.frame.evaluate(
        """(el) => {
          window.seen = [];
          new MutationObserver(() => seen.push(el.className)).observe(el, { attributes: true });
        }"""
    )
    board.tap("2, top row")
    notebook.page.wait_for_function("seen.at(-1)?.includes('live') && seen.length > 1")
    board.act("2, top row")
    assert notebook.ask("w.game.unused_dice") == (3, 5)


def test_an_error_in_an_observer_is_shown_and_the_board_agrees(notebook):
    board = notebook.board(TWO, "w.observe(lambda change: 1 / 0, 'dice')")
    board.act("Roll the dice")
    expect(board.notice).to_contain_text("ZeroDivisionError")
    assert tuple(board.look()["dice"]) == notebook.ask("w.dice")


def test_thousands_of_moves_from_one_cell_leave_the_right_board(notebook):
    notebook.show(
        f"w = {TWO}\nw",
        "for _ in range(2500):\n    w.game.roll()\n    w.game.play([])\n"
        "w.game.roll([2, 3, 5])\nw.game.cross(8)",
    )
    board = Board(notebook.page)
    expect(board.button("8, top row, crossed")).to_be_visible()
    board.act("2, top row")
    assert notebook.ask("len(w.game.history), w.game.unused_dice") == (2500, ())


def test_a_cell_that_pauses_is_drawn_while_it_runs(notebook, tmp_path):
    board = notebook.board(TWO)
    notebook.start(
        "for _ in range(200): w.game.roll(); w.game.undo()\n"
        f"{ROLL}; w.game.cross(8)\n{UNTIL_GO}time.sleep(0.01)"
    )
    expect(board.button("8, top row, crossed")).to_be_visible()
    (tmp_path / "go").touch()


def test_a_write_to_a_locked_setting_is_put_back(notebook):
    board = notebook.board("EverestWidget(['Ada'], locked=True)")
    notebook.page.evaluate(
        """async (id) => {
          const cell = jupyterapp.shell.currentWidget.content.widgets[0];
          const renderer = [...cell.outputArea.widgets[0].children()].at(-1);
          const model = await (await renderer._manager.promise).get_model(id);
          model.set({language: "nb", locked: false});
          model.save_changes();
        }""",
        notebook.ask("w.model_id"),
    )
    expect(board.frame).to_have_attribute("lang", "en")
    assert notebook.ask("w.language, w.locked") == ("en", True)


def test_closing_a_widget_leaves_its_picture(notebook):
    board = notebook.board(TWO)
    picture = notebook.page.get_by_text("This is a picture.")
    expect(picture).to_be_hidden()
    notebook.run("w.close()")
    expect(board.frame).to_have_count(0)
    expect(picture).to_be_visible()


def test_after_a_restart_the_board_says_so_and_the_cell_resumes(lab, browser, tmp_path):
    path = tmp_path / "game.json"
    with lab.notebook(browser) as notebook:
        notebook.show(
            "from everest_widget import EverestWidget\n"
            f"EverestWidget(['Ada', 'Emil'], seed=1, save_to={str(path)!r})"
        )
        board = Board(notebook.page)
        board.act("Roll the dice")
        board.act(board.next_tap())
        before = board.look()
        notebook.restart_kernel()
        expect(board.notice).to_contain_text("un the cell again")  # With no tap.
        board.tap("Undo")
        expect(board.notice).to_contain_text("un the cell again")
        assert len(Game.load(path).sheets["Ada"].open) == 23

        notebook.reload()
        picture = notebook.cell(0).locator("[class^=ew-fallback]")
        expect(picture).to_be_visible()

        notebook.run_all()
        expect(board.prompt).to_contain_text("Welcome back!")
        assert board.look() == before
        assert notebook.errors == []


def test_the_picture_follows_the_clicks(notebook):
    board = notebook.board(TWO, ROLL)
    board.act("5, top row")
    expect(notebook.page.locator("[class^=ew-fallback] s")).to_have_text(["5"])
