"""Computer players and the review, on the board."""

import pytest

from everest_widget import (
    Centennial,
    Computer,
    EverestWidget,
    Game,
    HelpYourNeighbour,
    Jackpot,
    Sheet,
    rank_moves,
    review,
)
from tests.support.client import said, written
from tests.support.games import inner, text
from tests.widgets.view import View


def after_ada(level="medium", **settings):
    view = View(EverestWidget(["Ada", Computer("Robot", level=level)], seed=1, **settings))
    view.do("roll")
    view.do("end_turn")
    return view


def test_a_computer_picks_its_dice_shows_the_sum_and_then_crosses():
    view = after_ada("best")
    view.widget.game.roll([2, 3, 5])
    view.do("step")
    assert (view.match["picked"], written(view.equation)) == ([0, 1, 2], "2 + 3 + 5 = 10")
    assert view.widget.sheets["Robot"] == Sheet()
    view.do("step")
    assert said(view.prompt) == "Robot crossed off 10."
    view.do("step")
    assert view.widget.current_player == "Ada"


@pytest.mark.parametrize("level", ["easy", "medium", "best"])
def test_on_the_board_it_plays_what_choose_says_with_the_seeds_dice(level):
    robot = Computer("Robot", level=level)
    view, twin = View(EverestWidget([robot], seed=4)), Game(["Robot"], seed=4)
    view.play_everest()
    while not twin.is_over:
        twin.play(robot.choose(twin.sheets["Robot"], twin.roll()))
    assert view.widget.game.history == twin.history
    assert inner(view.widget.game).log.tries == []


@pytest.mark.parametrize("kind", [Game, Centennial, Jackpot, HelpYourNeighbour])
def test_it_knows_its_steps_and_a_tap_makes_the_same_moves_at_once(kind):
    slow, quick = (View(EverestWidget(kind([Computer("A"), Computer("B")], seed=3))) for _ in "ab")
    for turn in range(4):
        slow.do("step")  # The roll.
        for _ in range(slow.match["steps_left"]):
            if slow.match["turn"] == turn:  # In Jackpot the answer ends the turn.
                slow.do("step")
        quick.do("hurry")
        assert (slow.match["turn"], text(slow.widget.game)) == (turn + 1, text(quick.widget.game))


def test_the_main_button_finishes_its_turn_and_rolls_for_the_child():
    view = after_ada()
    view.do("roll")
    assert (view.widget.current_player, view.widget.dice is None) == ("Ada", False)
    before = text(view.widget.game)
    view.do("hurry")  # A tap that comes too late.
    assert text(view.widget.game) == before


def test_two_views_cannot_make_it_step_twice():
    view = after_ada()
    seen = view.state["revision"]
    outcomes = [view.send("step", revision=seen)["outcome"] for _ in range(2)]
    assert outcomes == ["done", "stale"]


def test_a_person_cannot_move_for_it():
    view = after_ada()
    view.widget.game.roll([2, 3, 5])
    assert said(view.tap(2)["note"]) == "Watch Robot play."
    assert view.send("end_turn")["outcome"] == "refused"


def test_undo_goes_back_to_a_persons_turn():
    view = after_ada()
    while view.match["main"] == "watch":
        view.do("step")
    view.do("undo")
    assert (view.widget.current_player, view.match["main"]) == ("Ada", "done")
    assert view.widget.sheets["Robot"] == Sheet()


def test_it_goes_on_after_a_reload_in_the_middle_of_its_turn(tmp_path):
    view = after_ada(save_to=tmp_path / "game.json")
    view.widget.game.roll([2, 3, 5])
    view.do("step")
    view.do("step")
    view = View(EverestWidget(save_to=tmp_path / "game.json"))
    while view.match["main"] == "watch":
        view.do("step")
    assert view.widget.game.history[-1].numbers == (2, 3, 5)


def test_it_rolls_its_own_dice_among_real_ones():
    view = View(EverestWidget([Computer("Robot"), "Ada"], real_dice=True))
    view.do("step")
    assert view.widget.dice is not None


def test_the_review_tells_the_same_story_as_python():
    view = View(EverestWidget(["Ada", Computer("Robot", level="easy")], seed=9))
    view.play_everest()
    assert view.match["review"] is None
    view.do("review")
    (ada, robot), truth = view.match["review"], review(view.widget.game)["Ada"]
    assert ada["climb"][-1] == 24 - len(view.widget.sheets["Ada"].open)
    assert len(ada["climb"]) == truth.turns + 1
    assert said(ada["verdicts"][0]) == f"Ada had {truth.turns} turns."
    assert all(map(said, ada["verdicts"] + robot["verdicts"]))
    assert robot["moments"] == []
    assert ada["moments"]
    for shown in ada["moments"]:
        sheet = Sheet.with_open([number for row in shown["sheet"]["open"] for number in row])
        marked = [c["numbers"] for c in shown["choices"] if c["line"]["mark"] == "best"]
        assert marked == [list(rank_moves(sheet, shown["dice"])[0].move.numbers)]
