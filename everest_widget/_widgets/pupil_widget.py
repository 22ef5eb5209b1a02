"""A pupil's place in her class, from her own notebook."""

import hashlib
import json
import os
import re
import secrets
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import count
from pathlib import Path
from reprlib import repr as brief
from typing import Any, ClassVar, TypeVar
from urllib.parse import urlsplit

from traitlets import Unicode

from .._classroom.hand_ins.matching import is_same_name
from .._classroom.hand_ins.parts import SentPart, parts_of
from .._keys import SiteKey
from .._lock import atomic
from .._rules.players import name_key
from .._shapes import well_formed
from .._tables.messages.commands import AUTOMATIC
from .._tables.messages.parts import note
from .._tables.messages.session import PageRequest
from .._tables.practice_table import PracticeTable
from .._words import words
from . import hub_address
from .base import Widget, static
from .outbox import Outbox
from .reruns import this_place
from .session_client import Address, SessionClient
from .table_widget import TableWidget, show_notice, table_of

Board = TypeVar("Board", bound=TableWidget)

_LINK = re.compile(r"(https?://)?([^\s/?#@]+(?:/[^\s?#]*)?)[/\s]+(\d{3}) ?(\d{3})/?")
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

    On a JupyterHub it needs no `link`, and knows her by her login. If she is in several
    classes there, give the name of one.
    """

    _esm, _css = static("pupil.js"), static("widget.css")

    # Her screen has her classmates' names. It travels in messages, and nothing here is synced.
    name = Unicode(
        None, allow_none=True, read_only=True, help="Hers, or None until she has joined."
    )

    _made: ClassVar[dict[int, "PupilWidget"]] = {}  # Those that are open, by number.

    @atomic
    def __init__(self, link: str | None = None, **kwargs: Any) -> None:
        self._check_keywords(kwargs)
        find, server = _class_at(link)
        self._place = this_place(PupilWidget)
        by_place = {each._place: each for each in self._made.values()}  # noqa: SLF001
        earlier = by_place.get(self._place) if self._place else None
        # The first in a notebook is the same device, whichever cell it is in.
        free = next(n for n in count() if n not in self._made)
        self._number: int = earlier._number if earlier else free  # noqa: SLF001
        notebook = f"{Path.cwd()} {os.environ.get('JPY_SESSION_NAME')} {self._number}"
        self._outbox = Outbox(notebook)
        self._boards: dict[Any, Any] = {}  # Each that is handed in, with our listener to it.
        self._pupil: tuple[str, int] | None = None  # Her class and her id in it.
        self._played_as: dict[Any, str] = {}  # By board: the name that she first had on it.
        # The games and practices that were handed in from this kernel.
        self._records: set[str] = earlier._records if earlier else set()  # noqa: SLF001
        self._has_login = "JUPYTERHUB_API_TOKEN" in os.environ
        self._classmates: set[str] = set()  # Players whose work the class has given back.
        self._screen: dict[str, Any] = {"reply": None, "traits": {}, "message": {}}
        self._trouble: tuple[SiteKey, str] | None = ("joining", "")
        self._view, self._ids = secrets.token_hex(4), count(1)
        self._sending: tuple[int, str, SentPart] | None = None
        # Each server gets a name of its own for her, so that none can pass for her at another.
        session = hashlib.sha256(f"{self._outbox.secret} {server}".encode())
        self._client = SessionClient(find, session.hexdigest(), self._hear, self._broke)
        super().__init__(**kwargs)
        self.on_msg(self._receive)
        if earlier:  # The cell is run again.
            boards, self._played_as = list(earlier._boards), earlier._played_as  # noqa: SLF001
            earlier.close()
            for board in boards:
                self.hand_in(board)
        self._made[self._number] = self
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
            del self._made[self._number]
        super().close()

    def _collect(self, board: TableWidget) -> None:
        table = table_of(board)
        assert table.current
        if self.name and isinstance(table, PracticeTable):
            table.begin_for(self.name, self._pupil)
        parts = list(parts_of(table.current.record)) if table.current.record else []
        hers = self._hers(parts, self._played_as.get(board)) if self.name else parts
        for part in hers:
            self._records.add(part["record"])
            self._outbox.add(part)
            if self.name and part["answers"]:
                self._played_as.setdefault(board, part["player"])
        is_held_up = self._trouble or not self.name
        notice = note("not_sent_yet") if is_held_up and not self._outbox.is_empty else None
        show_notice(board, note("no_seat", name=self.name or "") if parts and not hers else notice)
        self._send_work()

    def _hers(self, parts: list[SentPart], played_as: str | None = None) -> list[SentPart]:
        """Of the people at one board: the one with her name, or else the only one."""
        name, parts = self.name or "", [p for p in parts if p["player"] not in self._classmates]
        alike = [
            part
            for part in parts
            if is_same_name(part["player"], name)
            or (part["is_alone"] and played_as in (None, part["player"]))
        ]
        same = [part for part in parts if name_key(part["player"]) == name_key(name)]
        return same or (alike if len(alike) == 1 else [])

    def _hers_from_before(self, parts: list[SentPart]) -> list[SentPart]:
        """On a computer that others use too, work from an earlier kernel must bear her name."""
        is_her_own = self._has_login or parts[0]["record"] in self._records
        return self._hers(parts, None if is_her_own else self.name)

    def _send_work(self) -> None:
        if self._sending or not (self._pupil and (work := self._outbox.next())):
            return
        if self._trouble and self._trouble[0] == "moved":
            self._client.wake()  # She is working here, so this is her screen again.
        elif not self._trouble:
            self._sending = (next(self._ids), *work)
            ids = {"view": self._view, "id": self._sending[0], "revision": 0}
            command = {"do": "hand_in", "pupil": self._pupil[1]}
            self._client.send(ids | {"command": command}, json.dumps(work[1]).encode())

    @atomic
    def _hear(self, update: Any) -> None:
        if self.comm is None:
            return
        has_news, self._trouble = bool(self._trouble), None
        self._screen = update | {"traits": self._screen["traits"] | update["traits"]}
        self.send({"update": update, "notice": ""})
        has_news |= self._hear_reply(update["reply"])
        first, pupils = update["traits"]["_first"], update["traits"]["_pupils"]
        name = next((each["name"] for each in pupils if each["id"] == first[1]), None)
        pupil = (first[0], first[1]) if name else None
        has_news |= name != self.name or pupil != self._pupil
        with self.hold_trait_notifications():
            self.set_trait("name", name)
            if pupil != self._pupil:
                if self._pupil:
                    self._played_as, self._classmates = {}, set()
                self._pupil = pupil
                self._outbox.follow(json.dumps(pupil) if pupil else "", self._hers_from_before)
        for board in self._boards if has_news else ():
            self._collect(board)
        self._send_work()

    def _hear_reply(self, reply: Any) -> bool:
        """Returns whether the class has given work back."""
        if not (self._sending and reply):
            return False
        number, owner, sent = self._sending
        if (reply["view"], reply["id"]) != (self._view, number):
            return False
        self._sending = None
        if reply["outcome"] == "done":
            self._outbox.confirm(owner, sent)
        elif reply["outcome"] == "refused":
            self._outbox.give_back(owner, sent)
            self._classmates.add(sent["player"])
            self._played_as = {b: n for b, n in self._played_as.items() if n != sent["player"]}
        return bool(reply["outcome"] == "refused")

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
            self.send(self._notice())
            for board in self._boards:
                self._collect(board)

    def _notice(self) -> dict[str, str]:
        """With a button in place of the board, if nothing will happen by itself."""
        key, cause = self._trouble or (None, "")
        say = words(self._screen["traits"].get("language", "en"), "site")
        button = say["open_again"] if key in ("moved", "link_ended") else ""
        return {"notice": f"{say[key]} {cause}".strip() if key else "", "button": button}

    @atomic
    def _receive(self, _: object, message: Any, buffers: Sequence[memoryview]) -> None:
        if message == "screen":  # A page has just loaded.
            self.send({"update": self._screen if self._screen["traits"] else None} | self._notice())
        elif message == "again":
            self._client.wake()
        elif request := well_formed(message, PageRequest):
            if request["command"]["do"] == "hand_in":
                return  # Only the kernel does that.
            self._client.send(request)
            if self._trouble and request["command"]["do"] not in AUTOMATIC:
                self._client.wake()


def _class_at(link: object) -> tuple[Callable[[], Address], str]:
    """How to find her class, and its server."""
    if not isinstance(link, str | None):
        raise TypeError(f"link must be text, not {brief(link)}.")
    if found := _LINK.fullmatch((link or "").strip()):
        link = f"{found[1] or 'http://'}{found[2].rstrip('/')}/{found[3]}{found[4]}/"
        return partial(Address, link), urlsplit(link).netloc
    if "JUPYTERHUB_API_TOKEN" in os.environ and "/" not in (link or ""):
        server = urlsplit(hub_address.service().link).netloc
        return cache(partial(hub_address.pupils_class, link)), server  # She stays in one class.
    example = "'http://192.168.1.20:8866/123456'"
    if link is None:
        raise ValueError(f"Give the lesson's link, as in PupilWidget({example}).")
    raise ValueError(f"link must be a lesson's, like {example}, not {brief(link)}.")
