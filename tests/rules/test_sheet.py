"""Sheets and their legal moves, against a brute force and the reference values."""

import random
from functools import cache
from itertools import combinations_with_replacement, permutations, product

import pytest

from everest_widget import IllegalMoveError, Sheet
from everest_widget._rules.splits import splits
from tests.rules.playing import ROLLS, brute_force


def random_sheet(seed):
    rng = random.Random(seed)
    share = rng.random()
    return Sheet.with_open([n for n in [*range(1, 13)] * 2 if rng.random() < share])


def move_of(numbers, dice):
    return next(move for move in Sheet().legal_moves(dice) if move.numbers == numbers)


def test_legal_moves_agree_with_a_brute_force():
    fewer_dice = [d for size in (1, 2) for d in combinations_with_replacement(range(1, 7), size)]
    for sheet in [Sheet(), Sheet(rows=1), Sheet.with_open([]), *map(random_sheet, range(60))]:
        for dice in [*ROLLS, *fewer_dice]:
            found = [(m.numbers, sum(map(len, m.groups))) for m in sheet.legal_moves(dice)]
            assert sorted(found) == sorted(brute_force(sheet.open, dice).items()), (sheet, dice)


def test_groups_make_their_numbers_and_use_no_die_twice():
    for dice in ROLLS:
        for move in Sheet().legal_moves(dice):
            used = sum(move.groups, ())
            assert tuple(map(sum, move.groups)) == move.numbers
            assert all(used.count(face) <= dice.count(face) for face in used)


def test_the_order_of_the_dice_does_not_matter():
    for dice in ROLLS:
        assert len({Sheet().legal_moves(order) for order in permutations(dice)}) == 1


def test_reference_counts_of_moves():
    assert len(ROLLS) == 56
    assert sum(len(Sheet().legal_moves(dice)) for dice in ROLLS) == 585
    assert len(Sheet().legal_moves([2, 3, 5])) == 13


def test_reference_counts_of_rolls_that_make_each_number():
    rolls = list(product(range(1, 7), repeat=3))
    sheets = [Sheet.with_open([number]) for number in range(1, 13)]
    counts = [sum(bool(sheet.legal_moves(dice)) for dice in rolls) for sheet in sheets]
    assert counts == [91, 104, 116, 131, 145, 162, 105, 97, 85, 73, 57, 41]


@cache
def fewest_turns(sheet):
    if not sheet.open:
        return 0
    options = [sheet.legal_moves(dice) for dice in product(range(1, 7), repeat=3)]
    best = [min(fewest_turns(sheet.after(move)) for move in moves) for moves in options if moves]
    return (216 + sum(best)) / len(best)


@pytest.mark.parametrize(
    ("boxes", "turns"), [([12], 5.268292683), ([1, 1], 4.329911846), ([7, 7, 12], 7.034015339)]
)
def test_reference_turns_of_small_sheets(boxes, turns):
    assert fewest_turns(Sheet.with_open(boxes)) == pytest.approx(turns, abs=1e-9)


def test_the_five_splits_come_in_the_order_of_the_rules():
    sums = [list(map(sum, split)) for split in splits((5, 2, 3))]
    assert sums == [[2, 3, 5], [5, 5], [2, 8], [3, 7], [10]]


def test_moves_are_equal_when_their_numbers_are():
    assert move_of((3, 7), (2, 3, 5)).groups == ((3,), (2, 5))
    assert len({move_of((3, 7), (2, 3, 5)), move_of((3, 7), (1, 3, 6))}) == 1
    assert move_of((3, 7), (2, 3, 5)) != move_of((2, 8), (2, 3, 5))


def test_a_single_open_box_is_in_the_bottom_row():
    sheet = Sheet.with_open([12, 7, 7])
    assert (sheet.top, sheet.bottom, sheet.open) == ((7,), (7, 12), (7, 7, 12))


def test_the_short_game_has_the_top_row_only():
    assert (Sheet(rows=1).top, Sheet(rows=1).bottom) == (tuple(range(1, 13)), ())


def test_sheets_are_equal_when_their_rows_are():
    assert len({Sheet(), Sheet.with_open([*range(1, 13)] * 2)}) == 1
    assert Sheet(rows=1) != Sheet.with_open(range(1, 13))
    assert Sheet(rows=1).after(range(1, 13)) == Sheet.with_open([])


def test_after_gives_a_new_sheet_and_crosses_the_top_row_first():
    sheet = Sheet.with_open([3, 3, 7, 7])
    after = sheet.after(move_of((3, 7), (2, 3, 5)))
    assert after == sheet.after([7, 3]) == Sheet.with_open([3, 7])
    assert sheet.open == (3, 3, 7, 7)


@pytest.mark.parametrize(
    ("move", "cause"), [([8], "8 is already crossed"), ([7, 7], "Too few boxes"), ([13], "not 13")]
)
def test_after_refuses_a_box_that_is_not_open(move, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        Sheet.with_open([7, 12]).after(move)


def test_sheets_and_moves_are_frozen():
    with pytest.raises(AttributeError):
        Sheet().top = ()
    with pytest.raises(AttributeError):
        move_of((2,), (2,)).numbers = ()
