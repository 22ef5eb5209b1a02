"""The session of a visitor: a pupil with no class, at a table that a link has set up."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from .._rules.errors import Refusal
from .._rules.match import Match
from .._rules.route import name_of
from .._rules.sheet import Sheet
from .._shapes import check_shape
from .._tables.game_table import GameTable
from .._tables.messages.session import Ending, PageName, PageRequest, Resume
from .._tables.practice_table import PracticeTable
from .._tables.session import Socket, TableSession
from .._tables.table import Table
from .._tables.viewer import Viewer
from .link import read_link

LONG_LOG = 20_000  # Bytes. Going through one of this size takes a few milliseconds.


class Visit(TableSession):
    def __init__(self, page: PageName, query: str) -> None:
        link, notes = read_link(query, page)
        viewer = Viewer(language=link.language, sound=link.sound, locked=link.locked)
        table: Table
        if page == "practice":
            table = PracticeTable(
                kind=link.kind,
                seed=link.seed,
                route=link.route,
                questions=link.questions,
                task=link.task,
            )
            table.has_fixed_kind = "kind" in link.given
        else:
            sheet = Sheet(rows=1 if link.short else 2, route=link.route)
            table = GameTable(seed=link.seed, sheet=sheet)
            table.set_up.is_linked = link.locked or not link.given.isdisjoint(("short", "route"))
            viewer.hints = link.hints
        super().__init__(table, viewer, self.send)
        self.notes, self._is_new, self._has_linked_hints = notes, True, "hints" in link.given

    @property
    def size(self) -> int:
        """The bytes of its log."""
        record = self.table.current and self.table.current.record
        return record.log.size if record else 0

    def may_be_slow(self, do: str) -> bool:
        """Whether a command may have to read a long log, or solve a route that came from a file."""
        if not (record := self.table.current and self.table.current.record):
            return False
        if not all(name_of(record.route_of(seat)) for seat in range(len(record.players))):
            return True
        return self.size > LONG_LOG and (do in ("copy", "review") or self.viewer.wants_review)

    def join(self, socket: Socket, resume: Resume | None = None, file: bytes | None = None) -> None:
        """A page that had a table on a server that is gone brings `resume` and its copy."""
        if resume and self._is_new:
            self._restore(resume, file)
        self._is_new = False
        if self.attach(socket):
            self.connection.start_copy_over()
            self.answer(self.last_reply)  # The page may have missed it.

    def traits(self) -> dict[str, Any]:
        names = ("hints", "real_dice") if isinstance(self.table, GameTable) else ()
        own = {name: getattr(self.viewer, name) for name in ("locked", *names)}
        return super().traits() | own | {"_has_linked_hints": self._has_linked_hints}

    def _restore(self, resume: Resume, file: bytes | None) -> None:
        """The copy holds no unanswered tap, so the page can send those again."""
        table, viewer = self.table, self.viewer
        self.choose(resume["settings"])
        table.revision = resume["revision"]
        if file and table.current:
            try:
                table.current.open("", file, resumed=False)
            except Refusal:
                table.revision += 1  # So that no tap for the lost game counts.
                return
            table.revision = resume["revision"]
            viewer.revealed = max(resume["revealed"], 0)
            viewer.wants_review = resume["reviewing"] and table.current.is_over
            if isinstance(table.current.record, Match):
                table.current.record.restore_used(resume["used"])


@dataclass
class _Worker:
    """A web worker's way to its page, which never breaks."""

    send: Callable[[str], None]
    opened: float = 0
    heard: float = 0
    has_ended: bool = False

    def post(self, text: str) -> None:
        self.send(text)

    def hang_up(self, why: Ending) -> None:
        pass


def visit_locally(page: PageName, query: str, send: Callable[[str], None]) -> Callable[..., None]:
    """For a Python in the browser. Returns the function that takes each request and its file."""
    visit = Visit(page, query)
    visit.is_local = True
    visit.join(_Worker(send))

    def receive(text: str, file: Any = None) -> None:
        check_shape(request := json.loads(text), PageRequest, "message")
        visit.receive(request, None if file is None else file.to_bytes())

    return receive
