"""Whole games of every kind, with random choices, undo and saving along the way."""

import random
from collections import Counter
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given
from hypothesis import strategies as st

from everest_widget import Centennial, Game, IllegalMoveError, Jackpot, Sheet
from tests.rules.playing import GAMES, NAMES, brute_force, seeded, seen, step

seeds = st.integers(0, 2**70)
sheets = st.sampled_from([None, Sheet(rows=1), Sheet.with_open([1, 7, 7, 12])])


def act(game, rng):
    moves = game.legal_moves() if isinstance(game, Game) else ()
    luck = rng.random()
    if game.dice and luck < 0.1:
        game.end_turn()
    elif moves and luck < 0.4:
        game.play(rng.choice(moves))
    elif moves:
        group, sheet = rng.choice(rng.choice(moves).groups), game.sheets[game.current_player]
        rows = [row for row in ("top", "bottom") if sum(group) in getattr(sheet, row)]
        game.cross(sum(group), dice=group, row=rng.choice(rows))
    else:
        step(game)


def check_everest(game, start):
    """The history alone, judged by the brute force, must explain the sheets."""
    boxes = {name: Counter(start.open) for name in game.players}
    for turn in game.history:
        assert not turn.numbers or turn.numbers in brute_force(boxes[turn.player], turn.dice)
        boxes[turn.player] -= Counter(turn.numbers)
    assert boxes == {name: Counter(sheet.open) for name, sheet in game.sheets.items()}
    assert game.winners == tuple(name for name in boxes if not boxes[name])


def check_relative(game):
    if isinstance(game, Centennial):
        scores, goal = game.positions, 23
    elif isinstance(game, Jackpot):
        scores, goal = game.counters, max(game.counters.values())
        assert sum(scores.values()) + sum(game.ring.values()) == 10 * len(scores)
    else:
        scores, goal = game.counters, 0
    assert min(scores.values()) >= 0
    assert game.winners == tuple(name for name in scores if scores[name] == goal)


@pytest.mark.parametrize("kind", GAMES)
@seeded(12)
@given(seed=seeds, count=st.integers(1, 6), sheet=sheets, choices=seeds)
def test_a_whole_game_and_all_the_way_back(kind, seed, count, sheet, choices):
    if kind is Game:
        game = Game(NAMES[:count], seed=seed, sheet=sheet)
    else:
        game = kind(NAMES[: max(count, 2)], seed=seed)
    rng, trail = random.Random(choices), [seen(game)]
    with TemporaryDirectory() as folder:
        while not game.is_over:
            assert len(trail) < 5_000
            if len(trail) > 1 and rng.random() < 0.15:
                game.undo()
                undone = trail.pop()
                if undone["dice"] and not game.dice:
                    assert game.roll() == undone["dice"]
                    game.undo()
            else:
                act(game, rng)
                trail.append(seen(game))
            if game.is_over or rng.random() < 0.01:
                game.save(f"{folder}/game.json")
                game = kind.load(f"{folder}/game.json")
            assert seen(game) == trail[-1]

    if kind is Game:
        check_everest(game, sheet or Sheet())
    else:
        check_relative(game)

    for earlier in reversed(trail[:-1]):
        game.undo()
        assert seen(game) == earlier
    with pytest.raises(IllegalMoveError, match="nothing to undo"):
        game.undo()
