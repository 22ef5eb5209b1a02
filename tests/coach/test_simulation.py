from collections import Counter

import numpy as np
import pytest

from everest_widget import Computer, IllegalMoveError, Sheet, simulate
from everest_widget._coach.batch import SIZE
from tests.coach.positions import THROWS

PINNED = [23, 27, 21, 23, 22, 24]  # With "random" and seed 1.


def first_move(sheet, dice):
    return sheet.legal_moves(dice)[0]


@pytest.mark.parametrize(
    ("strategy", "sheet", "mean"),
    [
        ("random", None, 25.940236),
        ("most", None, 21.012931),
        ("best", None, 18.452971),
        ("best", Sheet(rows=1), 10.741027),
        ("random", Sheet.with_open([12]), 5.268293),
    ],
    ids=str,
)
def test_means_match_the_reference_values(strategy, sheet, mean):
    turns = simulate(strategy, games=60_000, seed=1, sheet=sheet)
    assert (turns.shape, turns.dtype) == ((60_000,), np.int64)
    assert abs(turns.mean() - mean) < 4 * turns.std() / len(turns) ** 0.5


def test_the_starter_wins_as_often_as_the_reference_says():
    first, second = (simulate("best", games=60_000, seed=seed) for seed in (1, 2))
    assert (first <= second).mean() == pytest.approx(0.5655, abs=0.008)


@pytest.mark.parametrize(("name", "level"), [("most", "medium"), ("best", "best")])
def test_arrays_and_functions_play_the_very_same_games(name, level):
    computer = Computer("Robo", level=level)
    turns = simulate(name, games=200, seed=5).tolist()
    assert simulate(computer, games=200, seed=5).tolist() == turns
    assert simulate(computer.choose, games=20, seed=5).tolist() == turns[:20]


def test_games_beyond_the_first_batch_are_new_ones():
    settings = {"games": SIZE + 50, "seed": 1, "sheet": Sheet.with_open([7])}
    turns = simulate("most", **settings).tolist()
    assert turns[SIZE:] != turns[:50]
    assert simulate(first_move, **settings).tolist() == turns


def test_a_seed_gives_the_same_games_everywhere():
    assert simulate("random", games=6, seed=1).tolist() == PINNED
    assert simulate("random", games=500, seed=1).tolist()[:6] == PINNED
    assert simulate("random", games=6, seed=10**40).tolist() != PINNED


def test_no_seed_gives_new_games():
    assert simulate("most", games=100).tolist() != simulate("most", games=100).tolist()


def test_a_function_gets_fair_plain_dice_and_only_when_a_move_exists():
    fresh = Counter()

    def spy(sheet, dice):
        assert sheet.legal_moves(dice)
        assert {type(face) for face in dice} == {int}
        fresh[dice] += sheet.open == start.open
        return first_move(sheet, dice)

    start = Sheet.with_open([1, 2, 3, 4, 5, 6])  # Every roll has a move.
    simulate(spy, games=2160, seed=1, sheet=start)
    assert sum((fresh[dice] - 10) ** 2 / 10 for dice in THROWS) < 300  # Chi-squared, 215 expected.


@pytest.mark.parametrize("form", [list, np.array, iter])
def test_a_function_may_return_plain_numbers(form):
    turns = simulate(lambda *both: form(first_move(*both).numbers[::-1]), games=5, seed=1)
    assert turns.tolist() == simulate(first_move, games=5, seed=1).tolist()


def test_a_function_may_pass_often():
    def patient(sheet, dice):
        return first_move(sheet, dice) if dice[0] == 6 else []

    assert simulate(patient, games=5, seed=1).min() > 50


@pytest.mark.parametrize("answer", [[12], [7, 7], [13], 7, "7", [7.0], False], ids=repr)
def test_an_illegal_move_shows_the_sheet_the_dice_and_the_move(answer):
    seen = []

    def wrong(sheet, dice):
        seen.append(dice)
        return answer

    with pytest.raises(IllegalMoveError) as caught:
        simulate(wrong, seed=1, sheet=Sheet.with_open([7]))
    assert str(caught.value) == (
        f"The strategy returned {answer!r} for the dice {seen[0]} on Sheet.with_open([7]). "
        "It must return one of these moves: [7]."
    )


def test_an_open_box_that_the_dice_cannot_make_is_illegal():
    with pytest.raises(IllegalMoveError, match=r"returned \[12, 12\]"):
        simulate(lambda sheet, dice: [12, 12], seed=1)


def test_a_strategy_that_never_finishes_is_an_error():
    def never_twelve(sheet, dice):
        return next((m for m in sheet.legal_moves(dice) if 12 not in m.numbers), None)

    with pytest.raises(ValueError, match=r"never finishes.*with_open\(\[12, 12\]\).*None"):
        simulate(never_twelve, seed=1)


def test_a_strategys_own_error_comes_through():
    with pytest.raises(ZeroDivisionError):
        simulate(lambda sheet, dice: 1 / 0)


@pytest.mark.parametrize("strategy", ["easy", "Best", None, 3, ["best"]], ids=repr)
def test_an_unknown_strategy_names_the_known_ones(strategy):
    with pytest.raises(ValueError, match="'random', 'most', 'best' or a function"):
        simulate(strategy)


@pytest.mark.parametrize(
    ("settings", "error", "message"),
    [
        ({"games": 0}, ValueError, "games must be a whole number from 1 up, not 0"),
        ({"games": 1e4}, ValueError, "games must be a whole number"),
        ({"seed": -1}, ValueError, "seed must be a whole number"),
        ({"sheet": [7]}, TypeError, "must be a Sheet"),
        ({"sheet": Sheet.with_open([])}, ValueError, "no open box"),
    ],
)
def test_bad_settings_are_refused(settings, error, message):
    with pytest.raises(error, match=message):
        simulate("best", **settings)
