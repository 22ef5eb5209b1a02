import random
import statistics
from unittest.mock import ANY

import pytest

from everest_widget import Centennial, Computer, Game, Sheet, expected_turns, review
from everest_widget._coach.review import Climb, climbs
from tests.support.games import inner

BEST = Computer("Best", level="best")


def played(game, *turns):
    for dice, numbers in turns:
        game.roll(dice)
        game.play(numbers)
    return game


def careless_turn(game, whim):
    """Crosses one box at a time, in either row, and may stop early."""
    game.roll()
    while game.legal_moves() and whim.random() < 0.85:
        number = whim.choice(whim.choice(game.legal_moves()).numbers)
        sheet = game.sheets[game.current_player]
        game.cross(number, row="bottom" if number in sheet.bottom else "top")
    if not game.is_over:
        game.end_turn()


@pytest.mark.parametrize("start", [Sheet(), Sheet(rows=1), Sheet.with_open([7, 7, 12])], ids=str)
@pytest.mark.parametrize("players", [["Ada"], ["Ada", "Emil", "Nora"]], ids=len)
def test_it_adds_up_after_every_turn(start, players):
    game, whim = Game(players, seed=3, sheet=start), random.Random(3)
    while not game.is_over:
        careless_turn(game, whim)
        parts = review(game)
        assert list(parts) == players
        for name, part in parts.items():
            gained = expected_turns(start) - expected_turns(game.sheets[name])
            assert gained == pytest.approx(part.turns + part.luck - part.loss, abs=1e-9)
            assert part.turns == sum(turn.player == name for turn in game.history)
            assert part.loss >= 0


def test_best_play_loses_nothing_and_luck_evens_out():
    parts = []
    for seed in range(150):
        game = Game(["Ada"], seed=seed)
        while not game.is_over:
            game.play(BEST.choose(game.sheets["Ada"], game.roll()))
        parts.append(review(game)["Ada"])
    assert max(part.loss for part in parts) < 1e-9
    assert not any(part.moments for part in parts)
    assert abs(statistics.mean(part.luck for part in parts)) < 1


def test_luck_is_the_same_whatever_is_done_with_the_roll():
    for numbers, loss in [([10], 0), ([2, 3, 5], 0.209851), ([], 0.823978)]:
        part = review(played(Game(["Ada"]), ([2, 3, 5], numbers)))["Ada"]
        assert (part.luck, part.loss) == pytest.approx((-0.176022, loss), abs=2e-6)


def test_a_roll_with_no_move_is_bad_luck_and_no_loss():
    game = played(Game(["Ada"], sheet=Sheet.with_open([12])), ([1, 1, 1], []))
    part = review(game)["Ada"]
    assert (part.turns, part.luck, part.loss, part.moments) == (1, -1, 0, ())


def test_a_moment_says_what_happened():
    game = played(Game(["Ada", "Emil"]), ([2, 3, 5], [2, 8]), ([5, 3, 2], [5, 5]))
    assert review(game)["Ada"].moments == ()  # A tiny loss.
    (moment,) = review(game)["Emil"].moments
    assert (moment.turn, moment.sheet, moment.dice) == (2, Sheet(), (5, 3, 2))
    assert (moment.played.numbers, moment.best.numbers) == ((5, 5), (10,))
    assert moment.loss == pytest.approx(18.081377 - 17.628993, abs=2e-6)


def test_the_three_biggest_losses_come_biggest_first():
    rolls = [[1, 1, 1], [6, 6, 6], [2, 2, 2], [2, 3, 5], [5, 6, 5]]
    moments = review(played(Game(["Ada"]), *((dice, []) for dice in rolls)))["Ada"].moments
    left = [expected_turns(Sheet().after(BEST.choose(Sheet(), dice))) for dice in rolls]
    assert [m.turn for m in moments] == sorted(range(1, 6), key=lambda turn: left[turn - 1])[:3]
    assert [m.played for m in moments] == [None] * 3


def test_a_turn_in_progress_or_undone_is_left_out():
    game = played(Game(["Ada"]), ([2, 3, 5], [5, 5]))
    before = review(game)
    game.roll([6, 6, 6])
    game.cross(6)
    assert review(game) == before
    game.end_turn()
    assert review(game) != before
    game.undo()
    assert review(game) == before


def test_climbs_count_crosses_and_real_choices():
    game = Game(["Ada", "Emil"], sheet=Sheet.with_open([2, 3, 5, 10, 12]))
    assert climbs(inner(game))["Ada"] == Climb((0,), 0, 0, (), 0, ())
    played(game, ([6, 6, 2], [2, 12]), ([6, 6, 2], [2]))  # All that fits, and a part of it.
    played(game, ([4, 4, 6], [10]), ([4, 4, 6], [10]))  # No choice.
    played(game, ([4, 4, 4], []), ([4, 4, 4], []))  # Nothing for Ada. Emil passes over 12.
    assert climbs(inner(game)) == {
        "Ada": Climb((0, 2, 3, 3), 0, 0, ANY, 0, ()),
        "Emil": Climb((0, 1, 2, 2), 0, 0, ANY, 2, ()),
    }
    game = played(Game(["Ada"]), ([2, 3, 5], [10]), ([2, 3, 5], [5, 5]))
    climb = climbs(inner(game))["Ada"]
    assert (climb.choices, climb.good_choices, [m.turn for m in climb.moments]) == (2, 1, [2])


def test_it_reads_well_and_names_stay_text():
    parts = review(played(Game(["<b>$x$", "Emil"]), ([2, 3, 5], [5, 5])))
    assert repr(parts) == (
        "{'<b>$x$': <1 turn, luck -0.18, loss 0.45>, 'Emil': <0 turns, luck +0.00, loss 0.00>}"
    )
    html = parts._repr_html_()
    assert "&lt;b&gt;<span>$</span>x" in html
    assert "crossed 5 and 5. Best was 10, by 0.45 turns." in html


def test_it_is_read_only():
    with pytest.raises(TypeError):
        review(Game(["Ada"]))["Ada"] = None


@pytest.mark.parametrize("game", [Centennial(["Ada", "Emil"]), "game.json", None], ids=str)
def test_only_everest_can_be_reviewed(game):
    with pytest.raises(TypeError, match="Only a Game of Everest"):
        review(game)
