from playwright.sync_api import expect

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
    board.root.get_by_role("textbox").first.focus()
    notebook.page.keyboard.type("Ada\n")
    expect(board.main).to_be_focused()
    board.play_to_the_end()
    assert notebook.ask("w.winners") == ("Ada",)


def test_the_arrows_move_over_the_board(show, notebook):
    board = show("EverestWidget(['Ada'])", "w.game.roll([2, 3, 5])")
    board.main.focus()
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


def test_no_key_reaches_jupyterlabs_shortcuts(show, notebook):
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
    notebook.cell(0).focus()
    page.keyboard.press("b")
    page.wait_for_function(f"{cells}.length === 2")


def test_holding_enter_is_one_press(show, notebook):
    board = show("EverestWidget(['Ada', 'Emil'])", "w.game.roll([2, 3, 5])")
    board.main.focus()
    for _ in range(5):
        notebook.page.keyboard.down("Enter")
    notebook.page.keyboard.up("Enter")
    expect(board.prompt).to_contain_text("Look again?")
    assert notebook.ask("w.current_player") == "Ada"
