"""A pupil's place in her class, from her own notebook."""

import hashlib
import json
import os
import re
import secrets
from collections.abc import Sequence
from functools import partial
from itertools import count
from pathlib import Path
from reprlib import repr as brief
from typing import Any, ClassVar, TypeVar
from urllib.parse import urlsplit

from traitlets import Unicode

from .._classroom.hand_ins.parts import SentPart, parts_of
from .._keys import SiteKey
from .._lock import atomic
from .._shapes import well_formed
from .._tables.messages.commands import AUTOMATIC
from .._tables.messages.parts import note
from .._tables.messages.session import PageRequest
from .._words import words
from . import hub_address
from .base import Widget, static
from .outbox import Outbox
from .reruns import this_place
from .session_client import Address, SessionClient
from .table_widget import TableWidget, show_notice, table_of

Board = TypeVar("Board", bound=TableWidget)

_SENTENCES: dict[str, SiteKey] = {
    "ended": "link_ended",
    "moved": "moved",
    "paused": "paused",
    "no_token": "no_class",
}


class PupilWidget(Widget):
    """Joins a lesson from a cell. She taps her name, and gets the teacher's activities here.

        me = PupilWidget("http://192.168.1.20:8866/123456")
        me.hand_in(PracticeWidget())

    On a JupyterHub it needs no `link`, and knows her by her login.
    """

    _esm, _css = static("pupil.js"), static("widget.css")

    # Her screen has her classmates' names. It travels in messages, and nothing here is synced.
    name = Unicode(
        None, allow_none=True, read_only=True, help="Hers, or None until she has joined."
    )

    _by_place: ClassVar[dict[str, "PupilWidget"]] = {}

    @atomic
    def __init__(self, link: str | None = None, **kwargs: Any) -> None:
        self._check_keywords(kwargs)
        if link is None and "JUPYTERHUB_API_TOKEN" not in os.environ:
            raise ValueError(
                "Give the lesson's link, as in PupilWidget('http://192.168.1.20:8866/123456')."
            )
        self._link = hub_address.service().link if link is None else _lesson_link(link)
        free = (str(n) for n in count() if str(n) not in self._by_place)
        self._place = this_place(PupilWidget) or next(free)
        earlier = self._by_place.get(self._place)
        self._boards: dict[Any, Any] = {}  # Each that is handed in, with our listener to it.
        self._outbox = Outbox(f"{Path.cwd()} {os.environ.get('JPY_SESSION_NAME')} {self._place}")
        self._screen: dict[str, Any] = {"reply": None, "traits": {}, "message": {}}
        self._trouble: tuple[SiteKey, str] | None = ("joining", "")
        self._view, self._ids = secrets.token_hex(4), count(1)
        self._sending: tuple[int, str, SentPart] | None = None
        # Each server gets a name of its own for her, so that none can pass for her at another.
        session = hashlib.sha256(f"{self._outbox.secret} {urlsplit(self._link).netloc}".encode())
        find = _on_the_hub if link is None else partial(Address, self._link)
        self._client = SessionClient(find, session.hexdigest(), self._hear, self._broke)
        super().__init__(**kwargs)
        self.on_msg(self._receive)
        if earlier:  # The cell is run again.
            boards = list(earlier._boards)  # noqa: SLF001
            earlier.close()
            for board in boards:
                self.hand_in(board)
        self._by_place[self._place] = self
        self._client.start()

    def __repr__(self) -> str:
        return "PupilWidget()"

    @atomic
    def hand_in(self, widget: Board) -> Board:
        """Her answers on this board or practice, so far and from now on, go to her class.

        Her seat is the one with her name, or else the only person's. Returns the widget.
        """
        if not (isinstance(widget, TableWidget) and table_of(widget).current):
            raise TypeError(
                f"hand_in takes an EverestWidget or a PracticeWidget, not {brief(widget)}."
            )
        if self.comm is None:
            raise ValueError("This PupilWidget is closed. Run its cell again.")
        if widget not in self._boards:
            self._boards[widget] = partial(self._collect, widget)
            table_of(widget).listeners.append(self._boards[widget])
            self._collect(widget)
        return widget

    @atomic
    def close(self) -> None:
        """Leave the class. Answers that it doesn't have yet are sent when she next joins."""
        if self.comm is not None:
            self._client.close()
            for board, listener in self._boards.items():
                table_of(board).listeners.remove(listener)
                show_notice(board, None)
            self._boards = {}
            self._by_place.pop(self._place, None)
        super().close()

    def _collect(self, board: TableWidget) -> None:
        current = table_of(board).current
        is_hers = not (current and current.record) or self._outbox.add(
            list(parts_of(current.record))
        )
        is_held_up = self._trouble or not self.name
        notice = note("not_sent_yet") if is_held_up and not self._outbox.is_empty else None
        show_notice(board, notice if is_hers else note("no_seat", name=self.name or ""))
        self._send_work()

    def _send_work(self) -> None:
        pupils = self._screen["traits"].get("_pupils")
        if self._sending or not (work := self._outbox.next()):
            return
        if self._trouble and self._trouble[0] == "moved":
            self._client.wake()  # She is working here, so this is her screen again.
        elif pupils and not self._trouble:
            self._sending = (next(self._ids), *work)
            command = {"do": "hand_in", "pupil": pupils[0]["id"]}
            request = {
                "view": self._view,
                "id": self._sending[0],
                "revision": 0,
                "command": command,
            }
            self._client.send(request, json.dumps(work[1]).encode())

    @atomic
    def _hear(self, update: Any) -> None:
        if self.comm is None:
            return
        was_held_up, self._trouble, reply = self._trouble, None, update["reply"]
        self._screen = update | {"traits": self._screen["traits"] | update["traits"]}
        self.send({"update": update, "notice": ""})
        if (
            self._sending
            and reply
            and (reply["view"], reply["id"]) == (self._view, self._sending[0])
        ):
            if reply["outcome"] == "done":
                self._outbox.confirm(*self._sending[1:])
            self._sending = None
        name = next((each["name"] for each in update["traits"]["_pupils"]), None)
        is_new = name != self.name
        if name and is_new:
            self._outbox.follow(name)
        self.set_trait("name", name)
        for board in self._boards if is_new or was_held_up else ():
            self._collect(board)
        self._send_work()

    @atomic
    def _broke(self, why: str, error: OSError | None) -> None:
        if why == "bad_message" and self._sending:
            self._outbox.confirm(*self._sending[1:])  # The class will never take it.
        self._client.withdraw(lambda request: request["view"] == self._view)
        trouble: tuple[SiteKey, str] = (
            ("no_class", str(error)) if error else (_SENTENCES.get(why, "unreachable"), "")
        )
        self._sending, is_new, self._trouble = None, trouble != self._trouble, trouble
        if is_new and self.comm is not None:
            self.send({"notice": self._notice()})
            for board in self._boards:
                self._collect(board)

    def _notice(self) -> str:
        say = words(self._screen["traits"].get("language", "en"), "site")
        return f"{say[self._trouble[0]]} {self._trouble[1]}".strip() if self._trouble else ""

    @atomic
    def _receive(self, _: object, message: Any, buffers: Sequence[memoryview]) -> None:
        if message == "screen":  # A page has just loaded.
            self.send(
                {
                    "update": self._screen if self._screen["traits"] else None,
                    "notice": self._notice(),
                }
            )
        elif (request := well_formed(message, PageRequest)) and request["command"][
            "do"
        ] != "hand_in":
            self._client.send(request)
            if self._trouble and request["command"]["do"] not in AUTOMATIC:
                self._client.wake()


def _lesson_link(link: object) -> str:
    if not isinstance(link, str):
        raise TypeError(f"link must be text, not {brief(link)}.")
    found = re.fullmatch(
        r"(https?://)?([^\s/?#@]+(?:/[^\s?#]*)?)[/\s]+(\d{3}) ?(\d{3})/?", link.strip()
    )
    if not found:
        raise ValueError(
            f"link must be a lesson's, like 'http://192.168.1.20:8866/123456', not {brief(link)}."
        )
    return f"{found[1] or 'http://'}{found[2].rstrip('/')}/{found[3]}{found[4]}/"


def _on_the_hub() -> Address:
    if not (groups := hub_address.groups_of("pupil")):
        raise PermissionError("This login teaches, and is a pupil in no class.")
    return hub_address.address_of("pupil", groups[0])
