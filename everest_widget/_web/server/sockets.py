"""What every page's WebSocket does. A message is JSON, and then perhaps a line break and a file."""

import asyncio
import json
import logging
from contextlib import suppress
from typing import Any, ClassVar, Literal

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from ..messages import Ending
from .handlers import Guarded
from .limits import LONGEST_TEXT

_FIRST_MESSAGE_SECONDS = 30
_ENDED = 4000  # The close code for every ending. The close reason says which.

_logger = logging.getLogger("everest_widget")


class PageSocket(Guarded, WebSocketHandler):
    """Tornado refuses a handshake whose `Origin` is not this server."""

    longest_text: ClassVar[int] = LONGEST_TEXT
    has_ended = False
    _timer: asyncio.TimerHandle | None = None

    async def receive(self, content: Any, file: bytes | None) -> None:
        """A malformed message is a `ValueError`."""
        raise NotImplementedError

    def open(self, *args: str, **kwargs: str) -> None:
        self._timer = asyncio.get_running_loop().call_later(_FIRST_MESSAGE_SECONDS, self.close)
        self.set_nodelay(True)

    async def on_message(self, message: str | bytes) -> None:
        if self.has_ended:
            return
        self._stop_timer()
        text, _, file = (message.encode() if isinstance(message, str) else message).partition(b"\n")
        try:
            if len(text) > self.longest_text:
                raise ValueError(f"it is over {self.longest_text} bytes")
            await self.receive(json.loads(text), file if isinstance(message, bytes) else None)
        except (ValueError, RecursionError) as error:
            _logger.info("A message was refused: %s", error)
            self.end("bad_message")

    def on_close(self) -> None:
        self.has_ended = True
        self._stop_timer()

    async def send(self, text: str) -> None:
        with suppress(WebSocketClosedError):
            await self.write_message(text)

    def end(self, why: Ending | Literal[""]) -> None:
        self.has_ended = True
        self.close(_ENDED, why)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
