"""What the board says of a tap, in the cases where a child was once misled."""

import pytest

from everest_widget import Centennial, Computer, Game, Sheet
from everest_widget._tables.game_table import GameTable
from everest_widget._tables.practice_table import PracticeTable
from tests.support.client import TableClient, said, written
from tests.support.games import inner
from tests.support.moves import value_of
from tests.tables.playing import rolled


def test_a_wrong_tap_on_a_sum_that_was_answered_and_undone_is_not_quite():
    client, _ = rolled([2, 3, 5])
    client.tap(2)
    client.tap(8, [1, 2])
    assert said(client.prompt) == "Right! That is all for this roll."
    client.do("undo")
    assert said(client.prompt) == "Pick one or more dice. Then tap the number they make."
    client.tap(9, [1, 2])
    assert client.verdict.startswith("Not quite.")


def test_and_in_centennial_where_the_dice_are_used_again():
    client, _ = rolled([1, 1, 2], kind=Centennial)
    client.tap(1)
    client.tap(2, [0, 1])
    client.tap(3, [0, 1])
    assert client.verdict.startswith("Not quite.")
    assert not said(client.prompt).startswith("Right")


def test_centennial_agrees_with_a_right_sum_that_is_not_the_next_step():
    client, game = rolled([1, 2, 4], kind=Centennial)
    client.tap(1)
    client.tap(2)
    client.tap(3, [0, 2])
    client.tap(5, [0, 2])
    assert client.verdict == "Right, 5, but you need 3."
    assert [written(each["equation"]) for each in client.match["prompts"]["tried"]] == ["1 + 4 = 5"]
    assert [tried.right for tried in game.tries] == [False, True]


@pytest.mark.parametrize(
    ("boxes", "places", "signs", "advice"),
    [
        (range(1, 13), [2, 1, 0], "--", "That would go below zero. Try 9 + 8 − 7."),
        (range(1, 13), [0, 2], "-", "That would go below zero. Put the dice back, and pick 9 − 7."),
        (range(1, 13), [0, 2], "+", "That is more than 12. Put the dice back, and pick 9 − 7."),
        ([1], [0, 2], "-", "That would go below zero. Try other dice."),
        ([1], [0, 2], "+", "That is more than 12. Try other dice."),
        ([7], [0, 2], "+", "That is more than 12. Pick fewer dice."),
    ],
)
def test_advice_on_minus_leads_to_an_open_box(boxes, places, signs, advice):
    client, _ = rolled([7, 8, 9], Sheet.with_open(boxes, route="minus"))
    client.tap(1, places, signs=signs)
    assert client.verdict == advice


def against_a_computer(sheet=None):
    game = Game(["Ada", Computer("Robot")], sheet=sheet, rolls=[(1, 1, 1), (2, 3, 5)])
    client = TableClient(GameTable(inner(game)))
    client.do("roll")
    client.do("end_turn")
    return client


def test_a_computers_step_that_arrives_after_an_undo_is_no_mistake():
    client = against_a_computer()
    client.do("undo")
    before = client.match
    assert (client.do("step")["note"], client.match) == (None, before)


def test_nor_are_taps_that_arrive_after_a_computer_has_won():
    client = against_a_computer(Sheet.with_open([10]))
    for _ in range(3):
        client.do("roll")
    assert client.tap(10)["outcome"] == "done"
    assert said(client.match["headline"]) == "Robot won!"


@pytest.mark.parametrize("route", ["classic", "minus", "times"])
@pytest.mark.parametrize("seed", range(5))
def test_the_prompt_of_find_every_way_leads_to_every_line(route, seed):
    client = TableClient(PracticeTable("Ada", kind="ways", seed=seed, route=route))
    dice, sign = (exercise := client.screen["exercise"])["dice"], exercise["signs"][0]
    client.answer([dice[0]], [0])
    assert "“Each die alone”" in client.verdict == said(exercise["feedback"][0])
    for places in ([0, 1], [0, 2], [1, 2], [0, 1, 2]):
        client.answer([value_of([dice[p] for p in places], sign * (len(places) - 1))], places)
    exercise = client.screen["exercise"]
    for notes in (exercise["feedback"], exercise["while_picking"]):
        assert said(notes[-1]) == "One way is left. Tap “Each die alone”."
    client.answer([0], [])
    assert client.screen["exercise"]["solved"]
