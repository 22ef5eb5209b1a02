"""Computer players and the review."""

from playwright.sync_api import expect

from tests.browser.board import Board
from tests.browser.screens import show_screen

AFTER_ADA = "w.game.roll(); w.game.play([]); w.game.roll([2, 3, 5])"


def test_a_computer_from_the_set_up_screen_plays_and_undo_comes_back(show, notebook):
    board = show("EverestWidget(seed=1)")
    board.tap("Add a computer")
    board.root.get_by_label("Level of player 2").select_option("Best")
    board.set_up("Ada")
    notebook.run(AFTER_ADA)
    expect(board.equation).to_have_text("2 + 3 + 5 = 10")
    expect(board.root.locator(".ew-die[aria-pressed=true]")).to_have_count(3)
    expect(board.spoken).to_contain_text("Robot crossed off 10.")
    expect(board.root.get_by_role("heading", name="Ada’s turn")).to_be_visible()
    board.act("Undo")
    assert notebook.ask("w.current_player, len(w.sheets['Robot'].open)") == ("Ada", 24)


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


def test_a_moment_is_tried_before_its_answer_is_shown(notebook):
    board = show_screen(notebook, "review")
    expect(board.root.get_by_role("figure")).to_contain_text("The climb")
    expect(board.root.get_by_text("The dice helped you.")).to_be_visible()
    board.root.get_by_role("button", name="Turn ").first.click()
    choices = board.root.locator(".ew-choices button")
    expect(board.prompt).to_contain_text("What would you choose now?")
    expect(choices.filter(has_text="Best")).to_have_count(0)
    choices.first.click()
    choices.filter(has_text="Best").click()
    expect(board.spoken).to_contain_text("Yes, that is the best!")
    board.tap("Back")
    expect(board.button("Play again")).to_be_visible()
