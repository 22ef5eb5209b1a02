"""Centennial's board."""

from ..._rules.centennial import TRACK, Centennial
from ..._rules.dice import Dice
from ..._rules.errors import Refusal
from ..._rules.players import Level
from ..._rules.splits import groups, ways_to_make
from ..hints import equation, line, part, places_of
from ..messages import CentennialView, Hints, Note, note
from .board import Board, Touch

_SUMMIT = TRACK.index(max(TRACK))


class CentennialBoard(Board[Centennial]):
    asks = "ask_centennial"
    stuck = "no_step"
    _last_dice: Dice = ()

    @property
    def _step(self) -> int:
        return self.game._now.pieces[self.game._seat]

    def _places(self, group: Dice) -> list[int]:
        return places_of(group, self.dice, range(len(self.dice)))

    def _is_next(self, touch: Touch) -> bool:
        return (touch.target, touch.row) == (TRACK[self._step], self._step > _SUMMIT)

    def view(self) -> CentennialView:
        return {"game": "centennial", "track": list(TRACK), "steps": list(self.game._now.pieces)}

    def prompt_values(self) -> dict[str, str | int]:
        return {"number": TRACK[self._step]}

    def hints(self, *, coached: bool, asking: bool) -> Hints:
        number = TRACK[self._step]
        # Only the right ways, even without their sums, would give the answer away.
        ways = groups(self.dice) if asking else ways_to_make(number, self.dice)
        parts = [part(way, self._places(way)) for way in ways]
        sizes = sorted({len(way) for way in ways})
        lines = [line(*(p for p in parts if len(p["dice"]) == size)) for size in sizes]
        return {
            "title": note("ways_make", number=number),
            "lines": lines if asking else list(map(line, parts)),
            "hidden": 0,
            "footer": note("make_footer") if ways else note("no_step", number=number),
        }

    def can_go_on(self) -> bool:
        return bool(ways_to_make(TRACK[self._step], self.dice))

    def sum_tried(self, touch: Touch) -> Dice:
        return self.faces(touch.places) if self._is_next(touch) else ()

    def tap(self, touch: Touch) -> None:
        number, dice = TRACK[self._step], self.faces(touch.places)
        if not self._is_next(touch):
            raise Refusal("Steps are taken in order.", "in_order", number=number)
        if not dice and number not in self.dice:
            raise Refusal("No dice are picked.", "pick_first")
        if sum(dice) == number or not dice:
            self._last_dice = dice
        self.game.advance(dice=dice or [number])

    def computer_touch(self, level: Level) -> Touch | None:
        number = TRACK[self._step]
        ways = ways_to_make(number, self.dice)
        return Touch(self._places(ways[0]), number, int(self._step > _SUMMIT)) if ways else None

    def last_move(self) -> tuple[Note, str] | None:
        positions = self.game._log.positions
        if len(positions) < 2 or positions[-2].pieces == positions[-1].pieces:
            return None
        seat = positions[-2].turn % len(self.game.players)
        number = TRACK[positions[-1].pieces[seat] - 1]
        shown = equation(self._last_dice) if sum(self._last_dice) == number else ""
        return note("news_stepped", name=self.game.players[seat], number=number), shown
