import pickle
from dataclasses import FrozenInstanceError

import pytest

from everest_widget import Computer, Game, Sheet, rank_moves, simulate
from everest_widget._rules.players import LEVELS, Player
from tests.coach.positions import leftover, positions, sums
from tests.support.games import inner


@pytest.mark.parametrize("level", LEVELS)
def test_it_never_passes_or_leaves_a_die_that_it_could_use(level):
    computer = Computer("Robo", level=level)
    for sheet, dice in positions(1000):
        move = computer.choose(sheet, dice)
        if sums(dice) & set(sheet.open):
            assert move in sheet.legal_moves(dice)
            assert not sums(leftover(dice, move)) & set(sheet.after(move).open)
        else:
            assert move is None


@pytest.mark.parametrize("level", LEVELS)
def test_the_move_depends_on_the_position_alone(level):
    one, other = Computer("Robo", level=level), Computer("Beep", level=level)
    for sheet, dice in positions(200):
        assert one.choose(sheet, dice) == other(sheet, reversed(dice))


@pytest.mark.parametrize(
    ("level", "numbers"), [("easy", (2, 3, 5)), ("medium", (2, 3, 5)), ("best", (10,))]
)
def test_the_lesson_roll(level, numbers):
    assert Computer("Robo", level=level).choose(Sheet(), [2, 3, 5]).numbers == numbers


def test_easy_takes_small_numbers_where_medium_takes_big_ones():
    sheet = Sheet.with_open([2, 3, 7, 8])  # Two crosses in three ways: 2 and 3, 3 and 7, 2 and 8.
    assert Computer("Robo", level="easy").choose(sheet, [2, 3, 5]).numbers == (2, 3)
    assert Computer("Robo").choose(sheet, [2, 3, 5]).numbers == (2, 8)


def test_best_plays_the_top_of_the_ranking():
    for sheet, dice in positions(300):
        top = [item.move for item in rank_moves(sheet, dice)] or [None]
        assert Computer("Robo", level="best").choose(sheet, dice) == top[0]


def test_the_levels_are_well_apart_and_easy_is_weaker_than_random_play():
    easy, medium, best = (
        simulate(Computer("Robo", level=level), games=400, seed=1).mean() for level in LEVELS
    )
    assert easy > simulate("random", games=400, seed=1).mean() > medium + 3
    assert medium > best + 1.5


def test_a_saved_game_keeps_the_level(tmp_path):
    Game(["Ada", Computer("Robo", level="easy")]).save(tmp_path / "game.json")
    assert inner(Game.load(tmp_path / "game.json")).players == (
        Player("Ada"),
        Player("Robo", "easy"),
    )


def test_it_is_a_plain_frozen_value():
    computer = Computer("Robo")
    assert repr(computer) == "Computer('Robo', level='medium')"
    assert {computer} == {pickle.loads(pickle.dumps(computer))}
    assert computer != Computer("Robo", level="best")
    assert {name for name in dir(computer) if name[0] != "_"} == {
        "name",
        "level",
        "strategy",
        "choose",
    }
    with pytest.raises(FrozenInstanceError):
        computer.level = "best"


@pytest.mark.parametrize("level", ["hard", "Easy", None, 1])
def test_an_unknown_level_names_the_known_ones(level):
    with pytest.raises(ValueError, match="one of 'easy', 'medium', 'best'"):
        Computer("Robo", level=level)


def test_bad_names_sheets_and_dice_are_refused():
    with pytest.raises(ValueError, match="can't be empty"):
        Computer(" ")
    with pytest.raises(TypeError, match="must be text"):
        Computer(7)
    with pytest.raises(TypeError, match="must be a Sheet"):
        Computer("Robo").choose([7, 12], [1, 2, 3])
    with pytest.raises(ValueError, match="1 to 3 dice"):
        Computer("Robo").choose(Sheet(), [1, 2, 3, 4])
