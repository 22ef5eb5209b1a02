"""Jackpot's board."""

from collections import Counter
from itertools import product

from ..._rules.dice import FACES, Dice
from ..._rules.jackpot import JACKPOT, ROUNDS, Jackpot
from ..._rules.players import Level
from ..._rules.splits import group_for
from ..hints import equation, line, part
from ..messages import Hints, JackpotView, Note, Tally, note
from .board import Board, Touch

_ROLLS = tuple(product(FACES, repeat=2))


class JackpotBoard(Board[Jackpot]):
    picking = "none"
    unfinished = "answer"
    asks = "ask_jackpot"

    def view(self) -> JackpotView:
        game = self.game
        return {
            "game": "jackpot",
            "counters": list(game.counters.values()),
            "ring": list(game.ring.items()),
            "jackpot": JACKPOT,
            "round": min(game._now.turn // len(game.players) + 1, ROUNDS),
            "rounds": ROUNDS,
            "tallies": self._tallies() if game.is_over else [],
        }

    def _tallies(self) -> list[Tally]:
        rolled = Counter(sum(ended.dice) for _, ended in self.game._turns())
        return [
            {"total": total, "rolled": rolled[total], "expected": rolled.total() * n / len(_ROLLS)}
            for total, n in Counter(map(sum, _ROLLS)).items()
        ]

    def hints(self, *, coached: bool, asking: bool) -> Hints:
        ways = [roll for roll in _ROLLS if sum(roll) == sum(self.dice)]
        others = [part(roll) for roll in ways if roll != self.dice]
        pairs = [line(*others[start : start + 2]) for start in range(0, len(others), 2)]
        return {
            "title": note("ways_roll"),
            "lines": [line(part(self.dice)), *pairs],
            "hidden": 0,
            "footer": note("roll_footer", ways=len(ways), rolls=len(_ROLLS)),
        }

    def can_go_on(self) -> bool:
        return True

    def sum_tried(self, touch: Touch) -> Dice:
        return self.dice

    def tap(self, touch: Touch) -> None:
        group_for(touch.target, self.dice, self.dice)
        self.game.end_turn()

    def computer_touch(self, level: Level) -> Touch:
        return Touch([0, 1], sum(self.dice))

    def last_move(self) -> tuple[Note, str] | None:
        if not (ended := self.game._now.ended):
            return None
        seat = ended.turn % len(self.game.players)
        name, total = self.game.players[seat], sum(ended.dice)
        if total != JACKPOT:
            return note("news_placed", name=name, number=total), equation(ended.dice)
        won = ended.pieces.counters[seat] - self.game._log.positions[-2].pieces.counters[seat]
        key = "news_jackpot" if won else "news_jackpot_empty"
        return note(key, name=name, count=won), equation(ended.dice)
