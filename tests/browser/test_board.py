"""Everest by mouse and by touch."""

import re

import pytest
from playwright.sync_api import Locator, expect

TWO = "EverestWidget(['Ada', 'Emil'], seed=1)"
ROLL = "w.game.roll([2, 3, 5])"


def test_a_short_game_by_touch(show, plain):
    board = show("EverestWidget(seed=2)", press=Locator.tap)
    board.choose("Length", "Short game: one row")
    board.set_up("Ada")
    board.play_to_the_end()
    assert plain.ask("w.winners, len(w.game.history) > 5") == (("Ada",), True)
    expect(board.root.get_by_role("button", name="bottom row")).to_have_count(0)


def test_a_turn_as_the_design_describes_it(show):
    board = show(TWO, ROLL)
    expect(board.spoken).to_contain_text("Ada rolled 2, 3, 5.")
    board.tap("Die showing 3", "Die showing 5")
    expect(board.equation).to_have_text("3 + 5 = ?")
    expect(board.button("Die showing 3")).to_have_attribute("aria-pressed", "true")

    board.tap("9, top row")
    expect(board.spoken).to_have_text(
        "Not quite. Swap them round: 5 + 3. Start at 5, and count on."
    )
    expect(board.equation).to_have_text("3 + 5 = ?")
    board.act("8, bottom row")
    expect(board.button("8, bottom row, crossed")).to_be_visible()
    expect(board.button("Die showing 5")).to_be_disabled()
    expect(board.spoken).to_contain_text("Ada crossed off 8.")

    board.tap("Done")
    expect(board.prompt).to_have_text("You can cross off more. Look again?")
    board.act("2, top row")
    board.act("Roll for Emil")
    assert board.look()["turn"] == "Emil’s turn"
    assert board.look()["free"] == [0, 1, 2]


def test_a_second_tap_on_done_ends_the_turn(show):
    board = show(TWO, ROLL)
    board.tap("Done")
    board.act("Done")
    expect(board.spoken).to_contain_text("Emil’s turn")
    board.act("Undo")
    assert board.look()["dice"] == [2, 3, 5]


def test_a_hint_picks_its_dice_and_the_child_still_taps_the_box(show, plain):
    board = show(TWO, ROLL)
    expect(board.hints).to_have_accessible_name("Ways to use 2, 3, 5")
    expect(board.lines).to_have_count(5)
    board.tap("2 + 5 = 7")
    expect(board.equation).to_have_text("2 + 5 = ?")
    assert plain.ask("w.game.unused_dice") == (2, 3, 5)
    board.act("7, top row")
    expect(board.lines).to_have_text(["3"])


def test_the_hint_levels(show, plain):
    board = show(TWO, ROLL)
    plain.run("w.hints = 'ask'")
    expect(board.lines.last).to_have_text("2 + 3 + 5 = ?")
    assert not re.search(r"\b(7|8|10)\b", board.hints.aria_snapshot())
    plain.run("w.hints = 'reveal'")
    expect(board.lines).to_have_count(0)
    board.act("One more hint")
    expect(board.lines).to_have_count(1)
    plain.run("w.hints = 'best'")
    expect(board.lines.last).to_contain_text("Best")
    expect(board.hints).to_contain_text("10 is hard to get.")
    plain.run("w.hints = 'off'")
    expect(board.hints).to_have_count(0)


def test_quick_taps_are_never_lost(show, plain):
    board = show(TWO, ROLL)
    names = ["Die showing 2", "Die showing 3", "5, top row", "Die showing 5", "5, bottom row"]
    selectors = [f"[aria-label='{name}']" for name in names]
    board.root.evaluate("(el, all) => all.forEach((s) => el.querySelector(s).click())", selectors)
    expect(board.main).to_have_text("Roll for Emil")
    assert plain.ask("5 in w.sheets['Ada'].open") is False


def test_real_dice(show, plain):
    board = show("EverestWidget(['Ada'], real_dice=True)")
    board.tap("I rolled 1", "I rolled 2", "Undo", "Die showing 1")
    board.button("I rolled 6").dblclick()
    board.act("I rolled 4")
    assert plain.ask("w.dice") == (6, 6, 4)
    expect(board.lines).to_have_count(4)


def test_the_language_changes_in_the_middle_of_a_turn(show, plain):
    board = show(TWO, ROLL)
    board.tap("Die showing 3", "Menu")
    board.root.get_by_label("Language").select_option("Norsk bokmål")
    board.tap("Tilbake")
    expect(board.root.get_by_role("region", name="Slik kan du bruke 2, 3 og 5")).to_be_visible()
    board.act("3, øverste rad")
    assert plain.ask("w.language, w.game.unused_dice") == ("nb", (2, 5))


def test_a_lock_hides_the_settings(show):
    board = show("EverestWidget(['Ada'], locked=True)")
    board.tap("Menu")
    expect(board.button("Download")).to_be_visible()
    expect(board.root.get_by_role("combobox")).to_have_count(0)


def test_how_to_play_has_the_example(show):
    board = show(TWO)
    board.tap("How to play")
    expect(board.root.get_by_text("2 + 3 + 5 = 10")).to_be_visible()
    board.tap("Back")
    expect(board.main).to_be_focused()


def test_full_screen_scales_the_board_up(show, plain):
    board = show(TWO)
    small = board.dice.first.bounding_box()["width"]
    board.tap("Full screen")
    plain.page.wait_for_function("document.fullscreenElement")
    assert board.dice.first.bounding_box()["width"] > 1.1 * small
    assert board.root.evaluate("(el) => el.scrollHeight <= el.clientHeight")
    board.tap("Full screen")
    plain.page.wait_for_function("!document.fullscreenElement")


@pytest.mark.parametrize("gap", [0, 150])
def test_a_double_click_is_one_action(show, plain, gap):
    board = show("EverestWidget(['Ada', 'Emil'], seed=1, sheet=Sheet.with_open([1]))")
    plain.run("w.game.roll([6, 6, 6])")
    board.button("Roll for Emil").dblclick(delay=gap)
    expect(board.spoken).to_contain_text("Emil rolled")
    board.button("Undo").dblclick(delay=gap)
    expect(board.main).to_have_text("Roll the dice")
    assert plain.ask("w.current_player, w.dice") == ("Emil", None)


def test_a_wrong_tap_on_a_sum_that_was_answered_and_undone_is_not_told_right(show):
    board = show(TWO, ROLL)
    board.act("2, top row")
    board.tap("Die showing 3", "Die showing 5")
    board.act("8, top row")
    board.act("Undo")
    board.tap("Die showing 3", "Die showing 5", "9, top row")
    expect(board.prompt).to_contain_text("Not quite.")
    board.tap("Die showing 3", "Die showing 5")
    expect(board.prompt).to_have_text("Pick one or more dice. Then tap the number they make.")


def test_a_player_whose_name_is_changed_keeps_her_route(show, plain):
    board = show("EverestWidget()")
    board.choose("Route of player 1", "Times")
    board.set_up("Ada", "Emil")
    for names, route in [(["Ada B", "Emil"], ["*", "+"]), (["Emil", "Ada B"], ["+", "*"])]:
        board.tap("Menu", "New game")
        board.set_up(*names)
        assert plain.ask("[sheet.route.operations for sheet in w.sheets.values()]") == route
