"""With `hints="ask"`, nothing on the screen gives an answer away."""

import random

import pytest

from everest_widget import Centennial, HintWidget, Jackpot, Sheet
from tests.rules.routes import NAMED
from tests.support.client import written
from tests.tables.playing import rolled
from tests.widgets.view import View


def ways(lines):
    return [way for line in lines for part in line["parts"] for way in part["ways"]]


def test_a_die_is_not_greyed_for_the_box_that_a_hidden_sum_would_take():
    client, _ = rolled((2, 3, 5), Sheet(rows=1))
    assert client.lines[1] == ["2+3=?", "5=5"]


@pytest.mark.parametrize("route", NAMED)
def test_the_panel_is_the_same_whichever_boxes_the_hidden_sums_have(route):
    route, chance = Sheet(route=route).route, random.Random(1)
    for _ in range(40):
        dice = chance.choices(route.faces, k=3)
        for_dice = [n for n in route.numbers * 2 if n in dice and chance.random() < 0.5]
        others = [n for n in route.numbers * 2 if n not in dice]
        sheets = [Sheet.with_open(for_dice + chance.sample(others, 3), route=route) for _ in "ab"]
        first, second = (rolled(dice, sheet)[0].match["hints"]["lines"] for sheet in sheets)
        assert first == second
        assert all(
            way["equation"]["answer"] is None for way in ways(first) if way["equation"]["signs"]
        )


@pytest.mark.parametrize("hints", ["ask", "reveal", "off"])
def test_how_to_play_keeps_its_answers_too(hints):
    client, _ = rolled((2, 3, 5), Sheet(rows=1), hints)
    client.do("how_to_play")
    sums = [way["equation"] for way in ways(client.match["how_to_play"]["lines"])]
    assert {each["answer"] for each in sums if each["signs"]} == {None}


def test_an_answer_appears_once_it_is_found():
    client, _ = rolled((2, 3, 5), Sheet.with_open([2, 8]))
    client.tap(7, [0, 2])
    assert client.lines[3] == ["3=3 crossed", "2+5=7 crossed"]
    client.tap(8, [1, 2], 1)
    client.do("undo")
    assert [line[-1] for line in client.lines[1:3]] == ["5=5 crossed", "3+5=8"]
    found = [written(each["equation"]) for each in client.match["prompts"]["tried"]]
    assert sorted(found) == ["2 + 5 = 7", "3 + 5 = 8"]


def test_in_the_related_games():
    client, _ = rolled((1, 3), kind=Jackpot)
    assert (client.lines, client.match["hints"]["footer"]) == ([["1+3=?"]], None)
    client, _ = rolled((1, 1, 4), kind=Centennial)
    client.tap(1)
    client.tap(2, [0, 1])
    assert client.lines[1:3] == [["1+1=2"], ["1+4=?"]]


def test_on_the_projector_until_the_dice_change():
    view = View(HintWidget(hints="ask"))
    view.do("show", terms=[5, 3], signs=["+"])
    assert [line[-1] for line in view.lines[2:4]] == ["3+5=8", "2+5=?"]
    assert view.send("show", terms=[6, 6], signs=["+"])["outcome"] == "refused"
    view.write(dice=[3, 3, 5])
    assert "3+5=8" not in str(view.lines)
