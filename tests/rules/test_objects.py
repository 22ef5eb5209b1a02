"""Games and sheets as Python objects: their names, copies and pictures."""

import copy
import pickle
from html.parser import HTMLParser

import pytest

from everest_widget import Centennial, Game, HelpYourNeighbour, IllegalMoveError, Jackpot, Sheet
from tests.rules.playing import GAMES, NAMES, played, seen
from tests.support.games import inner

SHARED = "players current_player dice winners is_over seed tries roll end_turn undo save load "
ODD_NAMES = ("<img src=x onerror=alert(1)>", "</b>&amp;\"'", "👩‍👩‍👧 $x$ \\(y\\)", "שרה", "x" * 40)


class Page(HTMLParser):
    def __init__(self, thing):
        super().__init__()
        self.tags, self.texts, self.crossed = set(), [], []
        self.feed(thing._repr_html_())

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.texts.append(data)
        if self.lasttag == "s" and data.isdigit():
            self.crossed.append(int(data))


@pytest.mark.parametrize(
    ("thing", "names"),
    [
        (Sheet(), "top bottom route open with_open legal_moves after"),
        (Sheet().legal_moves([1])[0], "numbers groups"),
        (Game(NAMES), SHARED + "sheets unused_dice history legal_moves cross play"),
        (Centennial(NAMES), SHARED + "positions advance"),
        (Jackpot(NAMES), SHARED + "counters ring"),
        (HelpYourNeighbour(NAMES), SHARED + "counters"),
    ],
)
def test_nothing_more_is_public(thing, names):
    assert {name for name in dir(thing) if not name.startswith("_")} == set(names.split())


@pytest.mark.parametrize("kind", GAMES)
@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_is_a_game_of_its_own(kind, clone):
    game, heard = played(kind(NAMES, seed=2), 9), []
    inner(game).log.listeners.append(lambda _: heard.append(True))
    before, twin = seen(game), clone(game)
    assert seen(twin) == before
    twin.undo()
    played(twin)
    assert (seen(game), heard) == (before, [])
    assert seen(played(game)) == seen(twin)


def test_values_and_errors_survive_pickling():
    game = played(Game(NAMES, seed=2, sheet=Sheet(rows=1)), 9)
    values = (game.sheets, game.history, Sheet().legal_moves([2, 3, 5]))
    assert repr(pickle.loads(pickle.dumps(values))) == repr(values)
    error = pickle.loads(pickle.dumps(IllegalMoveError("No.", "crossed", number=3)))
    assert (str(error), error.key, error.values) == ("No.", "crossed", {"number": 3})


def test_a_failing_listener_stops_neither_the_move_nor_the_other_listeners():
    game, heard = Game(NAMES), []
    inner(game).log.listeners += [lambda _: 1 / 0, lambda _: heard.append(game.dice)]
    with pytest.raises(ZeroDivisionError):
        game.roll([2, 3, 5])
    assert heard == [game.dice] == [(2, 3, 5)]


@pytest.mark.parametrize("kind", GAMES)
def test_names_stay_text(kind, tmp_path):
    played(kind(ODD_NAMES, seed=1), 3).save(tmp_path / "game.json")
    game = kind.load(tmp_path / "game.json")
    page = Page(game)
    assert game.players == ODD_NAMES
    assert "img" not in page.tags
    assert all(name in "".join(page.texts) for name in ODD_NAMES)
    assert not any("$x$" in text or "\\(" in text for text in page.texts)  # MathJax's marks.


def test_a_sheet_is_drawn_up_and_then_down():
    page = Page(Sheet().after([3, 5, 5]))
    assert list(map(int, page.texts)) == [*range(1, 13), *range(12, 0, -1)]
    assert page.crossed == [3, 5, 5]
    assert len(Page(Sheet(rows=1)).texts) == 12


def test_reprs_are_readable():
    game = Game(["Ada", "Emil"], sheet=Sheet.with_open([10]))
    assert repr(game) == "<Game of Ada, Emil: turn 1, Ada to roll>"
    game.roll([2, 3, 5])
    assert repr(game) == "<Game of Ada, Emil: turn 1, Ada has rolled 2, 3, 5>"
    game.cross(10)
    assert repr(game) == "<Game of Ada, Emil: won by Ada>"
    sheets = [Sheet(), Sheet(rows=1), Sheet.with_open([12, 7, 7])]
    assert repr(sheets) == "[Sheet(), Sheet(rows=1), Sheet.with_open([7, 7, 12])]"
