"""For each related game: pick the dice for the next move, and return what to tap."""

import re
from itertools import combinations

from playwright.sync_api import Locator

from tests.browser.board import Board


def centennial_tap(board: Board) -> Locator:
    seen = board.look()
    if seen["main"] != "Done":
        return board.main
    box = board.root.locator("[aria-current=step]")
    number = int(box.text_content() or "")
    ways = (way for size in (1, 2, 3) for way in combinations(range(3), size))
    for place in next(way for way in ways if sum(seen["dice"][p] for p in way) == number):
        board.dice.nth(place).click()
    return box


def jackpot_tap(board: Board) -> Locator:
    if board.main.is_enabled():
        return board.main
    name = re.compile(rf"^(Field )?{sum(board.look()['dice'])},")
    return board.root.get_by_role("button", name=name)


def neighbour_tap(board: Board) -> Locator:
    if board.main.is_enabled():
        return board.main
    seen = board.look()
    place = seen["free"][0]
    board.dice.nth(place).click()
    name = re.compile(rf"owns .*{seen['dice'][place]}.*, counters")
    return board.root.get_by_role("button", name=name)
