"""A session from a kernel. After a break it joins again, and repeats what was not answered."""

import json
import logging
import random
import threading
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from typing import Any, NamedTuple

from websocket import (
    ABNF,
    WebSocket,
    WebSocketException,
    WebSocketTimeoutException,
    create_connection,
)

_PATIENCE_SECONDS = 8
_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.2, 3
_FOR_GOOD = ("moved", "ended")  # Until `wake`.

_logger = logging.getLogger("everest_widget")


class Address(NamedTuple):
    link: str  # Of a page.
    token: str = ""


class SessionClient:
    """`find` may block, or raise an `OSError`. It and the callbacks run on the client's thread."""

    def __init__(
        self,
        find: Callable[[], Address],
        session: str,
        on_update: Callable[[Any], None],
        on_break: Callable[[str, OSError | None], None],
    ) -> None:
        self._find, self._session = find, session
        self._on_update, self._on_break = on_update, on_break
        self._socket: WebSocket | None = None
        self._has_joined = False
        self._unconfirmed: list[tuple[Any, bytes | None]] = []
        self._lock, self._woken, self._is_closed = threading.RLock(), threading.Event(), False

    def start(self) -> None:
        run = copy_context().run  # ipykernel 7.0 can't send from a thread with no context.
        threading.Thread(target=run, args=[self._run], name="everest-session", daemon=True).start()

    def send(self, request: Any, file: bytes | None = None) -> None:
        with self._lock:
            if request["command"]["do"] == "hello":  # A view keeps saying it. The last is enough.
                same = (request["view"], request["command"])
                self.withdraw(lambda each: (each["view"], each["command"]) == same)
            self._unconfirmed.append((request, file))
            with suppress(OSError, WebSocketException):  # The thread finds out too.
                self._write(request, file)

    def withdraw(self, is_meant: Callable[[Any], bool]) -> None:
        with self._lock:
            self._unconfirmed = [each for each in self._unconfirmed if not is_meant(each[0])]

    def wake(self) -> None:
        """Join now, also if another page has taken the session."""
        self._woken.set()

    def close(self) -> None:
        self._is_closed = True
        self.wake()
        if socket := self._socket:
            with suppress(OSError):
                socket.abort()

    def _run(self) -> None:
        pause = _SHORTEST_PAUSE
        while not self._is_closed:
            why, error = "", None
            try:
                why = self._listen()
            except (OSError, WebSocketException, ValueError) as caught:
                error = caught if isinstance(caught, PermissionError) else None
            with self._lock:
                if socket := self._socket:
                    self._socket, pause = None, _SHORTEST_PAUSE if self._has_joined else pause
                    socket.shutdown()
                if why == "bad_message" and self._has_joined:
                    del self._unconfirmed[:1]  # It would close every new socket too.
            self._woken.clear()
            if not self._is_closed:
                logging_errors(self._on_break, why, error)
                self._woken.wait(None if why in _FOR_GOOD else pause * random.uniform(0.5, 1))
            pause = min(2 * pause, _LONGEST_PAUSE)

    def _listen(self) -> str:
        """Returns why the server hung up."""
        self._has_joined, (link, token) = False, self._find()
        socket = create_connection(
            f"ws{link.removeprefix('http')}socket",
            timeout=_PATIENCE_SECONDS,
            header={"Authorization": f"token {token}"} if token else {},
            http_no_proxy=["*"],  # The class is on this network.
            redirect_limit=0,
            suppress_origin=True,
            skip_utf8_validation=True,
        )
        with self._lock:
            self._socket = socket
            self._write({"session": self._session}, None)
            for request, file in self._unconfirmed:
                self._write(request, file)
        while not self._is_closed:
            was_waiting = bool(self._unconfirmed) or not self._has_joined
            try:
                kind, data = socket.recv_data()
            except WebSocketTimeoutException:
                if was_waiting:
                    raise
                continue
            if kind == ABNF.OPCODE_CLOSE:
                return str(data[2:].decode())
            self._has_joined = True
            self._confirm((update := json.loads(data))["reply"])
            logging_errors(self._on_update, update)
        return ""

    def _confirm(self, reply: Any) -> None:
        if reply:
            self.withdraw(lambda each: each["view"] == reply["view"] and each["id"] <= reply["id"])

    def _write(self, message: object, file: bytes | None) -> None:
        if self._socket and file is None:
            self._socket.send(json.dumps(message))
        elif self._socket and file is not None:
            self._socket.send_binary(json.dumps(message).encode() + b"\n" + file)


def logging_errors(callback: Callable[..., None], *arguments: object) -> None:
    try:
        callback(*arguments)
    except Exception:  # Such as from an observer of a trait. The session must go on.
        _logger.exception("Error while following the class")
