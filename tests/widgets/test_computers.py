"""Computer players and the review, on the board."""

import pytest

from everest_widget import Computer, EverestWidget, Game, Sheet, review
from tests.support.client import said, written
from tests.support.games import inner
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
    assert (view.match["picked"], written(view.match["equation"])) == ([0, 1, 2], "2 + 3 + 5 = 10")
    assert view.widget.sheets["Robot"] == Sheet()
    view.do("step")
    assert said(view.match["prompt"]) == "Robot crossed off 10."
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
    _, luck, loss = ada["verdicts"]
    assert luck["key"].startswith("luck_good" if truth.luck > 0 else "luck_bad")
    assert luck["values"]["count"] == round(abs(truth.luck))
    assert loss["values"]["count"] == round(truth.loss)
    assert all(map(said, ada["verdicts"] + robot["verdicts"]))
    assert robot["moments"] == []
    assert truth.moments
    for shown, moment in zip(
        ada["moments"], sorted(truth.moments, key=lambda m: m.turn), strict=True
    ):
        marked = [c["numbers"] for c in shown["choices"] if c["line"]["mark"] == "best"]
        assert marked == [list(moment.best.numbers)]
