"""Computer players and the review."""

import pytest
from playwright.sync_api import expect

from tests.browser.board import Board
from tests.browser.classroom import classroom
from tests.browser.screens import show_screen

AFTER_ADA = "w.game.roll(); w.game.play([]); w.game.roll([2, 3, 5])"


def test_a_computer_from_the_set_up_screen_plays_and_undo_comes_back(show, plain):
    board = show("EverestWidget(seed=1)")
    board.tap("Add a computer")
    board.choose("Level of player 2", "Best")
    board.set_up("Ada")
    plain.run(AFTER_ADA)
    expect(board.equation).to_have_text("2 + 3 + 5 = 10")
    expect(board.root.locator(".ew-die[aria-pressed=true]")).to_have_count(3)
    expect(board.spoken).to_contain_text("Robot crossed off 10.")
    expect(board.root.get_by_role("heading", name="Ada’s turn")).to_be_visible()
    board.act("Undo")
    assert plain.ask("w.current_player, len(w.sheets['Robot'].open)") == ("Ada", 24)


def test_a_moment_is_tried_before_its_answer_is_shown(plain):
    board = show_screen(plain, "review")
    expect(board.root.get_by_role("figure").first).to_contain_text("The climb")
    chances = board.root.get_by_role("figure", name="Ada’s chance to win")
    expect(chances.get_by_role("img", name="57%, ")).to_contain_text("★")
    expect(
        board.root.get_by_role("listitem").filter(has_text="Ada was lucky with the dice.")
    ).to_be_visible()
    board.root.get_by_role("button", name="Turn ").first.click()
    choices = board.root.locator(".ew-choices button")
    expect(board.prompt).to_contain_text("What would you choose now?")
    expect(choices.filter(has_text="Best")).to_have_count(0)
    choices.first.click()
    choices.filter(has_text="Best").click()
    expect(board.spoken).to_contain_text("Yes, that is the best!")
    board.tap("Back")
    expect(board.button("Play again")).to_be_visible()


def test_a_tap_anywhere_finishes_a_computers_turn(page, tmp_path):
    with classroom(tmp_path) as room:
        page.clock.install()
        page.goto(f"{room.url}game/?seed=1")
        board = Board(page)
        board.tap("Add a computer")
        board.act("Start")
        board.act("Roll the dice")
        page.clock.pause_at(page.evaluate("Date.now() / 1000 + 0.5"))  # So it takes no step itself.
        board.tap("Done")
        board.act("Done")
        expect(board.root.get_by_role("heading", name="Robot’s turn")).to_be_visible()
        board.act(board.root.locator(".ew-scene"))
        expect(board.root.get_by_role("heading", name="Fox’s turn")).to_be_visible()
        assert len(board.look()["sheets"][1][0]) < 12


@pytest.mark.parametrize("spot", [".ew-hand .ew-main", ".ew-hand .ew-equation"])
@pytest.mark.parametrize("width", [700, 930])  # In the wider one, the buttons move at the win.
def test_tapping_on_to_hurry_a_computer_that_wins_keeps_its_win(show, plain, spot, width):
    sheet = "Sheet.with_open([10])"
    board = show(f"EverestWidget(['Ada', Computer('Robot')], sheet={sheet})", AFTER_ADA)
    plain.set_width(width)
    box = board.root.locator(spot).bounding_box()
    for _ in range(3):
        plain.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        expect(board.spoken).not_to_contain_text("Robot rolled")
    assert plain.ask("w.winners") == ("Robot",)


@pytest.mark.parametrize("width", [300, 360, 700, 880, 930, 1100])
def test_nothing_that_ends_a_win_comes_where_the_big_button_was(show, plain, width):
    sheet = "Sheet.with_open([10])"
    board = show(f"EverestWidget(['Ada'], sheet={sheet})", "w.game.roll([2, 3, 5])")
    plain.set_width(width)
    old = board.main.bounding_box()
    plain.run("w.game.cross(10)")
    for new in (board.button(name).bounding_box() for name in ("Play again", "Undo")):
        assert any(
            new[at] + new[size] <= old[at] or old[at] + old[size] <= new[at]
            for at, size in (("x", "width"), ("y", "height"))
        )
