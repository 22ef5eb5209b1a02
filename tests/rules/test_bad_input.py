"""Bad input gets an error that names the cause, and changes nothing."""

import numpy as np
import pytest

from everest_widget import Game, IllegalMoveError, Jackpot, Sheet
from everest_widget._rules.players import Player
from tests.rules.playing import GAMES, NAMES, played, seen
from tests.support.games import inner, text

TWO = NAMES[:2]


def refuses(game, action, error, cause):
    before, heard = (seen(game), text(game)), []
    inner(game).log.listeners.append(lambda _: heard.append(True))
    with pytest.raises(error, match=cause):
        action()
    assert (seen(game), text(game)) == before
    assert not heard


@pytest.mark.parametrize("kind", GAMES)
@pytest.mark.parametrize(
    ("players", "error", "cause"),
    [
        ([], ValueError, "to 6 players, not 0"),
        ([*NAMES, "Siv"], ValueError, "to 6 players, not 7"),
        (["Ada", ""], ValueError, "empty"),
        (["Ada", " \u00a0\u200b"], ValueError, "empty"),
        (["Ada", "Ada"], ValueError, "same name: 'Ada'"),
        (["Ada", " ADA "], ValueError, "same name"),
        (["Åse", "A\u030ase"], ValueError, "same name"),
        (["Ada", "\ufeffAda\u200b"], ValueError, "same name"),
        (["Ada", Player("Ada", "easy")], ValueError, "same name"),
        (["Ada", "x" * 41], ValueError, "the most is 40"),
        (["Ada", "Em\nil"], ValueError, "line break"),
        (["Ada", "Em\u2028il"], ValueError, "line break"),
        (["Ada", "Emil\ud800"], ValueError, "control character"),
        (["Ada", Player("Pip", "hard")], ValueError, "level must be one of .* not 'hard'"),
        (["Ada", 7], TypeError, "must be text, not 7"),
        ("Ada", TypeError, "must be a list .* not 'Ada'"),
        ({"Ada", "Emil"}, TypeError, "a set has no order"),
        (None, TypeError, "must be a list"),
    ],
)
def test_bad_players(kind, players, error, cause):
    with pytest.raises(error, match=cause):
        kind(players)


@pytest.mark.parametrize("kind", GAMES[1:])
def test_only_everest_can_be_played_alone(kind):
    with pytest.raises(ValueError, match="2 to 6 players, not 1"):
        kind(["Ada"])


@pytest.mark.parametrize("kind", GAMES)
@pytest.mark.parametrize("seed", [-1, 2.0, True, "7", np.float64(3)])
def test_bad_seeds(kind, seed):
    with pytest.raises(ValueError, match="The seed must be a whole number from 0 up"):
        kind(TWO, seed=seed)


@pytest.mark.parametrize("kind", GAMES)
def test_a_misspelt_keyword(kind):
    with pytest.raises(TypeError, match="'sead'"):
        kind(TWO, sead=1)


@pytest.mark.parametrize(
    ("make", "error", "cause"),
    [
        (lambda: Sheet(rows=3), ValueError, "rows must be .* not 3"),
        (lambda: Sheet(rows=True), ValueError, "not True"),
        (lambda: Sheet.with_open([13]), ValueError, "from 1 to 12, not 13"),
        (lambda: Sheet.with_open([7, 7, 7]), ValueError, "two boxes for 7, not 3"),
        (lambda: Sheet.with_open("12"), TypeError, "must be a list"),
        (lambda: Sheet().legal_moves([]), ValueError, "1 to 3 dice, but got 0"),
        (lambda: Sheet().legal_moves([1] * 4), ValueError, "1 to 3 dice, but got 4"),
        (lambda: Game(TWO, sheet=[7, 12]), TypeError, "must be a Sheet"),
        (lambda: Game(TWO, sheet=Sheet.with_open([])), ValueError, "no open box"),
    ],
)
def test_bad_sheets(make, error, cause):
    with pytest.raises(error, match=cause):
        make()


@pytest.mark.parametrize("kind", GAMES)
@pytest.mark.parametrize("die", [0, 7, 2.5, 2.0, True, np.True_, "3", None])
def test_bad_dice(kind, die):
    game, others = kind(TWO), [1] if kind is Jackpot else [1, 2]
    refuses(game, lambda: game.roll([*others, die]), ValueError, f"from 1 to 6, not {die!r}")


@pytest.mark.parametrize("kind", GAMES)
def test_the_wrong_number_of_dice(kind):
    game = kind(TWO)
    for dice in ([], [1], [1, 2, 3] if kind is Jackpot else [1, 2], [1] * 4):
        refuses(game, lambda dice=dice: game.roll(dice), ValueError, f"but got {len(dice)}")
    refuses(game, lambda: game.roll("235"), TypeError, "must be a list")


@pytest.mark.parametrize(
    ("move", "error", "cause"),
    [
        (lambda g: g.cross(4), IllegalMoveError, "4 can't be made"),
        (lambda g: g.cross(8), IllegalMoveError, "8 is already crossed"),
        (lambda g: g.cross(13), IllegalMoveError, "from 1 to 12, not 13"),
        (lambda g: g.cross(True), IllegalMoveError, "not True"),
        (lambda g: g.cross(7, dice=[3, 5]), IllegalMoveError, r"3 \+ 5 makes 8, not 7"),
        (lambda g: g.cross(4, dice=[2, 2]), IllegalMoveError, "not among the dice left"),
        (lambda g: g.cross(7, row="top"), IllegalMoveError, "only in the bottom row"),
        (lambda g: g.cross(7, row="middle"), ValueError, "row must be one of"),
        (lambda g: g.cross(7, rov="top"), TypeError, "'rov'"),
        (lambda g: g.play([3, 10]), IllegalMoveError, "No die counts twice"),
        (lambda g: g.play([2, 8]), IllegalMoveError, "8 is already crossed"),
        (lambda g: g.play([5, 5]), IllegalMoveError, "Too few boxes with 5"),
        (lambda g: g.play(7), TypeError, "must be a list"),
    ],
)
def test_illegal_moves(move, error, cause):
    game = Game(TWO, sheet=Sheet.with_open([2, 3, 4, 5, 7, 10]))
    game.roll([2, 3, 5])
    refuses(game, lambda: move(game), error, cause)


def moves_of(game):
    moves = {"end_turn": (), "cross": (1,), "play": ([],), "advance": ()}
    return [lambda n=n: getattr(game, n)(*moves[n]) for n in moves if hasattr(game, n)]


@pytest.mark.parametrize("kind", GAMES)
def test_moves_out_of_order(kind):
    game = kind(TWO, seed=1)
    refuses(game, game.undo, IllegalMoveError, "nothing to undo")
    for move in moves_of(game):
        refuses(game, move, IllegalMoveError, "Ada must roll first")
    game.roll()
    refuses(game, game.roll, IllegalMoveError, "Ada has already rolled")


@pytest.mark.parametrize("kind", GAMES)
def test_moves_after_the_win(kind):
    game = played(kind(TWO, seed=1))
    for move in [game.roll, *moves_of(game)]:
        refuses(game, move, IllegalMoveError, f"The game is over: {game.winners[0]}")


def test_numpy_values_are_fine_and_come_out_plain():
    games = []
    for many, one in ((list, int), (np.array, np.uint8)):
        game = Game(many(TWO), seed=one(7), sheet=Sheet.with_open(many([3, 7, 12])))
        game.roll(many([2, 3, 5]))
        game.cross(one(7), dice=many([2, 5]))
        game.play(many([3]))
        games.append((repr(seen(game)), text(game)))
    assert games[0] == games[1]
    assert type(game.seed) is type(game.history[0].dice[0]) is int
