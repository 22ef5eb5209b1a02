"""Jackpot's board."""

from collections import Counter

from ..._rules.calculation import Calculation, joined_by
from ..._rules.jackpot import FIELDS, JACKPOT, ROUNDS, THROWS, JackpotMatch
from ..._rules.players import Level
from ..._rules.splits import check_answer
from ..hints import Known, line, panel, part
from ..messages.game import Frequency, JackpotView
from ..messages.parts import Hints, Note, equation, note, who
from .board import Board, LastMove, Touch

_TOP = ROUNDS + 5  # The other players end at a camp, well below the winners.


class JackpotBoard(Board[JackpotMatch]):
    rules = JackpotMatch
    rules_key = "rules_jackpot"
    picking = "none"
    unfinished = "answer"

    def view(self) -> JackpotView:
        now = self.match.now
        return {
            "game": "jackpot",
            "counters": list(now.pieces.counters),
            "ring": list(zip(FIELDS, now.pieces.ring, strict=True)),
            "jackpot": JACKPOT,
            "round": min(now.turn // len(self.match.players) + 1, ROUNDS),
            "rounds": ROUNDS,
            "frequencies": self._frequencies() if self.match.is_over else [],
        }

    def climbs(self) -> list[tuple[int, int]]:
        """A step for each turn, and the rest of the way for the winners."""
        now, seats = self.match.now, len(self.match.players)
        turns = [len(range(seat, now.turn, seats)) for seat in range(seats)]
        return [(_TOP if seat in now.winners else had, _TOP) for seat, had in enumerate(turns)]

    def _frequencies(self) -> list[Frequency]:
        rolled = Counter(sum(ended.dice) for _, ended in self.match.turns())
        return [
            {"total": total, "rolled": rolled[total], "expected": rolled.total() * n / len(THROWS)}
            for total, n in Counter(map(sum, THROWS)).items()
        ]

    def hints(self, *, coached: bool, known: Known, can_pick: bool) -> Hints:
        dice = self.match.dice
        ways = [roll for roll in THROWS if sum(roll) == sum(dice)]
        others = [part(joined_by("+", roll)) for roll in ways if roll != dice]
        pairs = [line(*others[start : start + 2]) for start in range(0, len(others), 2)]
        footer = note("roll_footer", count=len(ways), rolls=len(THROWS))
        lines = [line(part(joined_by("+", dice))), *pairs]
        # The other rolls with the same sum, and how many they are, would tell which sum it is.
        if known is not None:
            return panel(note("ways_roll"), lines[:1])
        return panel(note("ways_roll"), lines, footer)

    def task(self, *, has_moved: bool) -> Note:
        return note("ask_jackpot")

    def can_go_on(self) -> bool:
        return True

    def tried(self, touch: Touch) -> Calculation:
        return joined_by("+", self.match.dice)

    def tap(self, touch: Touch) -> None:
        check_answer(self.tried(touch), touch.target, self.match.dice)
        self.match.end_turn()

    def computer_touch(self, level: Level) -> Touch:
        return Touch([0, 1], sum(self.match.dice))

    def computer_taps(self, level: Level) -> int:
        return 1

    def last_move(self) -> LastMove | None:
        if not (ended := self.match.now.ended):
            return None
        seat = self.match.seat_of(ended)
        name, total = who(seat), sum(ended.dice)
        won = ended.pieces.counters[seat] - self.match.log.states[-2].pieces.counters[seat]
        if total != JACKPOT:
            news = note("news_placed", name=name, number=total)
        else:
            news = note("news_jackpot" if won else "news_jackpot_empty", name=name, count=won)
        return LastMove(news, equation(joined_by("+", ended.dice)))
