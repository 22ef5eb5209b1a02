"""A turn of Everest, as commands from the board."""

import pytest

from everest_widget import EverestWidget, Game, Sheet
from tests.support.client import said, written
from tests.support.games import inner
from tests.widgets.view import View


def rolled(dice=(2, 3, 5), boxes=None, **settings):
    sheet = boxes and Sheet.with_open(boxes)
    view = View(EverestWidget(["Ada", "Emil"], seed=1, sheet=sheet, **settings))
    view.widget.game.roll(dice)
    return view


def saved_tries(path):
    return [(tried.question, tried.answer, tried.shown) for tried in Game.load(path).tries]


def test_a_right_sum_crosses_the_box_tapped_and_uses_its_dice():
    view = rolled()
    assert view.tap(8, [1, 2], row=1)["outcome"] == "done"
    sheet = view.widget.game.sheets["Ada"]
    assert (8 in sheet.top, 8 in sheet.bottom) == (True, False)
    assert view.match["used"] == [1, 2]
    assert written(view.equation) == "3 + 5 = 8"
    assert said(view.match["news"]) == "Ada crossed off 8."


def test_with_no_dice_picked_a_number_takes_the_die_that_shows_it():
    view = rolled()
    view.tap(5)
    assert view.widget.game.unused_dice == (2, 3)


def test_of_two_equal_dice_the_one_that_was_tapped_is_used():
    view = rolled((4, 4, 1))
    view.tap(4, [1])
    assert view.match["used"] == [1]


@pytest.mark.parametrize(
    ("dice", "target", "places", "row", "sentence"),
    [
        ((2, 3, 5), 9, [1, 2], 1, "Not quite."),
        ((2, 3, 5), 9, [1], 1, "That die shows 3, not 9."),
        ((2, 3, 5), 5, [0, 1], 1, "Right! But you have already crossed off 5."),
        ((2, 3, 5), 5, [], 1, "You have already crossed off 5."),
        ((2, 3, 5), 8, [1, 2], 0, "That box is already crossed. Try the other row."),
        ((6, 6, 5), 12, [0, 1, 2], 1, "That is more than 12. Pick fewer dice."),
        ((2, 3, 5), 8, [], 1, "First tap the dice that you want to add."),
    ],
)
def test_a_wrong_tap_costs_nothing_and_is_explained(dice, target, places, row, sentence):
    view = rolled(dice, [8, 9, 12])
    before = view.match["board"], view.match["used"]
    reply = view.tap(target, places, row)
    assert reply["outcome"] == "refused"
    assert view.verdict.startswith(sentence)
    assert (view.match["board"], view.match["used"]) == before


def test_when_nothing_fits_one_tap_ends_the_turn_and_rolls():
    view = rolled((1, 1, 1), [12])
    assert view.match["main"] == "next"
    assert said(view.prompt).startswith("No number fits.")
    view.do("roll")
    assert view.widget.current_player == "Emil"
    assert view.widget.dice is not None


def test_while_something_fits_only_done_ends_the_turn():
    view = rolled()
    assert view.send("roll")["outcome"] == "refused"
    view.do("end_turn")
    assert (view.widget.current_player, view.widget.dice) == ("Emil", None)


def test_undo_buys_no_new_roll():
    view = View(EverestWidget(["Ada"]))
    view.do("roll")
    first = view.match["dice"]
    view.do("undo")
    assert not view.match["can_undo"]
    view.do("roll")
    assert view.match["dice"] == first


def test_real_dice_are_tapped_in_and_never_rolled():
    view = View(EverestWidget(["Ada", "Emil"], sheet=Sheet.with_open([12]), real_dice=True))
    view.do("roll")
    assert view.widget.dice is None
    assert view.send("throw", dice=[1, 7, 1])["outcome"] == "refused"
    view.do("throw", dice=[1, 2, 1])
    assert view.widget.dice == (1, 2, 1)
    view.do("roll")
    assert (view.widget.current_player, view.widget.dice) == ("Emil", None)


def test_play_again_is_a_new_game_with_new_dice_for_the_same_table():
    views = [View(EverestWidget(["Ada", "Emil"], seed=7, sheet=Sheet(rows=1))) for _ in range(2)]
    first = views[0].widget.game
    for view in views:
        assert view.send("again")["outcome"] == "refused"
        view.play_everest()
        view.do("again")
    second, twin = (view.widget.game for view in views)
    assert first.is_over
    assert dict(second.sheets) == {"Ada": Sheet(rows=1), "Emil": Sheet(rows=1)}
    assert second.seed == twin.seed != 7


def test_a_win_can_be_undone():
    view = rolled(boxes=[10])
    view.tap(10, [0, 1, 2], 1)
    assert (view.match["winners"], view.match["main"]) == ([0], "again")
    view.do("undo")
    assert (view.widget.winners, view.match["main"]) == ((), "done")


@pytest.mark.parametrize(("hints", "shown"), [("all", True), ("ask", False), ("off", False)])
def test_every_sum_tried_is_recorded_and_outlasts_undo(hints, shown, tmp_path):
    view = rolled(hints=hints, save_to=tmp_path / "game.json")
    view.tap(9, [1, 2])
    assert saved_tries(tmp_path / "game.json") == [("3 + 5", 9, shown)]
    view.tap(8, [1, 2])
    view.tap(2, [0])
    view.do("undo")
    view.do("undo")
    tries = saved_tries(tmp_path / "game.json")
    assert tries == [("3 + 5", 9, shown), ("3 + 5", 8, shown)]


def test_an_answer_counts_as_shown_once_its_line_is_revealed():
    view = rolled(hints="reveal")
    view.do("reveal")
    view.tap(6, [0, 1])
    view.do("reveal")
    view.tap(5, [0, 1])
    assert [tried.shown for tried in inner(view.widget.game).log.tries] == [False, True]
