"""The dice depend on the seed and the turn alone, and are fair."""

from collections import Counter

import pytest

from everest_widget import Game, Jackpot
from everest_widget._rules.dice import dice_of_turn
from tests.rules.playing import GAMES, NAMES, dice_to_come, played
from tests.support.games import inner

# Saved games rely on these. They must never change.
PINNED = {
    0: [(5, 6, 5), (3, 6, 4), (6, 6, 1)],
    1: [(2, 3, 5), (2, 4, 3), (4, 2, 4)],
    2026: [(2, 2, 4), (1, 6, 1), (3, 3, 3)],
    2**64: [(6, 2, 3), (2, 6, 3), (3, 6, 1)],
}


@pytest.mark.parametrize("kind", GAMES)
@pytest.mark.parametrize("seed", PINNED)
def test_the_dice_of_a_seed_are_pinned(kind, seed):
    count = 2 if kind is Jackpot else 3
    assert dice_to_come(kind(NAMES[:2], seed=seed), 3) == [dice[:count] for dice in PINNED[seed]]


@pytest.mark.parametrize(
    "roll",
    [
        pytest.param(lambda n: dice_of_turn(5, n, 3), id="over turns"),
        pytest.param(lambda n: dice_of_turn(n, 0, 3), id="over seeds"),
        pytest.param(lambda n: sum((dice_of_turn(n, t, 1) for t in range(3)), ()), id="in a row"),
    ],
)
def test_all_216_rolls_are_equally_likely(roll):
    counts = Counter(map(roll, range(216 * 100)))
    chi_squared = sum((count - 100) ** 2 / 100 for count in counts.values())
    assert len(counts) == 216
    assert 150 < chi_squared < 290  # Fair dice land outside this once in a thousand.


def test_players_and_moves_do_not_change_the_dice():
    history = played(Game(NAMES, seed=9)).history
    assert [turn.dice for turn in history] == dice_to_come(Game(["Solo"], seed=9), len(history))


def test_scripted_dice_do_not_shift_the_later_ones():
    game = Game(["Ada"], seed=0)
    assert game.roll([1, 1, 1]) == (1, 1, 1)
    assert dice_to_come(game, 2) == PINNED[0][1:]


def test_undo_and_another_move_buy_no_new_roll():
    game = Game(["Ada", "Emil"])
    first = game.roll()
    game.play(game.legal_moves()[0])
    second = game.roll()
    for _ in range(3):
        game.undo()
    assert dice_to_come(game, 2) == [first, second]


def test_a_game_without_a_seed_draws_one_that_repeats_it():
    games = [Game(["Ada"]) for _ in range(5)]
    assert len({game.seed for game in games}) > 1
    assert dice_to_come(games[0], 5) == dice_to_come(Game(["Ada"], seed=games[0].seed), 5)


@pytest.mark.parametrize("kind", GAMES)
def test_a_rematch_derives_its_seed_from_the_last(kind):
    first, second = (inner(played(kind(NAMES[:2], seed=3))).rematch() for _ in range(2))
    assert first.seed == second.seed != 3
    assert (type(first), first.names, first.is_over) == (kind._match_class, NAMES[:2], False)
