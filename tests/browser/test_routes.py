"""Routes in a real browser."""

import pytest
from playwright.sync_api import expect

SIGNS = {"ten": "+", "teens": "+", "minus": "+-", "times": "*"}


@pytest.mark.parametrize("route", SIGNS)
def test_a_game_to_its_end(show, plain, route):
    board = show(f"EverestWidget(['Ada'], seed=2, sheet=Sheet(rows=1, route={route!r}))")
    board.play_to_the_end(lambda board: board.next_tap(SIGNS[route]))
    expect(board.spoken).to_contain_text("Ada won!")
    assert plain.ask("len(w.tries) > 3 and all(tried.right for tried in w.tries)")


def test_two_children_choose_their_routes_and_race(show, plain):
    board = show("EverestWidget(seed=2)")
    board.choose("Route of player 1", "Plus and minus")
    board.choose("Route of player 2", "Times")
    board.choose("Length", "short")
    board.set_up("Ada", "Emil")
    board.play_to_the_end(
        lambda board: board.next_tap("+-" if "Ada" in board.look()["turn"] else "*")
    )
    assert plain.ask("{(t.player, '×' in t.question) for t in w.tries}") == {
        ("Ada", False),
        ("Emil", True),
    }


def test_minus_by_order_and_sign_or_by_a_hint(show):
    board = show("EverestWidget(['Ada'], sheet=Sheet(route='minus'))", "w.game.roll([4, 7, 9])")
    board.tap("Die showing 4", "Die showing 9", "Plus", "5, top row")
    expect(board.equation).to_have_text("4 − 9 = ?")
    expect(board.prompt).to_contain_text("That would go below zero.")
    board.tap("Die showing 4", "Die showing 4", "Plus")
    board.tap("Ways to use 9, 4: 5")
    expect(board.button("9 − 4 = 5")).to_have_attribute("aria-pressed", "true")
    board.tap("Ways to use 9, 4: 5", "Ways to use 9, 7, 4: 12 or 6 or 2", "9 + 4 − 7 = 6")
    expect(board.equation.get_by_role("button")).to_have_text(["+", "−"])
    board.act("6, top row")
    expect(board.equation).to_have_text("9 + 4 − 7 = 6")


def test_a_large_answer_is_typed(show):
    board = show("PracticeWidget('Ada', questions=['11 x 12'])")
    board.tap("1", "3", "3", "Delete", "2")
    expect(board.equation).to_have_text("11 × 12 = 132")
    board.act("Check")
    expect(board.prompt).to_contain_text("Right!")
