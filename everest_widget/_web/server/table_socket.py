"""One page's WebSocket. A message is JSON, and then perhaps a line break and a file."""

import asyncio
import json
import logging
from contextlib import suppress
from functools import partial
from typing import Any, cast

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from ..._shapes import check_shape
from ..messages import Ending, Join, PageName
from .handlers import Guarded
from .limits import LONGEST_TEXT
from .room import OpenTable

_JOIN_SECONDS = 30
_PAGE_CLOSED = 1001
_ENDED = 4000  # The reason says why.

_logger = logging.getLogger("everest_widget")


class TableSocket(Guarded, WebSocketHandler):
    """Tornado refuses a handshake whose `Origin` is not this server."""

    _table: OpenTable | None = None
    _join_timer: asyncio.TimerHandle | None = None
    _has_ended = False

    def open(self, *args: str, **kwargs: str) -> None:
        self._page = cast(PageName, args[0])
        self._join_timer = asyncio.get_running_loop().call_later(_JOIN_SECONDS, self.close)
        self.set_nodelay(True)
        if not self.has_token:  # Not at the handshake, whose status a page can't see.
            self.end("no_token")

    async def on_message(self, message: str | bytes) -> None:
        if self._has_ended:
            return
        text, _, file = (message.encode() if isinstance(message, str) else message).partition(b"\n")
        try:
            if len(text) > LONGEST_TEXT:
                raise ValueError(f"it is over {LONGEST_TEXT} bytes")
            content = json.loads(text)
            if self._table:
                await self._receive(
                    self._table, content, file if isinstance(message, bytes) else None
                )
            else:
                await self._join(content, file)
        except (ValueError, RecursionError) as error:
            _logger.info("A message was refused: %s", error)
            self.end("bad_message")

    def on_close(self) -> None:
        self._has_ended = True
        self._stop_join_timer()
        if self._table:
            self._table.detach(self, page_closed=self.close_code == _PAGE_CLOSED)

    async def send(self, text: str) -> None:
        with suppress(WebSocketClosedError):
            await self.write_message(text)

    def end(self, why: Ending) -> None:
        self._has_ended = True
        self.close(_ENDED, why)

    def _stop_join_timer(self) -> None:
        if self._join_timer:
            self._join_timer.cancel()

    async def _join(self, content: Any, file: bytes) -> None:
        check_shape(content, Join, "message")
        join: Join = content
        self._stop_join_timer()
        room = self.settings["room"]
        table = room.table_for(join["table"], join["leaves"], self._page, self.request.query)
        if table is None:
            self.end("full")
        elif not table.limits.allow(len(file) + table.visit.size):
            self.end("too_fast")
        elif not table.attach(self, join["load"], join["attempt"]):
            self.end("moved")
        else:
            self._table = table
            work = partial(table.visit.join, join.get("resume"), file)
            await table.run(self, work, "copy", len(file))

    async def _receive(self, table: OpenTable, content: Any, file: bytes | None) -> None:
        do, size = None, len(file or b"")
        match content:
            case {"request": {"command": {"do": named}}}:
                do = named
        if not table.limits.allow(table.visit.size if do == "copy" else size):
            self.end("too_fast")
        elif await table.run(self, partial(table.visit.receive, content, file), do, size):
            table.note_tap()
