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


@pytest.mark.parametrize(
    ("names", "language", "players"),
    [
        (["", " "], "en", ("Fox", "Moose")),
        (["", "fox"], "en", ("Fox 2", "fox")),
        (["Ada", ""], "nb", ("Ada", "Elg")),
    ],
)
def test_an_empty_name_is_the_climbers(names, language, players):
    view = View(EverestWidget(language=language))
    view.start(*names)
    assert view.widget.game.players == players


def test_a_climber_stays_with_its_player_in_the_file_and_in_the_next_game(tmp_path):
    view = View(EverestWidget(seed=1, save_to=tmp_path / "game.json"))
    seats = [{"name": "", "who": "person", "climber": name} for name in ("owl", "fox")]
    view.do("start", game="everest", players=seats, youngest=1, short=True)
    view.play_everest()
    view = View(EverestWidget(save_to=tmp_path / "game.json"))
    view.do("again")
    shown = [(seat["name"], seat["climber"]) for seat in view.match["players"]]
    assert shown == [("Fox", "fox"), ("Owl", "owl")]


def test_a_lock_fixes_the_length():
    view = View(EverestWidget(Game(["Emil"], sheet=Sheet(rows=1)), locked=True))
    view.start("Ada", short=False)
    assert view.widget.sheets["Ada"] == Sheet(rows=1)


def test_a_start_position_from_the_cell_holds():
    view = View(EverestWidget(sheet=Sheet.with_open([7, 12])))
    assert view.screen["set_up"]["games"][0]["chooses_sheets"] is False
    view.start("Ada", short=True)
    assert view.widget.sheets["Ada"].open == (7, 12)
