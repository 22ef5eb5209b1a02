"""Each related game, played to its end by clicks."""

import re
from itertools import combinations

from playwright.sync_api import expect


def start(show, game, *names):
    board = show("EverestWidget(seed=4)")
    board.root.get_by_role("radio", name=game).check()
    board.set_up(*names)
    board.tap("How to play")
    expect(board.root.locator(".ew-rules li")).to_have_count(4)
    board.tap("Back")
    return board


def play(board, notebook, answer):
    while board.look()["main"] != "Play again":
        is_due = board.look()["main"] == "Done" or board.main.is_disabled()
        board.act(answer(board.look()) if is_due else board.main)
    for winner in notebook.ask("w.game.winners"):
        expect(board.root.locator(".ew-turn h2")).to_contain_text(winner)


def test_centennial(show, notebook):
    board = start(show, "Centennial", "Ada", "Emil")

    def step(seen):
        box = board.root.locator("[aria-current=step]")
        number = int(box.get_attribute("aria-label").split(",")[0])
        ways = (way for size in (1, 2, 3) for way in combinations(range(3), size))
        for place in next(w for w in ways if sum(seen["dice"][p] for p in w) == number):
            board.dice.nth(place).click()
        return box

    play(board, notebook, step)
    assert max(notebook.ask("list(w.game.positions.values())")) == 23


def test_jackpot(show, notebook):
    board = start(show, "Jackpot", "Ada", "Emil")

    def field(seen):
        name = re.compile(rf"^(Field )?{sum(seen['dice'])},")
        return board.root.get_by_role("button", name=name)

    play(board, notebook, field)
    expect(board.root.get_by_role("img", name="The sum")).to_have_count(11)
    expect(board.root.get_by_role("img", name="The sum 7")).to_have_accessible_name(
        re.compile("expected 3.3$")
    )


def test_help_your_neighbour(show, notebook):
    board = start(show, "Help Your Neighbour", "Ada", "Emil", "Nora")

    def owner(seen):
        place = seen["free"][0]
        board.dice.nth(place).click()
        name = ["Ada", "Emil", "Nora"][(seen["dice"][place] - 1) // 2]
        return board.root.get_by_role("button", name=f"{name}, owns")

    play(board, notebook, owner)
    assert min(notebook.ask("list(w.game.counters.values())")) == 0
    expect(board.root.locator(".ew-neighbours")).to_contain_text(re.compile(r"\d − \d = 0"))
