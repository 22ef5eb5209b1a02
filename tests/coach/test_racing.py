"""A pupil's own function: at a board, in a tournament, and the chances to win."""

import random
import sys
from functools import cache
from itertools import product

import pytest

from everest_widget import (
    Computer,
    EverestWidget,
    Game,
    Jackpot,
    Route,
    Sheet,
    simulate,
    tournament,
    win_chances,
)
from everest_widget._coach import lengths
from everest_widget._coach.chances import preparing
from tests.support.waiting import wait_for
from tests.widgets.view import View

BEST = Computer("Best", level="best")


def highest(sheet, dice):
    return max(sheet.legal_moves(dice), key=lambda move: move.numbers[::-1])


def watch(view):
    for _ in range(9):
        if view.match["main"] == "watch":
            view.do("step")


def test_a_function_is_asked_once_for_each_roll_and_plays_the_next_game_too():
    asked = []

    def two_and_three(sheet, dice):
        asked.append(dice)
        return [2, 3] if dice == (2, 3, 5) else None

    game = Game([Computer("Mine", strategy=two_and_three), "Ada"], rolls=[(2, 3, 5)])
    watch(view := View(EverestWidget(game)))
    assert (game.history[0].numbers, asked) == ((2, 3), [(2, 3, 5)])
    view = View(EverestWidget([Computer("Mine", strategy=highest)], sheet=Sheet.with_open([3, 4])))
    for _ in range(2):
        view.play_everest()
        view.do("again")
    assert view.warnings == ""


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        (lambda s, d: 1 / 0, "at `(lambda s, d: 1 / 0"),
        (lambda s, d: (n / 0 for n in d), "ZeroDivisionError"),
        (lambda s, d: sys.exit(), "SystemExit"),
        (lambda s, d: [12], "returned [12]"),
        (lambda s, d: s.legal_moves(d), "one of these moves"),
    ],
)
def test_a_function_that_fails_is_named_with_the_position_and_the_game_is_kept(
    wrong, cause, tmp_path
):
    def run_the_cell(strategy):
        game = Game([Computer("Mine", strategy=strategy), "Ada"], rolls=[(2, 3, 5)], seed=1)
        return View(EverestWidget(game, save_to=tmp_path / "game.json"))

    watch(view := run_the_cell(wrong))
    view.do("hurry")
    for part in ("Mine can’t go on", "(2, 3, 5)", "Sheet()", cause):
        assert part in view.warnings
    loaded = Game.load(tmp_path / "game.json")
    watch(without := View(EverestWidget(loaded)))
    assert ("Mine needs a function" in repr(loaded), without.warnings[:21], loaded.dice) == (
        True,
        "Mine needs a function",
        (2, 3, 5),
    )
    watch(view := run_the_cell(highest))
    assert (view.widget.game.history[0].numbers, view.warnings) == ((10,), "")


def test_a_new_game_is_refused_for_a_computer_that_would_have_no_function():
    view = View(EverestWidget(["Ada", Computer("Mine", strategy=highest)]))
    view.do("set_up")
    for name, outcome in (("Robo", "refused"), ("Mine", "done")):
        seats = [{"name": name, "who": "own"}]
        view.send("start", game="everest", players=seats, youngest=0, short=False)
        assert view.state["reply"]["outcome"] == outcome


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Computer("A", strategy="best"), "must be a function"),
        (lambda: Computer("A", level="best", strategy=highest), "not both"),
        (lambda: Computer("A", level="own"), "level must be"),
        (lambda: Jackpot(["Ada", Computer("A", strategy=highest)]), "only Everest"),
        (lambda: EverestWidget(["Ada", highest]), "plays as a computer"),
        (lambda: tournament([highest]), "must be like"),
        (lambda: tournament({"A": "hard", "B": "best"}), "A must be"),
        (
            lambda: tournament({"A": lambda s, d: [99], "B": "best"}),
            "two players.*\nA: The strategy returned",
        ),
        (lambda: win_chances(Jackpot(["A", "B"])), "Game of Everest"),
    ],
)
def test_bad_input_is_named(make, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        make()


def test_a_tournament_ranks_says_what_is_too_close_and_leaves_out_who_fails():
    players = {
        "<i>": highest,
        "Same": highest,
        "Easy": "easy",
        "Best": "best",
        "Broken": lambda s, d: s.nothing,
    }
    result = tournament(players, games=200, seed=1)
    assert result.standings == ("Best", "<i>", "Same", "Easy")
    assert (
        result.wins["<i>", "Same"],
        result.wins["Best", "Easy"] + result.wins["Easy", "Best"],
    ) == (0.5, pytest.approx(1))
    html = result._repr_html_()
    assert (html.count("Too close to call"), html.count("That cost"), "<i>" in html) == (
        1,
        5,
        False,
    )
    assert "Broken was left out. The strategy failed for the dice" in repr(result)


def test_the_margin_holds_the_true_share_about_19_times_in_20():
    players = {"A": "medium", "B": "random"}
    truth = tournament(players, games=100_000, seed=0).wins["A", "B"]
    found = [tournament(players, games=200, seed=seed)._results["A", "B"] for seed in range(1, 61)]
    assert sum(abs(share - truth) <= margin for share, margin in found) >= 53
    assert max(margin for _, margin in found) < 0.08


def by_brute_force(sheets):
    """The chances of two players, with the first to roll. It shares only the choice of move."""

    @cache
    def outcomes(sheet):
        return [sheet.after(BEST(sheet, dice)) for dice in product(sheet.route.faces, repeat=3)]

    @cache
    def first_wins(ours, theirs):
        def moved(sheet, other):
            return (
                sum(
                    1 - first_wins(other, after) if after.open else 1
                    for after in outcomes(sheet)
                    if after != sheet
                )
                / 216
            )

        we_wait, they_wait = (outcomes(sheet).count(sheet) / 216 for sheet in (ours, theirs))
        return (moved(ours, theirs) + we_wait * (1 - moved(theirs, ours) - they_wait)) / (
            1 - we_wait * they_wait
        )

    return first_wins(*sheets)


@pytest.mark.parametrize("seed", range(5))
def test_the_chances_are_exact(seed):
    luck = random.Random(seed)
    routes = [
        Sheet(route=name).route
        for name in luck.sample(["ten", "classic", "teens", "minus", "times"], 2)
    ]
    sheets = [Sheet.with_open(luck.sample(route.numbers * 2, 4), route=route) for route in routes]
    chances = win_chances(Game(["A", "B"], sheet=dict(zip("AB", sheets, strict=True))))
    assert chances["A"] == pytest.approx(by_brute_force(sheets), abs=2e-6)


def test_a_simulation_agrees_for_three_fresh_sheets():
    a, b, c = (simulate("best", games=40_000, seed=seed) for seed in range(3))
    simulated = [
        ((a <= b) & (a <= c)).mean(),
        ((b < a) & (b <= c)).mean(),
        ((c < a) & (c < b)).mean(),
    ]
    assert list(win_chances(Game(["A", "B", "C"])).values()) == pytest.approx(simulated, abs=0.008)


def test_after_the_roll_the_dice_are_used_best():
    game = Game(["A", "B"], sheet=Sheet.with_open([3, 7]))
    before = win_chances(game)["A"]
    game.roll([1, 1, 2])
    with_dice = win_chances(game)
    game.play([3])
    assert (win_chances(game), before > 0.5) == (with_dice, True)
    game.roll([3, 3, 4])
    assert win_chances(game) == {"A": 0, "B": 1}


def test_work_that_was_begun_in_steps_and_left_does_not_change_the_chances():
    sheets = (Sheet(rows=1, route="teens"),) * 2
    steps = preparing([(sheets, 0)])
    for _ in range(16):
        next(steps)
    game = Game(["A", "B"], sheet=sheets[0])
    meanwhile = win_chances(game)
    lengths._kept.clear()
    assert (win_chances(game), list(steps)) == (meanwhile, [])


def test_a_game_on_three_routes_is_worked_out_once(monkeypatch):
    routes = ("classic", "teens", "minus")
    game = Game(routes, sheet={each: Sheet(rows=1, route=each) for each in routes})
    first = win_chances(game)
    monkeypatch.delattr(lengths.Lengths, "_solve")
    assert win_chances(game) == first


def test_a_route_with_endless_games_is_refused():
    route = Route(numbers=[1, 2, 3, 4, 5, 6, 7, 8, 15, 16, 17, 18])
    with pytest.raises(ValueError, match="too long"):
        win_chances(Game(["A", "B"], sheet=Sheet(route=route)))


def test_the_review_comes_at_once_and_the_chances_after():
    view = View(EverestWidget(["Ada", "Emil"], seed=24))
    view.play_everest()
    view.do("review")
    assert view.match["review"][0]["verdicts"]
    wait_for(lambda: view.do("hello") and view.match["review"][0]["chances"])
    winner, turns = view.match["review"][view.match["winners"][0]], len(view.widget.game.history)
    assert (len(winner["chances"]), winner["chances"][-1]) == (turns + 1, 100)
    assert winner["lucky"]
    assert all(winner["chances"][at] >= winner["chances"][at - 1] for at in winner["lucky"])
