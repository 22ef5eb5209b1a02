"""A page's WebSocket. A message is JSON, and then perhaps a line break and a file."""

import asyncio
import json
import logging
import re
import time
from contextlib import suppress
from typing import Any, cast

from tornado.ioloop import PeriodicCallback
from tornado.iostream import StreamClosedError
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from ..._classroom.teacher.commands import TeacherRequest
from ..._shapes import check_shape
from ..._tables.messages.session import Ending, Join, PageRequest
from ..._tables.session import Session
from .access import Refused, Sessions
from .handlers import Guarded
from .limits import LONGEST_TEXT, Allowance

_PING_SECONDS = 20
_SILENT_SECONDS = 60  # A closed lid sends no goodbye.
_MOST_UNSENT = 200  # Messages. More means that the page isn't reading.
_SESSION_NAME = re.compile("[0-9a-z]{16,64}")
_ENDED = 4000  # The close code for every ending. The close reason says which.
_PAGE_CLOSED = 1001

_logger = logging.getLogger("everest_widget")


class PageSocket(Guarded, WebSocketHandler):
    """Tornado refuses a handshake whose `Origin` is not this server."""

    _joined: tuple[Sessions, Session] | None = None
    has_ended = _is_busy = False

    def open(self, *args: str, **kwargs: str) -> None:
        self.opened = self.heard = self._answered = time.monotonic()
        self._place, self._loop = args[0], asyncio.get_running_loop()
        self._allowance = Allowance(burst=200, per_second=50)
        self._unsent: set[asyncio.Future[None]] = set()
        self._stream = cast(Any, self.ws_connection).stream
        # The server's address and port that this socket came in on.
        self.came_in_on: tuple[str, int] = self._stream.socket.getsockname()[:2]
        self.settings.get("sockets", set()).add(self)
        self.set_nodelay(True)
        self._pinger = PeriodicCallback(self._ping, 1000 * _PING_SECONDS)
        self._pinger.start()

    async def on_message(self, message: str | bytes) -> None:
        if self.has_ended:
            return
        self.heard, self._is_busy = time.monotonic(), True
        text, _, file = (message.encode() if isinstance(message, str) else message).partition(b"\n")
        try:
            await self._receive(text, file if isinstance(message, bytes) else None)
        except Refused as refused:
            self.hang_up(refused.ending)
        except (ValueError, RecursionError) as error:
            _logger.info("A message was refused: %s", error)
            self.hang_up("bad_message")
        self.heard, self._is_busy = time.monotonic(), False

    def on_pong(self, data: bytes) -> None:
        """A browser also answers for a page that is asleep, so this is no sign of the page."""
        if self._joined:
            self._answered = time.monotonic()

    def on_close(self) -> None:
        self.has_ended = True
        self.settings.get("sockets", set()).discard(self)
        with suppress(AttributeError):  # It never opened.
            self._pinger.stop()
        if joined := self._joined:
            self._joined = None
            joined[0].leave(joined[1], self, page_closed=self.close_code == _PAGE_CLOSED)

    def post(self, text: str) -> None:
        self._loop.call_soon_threadsafe(self._post, text)

    def hang_up(self, why: Ending) -> None:
        self.has_ended = True
        self._loop.call_soon_threadsafe(self.close, _ENDED, why)

    def cut(self) -> None:
        """Close without a closing handshake, which a page might never answer."""
        self._stream.close()
        self.on_close()

    async def _receive(self, text: bytes, file: bytes | None) -> None:
        is_teacher = self._joined and self._joined[0].page == "teacher"
        if not (is_teacher or self._allowance.spend(1)):
            raise Refused("too_fast")
        if not is_teacher and len(text) > LONGEST_TEXT:
            raise ValueError(f"it is over {LONGEST_TEXT} bytes")
        content = json.loads(text)
        if self._joined:
            check_shape(content, TeacherRequest if is_teacher else PageRequest, "message")
            await self._joined[0].receive(self._joined[1], content, file)
            return
        check_shape(content, Join, "message")
        if not _SESSION_NAME.fullmatch(content["session"]):
            raise ValueError("a session's name must have 16 to 64 small letters or digits")
        # Checked here, since a page can't see why a handshake failed.
        sessions = await self.access.find(self.request, self._place, content["session"])
        self._joined = sessions, await sessions.join(self, content, file)
        if self._stream.closed():
            self.on_close()

    def _post(self, text: str) -> None:
        if len(self._unsent) > _MOST_UNSENT:
            self.cut()
            return
        with suppress(WebSocketClosedError):
            self._unsent.add(writing := self.write_message(text))
            writing.add_done_callback(self._sent)

    def _sent(self, writing: asyncio.Future[None]) -> None:
        self._unsent.discard(writing)
        writing.cancelled() or writing.exception()  # A closed socket is no news.

    def _ping(self) -> None:
        silence = time.monotonic() - max(self.heard, self._answered)
        if not self._is_busy and silence > _SILENT_SECONDS:
            self.cut()
        else:
            with suppress(WebSocketClosedError, StreamClosedError):
                self.ping()
