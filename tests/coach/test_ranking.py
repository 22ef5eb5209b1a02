from collections import Counter
from dataclasses import FrozenInstanceError
from functools import cache

import numpy as np
import pytest

from everest_widget import Sheet, expected_turns, rank_moves
from everest_widget._coach.odds import chance
from tests.coach.positions import THROWS, positions

ROLLS = Counter(tuple(sorted(dice)) for dice in THROWS)


def exactly(value):
    return pytest.approx(value, abs=1e-9, rel=0)


def one_turn_back(sheet, value_of):
    """A sheet's value from those of the sheets that it can become, by every legal move."""
    total, live = 216, 0
    for dice, ways in ROLLS.items():
        if moves := sheet.legal_moves(dice):
            total += ways * min(value_of(sheet.after(move)) for move in moves)
            live += ways
    return total / live


@cache
def plain_solver(sheet):
    return one_turn_back(sheet, plain_solver) if sheet.open else 0


@pytest.mark.parametrize(
    ("sheet", "turns"),
    [
        (Sheet(), 18.452970627),
        (Sheet(rows=1), 10.741027263),
        (Sheet.with_open([12]), 5.268292683),
        (Sheet.with_open([1, 1]), 4.329911846),
        (Sheet.with_open([7, 7, 12]), 7.034015339),
        (Sheet.with_open([]), 0),
    ],
    ids=str,
)
def test_reference_values(sheet, turns):
    assert expected_turns(sheet) == exactly(turns)
    assert type(expected_turns(sheet)) is float


def test_small_sheets_agree_with_a_plain_recursive_solver():
    small = [sheet for sheet, _ in positions(200) if len(sheet.open) <= 6]
    assert len(small) > 30
    for sheet in small:
        assert expected_turns(sheet) == exactly(plain_solver(sheet))


def test_big_sheets_agree_with_the_sheets_that_they_can_become():
    for sheet, _ in positions(60, seed=1):
        assert expected_turns(sheet) == exactly(one_turn_back(sheet, expected_turns))


def test_an_extra_cross_never_hurts():
    for sheet, _ in positions(200):
        assert max(expected_turns(sheet.after([n])) for n in sheet.open) < expected_turns(sheet)


def test_the_chance_of_each_number():
    ways = [91, 104, 116, 131, 145, 162, 105, 97, 85, 73, 57, 41]
    assert [chance(Sheet().route, number) for number in range(1, 13)] == [
        count / 216 for count in ways
    ]


def test_one_cross_on_ten_beats_three_crosses():
    ranked = rank_moves(Sheet(), [2, 3, 5])
    turns = {item.move.numbers: round(item.expected_turns, 6) for item in ranked}
    assert (len(ranked), ranked[0].move.numbers) == (13, (10,))
    assert [turns[numbers] for numbers in [(10,), (2, 8), (3, 7), (2, 3, 5), (5, 5)]] == [
        17.628993,
        17.668102,
        17.707452,
        17.838844,
        18.081377,
    ]


def test_every_legal_move_is_ranked_best_first():
    for sheet, dice in positions(400):
        ranked = rank_moves(sheet, dice)
        turns = [item.expected_turns for item in ranked]
        assert Counter(item.move for item in ranked) == Counter(sheet.legal_moves(dice))
        assert turns == [expected_turns(sheet.after(item.move)) for item in ranked]
        assert turns == exactly(sorted(turns))
        assert ranked == rank_moves(sheet, reversed(dice))


def test_a_tie_goes_to_more_crosses_and_then_to_higher_numbers(monkeypatch):
    monkeypatch.setattr(
        "everest_widget._coach.ranking._solutions", {Sheet().route: np.zeros(3**12)}
    )
    order = [item.move.numbers for item in rank_moves(Sheet(), [2, 3, 5])]
    assert order[:3] == [(2, 3, 5), (2, 8), (3, 7)]


def test_a_ranking_is_frozen():
    with pytest.raises(FrozenInstanceError):
        rank_moves(Sheet(), [1])[0].expected_turns = 0


@pytest.mark.parametrize("sheet", [None, [7, 12], Sheet])
def test_only_a_sheet_has_a_value(sheet):
    with pytest.raises(TypeError, match="must be a Sheet"):
        expected_turns(sheet)
    with pytest.raises(TypeError, match="must be a Sheet"):
        rank_moves(sheet, [1, 2, 3])


def test_bad_dice_are_refused():
    with pytest.raises(ValueError, match="from 1 to 6, not 7"):
        rank_moves(Sheet(), [1, 2, 7])
