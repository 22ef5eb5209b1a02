"""One plain page's table and viewer. It does for a page what a widget does for a notebook."""

from collections.abc import Callable
from functools import cache
from typing import Any, cast

from .._rules.errors import Refusal
from .._rules.log import to_json
from .._rules.match import Match
from .._rules.route import name_of
from .._rules.sheet import Sheet
from .._shapes import check_shape
from .._tables.connection import Connection, words_for
from .._tables.game_table import GameTable
from .._tables.messages.commands import AUTOMATIC
from .._tables.messages.state import Message, Reply, Words
from .._tables.practice_table import PracticeTable
from .._tables.table import Table
from .._tables.viewer import Viewer
from .._words import check_language, words
from .link import Link, read_link
from .messages import Choose, Chosen, PageName, Resume, Send, Update

LONG_LOG = 20_000  # Bytes. Going through one of this size takes a few milliseconds.


class Visit:
    """`send` is given each update as JSON. `is_local` is whether Python runs in the browser."""

    def __init__(
        self, page: PageName, query: str, send: Callable[[str], None], *, is_local: bool = False
    ) -> None:
        link, self._notes = read_link(query)
        self._table, self._viewer = _open(page, link)
        self._connection = Connection(self._table, self._viewer, self._send_update)
        self._send, self._is_local = send, is_local
        self._received = 0
        self._last_reply: Reply | None = None  # The reply to the last command that was not a hello.
        self._language_sent = ""

    @property
    def size(self) -> int:
        """The bytes of its log."""
        record = self._table.current and self._table.current.record
        return record.log.size if record else 0

    def may_be_slow(self, do: object) -> bool:
        """Whether a command may have to read a long log, or solve a route that came from a file."""
        if not (record := self._table.current and self._table.current.record):
            return False
        if not all(name_of(record.route_of(seat)) for seat in range(len(record.players))):
            return True
        return self.size > LONG_LOG and (do in ("copy", "review") or self._viewer.wants_review)

    def join(self, resume: Resume | None = None, file: bytes | None = None) -> None:
        """Send all that a page needs: a new or reloaded one, or with `resume` one that is back."""
        self._language_sent = ""
        self._connection.start_copy_over()
        if resume is None:
            self._received, self._last_reply = 0, None
        # The page may have missed the reply to its last tap.
        self._viewer.reply = self._last_reply
        if self._viewer in self._table.viewers:
            self._table.update([self._viewer])
            return
        if resume:
            self._restore(resume, file)
        self._table.join(self._viewer)

    def receive(self, message: object, file: bytes | None = None) -> bool:
        """Handle a message, and say whether it was a tap. A malformed one is a `ValueError`."""
        check_shape(message, Send | Choose, "message")
        numbered = cast(Send | Choose, message)
        if numbered["number"] <= self._received:
            return False
        self._received = numbered["number"]
        if numbered["type"] == "choose":
            with self._table.serving(self._viewer):
                self._choose(numbered["settings"])
            return True
        do = numbered["request"]["command"]["do"]
        self._connection.receive(numbered["request"], file)
        if do not in ("hello", "copy"):
            self._last_reply = self._viewer.reply
        return do not in AUTOMATIC

    def _restore(self, resume: Resume, file: bytes | None) -> None:
        """Restore the page's copy. It holds no unanswered tap, so the page can resend those."""
        table, viewer = self._table, self._viewer
        self._received = resume["received"]
        self._choose(resume["settings"])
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

    def _choose(self, settings: Chosen) -> None:
        check_language(settings.get("language", self._viewer.language))
        for name in filter(self._viewer.may_set, settings):
            setattr(self._viewer, name, dict(settings)[name])

    def _send_update(self) -> None:
        viewer = self._viewer
        traits: dict[str, Any] = {"language": viewer.language, "sound": viewer.sound}
        if isinstance(self._table, GameTable):
            traits |= {
                "hints": viewer.hints,
                "real_dice": viewer.real_dice,
                "locked": viewer.locked,
            }
        if viewer.language != self._language_sent:
            traits["_words"] = page_words(viewer.language, is_local=self._is_local)
            self._language_sent = viewer.language
        traits["_state"] = self._connection.state()
        message: Message = {
            "personal": self._connection.personal(),
            "copy": self._connection.next_copy(),
        }
        update: Update = {
            "received": self._received,
            "traits": traits,
            "message": message,
            "notes": self._notes,
        }
        self._send(to_json(update))


def _open(page: PageName, link: Link) -> tuple[Table, Viewer]:
    viewer = Viewer(language=link.language, sound=link.sound)
    if page == "practice":
        return PracticeTable(seed=link.seed, route=link.route), viewer
    table = GameTable(seed=link.seed, sheet=Sheet(rows=1 if link.short else 2, route=link.route))
    viewer.hints, viewer.locked = link.hints, link.locked
    return table, viewer


@cache
def page_words(language: str, *, is_local: bool) -> Words:
    """The board's words, but with no talk of Python and cells, which a page doesn't have."""
    board, text = words_for(language), words(language, "site")
    sentences = board["sentences"] | {
        "waiting": text["loading" if is_local else "offline"],
        "silent": text["loading" if is_local else "still_offline"],
        "stopped": text["failed"],
    }
    return {**board, "sentences": sentences}
