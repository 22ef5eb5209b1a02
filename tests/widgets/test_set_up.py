import pytest

from everest_widget import Centennial, EverestWidget, Game, Sheet
from tests.support.client import said
from tests.widgets.view import View


def test_the_youngest_starts_and_the_seating_order_holds():
    view = View(EverestWidget())
    assert (view.widget.game, view.widget.current_player, view.match) == (None, None, None)
    view.start("Ada", " Emil ", "Nora", youngest=1, short=True)
    assert view.widget.game.players == ("Emil", "Nora", "Ada")
    assert view.widget.sheets["Ada"] == Sheet(rows=1)


def test_all_four_games_are_offered_with_everest_first():
    view = View(EverestWidget(seed=9))
    games = [choice["game"] for choice in view.screen["set_up"]["games"]]
    assert games == ["everest", "centennial", "jackpot", "help-your-neighbour"]
    view.start("Ada", "Emil", game="centennial")
    assert (type(view.widget.game), view.widget.game.seed) == (Centennial, 9)


@pytest.mark.parametrize(
    ("names", "game", "sentence"),
    [
        ([" "], "everest", "Write a name first."),
        (["Ada", "ADA"], "everest", "Two players are called ADA. Add a letter to one of them."),
        (["x" * 41], "everest", "That name is too long. The most is 40 letters."),
        (list("ABCDEFG"), "everest", "This game is for 1 to 6 players."),
        (["Ada"], "jackpot", "This game is for 2 to 6 players."),
    ],
)
def test_bad_names_are_explained_to_a_child(names, game, sentence):
    view = View(EverestWidget())
    assert said(view.start(*names, game=game)["note"]) == sentence
    assert view.widget.game is None


def test_a_lock_fixes_the_length():
    view = View(EverestWidget(Game(["Emil"], sheet=Sheet(rows=1)), locked=True))
    view.start("Ada", short=False)
    assert view.widget.sheets["Ada"] == Sheet(rows=1)


def test_a_start_position_from_the_cell_holds():
    view = View(EverestWidget(sheet=Sheet.with_open([7, 12])))
    assert view.screen["set_up"]["games"][0]["chooses_sheets"] is False
    view.start("Ada", short=True)
    assert view.widget.sheets["Ada"].open == (7, 12)
