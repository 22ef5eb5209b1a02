"""The board's keys and JupyterLab's shortcuts leave each other alone."""

from playwright.sync_api import expect

from tests.browser.board import Board
from tests.support.waiting import wait_for


def test_no_plain_key_reaches_jupyterlabs_shortcuts(notebook):
    board = notebook.board("EverestWidget(['Ada'])")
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


def test_the_notebooks_shortcuts_reach_it_and_press_no_button(notebook):
    notebook.show(
        "runs = globals().get('runs', 0) + 1\n"
        "w = EverestWidget(['Ada'], sheet=Sheet.with_open([2])) if runs == 1 else w\nw"
    )
    notebook.run("w.game.roll([2, 3, 5])")
    board, page = Board(notebook.page), notebook.page
    board.act("2, bottom row")
    board.tap("How to play", "Back")
    expect(board.button("Look back")).to_be_focused()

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
