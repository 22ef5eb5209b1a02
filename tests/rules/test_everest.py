"""A game of Everest, rule by rule."""

import pytest

from everest_widget import Game, IllegalMoveError, Sheet
from tests.rules.playing import NAMES, ROLLS, brute_force, seen, take_turns


def rolled(dice=(2, 3, 5), sheet=None):
    game = Game(["Ada", "Emil"], seed=1, sheet=sheet)
    game.roll(dice)
    return game


def test_a_new_game():
    game = Game(["Ada", "Emil"], seed=7)
    assert game.legal_moves() == ()
    assert seen(game) == {
        "players": ("Ada", "Emil"),
        "current_player": "Ada",
        "sheets": {"Ada": Sheet(), "Emil": Sheet()},
        "tries": (),
        "dice": None,
        "unused_dice": (),
        "winners": (),
        "is_over": False,
        "seed": 7,
        "history": (),
    }


@pytest.mark.parametrize("count", range(1, 7))
def test_turns_go_round_the_table(count):
    game = take_turns(Game(NAMES[:count]), *[None] * 2 * count)
    assert tuple(turn.player for turn in game.history) == NAMES[:count] * 2


def test_a_cross_takes_the_fewest_dice_and_the_turn_goes_on():
    game = rolled()
    game.cross(5)
    assert (game.current_player, game.dice, game.unused_dice) == ("Ada", (2, 3, 5), (2, 3))
    assert {move.numbers for move in game.legal_moves()} == {(2,), (3,), (2, 3), (5,)}
    assert game.history == ()


def test_a_number_can_be_crossed_in_both_rows_top_first():
    game = rolled()
    game.cross(5)
    assert (5 in game.sheets["Ada"].top, 5 in game.sheets["Ada"].bottom) == (False, True)
    game.cross(5)
    assert game.sheets == {"Ada": Sheet().after([5, 5]), "Emil": Sheet()}
    assert (game.unused_dice, game.legal_moves()) == ((), ())


def test_the_player_may_choose_the_dice_and_the_row():
    game = rolled()
    game.cross(5, dice=[3, 2], row="bottom")
    assert game.unused_dice == (5,)
    assert (5 in game.sheets["Ada"].top, 5 in game.sheets["Ada"].bottom) == (True, False)


def test_play_takes_exactly_the_legal_moves():
    sheet = Sheet.with_open([1, 2, 2, 3, 5, 5, 6, 8, 9, 11, 12])
    candidates = {numbers for dice in ROLLS for numbers in brute_force(Sheet().open, dice)}
    for dice in ROLLS:
        game, accepted = rolled(dice, sheet), set()
        for numbers in candidates:
            try:
                game.play(numbers)
            except IllegalMoveError:
                continue
            accepted.add(numbers)
            game.undo()
        assert accepted == set(brute_force(sheet.open, dice))


def test_play_after_a_cross_has_only_the_dice_left():
    game = rolled()
    game.cross(3)
    with pytest.raises(IllegalMoveError, match="No die counts twice"):
        game.play([2, 8])
    game.play([7])
    (turn,) = game.history
    assert (turn.player, turn.dice, turn.numbers) == ("Ada", (2, 3, 5), (3, 7))
    assert (game.current_player, game.dice) == ("Emil", None)


def test_a_player_may_pass_with_usable_dice():
    game = rolled()
    game.play([])
    assert (game.sheets["Ada"], game.history[0].numbers) == (Sheet(), ())


@pytest.mark.parametrize("win", [lambda game: game.cross(5), lambda game: game.play([5])])
def test_the_win_is_immediate_and_can_be_undone(win):
    game = rolled(sheet=Sheet.with_open([5]))
    before = seen(game)
    win(game)
    assert (game.winners, game.is_over, game.current_player) == (("Ada",), True, None)
    assert (game.history[-1].numbers, game.legal_moves()) == ((5,), ())
    game.undo()
    assert seen(game) == before


def test_one_undo_takes_back_a_whole_play():
    game = rolled()
    game.play([2, 3, 5])
    game.undo()
    assert seen(game) == seen(rolled())


def test_the_sheets_are_read_only():
    with pytest.raises(TypeError):
        rolled().sheets["Ada"] = Sheet(rows=1)
