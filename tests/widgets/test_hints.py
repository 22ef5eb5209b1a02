import json

import pytest
from ipywidgets import IntSlider
from traitlets import TraitError, dlink

from everest_widget import EverestWidget, HintWidget, Sheet
from tests.support.client import said
from tests.widgets.view import View

FIVE_WAYS = [
    ["2=2", "3=3", "5=5"],
    ["2+3=5", "5=5"],
    ["2=2", "3+5=8"],
    ["3=3", "2+5=7"],
    ["2+3+5=10"],
]


def test_the_lines_come_in_the_order_of_the_rules_however_the_dice_lie():
    view = View(HintWidget((5, 2, 3)))
    assert view.lines == FIVE_WAYS
    places = [part["ways"][0]["places"] for part in view.screen["hints"]["lines"][2]["parts"]]
    assert places == [[1], [2, 0]]


def test_the_board_lists_the_ways_of_the_unused_dice():
    view = View(EverestWidget(["Ada"]))
    assert view.lines == []
    view.widget.game.roll([2, 3, 5])
    assert view.lines == FIVE_WAYS
    view.tap(3)
    assert view.lines == [["2=2", "5=5"], ["2+5=7"]]


def test_a_part_that_cannot_be_used_says_why():
    view = View(HintWidget((5, 5, 5), sheet=Sheet.with_open([5])))
    assert view.lines == [
        ["5=5", "5=5 only one box", "5=5 only one box"],
        ["5+5=10 crossed", "5=5"],
        ["5+5+5=15 over 12"],
    ]
    view.widget.sheet = Sheet()
    assert view.lines[0] == ["5=5", "5=5", "5=5 only two boxes"]


def test_ask_keeps_the_answers_out_of_the_browser():
    view = View(HintWidget((3, 4, 6), hints="ask"))
    assert view.lines[1] == ["3+4=?", "6=6"]
    sent = json.dumps(view.screen["hints"]["lines"])
    assert not any(answer in sent for answer in ("7", "9", "10", "13"))


def test_reveal_shows_one_more_line_for_each_tap_and_starts_over_with_new_dice():
    view = View(HintWidget(hints="reveal"))
    for count in range(5):
        assert (view.lines, view.screen["hints"]["hidden"]) == (FIVE_WAYS[:count], 5 - count)
        view.do("reveal")
    view.write(dice=[2, 3, 6])
    assert view.lines == []


def test_reveal_on_the_board_starts_over_with_the_next_roll():
    view = View(EverestWidget(["Ada"], hints="reveal"))
    view.widget.game.roll([2, 3, 5])
    view.do("reveal")
    assert view.lines == FIVE_WAYS[:1]
    view.do("end_turn")
    view.widget.game.roll([2, 3, 5])
    assert view.lines == []


def test_off_has_no_panel():
    assert View(EverestWidget(["Ada"], hints="off")).match["hints"] is None


def test_best_marks_the_line_and_says_why():
    hints = View(HintWidget(hints="best")).screen["hints"]
    assert [line["mark"] for line in hints["lines"]] == [None, None, "good", "good", "best"]
    assert said(hints["footer"]).startswith("10 is hard to get.")


def test_the_dice_go_both_ways():
    view, slider = View(HintWidget()), IntSlider(2, min=1, max=6)
    dlink((slider, "value"), (view.widget, "dice"), lambda face: [face, 3, 5])
    slider.value = 6
    assert (view.traits["dice"], view.lines[-1]) == ([6, 3, 5], ["3+5+6=14 over 12"])
    view.write(dice=[1, 1, 1])
    assert view.widget.dice == (1, 1, 1)


def test_the_projector_rolls_every_face():
    view, seen = View(HintWidget()), set()
    for _ in range(100):
        view.do("roll")
        seen |= set(view.traits["dice"])
    assert seen == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize("dice", [[0, 1, 1], [7, 1, 1], [2.5, 1, 1], [True, 1, 1], 5, [1] * 4])
def test_bad_dice_change_nothing(dice):
    view = View(HintWidget())
    with pytest.raises(TraitError, match=r"[dD]i"):
        view.widget.dice = dice
    view.write(dice=dice)
    assert (view.widget.dice, view.traits["dice"]) == ((2, 3, 5), [2, 3, 5])
