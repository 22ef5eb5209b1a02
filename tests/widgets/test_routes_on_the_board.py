"""Routes on the board, the set-up screen and the projector, and the `tries` traits."""

import random
from datetime import timedelta
from itertools import combinations, product

import pytest
from traitlets import TraitError

from everest_widget import (
    Computer,
    EverestWidget,
    Game,
    HintWidget,
    PracticeWidget,
    Route,
    Sheet,
    rank_moves,
)
from tests.rules.routes import NAMED, random_route
from tests.support.client import said, written
from tests.support.games import text
from tests.support.moves import value_of
from tests.widgets.view import View

EVENS = Route(faces=[2, 4, 6, 8, 10, 12], numbers=range(2, 25, 2))
ROUTES = [*NAMED, *(random_route(seed, 12) for seed in range(6))]


def rolled(route, dice, **settings):
    view = View(EverestWidget(Game(["Ada"], sheet=Sheet(route=route), rolls=[dice]), **settings))
    view.do("roll")
    return view


def start(view, **routes):
    players = [{"name": name, "who": "person", "route": route} for name, route in routes.items()]
    view.do("start", game="everest", players=players, youngest=1, short=False)
    return {name: sheet.route for name, sheet in view.widget.sheets.items()}


def test_a_part_shows_each_calculation_that_its_dice_allow():
    lines = rolled("minus", (4, 7, 9)).lines
    assert lines[3] == ["7=7", "9+4=13 over 12 | 9−4=5"]
    assert lines[4] == ["9+7+4=20 over 12 | 9+7−4=12 | 9+4−7=6 | 7+4−9=2"]
    assert rolled("times", (3, 3, 5), hints="ask").lines[1] == ["3×3=? no box", "5=5"]


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("hints", ["all", "ask", "reveal", "best"])
def test_the_panel_offers_exactly_the_legal_moves_at_every_level(route, hints):
    route, chance = Sheet(route=route).route, random.Random(1)
    for _ in range(25):
        boxes = chance.sample(route.numbers * 2, chance.randint(1, 2 * len(route.numbers)))
        sheet, dice = Sheet.with_open(boxes, route=route), chance.choices(route.faces, k=3)
        view = View(HintWidget(dice, sheet=sheet, hints=hints))
        while view.screen["hints"]["hidden"]:
            view.do("reveal")
        offered, best = set(), set()
        for line in view.screen["hints"]["lines"]:
            parts = [[way for way in part["ways"] if not way["blocked"]] for part in line["parts"]]
            for ways in product(*filter(None, parts)):
                move = sorted(value(dice, way) for way in ways)
                offered |= {part for size in (1, 2, 3) for part in combinations(move, size)}
                best |= {tuple(move)} if line["mark"] == "best" else set()
        legal = {move.numbers for move in sheet.legal_moves(dice)}
        assert offered >= legal if hints == "ask" else offered == legal  # See test_hidden_answers.
        assert len(view.lines) <= 5
        assert hints != "best" or not offered or rank_moves(sheet, dice)[0].move.numbers in best
        view.widget.close()


def value(dice, way):
    """By the dice that a tap on it picks."""
    return value_of([dice[place] for place in way["places"]], way["equation"]["signs"])


@pytest.mark.parametrize(
    ("route", "dice", "tap", "sentence", "tries"),
    [
        ("minus", (4, 7, 9), (5, [0, 2], 0, "-"), "That would go below zero.", []),
        ("minus", (4, 7, 9), (6, [0, 1, 2], 0, "-+"), "That would go below zero.", []),
        ("minus", (4, 7, 9), (6, [2, 0], 0, "-"), "Not quite.", ["9 − 4"]),
        ("minus", (4, 7, 9), (5, [2, 0], 0, "+"), "That is more than 12. Try 9 − 4.", ["9 + 4"]),
        ("times", (3, 3, 5), (8, [0, 1], 0, "*"), "Your sheet has no box for that.", ["3 × 3"]),
        ("times", (3, 3, 5), (6, [0, 1], 0, "+"), "You can’t do that right now.", []),
        ("teens", (4, 7, 9), (8, [0], 0, ""), "Your sheet has no box for that.", []),
    ],
)
def test_a_wrong_tap_gets_a_kind_sentence(route, dice, tap, sentence, tries):
    view = rolled(route, dice)
    view.tap(*tap)
    assert view.verdict.startswith(sentence)
    assert [tried.question for tried in view.widget.tries] == tries


@pytest.mark.parametrize("route", ROUTES)
def test_a_person_and_a_computer_on_other_routes_play_to_the_end(route):
    sheets = {"Ada": Sheet(rows=1, route=route), "Robot": Sheet(rows=1, route="minus")}
    view = View(
        EverestWidget(["Ada", Computer("Robot", level="best")], seed=2, sheet=sheets, hints="best")
    )
    view.play_everest()
    view.do("review")
    assert all(said(verdict) for each in view.match["review"] for verdict in each["verdicts"])
    assert all(tried.right and tried.player == "Ada" for tried in view.widget.tries)
    assert view.download().decode() == text(view.widget.game)
    view.do("again")
    assert dict(view.widget.sheets) == sheets


def test_each_seat_chooses_a_route_and_the_teachers_own_is_among_them():
    view = View(EverestWidget(sheet=Sheet(route=EVENS)))
    offered = view.screen["set_up"]
    assert (offered["route"], said(offered["routes"][-1]["title"])) == ("own-1", "Our own: 2 to 24")
    assert start(view, Ada="times", Emil="own-1") == {
        "Emil": EVENS,
        "Ada": Sheet(route="times").route,
    }
    view.do("set_up")
    assert view.screen["set_up"]["seat_routes"] == ["own-1", "times"]


def test_a_lock_keeps_each_names_route():
    sheets = {"Ada": Sheet(route="ten"), "Emil": Sheet(route=EVENS)}
    view = View(EverestWidget(list(sheets), sheet=sheets, locked=True))
    assert start(view, Ada="times", Emil="times") == {name: s.route for name, s in sheets.items()}


def test_real_dice_and_how_to_play_follow_the_route():
    view = View(EverestWidget(["Ada"], sheet=Sheet(route="times"), real_dice=True))
    assert (view.match["faces"], view.send("throw", dice=[1, 2, 3])["outcome"]) == (
        [2, 2, 3, 4, 5, 6],
        "refused",
    )
    view.do("how_to_play")
    shown = view.match["how_to_play"]
    assert (shown["sides"], "multiply" in said(shown["rules"])) == ([2, 2, 3, 4, 5, 6], True)
    assert "×" in written(shown["lines"][-1]["parts"][0]["ways"][0]["equation"])


def test_the_projectors_dice_follow_its_sheet():
    view = View(HintWidget(sheet=Sheet(route="teens")))
    seen = set(view.widget.dice)
    for _ in range(60):
        view.do("roll")
        seen |= set(view.traits["dice"])
    assert sorted(seen) == view.screen["faces"] == [4, 5, 6, 7, 8, 9]
    for bad in (
        lambda: setattr(view.widget, "dice", [1, 2, 3]),
        lambda: HintWidget([1], sheet=view.widget.sheet),
    ):
        with pytest.raises(TraitError, match="whose faces are 4, 5, 6, 7, 8, 9"):
            bad()
    view.widget.dice, view.widget.sheet = (9, 9, 9), None
    assert (view.widget.dice, view.traits["dice"]) == ((2, 3, 5), [2, 3, 5])


def test_the_tries_trait_fires_on_wrong_answers_too_and_with_the_cross_made():
    view, heard = rolled("minus", (4, 7, 9), hints="ask"), []
    view.widget.observe(
        lambda c: heard.append((c.new[-1].right, len(view.widget.sheets["Ada"].open))), "tries"
    )
    view.tap(6, [2, 0], 0, "-")
    view.tap(5, [2, 0], 0, "-")
    assert heard == [(False, 24), (True, 23)]
    first = view.widget.game.tries[0]
    assert (first.player, first.question, first.answer, first.shown) == ("Ada", "9 − 4", 6, False)
    assert first.time.utcoffset() == timedelta(0)
    with pytest.raises(TraitError, match="read-only"):
        view.widget.tries = ()


def test_a_right_sum_that_is_undone_and_tapped_again_is_one_try():
    view = rolled("classic", (2, 3, 5))
    for places in ([1, 2], [2, 1]):
        assert view.tap(8, places)["outcome"] == "done"
        view.do("undo")
    assert len(view.widget.tries) == 1


def test_missed_tries_can_be_practised_and_a_practice_has_tries_too():
    game = rolled("minus", (4, 4, 9))
    game.tap(1, [0, 1], 0, "-")
    game.tap(1, [2, 0, 1], 0, "+-")
    view, heard = View(PracticeWidget("Ada", questions=[t.question for t in game.widget.tries])), []
    view.widget.observe(lambda change: heard.append(change.new[-1]), "tries")
    for answer in (3, 0):
        view.answer([answer])
    view.do("next")
    view.answer([9])
    assert [(t.question, t.right) for t in heard] == [
        ("4 − 4", False),
        ("4 − 4", True),
        ("9 + 4 − 4", True),
    ]
