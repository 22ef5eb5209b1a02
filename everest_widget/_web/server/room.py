"""The tables that one server holds, each for as long as it is in use."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol, TypeVar

from ..messages import Ending, PageName
from ..visit import Visit
from .limits import Limits

T = TypeVar("T")

_RELOAD_SECONDS = 15  # A page that is closed may be reloading, so its table waits this long.
_QUICK_BYTES = 20_000  # Work on a file up to this size takes a few milliseconds.


class Socket(Protocol):
    async def send(self, text: str) -> None: ...
    def end(self, why: Ending) -> None: ...


class OpenTable:
    """A visit, the socket that it has now, and its clocks."""

    def __init__(self, room: "Room", name: str, page: PageName, query: str) -> None:
        self.address = (page, query)
        self.limits = Limits()
        self.socket: Socket | None = None
        self._room, self._name = room, name
        self._outgoing: list[str] = []
        self.visit = Visit(page, query, self._outgoing.append)
        self._turn = asyncio.Lock()  # A new socket must wait for the old one's last message.
        self._idle: asyncio.TimerHandle | None = None
        self._closed: asyncio.TimerHandle | None = None
        self.note_tap()

    async def run(self, socket: Socket, work: Callable[[], T], file_bytes: int) -> T:
        """Work on the visit, and send what comes of it. Long work must delay no other table."""
        async with self._turn:
            try:
                size = max(file_bytes, self.visit.size)
                if size <= _QUICK_BYTES and not file_bytes:
                    result = work()
                else:
                    threads = self._room.slow if size > _QUICK_BYTES else self._room.quick
                    result = await asyncio.get_running_loop().run_in_executor(threads, work)
            finally:
                texts = self._outgoing.copy()
                self._outgoing.clear()
        for text in texts:
            await socket.send(text)  # A visitor who doesn't read is not read from either.
        return result

    def note_tap(self) -> None:
        if self._idle:
            self._idle.cancel()
        self._idle = asyncio.get_running_loop().call_later(self._room.idle_seconds, self.end)

    def attach(self, socket: Socket) -> None:
        if self._closed:
            self._closed.cancel()
        if self.socket:
            self.socket.end("moved")
        self.socket = socket

    def detach(self, socket: Socket, *, page_closed: bool) -> None:
        """A page that only lost its network keeps its table until that is idle."""
        if self.socket is socket:
            self.socket = None
            if page_closed:
                self._closed = asyncio.get_running_loop().call_later(_RELOAD_SECONDS, self.end)

    def end(self) -> None:
        for timer in filter(None, (self._idle, self._closed)):
            timer.cancel()
        if self._room.tables.get(self._name) is self:
            del self._room.tables[self._name]
        if socket := self.socket:
            self.socket = None
            socket.end("idle")


class Room:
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
        # Nothing is awaited between counting and adding, so a crowd can't slip past the limit.
        if name not in self.tables and len(self.tables) < self._max_tables:
            self.tables[name] = OpenTable(self, name, page, query)
        return self.tables.get(name)
