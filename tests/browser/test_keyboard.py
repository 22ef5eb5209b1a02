import pytest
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


def test_a_whole_game_by_keyboard_alone(show, plain):
    board = show("EverestWidget(seed=2, sheet=Sheet(rows=1))", press=by_keyboard)
    board.root.get_by_role("textbox").first.click()
    plain.page.keyboard.type("Ada\n")
    expect(board.main).to_be_focused()
    board.play_to_the_end()
    assert plain.ask("w.game.players, w.game.is_over") == (("Ada", "Moose"), True)


def test_the_arrows_move_over_the_board(show, plain):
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
        plain.page.keyboard.press(key)
        expect(board.button(name)).to_be_focused()
    plain.page.keyboard.press("Space")
    expect(board.button("5, top row, crossed")).to_be_focused()


def test_holding_enter_is_one_press(show, plain):
    board = show("EverestWidget(['Ada', 'Emil'])", "w.game.roll([2, 3, 5])")
    board.tap("Die showing 2")
    for _ in range(4):
        plain.page.keyboard.press("Tab")
    expect(board.main).to_be_focused()
    for _ in range(5):
        plain.page.keyboard.down("Enter")
    plain.page.keyboard.up("Enter")
    expect(board.prompt).to_contain_text("Look again?")
    assert plain.ask("w.current_player") == "Ada"


def test_enter_ticks_a_box_and_starts_no_game(show, plain):
    board = show("EverestWidget()")
    board.tap("More")
    own_dice = board.root.get_by_role("checkbox", name="We use our own dice")
    by_keyboard(own_dice)
    expect(own_dice).to_be_checked()
    assert plain.ask("w.real_dice, w.game") == (True, None)


@pytest.mark.parametrize("widget", ["EverestWidget()", "PracticeWidget()"])
def test_enter_in_a_name_starts(show, widget):
    board = show(widget)
    board.root.get_by_role("textbox").first.fill("Ada")
    board.root.get_by_role("textbox").first.press("Enter")
    expect(board.dice.first).to_be_visible()


def enter_while_composing(box, word, key_code):
    """Android's keyboards send 13 here. An input method that only confirms the word sends 229."""
    box.click()
    keyboard = box.page.context.new_cdp_session(box.page)
    end = len(word)
    keyboard.send(
        "Input.imeSetComposition", {"text": word, "selectionStart": end, "selectionEnd": end}
    )
    key = {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": key_code}
    keyboard.send("Input.dispatchKeyEvent", key)


def test_enter_starts_while_a_name_is_composed_unless_it_only_confirms_the_word(show, plain):
    board = show("EverestWidget()")
    enter_while_composing(board.root.get_by_role("textbox", name="Player 1"), "明", 229)
    enter_while_composing(board.root.get_by_role("textbox", name="Player 2"), "Emil", 13)
    expect(board.button("Roll the dice")).to_be_visible()
    assert plain.ask("w.game.players") == ("明", "Emil")
