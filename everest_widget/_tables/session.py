"""One browser's place outside a notebook. It outlives its sockets, and does each command once."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cache
from typing import Any, Protocol

from .._rules.log import to_json
from .._words import check_language, words
from .connection import Connection, words_for
from .messages.session import Chosen, Ending, PageMessage, PageRequest, Update
from .messages.state import Reply, Words
from .table import Table
from .viewer import Viewer

_MOST_VIEWS = 4


class Socket(Protocol):
    """The way to a page. Its methods never block, and any thread may call them."""

    opened: float  # By `time.monotonic`.
    heard: float  # When the page last gave a sign of life.
    has_ended: bool  # Its session may hear of that a moment later.

    def post(self, text: str) -> None: ...
    def hang_up(self, why: Ending) -> None: ...


class Session(ABC):
    """A page sends its unanswered requests again after a break. Each has its view's next id, so
    the reply to a view's last command tells which of them are done.
    """

    def __init__(self) -> None:
        self.socket: Socket | None = None
        self.replies: dict[str, Reply] = {}  # By view, with the newest last.
        self._heard = time.monotonic()
        self._sent = self._language_sent = ""

    @abstractmethod
    def carry_out(self, request: Any, file: bytes | None) -> Reply | None:
        """Do a request that is new, and see that the page gets the reply."""

    @abstractmethod
    def answer(self, reply: Reply | None) -> None:
        """See that the page gets its screen, with this reply."""

    @property
    def silence(self) -> float:
        """The seconds since its page last gave a sign of life."""
        socket = self.socket
        return time.monotonic() - (socket.heard if socket else self._heard)

    @property
    def is_connected(self) -> bool:
        socket = self.socket
        return socket is not None and not socket.has_ended

    @property
    def last_reply(self) -> Reply | None:
        return next(reversed(self.replies.values()), None)

    def attach(self, socket: Socket) -> bool:
        """The newest socket wins, also if an older one's first message comes late."""
        if self.socket and self.socket.opened > socket.opened:
            socket.hang_up("moved")
            return False
        self.hang_up("moved")
        self.socket, self._sent, self._language_sent = socket, "", ""
        return True

    def detach(self, socket: Socket) -> None:
        if self.socket is socket:
            self.socket, self._heard = None, socket.heard

    def hang_up(self, why: Ending) -> None:
        if socket := self.socket:
            self.detach(socket)
            socket.hang_up(why)

    def receive(self, request: Any, file: bytes | None = None) -> None:
        view, last = request["view"], self.replies.get(request["view"])
        if last and request["id"] <= last["id"]:
            self.answer(last)
            return
        reply = self.carry_out(request, file)
        if reply and request["command"]["do"] not in ("hello", "copy"):  # These may be repeated.
            others = [each for each in self.replies.items() if each[0] != view]
            self.replies = dict([*others, (view, reply)][-_MOST_VIEWS:])

    def post(self, update: Update, language: str, words_of: Callable[[str], object]) -> None:
        """Send only what has changed, or a pupil could tell when a partner misses."""
        socket, text = self.socket, to_json(update)
        if not socket or text == self._sent:
            return
        self._sent = text
        if language != self._language_sent:
            self._language_sent = language
            text = to_json(update | {"traits": {"_words": words_of(language), **update["traits"]}})
        socket.post(text)


class TableSession(Session):
    """A session at a table. `on_update` is called when there is something for `send` to send."""

    is_local = False  # Whether Python runs in the browser.

    def __init__(self, table: Table, viewer: Viewer, on_update: Callable[[], None]) -> None:
        super().__init__()
        self.viewer = viewer
        self.notes: list[str] = []
        self.connection = Connection(table, viewer, on_update)
        table.join(viewer)

    @property
    def table(self) -> Table:
        return self.connection.table

    def carry_out(self, request: PageRequest, file: bytes | None) -> Reply | None:
        self.choose(request.get("settings", {}))
        self.connection.handle(request, file)
        return self.viewer.reply

    def answer(self, reply: Reply | None) -> None:
        self.viewer.reply = reply
        self.table.update([self.viewer])

    def choose(self, settings: Chosen) -> None:
        check_language(settings.get("language", self.viewer.language))
        for name in filter(self.viewer.may_set, settings):
            setattr(self.viewer, name, dict(settings)[name])

    def traits(self) -> dict[str, Any]:
        """As a widget has them, but for the state and the words."""
        return {"language": self.viewer.language, "sound": self.viewer.sound}

    def send(self) -> None:
        if not self.socket:
            return
        connection, state = self.connection, self.connection.state()
        message: PageMessage = {"personal": connection.personal(), "copy": connection.next_copy()}
        update: Update = {
            "reply": state["reply"],
            "traits": {**self.traits(), "_state": state},
            "message": message,
            "notes": self.notes,
        }
        self.post(update, self.viewer.language, lambda code: page_words(code, self.is_local))


@cache
def page_words(language: str, is_local: bool) -> Words:
    """The board's words, but with no talk of Python and cells, which a page doesn't have."""
    board, text = words_for(language), words(language, "site")
    sentences = board["sentences"] | {
        "waiting": text["loading" if is_local else "offline"],
        "silent": text["loading" if is_local else "still_offline"],
        "stopped": text["failed"],
    }
    return {**board, "sentences": sentences}
