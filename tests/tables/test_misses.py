"""Help after a miss in a game, and the question that a roll of no use asks."""

from statistics import mean

import pytest

from everest_widget import Centennial, Game, Jackpot, Sheet
from everest_widget._tables.game_table import GameTable
from tests.support.client import TableClient, said, written
from tests.support.games import inner
from tests.tables.playing import beginners_game, rolled


def helped(client):
    miss = client.miss
    return " ".join(map(said, miss["notes"])), miss["help"] and miss["help"]["labelled"]


def test_a_strategy_then_something_to_count_then_the_answer():
    (client, game), steps = rolled((2, 3, 5)), []
    for _ in range(4):
        client.tap(9, [2, 1])
        steps.append(helped(client))
    assert steps == [
        ("Not quite. Start at 5, and count on.", None),
        ("Start at 5. Tap the picture to count on.", False),
        ("Count with me: 5 + 3 = 8. Now you try.", True),
        ("The answer is 8. Tap 8.", True),
    ]
    client.tap(8, [1, 2])
    assert [tried.shown for tried in game.tries] == [False, False, False, True, True]
    assert client.miss is None


def test_a_swapped_sum_is_counted_in_its_new_order():
    client, _ = rolled((2, 3, 5))
    for _ in range(3):
        client.tap(9, [1, 2])
    assert helped(client)[0] == "Swap them round: 5 + 3. Count with me: 5 + 3 = 8. Now you try."


def test_each_calculation_starts_at_the_first_step_and_a_loaded_game_keeps_its_step(tmp_path):
    client, game = rolled((2, 3, 5))
    for places in ([2, 1], [2, 1], [2, 0]):
        client.tap(9, places)
    assert helped(client) == ("Not quite. Start at 5, and count on.", None)
    game.save(tmp_path / "game.json")
    client = TableClient(GameTable(inner(Game.load(tmp_path / "game.json"))), hints="ask")
    client.tap(9, [2, 1])
    assert helped(client)[1] is True


def test_a_sum_that_the_help_works_out_on_the_way_counts_as_shown():
    client, game = rolled((4, 6, 1))
    client.tap(9, [0, 1, 2])
    assert "4 and 6 make ten" in helped(client)[0]
    client.tap(10, [0, 1])
    assert game.tries[-1].shown


def test_an_answer_that_was_told_stays_shown_when_centennial_comes_to_need_it():
    client, game = rolled((1, 1, 4), kind=Centennial)
    for _ in range(3):
        client.tap(1, [0, 1])
    client.tap(1)
    client.tap(2, [0, 1])
    assert (game.tries[-1].right, game.tries[-1].shown) == (True, True)


def test_an_answer_that_was_told_is_shown_in_another_order_too():
    client, game = rolled((9, 5, 4), Sheet(route="minus"))
    for _ in range(3):
        client.tap(1, [0, 2, 1], signs="-+")
    client.tap(10, [0, 1, 2], signs="+-")
    client.do("undo")
    assert (game.tries[-1].shown, "9+5−4=10" in client.lines[-1][0]) == (True, True)


def test_help_never_says_to_tap_a_box_that_is_crossed():
    client, _ = rolled((2, 3, 5), Sheet.with_open([2, 9]))
    for _ in range(4):
        client.tap(9, [2, 1])
    assert helped(client)[0] == "These dice make 8. Pick some others."


def test_a_sum_with_no_box_gets_no_help_and_so_is_never_shown():
    client, game = rolled((6, 6, 5))
    for _ in range(4):
        client.tap(12, [0, 1, 2])
    assert (client.miss, any(tried.shown for tried in game.tries)) == (None, False)


@pytest.mark.parametrize(
    ("kind", "dice", "tap", "last"),
    [
        (Jackpot, (5, 3), (9,), "Count with me: 5 + 3 = 8. Now you try."),
        (Centennial, (5, 3, 1), (1, [0, 1]), "Count with me: 5 + 3 = 8. Try other dice."),
    ],
)
def test_the_related_games_help_too(kind, dice, tap, last):
    client, _ = rolled(dice, kind=kind)
    for _ in range(3):
        client.tap(*tap)
    assert helped(client) == (last, True)


def test_a_roll_that_fits_nothing_asks_how_near_it_came_and_crosses_nothing():
    sheet = Sheet.with_open([11, 12])
    client, game = rolled((1, 3, 5), sheet)
    assert (written(client.equation), client.match["main"]) == ("1 + 3 + 5 = ?", "next")
    assert client.tap(11)["outcome"] == "refused"
    assert "count on" in helped(client)[0]
    client.tap(9)
    assert said(client.prompt) == "Right! That is 2 away from 11."
    assert said(client.tap(9)["note"]).startswith("Nothing more fits")
    assert [(tried.question, tried.right) for tried in game.tries] == [
        ("1 + 3 + 5", False),
        ("1 + 3 + 5", True),
    ]
    assert game.sheets["Ada"] == sheet


def test_the_main_button_skips_the_question():
    client, game = rolled((1, 3, 5), Sheet.with_open([12]))
    client.do("roll")
    assert (game.current_player, game.tries) == ("Emil", ())


def test_an_answer_with_no_box_gets_buttons_of_its_own():
    client, game = rolled((5, 5, 5), Sheet.with_open([30], route="times"))
    assert (written(client.equation), client.match["answers"]) == (
        "5 × 5 = ?",
        [*range(21, 31)],
    )
    client.tap(25)
    assert (game.tries[0].right, client.match["answers"]) == (True, [])


def test_a_beginner_makes_at_least_17_tries_in_a_long_game():
    assert mean(len(beginners_game(seed).tries) for seed in range(60)) >= 17
