"""What every table does: take commands from its viewers, and tell all of them what changed."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from .._coach.loader import COACH
from .._rules.errors import Refusal
from .._rules.log import call_all
from .current import Current
from .messages.commands import AUTOMATIC, Command, Request
from .messages.parts import Note, note
from .messages.state import Outcome, Screen
from .viewer import Viewer


class Table(ABC):
    """Asking a table for a screen changes nothing. Every change goes through `changed`.

    It has no lock of its own: an adapter that has threads holds one around each call.
    """

    current: Current[Any] | None = None  # Its match or practice, if it is a table with one.
    routes_by_name: Sequence[tuple[str, str]] = ()  # For its set-up screen, if it has one.

    def __init__(self) -> None:
        self.id = os.urandom(6).hex()
        self.revision = 0
        self.viewers: list[Viewer] = []
        self.listeners: list[Callable[[], None]] = []  # Called at once for every change.
        self._serving: Viewer | None = None
        self._has_changed = False

    @abstractmethod
    def screen(self, viewer: Viewer) -> Screen: ...

    @abstractmethod
    def act(self, viewer: Viewer, command: Command, file: bytes | None) -> None:
        """Carry out a command, or raise a `Refusal`."""

    @abstractmethod
    def needs_coach(self, viewer: Viewer) -> bool: ...

    @property
    def record_id(self) -> str:
        return f"{self.id}-{self.current.number if self.current else 0}"

    def revision_for(self, viewer: Viewer) -> int:
        return self.revision + viewer.own_changes

    def warnings(self, viewer: Viewer) -> list[Note]:
        saving = self.current.warning() if self.current and viewer.runs_table else None
        coach = note("coach_failed") if COACH.has_failed and self.waits_for_coach(viewer) else None
        return [each for each in (viewer.failure, saving, coach) if each]

    def waits_for_coach(self, viewer: Viewer) -> bool:
        return not COACH.is_ready and self.needs_coach(viewer)

    def join(self, viewer: Viewer) -> None:
        self.viewers.append(viewer)
        self.update([viewer])

    def leave(self, viewer: Viewer) -> None:
        self.viewers.remove(viewer)

    def handle(self, viewer: Viewer, request: Request, file: bytes | None = None) -> None:
        """Answer a request. The answer is the viewer's `reply`."""
        if request["command"]["do"] not in AUTOMATIC:
            viewer.failure = None  # An error stays on the screen until the next tap.
        outcome: Outcome = "failed"
        why = None
        with self.serving(viewer):
            try:
                outcome, why = self._answer(viewer, request, file)
            finally:
                viewer.reply = {
                    "view": request["view"],
                    "id": request["id"],
                    "revision": self.revision_for(viewer),
                    "outcome": outcome,
                    "note": why,
                }

    @contextmanager
    def serving(self, viewer: Viewer) -> Iterator[None]:
        """Do something for a viewer. Errors go to its screen, and updates wait until the end."""
        self._serving, self._has_changed = viewer, False
        try:
            yield
        except Exception as error:
            viewer.fail(error)
        finally:
            self._serving = None
        self.update(None if self._has_changed else [viewer])

    def changed(self, *, on_screen: bool = True) -> None:
        """Tell the listeners, the viewers and the file. Commands from old screens are stale."""
        self.revision += on_screen
        self._has_changed = True
        if self.current and not self._serving:
            self.current.save()  # A cell has moved, and its observers may read the file.
        try:
            call_all(tuple(self.listeners))
        except Exception as error:
            if self._serving is None:
                raise
            self._serving.fail(error)  # The command goes on: it may have a roll still to make.
        finally:
            self.update()

    def update(self, viewers: list[Viewer] | None = None) -> None:
        """Give these viewers, or all, their screens. Saving comes after, so that no tap waits."""
        if self._serving:
            return
        if any(map(self.waits_for_coach, self.viewers)):
            COACH.request(self.coach_fetched)
        try:
            call_all([each.on_update for each in self.viewers if not viewers or each in viewers])
        finally:
            if self.current and self.current.save():
                self.update()

    def coach_fetched(self) -> None:
        self.update()

    def close(self) -> None:
        if self.current:
            self.current.close()

    def _answer(
        self, viewer: Viewer, request: Request, file: bytes | None
    ) -> tuple[Outcome, Note | None]:
        command, revision = request["command"], self.revision_for(viewer)
        if request["revision"] != revision:
            return "stale", None
        try:
            if command["do"] == "fetch" and self.waits_for_coach(viewer):
                COACH.fetch()
            elif command["do"] not in ("hello", "copy"):
                self.act(viewer, command, file)
        except Refusal as refusal:
            if self.revision_for(viewer) != revision:
                raise  # The move was made, so a listener raised this. The child did nothing wrong.
            is_miss = refusal.key == "not_quite"  # The screen shows a miss itself, with help.
            return "refused", None if is_miss else note(refusal.key, **refusal.values)
        return "done", None
