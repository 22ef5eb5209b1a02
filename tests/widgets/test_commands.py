"""What comes from the browser is outside input."""

import json
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from everest_widget import (
    Centennial,
    Computer,
    EverestWidget,
    Game,
    HelpYourNeighbour,
    HintWidget,
    Jackpot,
    PracticeWidget,
    Sheet,
)
from everest_widget._rules.match import Match
from everest_widget._tables.messages import commands
from everest_widget._tables.perspective import Perspective
from scripts.generate import GENERATED
from tests.support.games import text
from tests.widgets.view import View


@pytest.fixture
def view():
    view = View(EverestWidget(["Ada", "Emil"], seed=1))
    view.widget.game.roll([2, 3, 5])
    return view


@pytest.mark.parametrize("path", GENERATED, ids=lambda path: path.name)
def test_the_generated_types_are_up_to_date(path):
    assert path.read_text(encoding="utf-8") == GENERATED[path]()


def test_a_stale_command_changes_nothing_and_brings_the_view_up_to_date(view):
    old = view.state
    view.tap(2)
    now, view.state = view.screen, old
    assert view.send("undo")["outcome"] == "stale"
    assert view.screen == now


def test_the_revision_rises_on_undo_too(view):
    before = view.state["revision"]
    view.tap(2)
    view.do("undo")
    assert view.send("end_turn", revision=before)["outcome"] == "stale"


@pytest.mark.parametrize(
    "command",
    [
        None,
        {"do": "win"},
        {"do": "undo", "times": 2},
        {
            "do": "tap",
            "turn": 0,
            "dice": [2, 3, 5],
            "places": [True],
            "signs": [],
            "target": 3,
            "row": 0,
        },
        {
            "do": "tap",
            "turn": 0,
            "dice": [2, 3, 5],
            "places": [0],
            "signs": [],
            "target": 2.0,
            "row": 0,
        },
        {
            "do": "tap",
            "turn": 0,
            "dice": [2, 3, 5],
            "places": [0],
            "signs": [],
            "target": 2,
            "row": 2,
        },
        {"do": "open", "name": "x.json", "path": "game.json"},
    ],
)
def test_a_malformed_command_is_logged_and_ignored(view, command, caplog):
    before = view.state
    request = {"view": "v", "id": 1, "revision": before["revision"], "command": command}
    view.post(request, None)
    assert view.state == before
    assert "malformed" in caplog.text


@pytest.mark.parametrize(
    ("do", "fields"),
    [
        (
            "tap",
            {
                "turn": 0,
                "dice": [2, 3, 5],
                "places": [2, 2],
                "signs": ["+"],
                "target": 10,
                "row": 0,
            },
        ),
        ("tap", {"turn": 0, "dice": [2, 3, 5], "places": [-1], "signs": [], "target": 5, "row": 0}),
        ("tap", {"turn": 1, "dice": [2, 3, 5], "places": [0], "signs": [], "target": 2, "row": 0}),
        ("tap", {"turn": 0, "dice": [], "places": [], "signs": [], "target": 2, "row": 0}),
        ("throw", {"dice": [6, 6, 6]}),
        ("again", {}),
        ("review", {}),
        ("open", {"name": "game.json"}),
    ],
)
def test_a_forged_command_is_refused(view, do, fields):
    before = text(view.widget.game)
    assert view.send(do, **fields)["outcome"] == "refused"
    assert text(view.widget.game) == before


@pytest.mark.parametrize(
    "name", ["_words", "_state", "_newer", "_esm", "dice", "winners", "game", "other"]
)
def test_the_browser_cannot_write_what_python_owns(view, name):
    before = view.screen
    view.write(**{name: "forged"})
    assert (getattr(view.widget, name, None) != "forged", view.screen) == (True, before)
    if name in view.widget.keys:
        assert view.traits[name] == json.loads(json.dumps(view.widget.get_state(name)[name]))


def test_locked_settings_are_pythons_alone(view):
    view.widget.locked = True
    view.write(language="nb", hints="best", real_dice=True, locked=False)
    wanted = {"language": "en", "hints": "all", "real_dice": False, "locked": True}
    assert {name: getattr(view.widget, name) for name in wanted} == wanted
    assert {name: view.traits[name] for name in wanted} == wanted
    view.widget.hints = "off"
    assert view.match["hints"] is None


def test_an_error_of_our_own_is_shown_and_logged(view, monkeypatch, caplog):
    def broken(match):
        end_turn(match)
        raise KeyError("oops")

    end_turn = Match.end_turn
    monkeypatch.setattr(Match, "end_turn", broken)
    assert view.send("end_turn")["outcome"] == "failed"
    assert view.warnings == "Something went wrong in Python: KeyError: 'oops'"
    assert "Traceback" in caplog.text
    assert view.match["seat"] == 1
    view.do("roll")
    assert not view.warnings


def test_an_error_in_drawing_is_shown_on_the_last_screen(view, monkeypatch):
    before = view.screen
    monkeypatch.setattr(Perspective, "view", lambda *_, **__: 1 / 0)
    view.send("end_turn")
    assert ("ZeroDivisionError" in view.warnings, view.screen) == (True, before)


_SMALL = st.integers(-1, 13)
_PLACES = st.lists(st.integers(-1, 3), max_size=3)
_SIGNS = st.lists(st.sampled_from("++-*"), max_size=2)
_ROUTES = st.sampled_from(["classic", "minus", "times", "own-1"])
_NAMES = st.sampled_from(["Ada", "Emil", "", "x" * 41])
_SEATS = st.fixed_dictionaries(
    {"name": _NAMES, "who": st.sampled_from(["person", "easy"]), "route": _ROUTES}
)
_FIELDS = {
    **{do: {} for do in get_args(commands.Plain.__annotations__["do"])},
    "throw": {"dice": st.lists(st.integers(0, 7), max_size=4)},
    "tap": {"places": _PLACES, "signs": _SIGNS, "target": _SMALL, "row": st.integers(0, 1)},
    "answer": {
        "question": st.integers(0, 2),
        "places": _PLACES,
        "signs": _SIGNS,
        "numbers": st.lists(_SMALL),
    },
    "begin": {"name": _NAMES, "kind": st.sampled_from(["sums", "make", "ways"]), "route": _ROUTES},
    "start": {
        "game": st.sampled_from(["everest", "jackpot", "chess"]),
        "players": st.lists(_SEATS, max_size=3),
        "youngest": st.integers(-1, 2),
        "short": st.booleans(),
    },
}
_COMMANDS = st.sampled_from([*_FIELDS, *["tap", "roll", "step", "answer"] * 4]).flatmap(
    lambda do: st.tuples(st.just(do), st.fixed_dictionaries(_FIELDS[do]))
)
_PLAYERS = ["Ada", Computer("Robot", level="easy")]


@pytest.mark.parametrize(
    "make",
    [
        lambda: EverestWidget(seed=1, real_dice=True),
        lambda: EverestWidget(Game(_PLAYERS, seed=1, sheet=Sheet(rows=1)), hints="reveal"),
        lambda: EverestWidget(Centennial(_PLAYERS, seed=1), hints="ask"),
        lambda: EverestWidget(Jackpot(_PLAYERS, seed=1)),
        lambda: EverestWidget(HelpYourNeighbour(_PLAYERS, seed=1)),
        lambda: PracticeWidget(seed=1),
        lambda: PracticeWidget("Ada", kind="best", seed=1),
        lambda: EverestWidget(Game(_PLAYERS, seed=1, sheet=Sheet(route="minus"))),
        lambda: PracticeWidget("Ada", kind="ways", seed=1, route="minus"),
        lambda: HintWidget(),
    ],
)
@settings(max_examples=25, derandomize=True, deadline=None)
@given(run=st.lists(_COMMANDS, min_size=15, max_size=40))
def test_no_run_of_commands_causes_an_error(make, run):
    view = View(make())
    for do, fields in run:
        if do == "tap":
            match = view.screen.get("match") or {"turn": 0, "dice": []}
            fields = {**fields, "turn": match["turn"], "dice": match["dice"]}
        reply = view.send(do, **fields)
        assert not view.warnings
        assert reply["outcome"] == "done" or view.verdict
    view.widget.close()
