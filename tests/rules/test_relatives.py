"""Centennial, Jackpot and Help Your Neighbour, rule by rule."""

from itertools import permutations

import pytest

from everest_widget import Centennial, HelpYourNeighbour, IllegalMoveError, Jackpot
from tests.rules.playing import NAMES, ROLLS, advances, seen, take_turns

TWO = ("Ada", "Emil")


def centennial_at(steps):
    """Ada is to roll, after this many steps."""
    game = Centennial(TWO)
    for number in [*range(1, 13), *range(11, 0, -1)][:steps]:
        game.roll([number, 6, 6] if number <= 6 else [number - 6, 6, 6])
        game.advance()
        if not game.is_over:
            game.end_turn()
            take_turns(game, None)
    return game


def reach(game, dice):
    """How far the dice take Ada. The game is left as it was."""
    start = game.positions["Ada"]
    game.roll(dice)
    while advances(game):
        pass
    end = game.positions["Ada"]
    for _ in range(end - start + 1):
        game.undo()
    return end


@pytest.mark.parametrize(("dice", "steps"), [((1, 2, 3), 6), ((1, 2, 4), 7), ((2, 3, 5), 0)])
def test_centennial_dice_serve_again_for_each_step(dice, steps):
    assert reach(Centennial(TWO), dice) == steps


def test_centennial_reference_value():
    turns = {23: 0}
    for steps in reversed(range(23)):
        game = centennial_at(steps)
        ends = [(reach(game, dice), len(set(permutations(dice)))) for dice in ROLLS]
        onward = [(end, ways) for end, ways in ends if end > steps]
        later = sum(turns[end] * ways for end, ways in onward)
        turns[steps] = (216 + later) / sum(ways for _, ways in onward)
    assert turns[0] == pytest.approx(34.173467, abs=5e-7)


def test_centennial_is_won_at_once_back_on_one():
    assert not centennial_at(22).is_over
    game = centennial_at(23)
    assert (game.winners, game.positions) == (("Ada",), {"Ada": 23, "Emil": 0})


@pytest.mark.parametrize(
    ("dice", "cause"),
    [([1, 4], "makes 5, not 3"), ([3], "not among the dice"), ([1, 1, 1], "not among the dice")],
)
def test_centennial_refuses_dice_that_do_not_make_the_next_number(dice, cause):
    game = centennial_at(2)
    game.roll([1, 2, 4])
    before = seen(game)
    with pytest.raises(IllegalMoveError, match=cause):
        game.advance(dice=dice)
    assert seen(game) == before
    game.advance(dice=[2, 1])
    assert game.positions["Ada"] == 3


def test_jackpot_moves_a_counter_to_the_sum_when_the_turn_ends():
    game, empty = Jackpot(TWO), dict.fromkeys([2, 3, 4, 5, 6, 8, 9, 10, 11, 12], 0)
    game.roll([6, 6])
    assert (game.counters, game.ring) == ({"Ada": 10, "Emil": 10}, empty)
    game.end_turn()
    assert (game.counters, game.ring) == ({"Ada": 9, "Emil": 10}, empty | {12: 1})


def test_jackpot_seven_takes_the_whole_ring():
    game = take_turns(Jackpot(TWO), [1, 1], [4, 4], [3, 5], [3, 4])
    assert (game.counters, sum(game.ring.values())) == ({"Ada": 8, "Emil": 12}, 0)


@pytest.mark.parametrize("count", range(2, 7))
@pytest.mark.parametrize("last", [[1, 1], [3, 4]])
def test_jackpot_ends_after_ten_rounds_and_a_tie_is_shared(count, last):
    players = NAMES[:count]
    game = take_turns(Jackpot(players), *[[1, 1]] * (10 * count - 1))
    assert not game.is_over
    take_turns(game, last)
    assert game.winners == (players[-1:] if sum(last) == 7 else players)


@pytest.mark.parametrize(
    ("count", "owners"),
    [(2, "111222"), (3, "112233"), (4, "1234--"), (5, "12345-"), (6, "123456")],
)
def test_neighbours_own_their_faces_whoever_rolls(count, owners):
    for face, owner in enumerate(owners, 1):
        game = take_turns(HelpYourNeighbour(NAMES[:count]), [face] * 3, [face] * 3)
        expected = [4 if str(seat) == owner else 10 for seat in range(1, count + 1)]
        assert list(game.counters.values()) == expected


def test_the_neighbour_who_runs_out_wins_and_stops_at_zero():
    game = take_turns(HelpYourNeighbour(TWO), *[[1, 2, 3]] * 4)
    assert (game.winners, game.counters) == (("Ada",), {"Ada": 0, "Emil": 10})


def test_neighbours_who_run_out_together_share_the_win():
    game = take_turns(HelpYourNeighbour(TWO), *[[1, 2, 3], [4, 5, 6]] * 3, [1, 1, 4])
    assert game.winners == TWO
