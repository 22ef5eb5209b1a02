"""The dice, the sheet and the hint panel, linked to each other and to a board."""

import json
import re
from itertools import combinations_with_replacement

import pytest
from ipywidgets import SelectMultiple
from traitlets import TraitError, dlink, link

from everest_widget import (
    DiceWidget,
    EverestWidget,
    HintWidget,
    Route,
    Sheet,
    SheetWidget,
    expected_turns,
)
from everest_widget._rules.players import CLIMBERS
from everest_widget._rules.route import ROUTES
from everest_widget._words import words
from tests.support.client import said
from tests.widgets.view import Comm, View


def test_parts_follow_a_board_whose_players_have_different_dice_and_wait_between_rolls():
    board = EverestWidget(["Ada", "Emil"], sheet={"Ada": Sheet(), "Emil": Sheet(route="teens")})
    dice, sheet, panel = DiceWidget(), SheetWidget(), View(HintWidget())
    dlink((board, "dice"), (dice, "dice"))
    dlink((dice, "dice"), (panel.widget, "dice"))
    dlink((board, "current_player"), (sheet, "sheet"), lambda name: board.sheets[name])
    dlink((sheet, "sheet"), (panel.widget, "sheet"))
    assert (dice.dice, panel.lines) == (None, [])
    assert said(panel.screen["hints"]["footer"]) == "Roll the dice to see the ways here."
    board.game.roll([2, 3, 5])
    board.game.end_turn()
    board.game.roll([7, 8, 9])
    assert panel.lines[1][0] == "7+8=15"
    for _ in range(2):
        board.game.undo()
    assert (dice.dice, panel.lines[-1]) == ((2, 3, 5), ["2+3+5=10"])


def test_a_panel_that_waits_can_still_roll():
    view = View(HintWidget(None))
    view.do("roll")
    assert len(view.widget.dice) == 3


@pytest.mark.parametrize("route", ["classic", "teens", Route(faces=[4] * 6, numbers=[4])])
def test_a_roll_shows_the_routes_faces_and_puts_the_picked_dice_back(route):
    dice, seen = DiceWidget(route=route), set()
    for _ in range(100):
        dice.picked = [2, 0]
        assert (dice.roll(), dice.picked) == (dice.dice, ())
        seen |= set(dice.dice)
    assert seen == set(Sheet(route=route).route.faces)


def test_it_rolls_as_many_dice_as_it_was_made_with():
    dice = DiceWidget([1, 2])
    dice.dice = []
    assert (dice.dice, len(dice.roll())) == (None, 2)


def test_picks_go_both_ways_and_new_dice_end_them():
    comm, places = Comm(dice := DiceWidget()), SelectMultiple(options=[0, 1, 2])
    link((dice, "picked"), (places, "value"))
    comm.write(picked=[2, 0])
    assert (dice.picked, places.value) == ((2, 0), (2, 0))
    places.value = [1]
    assert comm.traits["picked"] == [1]
    comm.write(dice=[6, 6])
    assert (dice.dice, comm.traits["picked"], places.value) == ((6, 6), [], ())


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("dice", [0, 1, 2], "from 1 to 12, not 0"),
        ("dice", [1] * 4, "1 to 3 dice"),
        ("dice", "235", "must be a list"),
        ("picked", [3], "from 0 to 2, not 3"),
        ("picked", [1, 1], "only once"),
        ("picked", 1, "must be a list"),
    ],
)
def test_bad_dice_and_picks_name_the_cause_and_change_nothing(name, value, cause):
    comm = Comm(dice := DiceWidget())
    with pytest.raises(ValueError, match=cause):
        setattr(dice, name, value)
    with pytest.raises(TraitError, match=cause):
        dice.set_state({name: value})
    assert (dice.dice, dice.picked) == ((2, 3, 5), ())
    assert comm.sent[-1]["state"] == {name: getattr(dice, name)}


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: DiceWidget((7, 8, 9)), "from 1 to 6"),
        (lambda: DiceWidget(route="plus"), "route"),
        (lambda: DiceWidget(None, picked=[0]), "no dice to pick"),
        (lambda: SheetWidget("minus"), r"Sheet\(route='minus'\)"),
        (lambda: SheetWidget().on_tap(None), "takes a function"),
    ],
)
def test_bad_arguments_name_the_cause(make, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        make()


def test_a_tap_on_a_sheet_is_reported_and_crosses_nothing():
    comm, taps = Comm(sheet := SheetWidget()), []
    sheet.on_tap(lambda number, row: 1 / 0)
    sheet.on_tap(lambda number, row: taps.append((number, row)))
    for message in ({"number": 8, "row": 1}, {"number": 8, "row": 2}, {"number": 3, "row": 0}):
        comm.post(message)
    assert (taps, sheet.sheet) == ([(8, "bottom"), (3, "top")], Sheet())
    assert comm.sent[-1]["content"] == {"error": "ZeroDivisionError: division by zero"}


@pytest.mark.parametrize("sheet", [Sheet(rows=1).after([3]), Sheet.with_open([13], route="teens")])
def test_a_sheet_that_the_browser_copies_to_another_widget_arrives_whole(sheet):
    synced = Comm(SheetWidget(sheet)).traits["sheet"]
    for target in (Comm(SheetWidget()), View(HintWidget())):
        target.write(sheet=synced)
        assert target.widget.sheet == sheet
        assert json.loads(json.dumps(target.widget.get_state("sheet"))) == {"sheet": synced}


def test_a_forged_sheet_is_put_back():
    comm = Comm(SheetWidget())
    with pytest.raises(TraitError, match="distinct numbers"):
        comm.widget.set_state({"sheet": comm.traits["sheet"] | {"open": [[99]]}})
    assert comm.widget.sheet == Sheet()
    comm.write(sheet=None)
    assert comm.traits["sheet"]["numbers"] == list(range(1, 13))


@pytest.mark.parametrize(
    ("kind", "most"), [(DiceWidget, 0.25), (SheetWidget, 0.25), (HintWidget, 0.55)]
)
def test_a_part_does_not_carry_the_boards_script(kind, most):
    part, board = (json.dumps(each().get_state()) for each in (kind, EverestWidget))
    assert len(part) < most * len(board)


def test_the_hint_panel_has_every_sentence_that_its_script_names():
    state = HintWidget().get_state()
    starts = tuple(re.findall(r"`(\w+_)\$\{", state["_esm"]))
    keys = words("en", "board")
    named = {key for key in keys if f'"{key}"' in state["_esm"] or key.startswith(starts)}
    # The script shares code with the board, and some of its other strings look like keys.
    only_a_boards = {"how_to_play", "real_dice", "save_failed", "not_me", "share"}
    only_a_boards |= {"game_offered", "new_game"}
    only_a_boards |= {f"climber_{climber}" for climber in CLIMBERS}
    not_keys = {"practice", "download", "done", "right", "again", "long"}
    assert named - set(state["_words"]["sentences"]) == only_a_boards | not_keys


@pytest.mark.parametrize("route", ROUTES)
def test_the_hint_panel_has_every_sentence_that_python_names(route):
    panel = HintWidget(None, sheet=Sheet(route=route), hints="best")
    expected_turns(panel.sheet)  # Waits for the coach.
    numbers, faces = panel.sheet.route.numbers, sorted(set(panel.sheet.route.faces))
    for dice in (None, *combinations_with_replacement(faces, 3)):
        for boxes in (numbers * 2, numbers[::2], numbers[-1:]):
            panel.sheet, panel.dice = Sheet.with_open(boxes, route=route), dice
            state = panel.get_state(["_state", "_words"])
            named = re.findall(r'"key": "(\w+)"', json.dumps(state["_state"]))
            assert set(named) <= set(state["_words"]["sentences"])
