"""The boards of the three related games."""

import pytest

from everest_widget import Centennial, Computer, EverestWidget, HelpYourNeighbour, Jackpot
from tests.support.client import said, written
from tests.support.games import inner
from tests.widgets.view import View


def rolled(kind, dice, players=("Ada", "Emil"), **settings):
    view = View(EverestWidget(kind(players), **settings))
    view.widget.game.roll(dice)
    return view


def test_centennial_takes_one_step_at_a_time_with_the_same_dice():
    view = rolled(Centennial, [1, 2, 3])
    assert said(view.tap(2, [1])["note"]) == "One step at a time. Your next number is 1."
    view.tap(1)
    view.tap(2, [1])
    assert view.lines == [["3=3"], ["1+2=3"]]
    view.tap(3, [0, 2])
    assert view.verdict.startswith("Not quite.")
    for number, places in [(3, [0, 1]), (4, [0, 2]), (5, [1, 2]), (6, [0, 1, 2])]:
        view.tap(number, places)
    assert (view.widget.game.positions["Ada"], view.match["main"]) == (6, "next")
    assert [tried.right for tried in inner(view.widget.game).log.tries] == [False] + [True] * 4


def test_centennial_does_not_give_the_way_away_when_it_asks():
    view = rolled(Centennial, [1, 2, 4], hints="ask")
    assert view.lines == [["1=1", "2=2", "4=4"], ["1+2=?"], ["1+4=?"], ["2+4=?"], ["1+2+4=?"]]


def test_jackpot_wants_the_sum_and_counts_the_ways_to_roll_it():
    view = rolled(Jackpot, [1, 3])
    assert view.lines == [["1+3=4"], ["2+2=4", "3+1=4"]]
    assert said(view.match["hints"]["footer"]).startswith("3 of the 36 rolls")
    assert view.send("end_turn")["outcome"] == view.tap(5)["outcome"] == "refused"
    view.tap(4)
    view.widget.game.roll([3, 4])
    view.tap(7)
    assert said(view.prompt) == "Jackpot! Emil won 1 from the ring."
    assert dict(view.widget.game.counters) == {"Ada": 9, "Emil": 11}
    assert [tried.answer for tried in inner(view.widget.game).log.tries] == [5, 4, 7]


def test_jackpot_ends_with_the_sums_rolled_beside_those_expected():
    view = View(EverestWidget(Jackpot(["Ada", "Emil"])))
    for _ in range(20):
        view.widget.game.roll([3, 4])
        view.tap(7)
    frequencies = {each["total"]: each for each in view.match["board"]["frequencies"]}
    assert list(frequencies) == list(range(2, 13))
    assert (frequencies[7]["rolled"], frequencies[7]["expected"]) == (20, pytest.approx(20 / 6))
    assert view.match["winners"] == [0, 1]


def test_each_die_is_handed_to_its_owner_and_the_subtraction_shows():
    view = rolled(HelpYourNeighbour, [2, 2, 6], ["Ada", "Emil", "Nora", "Omar"])
    assert view.lines == [["2=→ Emil"], ["2=→ Emil"], ["6=6 nobody’s"]]
    assert view.tap(0, [0])["note"]["key"] == "wrong_owner"
    view.tap(1, [0])
    assert view.send("roll")["outcome"] == "refused"
    view.tap(1)
    assert written(view.equation) == "10 − 2 = 8"
    view.do("roll")
    assert view.widget.game.counters["Emil"] == 8


def test_undo_takes_back_the_last_die_handed_over():
    view = rolled(HelpYourNeighbour, [1, 4, 5])
    view.tap(0, [0])
    view.tap(1, [2])
    view.do("undo")
    assert (view.widget.dice, view.match["used"]) == ((1, 4, 5), [0])


@pytest.mark.parametrize("kind", [Centennial, Jackpot, HelpYourNeighbour])
def test_computers_play_to_the_end_in_words_that_exist(kind, tmp_path):
    game = kind([Computer(name) for name in "ABCD"], seed=2)
    view = View(EverestWidget(game, save_to=tmp_path / "game.json"))
    while view.match["main"] == "watch":
        view.do("step")
        assert all(map(said, filter(None, [view.prompt, view.match["news"]])))
    assert kind.load(tmp_path / "game.json").winners == view.widget.winners != ()
