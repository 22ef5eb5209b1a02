"""Each related game, played to its end by clicks."""

import re

from playwright.sync_api import expect

from tests.browser.relatives import centennial_tap, jackpot_tap, neighbour_tap


def start(show, game, *names):
    board = show("EverestWidget(seed=4)")
    board.root.get_by_role("radio", name=game).check()
    board.set_up(*names)
    board.tap("How to play")
    expect(board.root.locator(".ew-rules li")).to_have_count(4)
    board.tap("Back")
    return board


def play(board, plain, next_tap):
    board.play_to_the_end(next_tap)
    for winner in plain.ask("w.game.winners"):
        expect(board.root.locator(".ew-turn h2")).to_contain_text(winner)


def test_centennial(show, plain):
    board = start(show, "Centennial", "Ada", "Emil")
    play(board, plain, centennial_tap)
    assert max(plain.ask("list(w.game.positions.values())")) == 23


def test_jackpot(show, plain):
    board = start(show, "Jackpot", "Ada", "Emil")
    play(board, plain, jackpot_tap)
    expect(board.root.get_by_role("img", name="The sum")).to_have_count(11)
    expect(board.root.get_by_role("img", name="The sum 7")).to_have_accessible_name(
        re.compile("expected 3.3$")
    )


def test_help_your_neighbour(show, plain):
    board = start(show, "Help Your Neighbour", "Ada", "Emil", "Nora")
    play(board, plain, neighbour_tap)
    assert min(plain.ask("list(w.game.counters.values())")) == 0
    expect(board.root.locator(".ew-neighbours")).to_contain_text(re.compile(r"\d − \d = 0"))
