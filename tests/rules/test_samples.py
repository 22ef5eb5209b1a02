"""Files of format version 1 must load to the same games for good. Never rewrite a sample."""

import json
from dataclasses import astuple

import pytest

from everest_widget import Centennial, Game, HelpYourNeighbour, Jackpot, Sheet
from tests.rules.playing import SAMPLES, dice_to_come, seen
from tests.support.games import as_version_2, inner

SHORT = Sheet(rows=1)

# The kind of game, what it shows, and the next two rolls.
PINNED = {
    "everest-finished": (
        Game,
        {
            "winners": ("Emil",),
            "sheets": {"Ada": Sheet.with_open([1, 1]), "Emil": Sheet.with_open([])},
        },
        None,
    ),
    "everest-mid-turn": (
        Game,
        {"current_player": "Ada", "dice": (2, 3, 5), "unused_dice": (5,), "seed": 2026},
        [(3, 2, 1), (3, 4, 3)],
    ),
    "everest-short": (
        Game,
        {"dice": (5, 6, 5), "sheets": {"Åse": SHORT.after([5, 6, 8, 12])}},
        [(2, 2, 6), (4, 2, 4)],
    ),
    "everest-start": (
        Game,
        {"dice": None, "sheets": dict.fromkeys(["Ada", "Emil"], Sheet.with_open([7, 12]))},
        [(6, 1, 2), (2, 2, 1)],
    ),
    "everest-computers": (
        Game,
        {"players": ("Bjørn 🐻", "Pip", "Bit", "Max"), "dice": (5, 1, 3)},
        [(1, 5, 5), (6, 2, 6)],
    ),
    "everest-tries": (
        Game,
        {"unused_dice": (2,), "sheets": {"Ada": Sheet().after([8]), "Emil": Sheet()}},
        [(3, 2, 1), (1, 1, 5)],
    ),
    "centennial-finished": (
        Centennial,
        {"winners": ("Ada",), "positions": {"Ada": 23, "Emil": 18}},
        None,
    ),
    "centennial-mid-turn": (
        Centennial,
        {"dice": (6, 1, 1), "positions": {"Ada": 2, "Emil": 0, "Nora": 2}},
        [(1, 1, 1), (5, 3, 5)],
    ),
    "jackpot-finished": (Jackpot, {"winners": ("Emil",), "counters": {"Ada": 3, "Emil": 8}}, None),
    "jackpot-mid-turn": (
        Jackpot,
        {"dice": (5, 3), "counters": {"Ada": 8, "Emil": 9, "Nora": 12}},
        [(3, 1), (6, 4)],
    ),
    "help-your-neighbour-finished": (
        HelpYourNeighbour,
        {"winners": ("Ada", "Emil"), "counters": {"Ada": 0, "Emil": 0}},
        None,
    ),
    "help-your-neighbour-mid-turn": (
        HelpYourNeighbour,
        {"dice": (5, 3, 5), "counters": {"Ada": 2, "Emil": 9, "Nora": 7}},
        [(3, 1, 3), (6, 4, 3)],
    ),
}


@pytest.mark.parametrize("name", PINNED)
def test_a_sample_loads_to_its_game_and_its_dice_to_come(name):
    kind, shown, rolls = PINNED[name]
    game = kind.load(SAMPLES / f"{name}.json")
    assert {key: seen(game)[key] for key in shown} == shown
    assert (None if game.is_over else dice_to_come(game, 2)) == rolls


@pytest.mark.parametrize("name", PINNED)
def test_saving_a_sample_again_loses_nothing(name, tmp_path):
    sample, again = SAMPLES / f"{name}.json", tmp_path / "again.json"
    PINNED[name][0].load(sample).save(again)
    assert json.loads(again.read_bytes()) == json.loads(sample.read_bytes()) | {"version": 3}


def test_every_sample_of_a_game_is_pinned():
    names = {path.stem for path in SAMPLES.glob("*.json")}
    assert {name for name in names if not name.startswith("practice-")} == set(PINNED)


def test_a_game_saved_in_mid_turn_keeps_its_rows_and_its_undo_history():
    game = Game.load(SAMPLES / "everest-mid-turn.json")
    assert (5 in game.sheets["Ada"].top, 5 in game.sheets["Ada"].bottom) == (True, False)
    trail = []
    for _ in range(6):
        game.undo()
        trail.append((game.current_player, game.unused_dice))
    ada, emil = [("Ada", (2, 3, 5)), ("Ada", ())], [("Emil", (1, 6, 1)), ("Emil", ())]
    assert trail == ada + emil + ada
    assert seen(game) == seen(Game(["Ada", "Emil"], seed=2026))


def test_computers_keep_their_levels_and_the_short_game_its_one_row():
    game = Game.load(SAMPLES / "everest-computers.json")
    assert [player.level for player in inner(game).players] == [None, "easy", "medium", "best"]
    assert repr(inner(game).rematch().sheets[1]) == "Sheet(rows=1)"


def test_tries_are_kept_even_after_undo(tmp_path):
    game = Game.load(SAMPLES / "everest-tries.json")
    game.undo()
    game.save(tmp_path / "game.json")
    tries = Game.load(tmp_path / "game.json").tries
    assert list(map(astuple, tries)) == [
        ("Ada", "3 + 5", 9, False, False, None, None, True, None),
        ("Ada", "3 + 5", 8, True, True, None, None, False, None),
    ]


def test_version_2_keeps_the_dice_that_were_handed_over(tmp_path):
    sample = SAMPLES.with_name("v2") / "help-your-neighbour-handing-over.json"
    game = HelpYourNeighbour.load(sample)
    assert (dict(game.counters), inner(game).to_hand_over()) == ({"Ada": 9, "Emil": 8}, [0, 2])
    game.save(tmp_path / "again.json")
    assert as_version_2((tmp_path / "again.json").read_bytes()) == json.loads(sample.read_bytes())
