"""The teacher's widget for a class that is on a hub, and so in another process."""

import base64
import json
import secrets
import threading
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextvars import copy_context
from itertools import count
from operator import itemgetter
from typing import Any

import msgspec

from .._classroom.teacher.commands import TeacherRequest
from .._classroom.teacher.teacher import teacher_words
from .._practice.task import Task, check_task, saved_task
from .._pupil.fact_map import FactMap
from .._rules.players import check_name, name_key
from .._rules.tries import Try
from .._shapes import well_formed
from .._words import check_language, teachers_language
from . import hub_address
from .base import Widget
from .class_widget import ClassWidget
from .session_client import SessionClient, logging_errors

_PATIENCE_SECONDS = 30


class HubClassWidget(ClassWidget):
    """What `ClassWidget.from_hub` gives. A method waits for the hub, or raises an `OSError`."""

    def __init__(self, group: str | None, language: str | None = None, **kwargs: Any) -> None:
        self._check_keywords(kwargs)
        self._group = _her_group(group)
        self._any_language = language is None
        self._words = teacher_words(teachers_language(check_language(language or "en")))
        self._state: Any = None
        self._view, self._ids, self._ordering = secrets.token_hex(4), count(1), threading.Lock()
        self._calls: dict[int, Future[Any]] = {}
        self._edition, self._heard_activity, self._following = 0, "wait", threading.RLock()
        # Traits are set here, so that an observer can call a method while the session goes on.
        self._observers = ThreadPoolExecutor(1, "everest-observers")
        self._context = copy_context()  # ipykernel 7.0 can't send from a thread with none.
        address = hub_address.address_of("teacher", self._group)
        self._client = SessionClient(
            lambda: address, secrets.token_hex(16), self._hear, lambda *_: None
        )
        Widget.__init__(self, **kwargs)
        self.on_msg(self._receive)
        self._client.start()
        try:
            self._call("language", language=language or "en")
        except BaseException:
            self.close()
            raise

    def __repr__(self) -> str:
        return f"ClassWidget.from_hub({self._group!r})"

    def start_lesson(self, *, ip: str = "", port: int = 0) -> None:
        """The pupils come by the hub, so `ip` and `port` play no part."""
        self._call("start", ip="", port=0)

    def end_lesson(self) -> None:
        """The class goes back to its homework."""
        self._call("end")

    def set_task(self, task: Task) -> None:
        """Give every pupil this task. It starts a lesson, if none is running."""
        self._call("set_task", json.dumps(saved_task(check_task(task))).encode())

    def fact_map(self, pupil: str | None = None) -> FactMap:
        """What this pupil knows, over all lessons. With `None`, the whole class."""
        ids = {name_key(row["name"]): row["id"] for row in self._state["pupils"]}
        if not (key := 0 if pupil is None else ids.get(name_key(check_name(pupil)))) and pupil:
            raise ValueError(f"The class has no pupil called {pupil!r}.")
        return FactMap(_tries_in(self._call("tries", pupil=key, start=0)))

    def _let_go(self) -> None:
        self._client.close()

    def _set_activity(self, name: str) -> None:
        if name != self._heard_activity:
            self._call("activity", activity=name)

    def _activity(self) -> str:
        return str(self._state["lesson"]["activity"]) if self._state["lesson"] else "wait"

    def _receive(self, _: object, message: object, buffers: Sequence[memoryview]) -> None:
        if request := well_formed(message, TeacherRequest):
            self._client.send(request, bytes(buffers[0]) if buffers else None)

    def _ask(self, do: str, file: bytes | None = None, **fields: object) -> "Future[Any]":
        with self._ordering:
            self._calls[number := next(self._ids)] = future = Future[Any]()
            request = {
                "view": self._view,
                "id": number,
                "revision": 0,
                "command": {"do": do, **fields},
            }
            self._client.send(request, file)
        return future

    def _call(self, do: str, file: bytes | None = None, **fields: object) -> Any:
        if self.comm is None:
            raise OSError("This widget is closed.")
        if not wait([future := self._ask(do, file, **fields)], _PATIENCE_SECONDS).done:
            self._client.withdraw(lambda request: request["view"] == self._view)
            raise OSError(
                f"The hub doesn't answer for {self._group}. Its page for that class says why."
            )
        if (state := future.result())["reply"]["outcome"] != "done":
            raise ValueError(" ".join(state["notices"]))
        if do != "tries":
            self._follow()
        return state

    def _hear(self, update: Any) -> None:
        self._words = update["traits"].get("_words", self._words)
        self._state = state = json.loads(update["message"]["state"])
        reply = state["reply"] if state["reply"] and state["reply"]["view"] == self._view else None
        self.send({"state": json.dumps(state | {"download": None})} if reply else update["message"])
        if reply and (future := self._calls.pop(reply["id"], None)):
            future.set_result(state)
        if self.comm is not None:
            self._observers.submit(self._context.run, logging_errors, self._follow_tries)

    def _follow(self) -> None:
        """Bring the traits up to date."""
        with self._following:
            state = self._state
            rows = sorted(state["pupils"], key=itemgetter("id"))
            here = state["lesson"]["here"] if state["lesson"] else ()
            self.set_trait("pupils", tuple(row["name"] for row in rows))
            self.set_trait("present", tuple(row["name"] for row in rows if row["id"] in here))
            self._heard_activity = self._activity()
            self.activity = self._heard_activity

    def _follow_tries(self) -> None:
        self._follow()
        if (lesson := self._state["lesson"]) and lesson["tries"] != [
            self._edition,
            len(self.tries),
        ]:
            known = self.tries if lesson["tries"][0] == self._edition else ()
            new = _tries_in(self._call("tries", pupil=None, start=len(known)))
            self._edition = lesson["tries"][0]
            self.set_trait("tries", (*known, *new))


def _tries_in(state: Any) -> list[Try]:
    return msgspec.json.decode(base64.b64decode(state["download"]["base64"]), type=list[Try])


def _her_group(group: str | None) -> str:
    groups = list(hub_address.groups_of("teacher", group))
    if len(groups) == 1 and hub_address.is_meant(groups[0], group):
        return groups[0]
    if not groups:
        raise PermissionError(
            "This login teaches no class. A teacher of 3B is in the group 3B-teachers."
        )
    raise ValueError(f"Name one of your classes: {', '.join(map(repr, sorted(groups)))}.")
