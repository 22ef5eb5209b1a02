"""The computers at a table that play a user's function. A file has only their names."""

from dataclasses import replace
from typing import Any

from .._coach.strategy import Strategy, numbers_chosen
from .._rules.errors import Refusal
from .._rules.match import Match
from .._rules.players import needs_function
from .._rules.sheet import Sheet
from .messages.parts import Note, note, who

_LONGEST_ERROR = 500


class OwnComputers:
    def __init__(self, given: Match[Any] | None) -> None:
        players = given.players if given else ()
        self._by_name: dict[str, Strategy] = {p.name: p.strategy for p in players if p.strategy}
        self._failure: Note | None = None

    def check(self, match: Match[Any]) -> None:
        """Before a game starts that could not go on."""
        for name in (p.name for p in match.players if needs_function(p)):
            if name not in self._by_name:
                raise Refusal(f"{name} has no function.", "strategy_missing", name=name)

    def follow(self, match: Match[Any]) -> None:
        """After any change. A game from a file, or the next one, gets the functions by name."""
        self._failure = None
        match.players = tuple(
            replace(p, strategy=self._by_name.get(p.name)) if needs_function(p) else p
            for p in match.players
        )

    def choose(self, match: Match[Any]) -> bool:
        """See that the computer whose turn it is has a move. False if it can't play."""
        if not (strategy := match.players[match.seat].strategy):
            return False
        crossed = match.now.pieces.numbers
        sheet = (
            Sheet.with_open([*match.sheets[match.seat].open, *crossed], route=match.route)
            if crossed
            else match.sheets[match.seat]
        )
        if match.intended[0] != (position := (match.now.turn, match.dice, sheet)):
            try:
                match.intended = (position, numbers_chosen(strategy, sheet, match.dice))
            except ValueError as error:
                self._failure = note(
                    "strategy_failed", name=who(match.seat), error=str(error)[:_LONGEST_ERROR]
                )
                return False
        return True

    def warnings(self, match: Match[Any] | None) -> list[Note]:
        if not match or match.is_over:
            return []
        lacking = [at for at, p in enumerate(match.players) if needs_function(p)]
        missing = note("strategy_missing", name=who(*lacking)) if lacking else None
        return [each for each in (missing, self._failure) if each]
