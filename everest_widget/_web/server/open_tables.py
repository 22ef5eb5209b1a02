"""The tables that one server holds, each for as long as it is in use."""

import asyncio
import math
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol, TypeVar

from ..messages import Ending, PageName
from ..visit import LONG_LOG, Visit
from .limits import Limits

T = TypeVar("T")

_RELOAD_SECONDS = 15  # A page that is closed may be reloading, so its table waits this long.
_AWAY_SECONDS = 120  # When all tables are taken, one whose page has been away so long is freed.


class Socket(Protocol):
    async def send(self, text: str) -> None: ...
    def end(self, why: Ending) -> None: ...


class OpenTable:
    """A visit, the socket that it has now, and its clocks."""

    def __init__(self, tables: "OpenTables", name: str, page: PageName, query: str) -> None:
        self.address = (page, query)
        self.limits = Limits()
        self.socket: Socket | None = None
        self.away_since = math.inf
        self._joined = ("", 0)  # The load and attempt of the last socket.
        self._all, self._name = tables, name
        self._outgoing: list[str] = []
        self.visit = Visit(page, query, self._outgoing.append)
        self._turn = asyncio.Lock()  # A new socket must wait for the old one's last message.
        self._idle_timer: asyncio.TimerHandle | None = None
        self._reload_timer: asyncio.TimerHandle | None = None
        self.note_tap()

    async def run(self, socket: Socket, work: Callable[[], T], do: object, file_bytes: int) -> T:
        """Work on the visit, and send what comes of it. Long work must delay no other table."""
        async with self._turn:
            try:
                is_slow = file_bytes > LONG_LOG or self.visit.may_be_slow(do)
                if not is_slow and not file_bytes:
                    result = work()
                else:
                    threads = self._all.slow if is_slow else self._all.quick
                    result = await asyncio.get_running_loop().run_in_executor(threads, work)
            finally:
                texts = self._outgoing.copy()
                self._outgoing.clear()
        for text in texts:
            # Waiting here stops us reading from a page that doesn't read our messages.
            await socket.send(text)
        return result

    def note_tap(self) -> None:
        if self._idle_timer:
            self._idle_timer.cancel()
        self._idle_timer = asyncio.get_running_loop().call_later(self._all.idle_seconds, self.end)

    def attach(self, socket: Socket, load: str, attempt: int) -> bool:
        """False for a socket that the page gave up on, and whose first message came late."""
        if load == self._joined[0] and attempt < self._joined[1]:
            return False
        if self._reload_timer:
            self._reload_timer.cancel()
        if self.socket:
            self.socket.end("moved")
        self.socket, self.away_since, self._joined = socket, math.inf, (load, attempt)
        return True

    def detach(self, socket: Socket, *, page_closed: bool) -> None:
        """A page that only lost its network keeps its table, unless that is idle or needed."""
        if self.socket is socket:
            self.socket, self.away_since = None, time.monotonic()
            if page_closed:
                self._reload_timer = asyncio.get_running_loop().call_later(
                    _RELOAD_SECONDS, self.end
                )

    def end(self) -> None:
        for timer in filter(None, (self._idle_timer, self._reload_timer)):
            timer.cancel()
        if self._all.tables.get(self._name) is self:
            del self._all.tables[self._name]
        if socket := self.socket:
            self.socket = None
            socket.end("idle")


class OpenTables:
    def __init__(self, max_tables: int, idle_seconds: float) -> None:
        self.tables: dict[str, OpenTable] = {}
        self.idle_seconds = idle_seconds
        self._max_tables = max_tables
        # One thread each: more would only take the interpreter from the other tables.
        self.quick, self.slow = ThreadPoolExecutor(1), ThreadPoolExecutor(1)

    def table_for(self, name: str, leaves: str, page: PageName, query: str) -> OpenTable | None:
        """The page's own table, or a new one. `None` if all are taken."""
        left, own = self.tables.get(leaves), self.tables.get(name)
        if left and left.socket is None:
            left.end()
        if own and own.address != (page, query):
            own.end()
        if name not in self.tables and len(self.tables) >= self._max_tables:
            longest_away = min(self.tables.values(), key=lambda table: table.away_since)
            if time.monotonic() - longest_away.away_since > _AWAY_SECONDS:
                longest_away.end()  # Its page can restore the game from its copy.
        # Nothing is awaited between counting and adding, so a crowd can't slip past the limit.
        if name not in self.tables and len(self.tables) < self._max_tables:
            self.tables[name] = OpenTable(self, name, page, query)
        return self.tables.get(name)
