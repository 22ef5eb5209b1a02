"""How a game differs in a class's lesson."""

from collections.abc import Sequence

from .._rules.class_match import ClassMatch
from .game_table import GameTable
from .messages.commands import Command
from .messages.game import Main
from .messages.parts import Hints, Note, note, who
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
    goal: Note | None = None  # Of a puzzle for all.

    def warnings(self, viewer: Viewer) -> list[Note]:
        return super().warnings(viewer) + ([self.goal] if self.goal else [])


class _InGroup(Perspective):
    def undo_count(self) -> int:
        """A win stands, since a partner may be looking back on it."""
        return 0 if self.match.is_over else super().undo_count()


class GroupTable(GameTable):
    """A group's game, on several devices. The lesson starts a new one when its players want it."""

    perspective = _InGroup

    def __init__(self, match: ClassMatch) -> None:
        self._match = match
        self.is_offered = False  # It is from an earlier lesson, and nobody has gone on with it.
        self.wants_again: set[int] = set()  # Seats.
        self.waits_for: Sequence[int] = ()  # The seats that have yet to want a new game.
        super().__init__(match)

    def offer(self, on: bool = True) -> None:
        self.is_offered, self.wants_again, self.waits_for = on, set(), ()

    def act(self, viewer: Viewer, command: Command, file: bytes | None) -> None:
        if command["do"] == "again" and (self._match.is_over or self.is_offered):
            self.wants_again |= set(viewer.seats or ())
            self.changed(on_screen=False)
            return
        super().act(viewer, command, file)
        is_move = command["do"] in ("roll", "tap", "end_turn")
        if is_move and self.is_offered:
            self.offer(False)
            self.changed(on_screen=False)

    def warnings(self, viewer: Viewer) -> list[Note]:
        match, notes = self._match, super().warnings(viewer)
        count = len(match.players)
        if self.is_offered and not self.wants_again.intersection(viewer.seats or ()):
            notes.append(note("game_offered"))
        if self.wants_again and any(map(viewer.holds, self.waits_for)):
            notes.append(note("again_wanted", name=who(min(self.wants_again))))
        elif self.waits_for:
            notes.append(note("again_waits", name=who(*self.waits_for)))
        lately = [turn % count for turn in match.skipped() if turn >= match.now.turn - count]
        if lately and not match.is_over:
            notes.append(note("turn_skipped", name=who(min(lately))))
        return notes
