"""Copies a game's values to a widget's read-only traits, for `observe` and `dlink`."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from traitlets import HasTraits

from .._games import GAMES
from .._games.base import DiceGame, game_of, match_of
from .._games.read_only import ReadOnly
from .._rules.dice import next_seed
from .._rules.log import call_all
from .._rules.match import Match
from .._tables.game_table import GameTable

NAMES = ("game", "dice", "current_player", "sheets", "moves", "winners", "tries")


class GameTraits:
    """All traits are up to date before any observer is called, and an observer may make moves."""

    def __init__(self, widget: HasTraits, table: GameTable, game: DiceGame[Any] | None) -> None:
        self._widget, self._table, self._game = widget, table, game
        self._shown: tuple[int, int] | None = (
            None  # The revision and the tries that the traits show.
        )
        self._is_updating = False

    def update(self) -> None:
        if self._is_updating:
            return  # An observer has made a move. The loop below catches up, in the right order.
        self._is_updating = True
        try:
            call_all(self._notifications())
        finally:
            self._is_updating = False

    def _notifications(self) -> Iterator[Callable[[], object]]:
        """A call for each trait that changes, so that one observer's error stops no other's."""
        while (match := self._table.current.record) and self._shown != self._now(match):
            self._shown, changes = self._now(match), list[Any]()
            # As `hold_trait_notifications` does, which would stop at the first error.
            attributes = vars(self._widget)
            held = attributes.get("notify_change")  # The caller may be holding them too.
            attributes["notify_change"] = changes.append
            try:
                for name, value in zip(NAMES, self._values(match), strict=True):
                    if value is not getattr(self._widget, name):
                        self._widget.set_trait(name, value)
            finally:
                del attributes["notify_change"]
                attributes.update({"notify_change": held} if held else {})
            for change in changes:
                yield partial(self._widget.notify_change, change)

    def _now(self, match: Match[Any]) -> tuple[int, int]:
        return self._table.revision, len(match.log.tries)

    def _values(self, match: Match[Any]) -> tuple[object, ...]:
        if self._game is None or match_of(self._game) is not match:
            last = self._game  # A rematch keeps its class, which may be the user's own.
            own = [type(last)] if last and match.seed == next_seed(last.seed) else []
            self._game = game_of(match, [*own, *GAMES])
        sheets = ReadOnly(zip(match.names, match.sheets, strict=False))
        dice, moves, tries = match.dice or None, match.legal_moves(), tuple(match.log.tries)
        return self._game, dice, match.current_player, sheets, moves, match.winners, tries
