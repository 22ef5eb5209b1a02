"""What is public is kept for good. `api.txt` may gain lines, and a line optional arguments."""

import inspect
import subprocess
import sys
from dataclasses import fields, is_dataclass
from pathlib import Path

import anywidget

import everest_widget
from everest_widget import Game, class_report, printable_sheets, rank_moves, review


def signature(function):
    found = inspect.signature(function)
    bare = [p.replace(annotation=p.empty) for p in found.parameters.values() if p.name != "self"]
    return str(inspect.Signature(bare))


def members(title, kind):
    base = next((b for b in (anywidget.AnyWidget, ValueError) if issubclass(kind, b)), object)
    names = {*dir(kind), *(field.name for field in (fields(kind) if is_dataclass(kind) else ()))}
    for name in sorted(names - set(dir(base))):
        if not name.startswith("_"):
            member = getattr(kind, name, None)
            is_method = inspect.isroutine(member) and callable(member)  # Not a cached property.
            yield f"{title}.{name}{signature(member) if is_method else ''}"


def public_api(folder):
    for name in everest_widget.__all__:
        thing = getattr(everest_widget, name)
        yield name + ("" if name == "IllegalMoveError" else signature(thing))
        if inspect.isclass(thing):
            yield from members(name, thing)
    game = Game(["Ada"])
    game.roll([2, 3, 5])
    game.play([])
    returned = {
        "history[0]": game.history[0],
        "rank_moves()[0]": rank_moves(game.sheets["Ada"], [2, 3, 5])[0],
        "review()[name]": review(game)["Ada"],
        "moments[0]": review(game)["Ada"].moments[0],
        "tournament()": everest_widget.tournament({"A": "easy", "B": "medium"}, games=2),
        "printable_sheets()": printable_sheets(["Ada"]),
        "class_report()": class_report(folder),
    }
    for title, value in returned.items():
        yield from members(title, type(value))


def test_the_public_api_is_the_pinned_one(tmp_path):
    pinned = Path(__file__).with_name("api.txt").read_text(encoding="utf-8").splitlines()
    assert list(public_api(tmp_path)) == pinned


def test_nothing_else_is_exported():
    public = {name for name in dir(everest_widget) if not name.startswith("_")}
    assert public == set(everest_widget.__all__)


def test_a_game_without_the_coach_imports_neither_numpy_nor_practice():
    program = """
import sys
from everest_widget import Computer, EverestWidget
from tests.widgets.view import View
View(EverestWidget(["Ada", Computer("A", level="easy"), Computer("B")], seed=1)).play_everest()
assert not {"numpy", "openpyxl", "everest_widget._practice.practice"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], cwd=Path(__file__).parent.parent, check=True)


def test_everything_public_has_help():
    for name in everest_widget.__all__:
        thing = getattr(everest_widget, name)
        assert thing.__doc__, name
        if inspect.isclass(thing) and issubclass(thing, anywidget.AnyWidget):
            assert f"{name}(" in thing.__doc__
            ours = thing.class_traits().keys() - anywidget.AnyWidget.class_traits().keys()
            assert [trait for trait in ours if not getattr(thing, trait).help] == []


def test_players_can_be_given_by_keyword():
    assert everest_widget.EverestWidget(players=["Ada"]).game.players == ("Ada",)
