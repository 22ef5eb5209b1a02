"""How a game differs in a class's lesson."""

from collections.abc import Sequence
from typing import Any

from .._rules.everest import EverestMatch
from .._rules.match import Match
from .._rules.sheet import Sheet, open_rows
from .game_table import GameTable
from .messages.game import Main
from .messages.parts import Hints, Note, note
from .perspective import Perspective
from .viewer import Viewer


class _WithoutRolling(Perspective):
    waits_for_roll = True

    def main(self) -> Main:
        main = super().main()
        return "wait" if main in ("roll", "again") else "pass" if main == "next" else main

    def undo_count(self) -> int:
        """The teacher's roll can't be taken back."""
        states = self.match.log.states
        return super().undo_count() if len(states) > 1 and states[-2].dice else 0

    def hints(self) -> Hints | None:
        hints = super().hints()
        return {**hints, "footer": None} if hints and not self.match.dice else hints


class TogetherTable(GameTable):
    """One pupil's sheet, where the teacher rolls."""

    perspective = _WithoutRolling


class GroupTable(GameTable):
    """A group's game, on several devices."""

    away: Sequence[str] = ()  # The players whose turns are skipped.

    def warnings(self, viewer: Viewer) -> list[Note]:
        return super().warnings(viewer) + [note("away", name=name) for name in self.away[:1]]

    def _rematch(self, match: Match[Any]) -> Match[Any]:
        """Start on fresh sheets, since a player may have come to this game with a used sheet."""
        sheets = [Sheet(rows=len(open_rows(each)), route=each.route) for each in match.sheets]
        again = EverestMatch(match.players, sheet=dict(zip(match.names, sheets, strict=True)))
        again.climbers = match.climbers
        return again
