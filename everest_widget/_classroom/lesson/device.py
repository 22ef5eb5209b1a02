"""One browser in a lesson: a session with pupils at it, which moves from table to table."""

import time
from collections.abc import Callable, Collection
from functools import partial
from typing import Any, TypedDict

from ..._tables.connection import Connection, receipt_of
from ..._tables.messages.lobby import Classmate
from ..._tables.messages.session import PageRequest
from ..._tables.messages.state import Receipt, Reply
from ..._tables.session import TableSession
from ..._tables.table import Table
from ..._tables.viewer import Viewer
from ..pupils import Pupil


class Mistaken(TypedDict):
    """A name that was given back with "Not me", after work was done under it."""

    pupil: int
    claim: int
    time: int


class SavedDevice(TypedDict):
    pupils: list[int]
    turn: int
    is_choosing: bool
    claims: list[tuple[int, int]]
    mistaken: Mistaken | None
    reply: Receipt | None  # With no note, since that may name another pupil.
    revision: int
    revealed: int
    is_reviewing: bool


class Device(TableSession):
    """Its revision keeps rising when it changes table, so a tap meant for the old table is stale.

    A tap and its reply are saved together. So a tap that is sent again after a kill is done once.
    """

    def __init__(
        self,
        key: str,
        lobby: Table,
        on_request: Callable[["Device", PageRequest], None],
        on_update: Callable[["Device"], None],
    ) -> None:
        self.id = key
        self.class_id = ""
        self.has_login = False  # On a hub, where nobody taps a name.
        self.pupils: list[int] = []
        self.turn = 0  # Which of two pupils practises.
        self.is_choosing = False  # Whether a second pupil is choosing a name.
        # By pupil: a random number for the tap on their name, which marks the work done since.
        self.claims: dict[int, int] = {}
        self.mistaken: Mistaken | None = None
        self.shown: list[Classmate] = []  # The one whose turn it is comes first.
        self.seated = time.monotonic()  # When it last connected, or came to its table.
        self._on_request = on_request
        super().__init__(lobby, Viewer(seats=(), locked=True), partial(on_update, self))

    def carry_out(self, request: PageRequest, file: bytes | None) -> Reply | None:
        self._on_request(self, request)
        return self.viewer.reply

    def traits(self) -> dict[str, Any]:
        return super().traits() | {
            "hints": self.viewer.hints,
            "_pupils": self.shown,
            "_first": [self.class_id, self.pupils[0] if self.pupils else 0],  # A notebook is hers.
            "_has_login": self.has_login,
        }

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
            self.connection = Connection(table, viewer, viewer.on_update)
            table.join(viewer)

    def saved(self) -> SavedDevice:
        return {
            "pupils": self.pupils,
            "turn": self.turn,
            "is_choosing": self.is_choosing,
            "claims": list(self.claims.items()),
            "mistaken": self.mistaken,
            "reply": self.last_reply and receipt_of(self.last_reply),
            "revision": self.table.revision_for(self.viewer),
            "revealed": self.viewer.revealed,
            "is_reviewing": self.viewer.wants_review,
        }

    def restore(self, saved: SavedDevice, seat: Callable[["Device"], Any]) -> None:
        self.pupils, self.turn = saved["pupils"], saved["turn"]
        self.is_choosing, self.mistaken = saved["is_choosing"], saved["mistaken"]
        self.claims = dict(saved["claims"])
        self.replies = {reply["view"]: {**reply, "note": None}} if (reply := saved["reply"]) else {}
        seat(self)
        self.viewer.own_changes = saved["revision"] - self.table.revision
        self.viewer.revealed, self.viewer.wants_review = saved["revealed"], saved["is_reviewing"]


def classmate(pupil: Pupil) -> Classmate:
    return {"id": pupil.id, "name": pupil.name, "climber": pupil.climber}
