"""One browser in a lesson: the pupils at it, and the table that it shows."""

import time
from collections.abc import Callable, Collection
from functools import partial
from typing import Any, Literal, Protocol, TypedDict

from ..._tables.connection import Connection
from ..._tables.messages.commands import Request
from ..._tables.messages.lobby import Classmate
from ..._tables.messages.state import Personal, Reply
from ..._tables.table import Table
from ..._tables.viewer import Viewer
from ..pupils import Pupil

Traits = dict[str, Any]


class Socket(Protocol):
    """The socket to a device's page. Neither method blocks."""

    def send_update(self, received: int, traits: Traits, personal: Personal) -> None: ...
    def hang_up(self, why: Literal["moved", "ended", "paused", ""]) -> None: ...


class SavedDevice(TypedDict):
    pupils: list[int]
    turn: int
    is_choosing: bool
    load: str
    done: int
    reply: Reply | None
    revision: int
    revealed: int


class Device:
    """Its revision keeps rising when it changes table, so a tap meant for the old table is stale.

    Each tap is saved together with its number. If the page sends it again after a crash, the
    number shows that it is already done.
    """

    def __init__(self, key: str, lobby: Table, on_update: Callable[["Device"], None]) -> None:
        self.id = key
        self.pupils: list[int] = []
        self.turn = 0  # Which of two pupils practises.
        self.is_choosing = False  # Whether a second pupil is choosing a name.
        self.shown: list[Classmate] = []  # The one whose turn it is comes first.
        self.socket: Socket | None = None
        # When the device last connected or disconnected, and when it came to its table.
        self.since = self.seated = time.monotonic()
        self.viewer = Viewer(seats=(), locked=True)
        self._load, self._attempt = "", 0
        # The numbers of the last message, and of the last message that was not a hello.
        self._received = self._done = 0
        self._reply: Reply | None = None
        self._sent: object = None
        self._on_update = partial(on_update, self)
        self._connection = Connection(lobby, self.viewer, self._on_update)
        lobby.join(self.viewer)

    @property
    def table(self) -> Table:
        return self._connection.table

    def attach(self, socket: Socket, load: str, attempt: int) -> bool:
        """False for a socket that the page gave up on, and whose first message came late."""
        if load == self._load and attempt < self._attempt:
            return False
        if self.socket:
            self.socket.hang_up("moved")
        if load != self._load:
            self._received, self._done, self._reply = 0, 0, None
        self.viewer.reply = self._reply  # The page may have missed the reply to its last tap.
        self.socket, self._load, self._attempt = socket, load, attempt
        self.since, self._sent = time.monotonic(), None
        self._on_update()
        return True

    def detach(self) -> None:
        self.socket, self.since = None, time.monotonic()

    def is_new(self, number: int) -> bool:
        if number <= self._received:
            return False
        self._received = number
        self._on_update()
        return True

    def handle(self, table: Table, request: Request) -> None:
        table.handle(self.viewer, request)
        if request["command"]["do"] != "hello":
            self._done, self._reply = self._received, self.viewer.reply

    def sit(self, table: Table, seats: Collection[int], pupils: list[Pupil], language: str) -> None:
        """Seat the device at `table`, with its first pupil's settings, or else with `language`."""
        viewer = self.viewer
        viewer.seats, viewer.language = seats, pupils[0].language if pupils else language
        viewer.hints, viewer.sound = (
            (pupils[0].hints, pupils[0].sound) if pupils else ("ask", "off")
        )
        self.shown = list(map(classmate, pupils))
        if table is not self.table:
            viewer.own_changes = self.table.revision_for(viewer) + 1 - table.revision
            viewer.revealed, viewer.wants_review, viewer.wants_how_to_play = 0, False, False
            self.seated = time.monotonic()
            self.table.leave(viewer)
            self._connection = Connection(table, viewer, self._on_update)
            table.join(viewer)

    def send(self) -> None:
        if not self.socket:
            return
        viewer = self.viewer
        traits: Traits = {"language": viewer.language, "hints": viewer.hints, "sound": viewer.sound}
        traits |= {"_pupils": self.shown, "_state": self._connection.state()}
        update = (self._received, traits, self._connection.personal())
        # Send only what has changed, or a pupil could tell when a partner misses.
        if update != self._sent:
            self._sent = update
            self.socket.send_update(*update)

    def saved(self) -> SavedDevice:
        return {
            "pupils": self.pupils,
            "turn": self.turn,
            "is_choosing": self.is_choosing,
            "load": self._load,
            "done": self._done,
            # The note is left out, since it may name another pupil.
            "reply": self._reply and {**self._reply, "note": None},
            "revision": self.table.revision_for(self.viewer),
            "revealed": self.viewer.revealed,
        }

    def restore(self, saved: SavedDevice, seat: Callable[["Device"], Any]) -> None:
        self.pupils, self.turn = saved["pupils"], saved["turn"]
        self.is_choosing, self._load = saved["is_choosing"], saved["load"]
        self._received = self._done = saved["done"]
        self._reply = saved["reply"]
        seat(self)
        self.viewer.own_changes = saved["revision"] - self.table.revision
        self.viewer.revealed = saved["revealed"]


def classmate(pupil: Pupil) -> Classmate:
    return {"id": pupil.id, "name": pupil.name, "climber": pupil.climber}
