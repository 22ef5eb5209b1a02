"""Random taps on a plain page while its network and server fail. MONKEY_STEPS makes it longer."""

import json
import os
import random
from collections import Counter

from playwright.sync_api import expect

from everest_widget import Game, Sheet
from tests.browser.board import ROWS, Board
from tests.browser.classroom import classroom
from tests.support.games import text
from tests.support.moves import highest_cross
from tests.support.waiting import wait_for

STEPS = int(os.environ.get("MONKEY_STEPS", "120"))
NAMES = ["Ada", "Emil"]


class Monkey:
    """It makes each move on a game of its own too. The page must end up with the same."""

    def __init__(self, board, chance):
        self.board, self.chance, self.misses, self.right = board, chance, 0, set()
        self.may_miss = True  # A miss waits for its answer, and so needs a network.
        self.game = Game(NAMES, seed=3, sheet=Sheet(rows=1))

    def move(self):
        game, board = self.game, self.board
        if game.is_over:
            self.undo()
        elif game.dice and game.legal_moves():
            seen = board.look()
            number, places, row, _ = highest_cross(seen["dice"], seen["free"], seen["sheet"])
            for place in places:
                board.dice.nth(place).click()
            fact = (len(game.history), *sorted(game.dice[p] for p in places))
            is_found = fact in self.right
            if len(places) > 1:  # A right sum counts once in a turn, whatever is undone.
                self.right.add(fact)
            if len(places) > 1 and not is_found and self.may_miss and self.chance.random() < 0.3:
                board.button(f"{number - 1}, top row").or_(
                    board.button(f"{number - 1}, top row, crossed")
                ).click()
                expect(board.prompt).to_contain_text("Not quite")
                self.misses += 1
            board.tap(f"{number}, {ROWS[row]} row")
            game.cross(number, dice=[game.dice[place] for place in places])
        else:
            board.main.click()
            if game.dice:
                game.end_turn()
            game.roll()

    def undo(self):
        if self.game.dice or self.game.history:
            self.board.tap("Undo")
            self.game.undo()

    def check(self):
        game = self.game
        sheets = [[list(sheet.top)] for sheet in game.sheets.values()]
        turn = f"{game.winners[0]} won!" if game.is_over else f"{game.current_player}’s turn"

        def agrees():
            seen = self.board.look()
            free = sorted(seen["dice"][place] for place in seen["free"])
            return (seen["sheets"], seen["turn"], free) == (sheets, turn, sorted(game.unused_dice))

        wait_for(agrees, "the board to agree with the game")
        expect(self.board.notice).to_have_count(0)


def test_no_tap_is_lost_or_doubled_whatever_fails(page, tmp_path):
    chance, done = random.Random(2026), Counter()
    with classroom(tmp_path) as room:
        page.goto(f"{room.url}game/?seed=3&short=1")
        board = Board(page)
        board.set_up(*NAMES)
        monkey = Monkey(board, chance)
        mishaps = {"none": 60, "cut": 8, "up": 8, "down": 8, "restart": 4, "restart unheard": 4}
        for _ in range(STEPS):
            (mishap,) = chance.choices(list(mishaps), list(mishaps.values()))
            monkey.may_miss = mishap in ("none", "cut")
            if mishap == "cut":
                room.network.cut()
            elif mishap == "restart":
                room.kill()
            elif mishap != "none":
                room.network.lost.add("up" if mishap == "up" else "down")
            monkey.undo() if chance.random() < 0.15 else monkey.move()
            if mishap == "restart unheard":
                room.kill()
            if mishap.startswith("restart"):
                room.start()
            if mishap != "none":
                room.network.cut()
            monkey.check()
            if mishap == "none" and chance.random() < 0.08:
                page.reload()
                expect(board.main).to_be_visible()
                monkey.check()
                done["reload"] += 1
            done[mishap] += 1

        board.tap("Menu")
        with page.expect_download() as download:
            board.tap("Download")
    saved = json.loads(download.value.path().read_bytes())
    print(dict(done))
    assert all(done[name] for name in [*mishaps, "reload"])
    assert saved["actions"] == json.loads(text(monkey.game))["actions"]
    assert len(saved["tries"]) == monkey.misses + len(monkey.right)
