from playwright.sync_api import expect

from tests.browser.board import Board
from tests.support.waiting import wait_for

_HAS_FOCUS = "(el) => el === document.activeElement"


def by_keyboard(control):
    """Tab to the control, forwards or backwards, and press Enter."""
    keyboard, handle = control.page.keyboard, control.element_handle()
    is_ahead = "(el) => !!(document.activeElement.compareDocumentPosition(el) & 4)"
    key = "Tab" if handle.evaluate(is_ahead) else "Shift+Tab"
    for _ in range(50):
        if handle.evaluate(_HAS_FOCUS):
            return keyboard.press("Enter")
        keyboard.press(key)
    raise AssertionError(f"Tab never came to {control}")


def test_a_whole_game_by_keyboard_alone(show, notebook):
    board = show("EverestWidget(seed=2, sheet=Sheet(rows=1))", press=by_keyboard)
    board.root.get_by_role("textbox").first.click()
    notebook.page.keyboard.type("Ada\n")
    expect(board.main).to_be_focused()
    board.play_to_the_end()
    assert notebook.ask("w.game.players, w.game.is_over") == (("Ada", "Moose"), True)


def test_the_arrows_move_over_the_board(show, notebook):
    board = show("EverestWidget(['Ada'])", "w.game.roll([2, 3, 5])")
    board.tap("Done")
    for key, name in [
        ("ArrowLeft", "Undo"),
        ("ArrowLeft", "Die showing 5"),
        ("ArrowDown", "4, top row"),
        ("ArrowRight", "5, top row"),
        ("ArrowDown", "8, bottom row"),
        ("ArrowUp", "5, top row"),
    ]:
        notebook.page.keyboard.press(key)
        expect(board.button(name)).to_be_focused()
    notebook.page.keyboard.press("Space")
    expect(board.button("5, top row, crossed")).to_be_focused()


def test_no_plain_key_reaches_jupyterlabs_shortcuts(show, notebook):
    board = show("EverestWidget(['Ada'])")
    page = notebook.page
    cells = "jupyterapp.shell.currentWidget.content.widgets.map((cell) => cell.model.type)"

    def mash():
        for key in [*"rddxzabm00ii1", "ArrowUp", "ArrowDown", "Shift+ArrowDown", "Delete"]:
            page.keyboard.press(key)
        assert page.evaluate(cells) == ["code"]
        expect(board.frame).to_be_visible()

    board.root.locator(".ew-scene").click()
    mash()
    board.tap("How to play", "Back")  # The focused button goes.
    expect(board.main).to_be_focused()
    mash()
    board.tap("Menu")
    page.keyboard.press("Escape")
    expect(board.button("Menu")).to_have_attribute("aria-expanded", "false")
    mash()

    page.keyboard.press("Escape")  # The way out, after which the same keys are JupyterLab's.
    page.keyboard.press("b")
    page.wait_for_function(f"{cells}.length === 2")


def test_holding_enter_is_one_press(show, notebook):
    board = show("EverestWidget(['Ada', 'Emil'])", "w.game.roll([2, 3, 5])")
    board.tap("Die showing 2")
    for _ in range(4):
        notebook.page.keyboard.press("Tab")
    expect(board.main).to_be_focused()
    for _ in range(5):
        notebook.page.keyboard.down("Enter")
    notebook.page.keyboard.up("Enter")
    expect(board.prompt).to_contain_text("Look again?")
    assert notebook.ask("w.current_player") == "Ada"


def test_the_notebooks_shortcuts_reach_it_and_press_no_button(notebook):
    notebook.show(
        "runs = globals().get('runs', 0) + 1\n"
        "w = EverestWidget(['Ada'], sheet=Sheet.with_open([2])) if runs == 1 else w\nw"
    )
    notebook.run("w.game.roll([2, 3, 5])")
    board, page = Board(notebook.page), notebook.page
    board.act("2, bottom row")
    board.tap("How to play", "Back")
    expect(board.button("Play again")).to_be_focused()

    collapsed = "jupyterapp.shell.leftCollapsed"
    before = page.evaluate(collapsed)
    page.keyboard.press("Control+b")
    page.wait_for_function(f"{collapsed} !== {str(before).lower()}")
    board.tap("How to play", "Back")
    with page.expect_request(lambda request: request.method == "PUT" and ".ipynb" in request.url):
        page.keyboard.press("Control+s")
    page.keyboard.press("Shift+Enter")
    wait_for(lambda: notebook.ask("runs") == 2, "the cell to run again")
    assert notebook.ask("w.winners") == ("Ada",)


def test_undo_in_a_name_does_not_undo_the_notebooks_code(notebook):
    notebook.show("EverestWidget()")
    notebook.cell(0).locator(".cm-content").click()
    notebook.page.keyboard.press("End")
    notebook.page.keyboard.type("  # Kept")
    name = Board(notebook.page).root.get_by_role("textbox").first
    name.click()
    notebook.page.keyboard.type("Ada")
    notebook.page.keyboard.press("Control+z")
    expect(name).not_to_have_value("Ada")
    expect(notebook.cell(0)).to_contain_text("# Kept")
