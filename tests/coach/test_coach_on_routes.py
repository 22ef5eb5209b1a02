"""The coach on every route, against the reference values and a plain recursive solver."""

import random
from collections import Counter
from functools import cache
from itertools import product

import pytest

from everest_widget import (
    Computer,
    Game,
    Route,
    Sheet,
    expected_turns,
    rank_moves,
    review,
    simulate,
)
from everest_widget._coach import ranking
from everest_widget._coach.advice import advise
from tests.rules.routes import NAMED, moves_on, random_route

REFERENCE = {
    "ten": (17.714193888, 10.307501526),
    "classic": (18.452970627, 10.741027263),
    "teens": (22.581063736, 13.296795911),
    "minus": (15.857315543, 9.102653865),
    "times": (21.178718314, 12.435245765),
}
OWN = [random_route(seed, 12) for seed in range(6)]


def plain_solver(route):
    rolls = Counter(tuple(sorted(dice)) for dice in product(route.faces, repeat=3))

    @cache
    def turns(boxes):
        total = useful = 0
        for dice, ways in rolls.items() if boxes else ():
            left = (
                Counter(boxes) - Counter(move) for move in moves_on(boxes, dice, route.operations)
            )
            if after := [turns(tuple(sorted(each.elements()))) for each in left]:
                total, useful = total + ways * min(after), useful + ways
        return (216 + total) / useful if boxes else 0

    return turns


@pytest.mark.parametrize("name", NAMED)
def test_the_reference_values(name):
    turns = [expected_turns(Sheet(rows=rows, route=name)) for rows in (2, 1)]
    assert turns == pytest.approx(REFERENCE[name], abs=1e-9)


@pytest.mark.parametrize("seed", range(24))
def test_random_routes_agree_with_a_plain_solver(seed):
    route, chance = random_route(seed, (3, 8, 12)[seed // 3 % 3]), random.Random(seed)
    turns = plain_solver(route)
    for _ in range(2):
        boxes = tuple(sorted(chance.sample(route.numbers * 2, min(5, 2 * len(route.numbers)))))
        assert expected_turns(Sheet.with_open(boxes, route=route)) == pytest.approx(
            turns(boxes), rel=1e-10
        )


def test_a_box_that_one_roll_in_216_makes():
    assert expected_turns(Sheet(route=Route(numbers=[18]))) == pytest.approx(432, abs=1e-9)


@pytest.mark.parametrize("route", [*NAMED, *OWN])
def test_every_reason_is_true(route):
    route, chance = Sheet(route=route).route, random.Random(1)
    throws = list(product(route.faces, repeat=3))

    def fitting(boxes, dice):
        return {n for move in moves_on(boxes, dice, route.operations) for n in move}

    share = Counter(n for dice in throws for n in fitting(route.numbers, dice))
    for _ in range(600):
        boxes = chance.sample(route.numbers * 2, chance.randint(1, 2 * len(route.numbers)))
        sheet, dice = Sheet.with_open(boxes, route=route), chance.choice(throws)
        fits, moves = fitting(boxes, dice), moves_on(boxes, dice, route.operations)
        if not (advice := advise(sheet, dice)):
            assert not fits
            continue
        best, values = advice.best.numbers, advice.values
        number, other, count = (values.get(name, 0) for name in ("number", "other", "count"))
        is_choice = number in best and other in fits - set(best)
        assert {
            "why_win": sorted(best) == sorted(boxes),
            "why_only": moves == {best},
            "why_all": fits == set(best),
            "why_rare": number in best
            and 1 <= count <= 4
            and abs(share[number] / 21.6 - count) <= 0.5,
            "why_rarest": number in best and share[number] < 21.6,
            "why_pair": len({number, other} & set(best)) == 2
            and max(share[number], share[other]) < 108,
            "why_most": [move for move in moves if len(move) >= count] == [best],
            "why_harder": is_choice and share[number] < share[other],
            "why_twice": is_choice and (boxes.count(number), boxes.count(other)) == (2, 1),
            "why_dice": is_choice and other in route.faces and number not in route.faces,
            "why_plain": best == rank_moves(sheet, dice)[0].move.numbers,
        }[advice.key], (sheet, dice, advice)


@pytest.mark.parametrize("route", [*NAMED, *OWN[:3]])
def test_simulate_meets_the_solver_and_plays_as_the_computers_do(route):
    sheet = Sheet(route=route)
    turns = simulate("best", games=4000, seed=1, sheet=sheet)
    assert abs(turns.mean() - expected_turns(sheet)) < 4 * turns.std() / 4000**0.5 + 1e-9
    assert simulate("random", games=500, seed=1, sheet=sheet).mean() >= turns[:500].mean()
    for name, level in (("best", "best"), ("most", "medium")):
        one_by_one = simulate(Computer("Robot", level=level), games=20, seed=2, sheet=sheet)
        assert list(one_by_one) == list(simulate(name, games=20, seed=2, sheet=sheet))


def test_a_review_on_mixed_routes_accounts_for_each_climb():
    sheets = {name: Sheet(route=name) for name in NAMED} | {"own": Sheet(route=OWN[1])}
    game, easy = Game(list(sheets), seed=3, sheet=sheets), Computer("Robot", level="easy")
    while not game.is_over:
        game.play(easy.choose(game.sheets[game.current_player], game.roll()))
    for name, result in review(game).items():
        climbed = expected_turns(sheets[name]) - expected_turns(game.sheets[name])
        assert climbed == pytest.approx(result.turns + result.luck - result.loss)


def test_solutions_stay_within_their_bound():
    for route in (
        *NAMED,
        *(Route(numbers=range(1, 4 + n % 9), faces=[1, 2, 3, 4, 5, n]) for n in range(1, 13)),
    ):
        expected_turns(Sheet(route=route))
    assert len(ranking._solutions) == 11
    assert max(turns.nbytes for turns in ranking._solutions.values()) * 11 < 47e6
