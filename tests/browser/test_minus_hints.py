"""On the minus route a hint shows what can be crossed, and its calculations on a tap."""

import pytest
from playwright.sync_api import expect

from everest_widget._rules.calculation import calculations
from everest_widget._rules.splits import groups

_BOX = "(el) => JSON.stringify(el.getBoundingClientRect())"


def rolled(show, dice, sheet="Sheet(route='minus')", hints="all"):
    return show(f"EverestWidget(['Ada'], sheet={sheet}, hints={hints!r})", f"w.game.roll({dice})")


def test_a_line_shows_only_the_numbers_that_can_be_crossed(show):
    board = rolled(show, (4, 7, 9), "Sheet.with_open([3, 4, 5, 6, 11, 12], route='minus')")
    expect(board.lines).to_have_count(5)
    expect(board.hints).not_to_contain_text("=")
    for name in ("7, 4: 11 or 3", "9, 7: no box", "9, 4: 5", "9, 7, 4: 12 or 6"):
        expect(board.button(f"Ways to use {name}")).to_be_visible()


@pytest.mark.parametrize("width", [360, 930])
@pytest.mark.parametrize("dice", [(4, 7, 9), (5, 5, 8), (4, 4, 4)])
def test_every_calculation_can_be_picked_and_nothing_moves(show, plain, dice, width):
    board = rolled(show, dice)
    plain.set_width(width)
    board.hints.scroll_into_view_if_needed()
    panel, picked = board.hints.evaluate(_BOX), set()
    folded = board.hints.get_by_role("button", name="Ways to use")
    expect(folded.first).to_be_visible()
    for index in range(folded.count()):
        part = folded.nth(index).element_handle()
        place = part.evaluate(_BOX)
        part.click()
        expect(board.hints.get_by_role("button", expanded=True)).to_have_count(1)
        assert (part.evaluate(_BOX), board.hints.evaluate(_BOX)) == (place, panel)
        for way in board.hints.get_by_role("button", name="=", disabled=False).all():
            way.click()
            sum_ = way.inner_text().split(" = ")[0].strip()
            expect(board.equation).to_have_text(f"{sum_} = ?")
            picked.add(sum_)
        part.press("Enter")
        expect(board.hints).not_to_contain_text("=")
    every = (each for group in groups(dice) for each in calculations(group, "+-"))
    assert picked == {str(each) for each in every if each.signs and each.value in range(1, 13)}


def test_hidden_answers_stay_hidden_until_found_and_a_cross_folds_the_line(show):
    board = rolled(show, (4, 7, 9), hints="ask")
    board.tap("Ways to use 7, 4: Show how", "7 − 4 = ?")
    expect(board.button("7 + 4 = ?")).to_be_visible()
    expect(board.hints).not_to_contain_text("11")
    board.act("3, top row")
    expect(board.lines).to_have_count(1)
    board.act("Undo")
    expect(board.button("Ways to use 7, 4: ? or 3")).to_have_attribute("aria-expanded", "false")
