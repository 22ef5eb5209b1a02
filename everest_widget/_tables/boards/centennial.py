"""Centennial's board."""

from itertools import takewhile

from ..._rules.calculation import joined_by
from ..._rules.centennial import TRACK, CentennialMatch
from ..._rules.dice import Dice, places_of
from ..._rules.errors import Refusal
from ..._rules.players import Level
from ..._rules.splits import check_answer, groups, ways_to_make
from ..hints import Known, line, panel, part
from ..messages.game import CentennialView
from ..messages.parts import Hints, Note, equation, note, who
from ..off_the_sheet import off_the_sheet
from .board import Board, LastMove, Touch

_SUMMIT = TRACK.index(max(TRACK))


class CentennialBoard(Board[CentennialMatch]):
    rules = CentennialMatch
    rules_key = "rules_centennial"
    look_again = "look_again_step"
    ask_near = "near_step"

    @property
    def _number(self) -> int:
        return TRACK[self.match.step]

    @property
    def _row(self) -> int:
        return int(self.match.step > _SUMMIT)

    def _places(self, group: Dice) -> list[int]:
        return places_of(group, self.match.dice, range(len(self.match.dice)))

    def _is_next(self, touch: Touch) -> bool:
        return (touch.target, touch.row) == (self._number, self._row)

    def view(self) -> CentennialView:
        steps = list(self.match.now.pieces.taken)
        return {"game": "centennial", "track": list(TRACK), "steps": steps}

    def climbs(self) -> list[tuple[int, int]]:
        return [(taken, len(TRACK)) for taken in self.match.now.pieces.taken]

    def wanted(self) -> list[int]:
        return [self._number]

    def hints(self, *, coached: bool, known: Known, can_pick: bool) -> Hints:
        # Only the right ways, even without their sums, would give the answer away.
        right = [way.terms for way in ways_to_make(self._number, self.match.dice)]
        ways = right if known is None else groups(self.match.dice)
        alone = [way for way in ways if len(way) == 1]
        rows = ([alone] if alone else []) + [[way] for way in ways if len(way) > 1]
        lines = [line(*(part(joined_by("+", way), self._places(way)) for way in r)) for r in rows]
        footer = note("make_footer") if right else self.stuck()
        return panel(note("ways_make", number=self._number), lines, footer)

    def task(self, *, has_moved: bool) -> Note:
        return note("ask_centennial_more" if has_moved else "ask_centennial", number=self._number)

    def stuck(self) -> Note:
        return note("no_step", number=self._number)

    def can_go_on(self) -> bool:
        return bool(ways_to_make(self._number, self.match.dice))

    def tap(self, touch: Touch) -> None:
        number, dice = self._number, self.faces(touch.places)
        if len(dice) > 1:  # The sum is judged first, wherever on the track it was tapped.
            if sum(dice) > max(TRACK):
                raise off_the_sheet(self.calculation(touch), [number], self.match.route)
            check_answer(self.calculation(touch), touch.target, self.match.dice)
            if touch.target != number:
                message = f"{touch.target} is not the next step."
                raise Refusal(message, "right_but_needs", answer=touch.target, number=number)
        if not self._is_next(touch):
            raise Refusal("Steps are taken in order.", "in_order", number=number)
        if not dice and number not in self.match.dice:
            raise Refusal("No dice are picked.", "pick_first")
        self.match.advance(dice or [number])

    def computer_touch(self, level: Level) -> Touch | None:
        ways = ways_to_make(self._number, self.match.dice)
        return Touch(self._places(ways[0].terms), self._number, self._row) if ways else None

    def computer_taps(self, level: Level) -> int:
        ahead, dice = TRACK[self.match.step :], self.match.dice
        return len(list(takewhile(lambda number: ways_to_make(number, dice), ahead)))

    def last_move(self) -> LastMove | None:
        now = self.match.now
        position = now.ended if now.ended and now.winners else now
        if not (group := position.pieces.last):
            return None
        name = who(self.match.seat_of(position))
        news = note("news_stepped", name=name, number=sum(group))
        return LastMove(news, equation(joined_by("+", group)) if len(group) > 1 else None)
