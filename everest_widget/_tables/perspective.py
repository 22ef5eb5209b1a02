"""A match as one viewer sees it, and so what that viewer may do. It changes nothing."""

from typing import Any

from .._coach.loader import COACH
from .._rules.calculation import joined_by
from .._rules.match import Match
from .._rules.players import Level
from .._rules.route import signs_of
from .boards import BOARDS
from .boards.board import LastMove, Touch
from .hints import at_level, panel
from .messages.game import Main, MatchView
from .messages.parts import Equation, Hints, Note, equation, note
from .viewer import Viewer


class Perspective:
    def __init__(self, match: Match[Any], viewer: Viewer) -> None:
        self.match, self.viewer = match, viewer
        self.board = BOARDS[match.game](match)

    @property
    def computer(self) -> Level | None:
        """The level of the computer whose turn it is."""
        return None if self.match.is_over else self.match.players[self.match.seat].level

    @property
    def is_viewers_turn(self) -> bool:
        return not self.computer and self.viewer.holds(self.match.seat)

    def needs_coach(self) -> bool:
        is_wanted = "best" in (self.viewer.hints, self.computer) or self.viewer.wants_review
        return self.board.has_coach and is_wanted

    def main(self) -> Main:
        match = self.match
        if not self.viewer.plays:
            return "wait"
        if match.is_over:
            return "again"
        if not self.is_viewers_turn:
            return "watch" if self.computer else "wait"
        if not match.dice:
            return "roll"
        if self.board.can_go_on():
            return self.board.unfinished
        after = (match.seat + 1) % len(match.players)
        return "next" if self.viewer.holds(after) or match.players[after].level else "pass"

    def undo_count(self) -> int:
        """How many actions lie between now and a person's last choice, if that was the viewer's."""
        positions = self.match.log.states
        for count in range(1, len(positions)):
            seat = self.match.seat_of(positions[-1 - count])
            if not self.match.players[seat].level:
                return count if self.viewer.holds(seat) else 0
        return 0

    def hints(self) -> Hints | None:
        level, can_pick = self.viewer.hints, self.is_viewers_turn and not self.match.is_over
        hints = panel(note("ways_idle"), [], note("ways_empty") if can_pick else None)
        if self.match.dice and level != "off":
            coached = level == "best" and COACH.is_ready
            hints = self.board.hints(coached=coached, asking=level == "ask", can_pick=can_pick)
        return at_level(hints, level, self.viewer.revealed)

    def view(self, planned: Touch | None, *, resumed: bool) -> MatchView:
        """`planned` is the tap that a computer is about to make."""
        match, board, now = self.match, self.board, self.match.now
        dice = now.dice or (now.ended.dice if now.ended else (0,) * match.dice_count)
        last, main = board.last_move(), self.main()
        news = last.news if last else None
        if now.dice and not last:
            news = note("news_rolled", name=match.names[match.seat], dice=list(dice))
        return {
            "players": [{"name": each.name, "computer": each.level} for each in match.players],
            "seat": now.winners[0] if now.winners else match.seat,
            "turn": now.turn,
            "winners": list(now.winners),
            "rolled": bool(now.dice),
            "faces": list(match.route.faces),
            "signs": signs_of(match.route),
            "has_minus": any("-" in sheet.route.operations for sheet in match.sheets),
            "dice": list(dice),
            "used": board.used() if now.dice else list(range(len(dice))),
            "picked": planned.places if planned else [],
            "picking": board.picking if self.is_viewers_turn else "none",
            "equation": self._equation(planned, last),
            "main": main,
            "can_undo": self.undo_count() > 0,
            "news": news,
            "prompt": note("resumed")
            if resumed and not match.is_over
            else self._prompt(main, last),
            "look_again": note(board.look_again),
            "hints": self.hints(),
            "how_to_play": board.how_to_play() if self.viewer.wants_how_to_play else None,
            "can_review": match.is_over and board.has_coach,
            "review": board.review() if self.viewer.wants_review and COACH.is_ready else None,
            "board": board.view(),
        }

    def _equation(self, planned: Touch | None, last: LastMove | None) -> Equation | None:
        if planned and self.board.picking != "dice":
            return equation(self.board.calculation(planned)) if len(planned.places) > 1 else None
        if self.match.dice and self.board.picking == "none":
            return equation(joined_by("+", self.match.dice), solved=False)
        return last.equation if last else None

    def _prompt(self, main: Main, last: LastMove | None) -> Note:
        match, board = self.match, self.board
        if self.needs_coach() and not COACH.is_ready:
            return note("coach_loading")
        if match.is_over:
            return note("well_played")
        if match.dice and not last and not board.can_go_on():
            return board.stuck()
        if main in ("watch", "wait"):
            return last.news if last else note("watch", name=match.names[match.seat])
        if main == "roll":
            # Where a tap ends the turn, this is the only chance to say what came of it.
            if last and board.picking == "none":
                return last.news
            return note("throw" if self.viewer.real_dice else "tap_roll")
        return note("all_done") if main in ("next", "pass") else board.task(has_moved=bool(last))
