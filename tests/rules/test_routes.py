"""Routes, a sheet for each player, and scripted rolls."""

import json
import pickle
from dataclasses import FrozenInstanceError, asdict
from datetime import datetime, timezone
from itertools import combinations_with_replacement

import pytest

from everest_widget import Game, IllegalMoveError, Jackpot, Route, Sheet, Try
from tests.rules.playing import SAMPLES, played, seen
from tests.rules.routes import NAMED, moves_on, random_route
from tests.support.games import as_version_2, inner, text

EVENS = Route(faces=[2, 4, 6, 8, 10, 12], numbers=range(2, 25, 2))


def mixed(**options):
    sheets = {"Ada": Sheet(route="minus"), "Emil": Sheet(rows=1, route=EVENS), "Nora": Sheet()}
    return Game(list(sheets), seed=1, sheet=sheets, **options)


def test_a_route_is_a_frozen_value_and_the_default_is_everest():
    assert Route() == Sheet().route == Route(faces=[6, 5, 4, 3, 2, 1], numbers=range(12, 0, -1))
    assert (Route().faces, Route().numbers) == ((1, 2, 3, 4, 5, 6), tuple(range(1, 13)))
    assert len({Route(), Route(), EVENS, pickle.loads(pickle.dumps(EVENS))}) == 2
    with pytest.raises(FrozenInstanceError):
        EVENS.operations = "*"
    assert Sheet(route="minus") != Sheet() == Sheet(route=Route())
    for sheet in (Sheet(rows=1, route="ten"), Sheet.with_open([4, 4], route=EVENS)):
        assert eval(repr(sheet)) == sheet


@pytest.mark.parametrize("name", NAMED)
def test_a_named_route_passes_the_checks_of_a_teachers_own(name):
    route = Sheet(route=name).route
    assert Route(**asdict(route)) == route


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Route(numbers=[5, 19, 20]), "No roll of these dice can make 19, 20"),
        (lambda: Route(operations="*"), "can make 7, 11"),
        (lambda: Route(numbers=[3, 4, 3]), "box 3 is repeated"),
        (lambda: Route(operations="/"), "operations must be one of .*, not '/'"),
        (lambda: Route(faces=[1, 2, 3]), "6 sides, not 3"),
        (lambda: Route(faces=[1, 2, 3, 4, 5, 13]), "from 1 to 12, not 13"),
        (lambda: Route(numbers=[]), "1 to 12 numbers, not 0"),
        (lambda: Route(numbers=range(1, 14)), "1 to 12 numbers, not 13"),
        (lambda: Route(numbers=[0], operations="+-"), "from 1 up, not 0"),
        (lambda: Route(numbers=12), "must be a list"),
        (lambda: Sheet(route="Times"), "route must be a Route or one of 'ten'"),
        (lambda: Sheet.with_open([7], route="times"), "no box for 7"),
        (lambda: Sheet(route=EVENS).legal_moves([3]), "one of 2, 4, 6, 8, 10, 12, not 3"),
        (lambda: Game(["Ada", "Emil"], sheet={"Ada": Sheet()}), "no Sheet for 'Emil'"),
        (lambda: Game(["Ada"], sheet={"Ada": Sheet(), "Per": Sheet()}), "'Per', who is not"),
        (lambda: Game(["Ada"], sheet={"Ada": "minus"}), "must be a Sheet"),
        (lambda: mixed(rolls=[(4, 7, 9), (2, 3, 4)]), r"rolls\[1\], for Emil: .* not 3"),
        (lambda: Game(["Ada"], rolls=(2, 3, 5)), r"rolls\[0\].* must be a list"),
        (lambda: mixed().roll([2, 3, 5]), "from 4 to 9, not 2"),
    ],
)
def test_what_is_refused_names_the_cause(make, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        make()


def test_the_reference_counts_of_moves():
    assert len(Sheet(route="minus").legal_moves([4, 7, 9])) == 17
    assert len(Sheet(route="times").legal_moves([2, 3, 5])) == 12


@pytest.mark.parametrize("route", [*NAMED, *(random_route(seed, 12) for seed in range(9))])
def test_the_legal_moves_are_those_of_a_brute_force(route):
    for sheet in (Sheet(route=route), Sheet(rows=1, route=route)):
        for dice in combinations_with_replacement(set(sheet.route.faces), 3):
            moves = [move.numbers for move in sheet.legal_moves(dice)]
            assert sorted(moves) == sorted(moves_on(sheet.open, dice, sheet.route.operations))


def test_the_seed_picks_a_side_of_each_players_own_dice():
    game, classic = mixed(), Game(["Ada"], seed=1)
    for _ in range(9):
        faces = game.sheets[game.current_player].route.faces
        assert game.roll() == tuple(faces[side - 1] for side in classic.roll())
        game.end_turn()
        classic.end_turn()


def test_a_cross_finds_its_own_signs():
    game = mixed()
    game.roll([4, 7, 9])
    with pytest.raises(IllegalMoveError, match="make 13 or 5, not 6"):
        game.cross(6, dice=[4, 9])
    game.cross(6)
    assert json.loads(text(game))["actions"][-1] == ["cross", 6, [9, 4, 7], "top", "+-"]


def test_scripted_rolls_come_first_and_outlast_undo_and_saving(tmp_path):
    game = mixed(rolls=[(4, 7, 9), (12, 12, 2)])
    game.roll([5, 5, 5])
    game.undo()
    assert game.roll() == (4, 7, 9)
    game.save(tmp_path / "game.json")
    game, unscripted = Game.load(tmp_path / "game.json"), mixed()
    unscripted.roll()
    rolls = [[(each.end_turn(), each.roll())[1] for _ in range(2)] for each in (game, unscripted)]
    assert (rolls[0][0], rolls[0][1]) == ((12, 12, 2), rolls[1][1])
    assert inner(game).rematch().rolls == ()


@pytest.mark.parametrize("actions", [0, 8, 10_000])
def test_a_game_on_mixed_routes_is_saved_whole(actions, tmp_path):
    game = played(mixed(), actions)
    game.save(tmp_path / "game.json")
    assert repr(seen(Game.load(tmp_path / "game.json"))) == repr(seen(game))
    assert game.is_over == (actions > 8)


def test_the_version_2_sample_loads_whole_and_saves_whole(tmp_path):
    sample = SAMPLES.with_name("v2") / "everest-routes.json"
    game = Game.load(sample)
    assert repr(game.sheets["Ada"].route) == repr(Sheet(route="minus").route)
    assert (game.sheets["Emil"], game.history[0].numbers) == (Sheet(rows=1, route=EVENS), (5, 7))
    time = datetime(2026, 3, 2, 9, 15, tzinfo=timezone.utc)
    assert game.tries[0] == Try("Ada", "9 − 4", 6, right=False, shown=True, time=time, first=False)
    assert (inner(game).climbers[0], game.roll()) == ("fox", (12, 12, 2))
    game.undo()
    game.save(tmp_path / "again.json")
    assert as_version_2((tmp_path / "again.json").read_bytes()) == json.loads(sample.read_bytes())


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda file: file["actions"][1].append("++"), "too many items"),
        (lambda file: file["actions"][1].__setitem__(4, "*"), "no calculation such as 9 × 4"),
        (lambda file: file["actions"][1].__setitem__(2, [4, 9]), "4 − 9 goes below zero"),
        (lambda file: file["players"][0]["route"].update(numbers=[99]), "can make 99"),
        (lambda file: file["tries"][0].pop("id"), "try with no 'id'"),
        (lambda file: file["tries"][0].update(time="2026-03-02T09:15:00"), "time must be like"),
        (lambda file: file["tries"][0].update(id=file["tries"][1]["id"]), "an id of its own"),
        (lambda file: file["tries"][0].update(turn=-1), "A try's turn"),
        (lambda file: file["players"][0].update(start=[[1]]), "first player has a start"),
        (lambda file: file.update(questions=["1 + 1"]), "has no questions"),
    ],
)
def test_an_unsound_version_2_file_names_the_cause(change, cause, tmp_path):
    file = json.loads((SAMPLES.with_name("v2") / "everest-routes.json").read_bytes())
    change(file)
    (tmp_path / "game.json").write_text(json.dumps(file))
    with pytest.raises(ValueError, match=cause):
        Game.load(tmp_path / "game.json")


def test_a_route_given_as_a_sheet_is_told_how_to_make_one():
    with pytest.raises(TypeError, match=r"Sheet\(route='minus'\)"):
        Game(["Ada"], sheet="minus")


def test_the_related_games_keep_their_own_dice(tmp_path):
    file = json.loads(text(Jackpot(["Ada", "Emil"]))) | {"version": 2}
    file["players"][0]["route"] = json.loads(text(mixed()))["players"][0]["route"]
    (tmp_path / "game.json").write_text(json.dumps(file))
    with pytest.raises(ValueError, match="jackpot game has no routes"):
        Jackpot.load(tmp_path / "game.json")
