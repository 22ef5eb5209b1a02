"""A match as one viewer sees it, and so what that viewer may do. It changes nothing.

It holds for one position: after a move, make a new one.
"""

from functools import cached_property
from typing import Any, ClassVar

from .._coach.loader import COACH
from .._rules.dice import places_of
from .._rules.match import Match
from .._rules.players import Level, with_free_climbers
from .._rules.route import signs_of
from .boards import BOARDS
from .boards.board import LastMove, Touch
from .hints import at_level, panel
from .messages.game import HowToPlay, Main, MatchView, PlayerReview, Prompts
from .messages.parts import Hints, Note, note, who
from .turn_tries import TurnTries
from .viewer import Viewer

_USUAL_STEPS = 6  # Of a computer's turn, while its roll is not known.


class Perspective:
    waits_for_roll: ClassVar[bool] = False  # Whether the teacher rolls for everyone.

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

    @property
    def computer_waits(self) -> bool:
        return self.computer == "best" and self.board.has_coach and not COACH.is_ready

    @cached_property
    def can_go_on(self) -> bool:
        return bool(self.match.dice) and self.board.can_go_on()

    @cached_property
    def last_move(self) -> LastMove | None:
        return self.board.last_move()

    @cached_property
    def tries(self) -> TurnTries:
        is_stuck = self.match.dice and not (self.can_go_on or self.last_move)
        return TurnTries(self.board, is_stuck=bool(is_stuck) and not self.computer)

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
        if self.can_go_on:
            return self.board.unfinished
        after = (match.seat + 1) % len(match.players)
        return "next" if self.viewer.holds(after) or match.players[after].level else "pass"

    def undo_count(self) -> int:
        """How many actions to undo to a person's last choice, or 0 if it was another viewer's."""
        positions = self.match.log.states
        for count in range(1, len(positions)):
            seat = self.match.seat_of(positions[-1 - count])
            if not self.match.players[seat].level:
                return count if self.viewer.holds(seat) else 0
        return 0

    def hints(self) -> Hints | None:
        level, can_pick = self.viewer.hints, self.is_viewers_turn and not self.match.is_over
        hints = panel(note("ways_idle"), [], note("ways_empty") if can_pick else None)
        known = self.tries.found if level == "ask" else None
        if self.match.dice and level != "off":
            coached = level == "best" and COACH.is_ready
            can_pick &= self.can_go_on
            hints = self.board.hints(coached=coached, known=known, can_pick=can_pick)
        return at_level(hints, level, self.viewer.revealed, known)

    def view(self, planned: Touch | None, prompts: Prompts) -> MatchView:
        """`planned` is the tap that a computer is about to make."""
        match, board, now = self.match, self.board, self.match.now
        dice = now.dice or (now.ended.dice if now.ended else (0,) * match.dice_count)
        last, main = self.last_move, self.main()
        news = last.news if last else None
        if now.dice and not last:
            news = note("news_rolled", name=who(match.seat), dice=list(dice))
        tries, is_ours = self.tries, self.is_viewers_turn
        near = places_of(tries.near.terms, dice, range(len(dice))) if tries.near else []
        climbers = with_free_climbers(match.climbers, self.viewer.seats or ())
        seats = zip(match.players, climbers, strict=True)
        return {
            "players": [{"computer": p.level, "climber": c} for p, c in seats],
            "seat": now.winners[0] if now.winners else match.seat,
            "turn": now.turn,
            "winners": list(now.winners),
            "climbs": board.climbs(),
            "guided": is_ours and now.turn < len(match.players) and main not in ("again", "wait"),
            "steps_left": self._steps_left(planned),
            "rolled": bool(now.dice),
            "faces": list(match.route.faces),
            "signs": signs_of(match.route),
            "has_minus": any("-" in sheet.route.operations for sheet in match.sheets),
            "dice": list(dice),
            "used": board.used() if now.dice else list(range(len(dice))),
            "picked": planned.places if planned else near,
            "picking": board.picking if is_ours and self.can_go_on else "none",
            "asks_near": is_ours and tries.question is not None,
            "answers": tries.answers() if is_ours else [],
            "main": main,
            "can_undo": self.undo_count() > 0,
            "news": news,
            "headline": self._headline(),
            "prompts": prompts,
            "hints": self.hints(),
            "how_to_play": self._how_to_play(),
            "can_review": match.is_over and board.has_coach,
            "review": self._review() if self.viewer.wants_review and COACH.is_ready else None,
            "board": board.view(),
        }

    def _headline(self) -> Note:
        winners = self.match.now.winners
        if len(winners) > 1:
            return note("tie", names=who(*winners))
        if winners:
            return note("won", name=who(*winners))
        return note("turn" if self.is_viewers_turn else "turn_other", name=who(self.match.seat))

    def _steps_left(self, planned: Touch | None) -> int:
        """Each tap is shown and then made, and one more step ends the turn."""
        if not self.computer:
            return 0
        if not self.match.dice or self.computer_waits:
            return _USUAL_STEPS
        return 2 * self.board.computer_taps(self.computer) + (not planned)

    def _review(self) -> list[PlayerReview] | None:
        """A viewer gets no verdicts on the players at other devices."""
        reviews = self.board.review(with_chances=self.viewer.sees_chances)
        for seat, review in enumerate(reviews or ()):
            if not self.viewer.holds(seat):
                review["verdicts"], review["moments"] = [], []
        return reviews

    def _how_to_play(self) -> HowToPlay | None:
        if not self.viewer.wants_how_to_play:
            return None
        return self.board.how_to_play(with_answers=self.viewer.hints in ("all", "best"))
