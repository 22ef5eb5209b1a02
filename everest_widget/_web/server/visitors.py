"""The tables of `play`, each held for as long as it is in use."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

from tornado.httputil import HTTPServerRequest
from tornado.web import HTTPError, RequestHandler

from ..._classroom.network import is_loopback
from ..._storage.file_format import LARGEST
from ..._tables.messages.commands import AUTOMATIC
from ..._tables.messages.session import Join, PageName, PageRequest
from ..._tables.session import Socket
from ..pages import PAGES
from ..visit import LONG_LOG, Visit
from .access import Refused, has_token
from .limits import Allowance

_RELOAD_SECONDS = 15  # A page that is closed may be reloading, so its table waits this long.
_AWAY_SECONDS = 120  # When all tables are taken, one whose page has been away so long is freed.


class HeldVisit(Visit):
    def __init__(self, name: str, page: PageName, query: str) -> None:
        super().__init__(page, query)
        self.name, self.address = name, (page, query)
        self.files = Allowance(burst=5 * LARGEST, per_second=LARGEST / 10)
        self.turn = asyncio.Lock()  # A new socket must wait for the old one's last message.
        self.tapped = time.monotonic()
        self.timer: asyncio.TimerHandle | None = None


class Visitors:
    """Anyone with the link. On loopback, `local_name` is what the server was told to listen on."""

    def __init__(
        self, max_tables: int, idle_seconds: float, token: str | None, local_name: str | None
    ) -> None:
        self._visits: dict[str, HeldVisit] = {}
        self._max_tables, self._idle_seconds = max_tables, idle_seconds
        self._token, self._local_name = token, local_name
        # One thread each: more would only take the interpreter from the other tables.
        self._quick, self._slow = ThreadPoolExecutor(1), ThreadPoolExecutor(1)

    async def admit(self, handler: RequestHandler) -> None:
        if not self.allows_host(handler.request.host_name):
            raise HTTPError(403)

    def allows_host(self, name: str) -> bool:
        """Another site could point its own name at this computer, and so pass for our origin."""
        return self._local_name in (None, name) or is_loopback(name)

    def front_page(self, request: HTTPServerRequest) -> str:
        if self._token and not has_token(request, self._token):
            raise Refused("no_token", "no_token", 403)
        return "front.html"

    async def find(self, request: HTTPServerRequest, place: str, session: str = "") -> "_Link":
        if not (page := next((each for each in PAGES if each == place), None)):
            raise Refused("ended")
        self.front_page(request)
        return _Link(self, page, request.query)

    def visit_for(self, join: Join, page: PageName, query: str) -> HeldVisit:
        """The page's own table, or a new one."""
        name, visits = join["session"], self._visits
        left, own = visits.get(join.get("leaves", "")), visits.get(name)
        if left and left.socket is None:
            self._end(left)
        if own and own.address != (page, query):
            self._end(own)
        if name not in visits and len(visits) >= self._max_tables:
            away = [visit for visit in visits.values() if not visit.socket]
            longest = max(away, key=lambda visit: visit.silence, default=None)
            if not longest or longest.silence <= _AWAY_SECONDS:
                raise Refused("full")
            self._end(longest)  # Its page can restore the game from its copy.
        # Nothing is awaited between counting and adding, so a crowd can't slip past the limit.
        visits[name] = visits.get(name) or HeldVisit(name, page, query)
        self.end_when_idle(visits[name])
        return visits[name]

    def end_when_idle(self, visit: HeldVisit, *, page_closed: bool = False) -> None:
        seconds = visit.tapped + self._idle_seconds - time.monotonic()
        seconds = min(seconds, _RELOAD_SECONDS) if page_closed else seconds
        if visit.timer:
            visit.timer.cancel()
        visit.timer = asyncio.get_running_loop().call_later(seconds, self._end, visit)

    async def run(self, visit: HeldVisit, work: Callable[[], None], do: str, size: int) -> None:
        """Long work must delay no other table. `size` is that of the file that came."""
        if not visit.files.spend(size + (visit.size if do == "copy" else 0)):
            raise Refused("too_fast")
        async with visit.turn:
            if (is_slow := size > LONG_LOG or visit.may_be_slow(do)) or size:
                threads = self._slow if is_slow else self._quick
                await asyncio.get_running_loop().run_in_executor(threads, work)
            else:
                work()

    def _end(self, visit: HeldVisit) -> None:
        if self._visits.get(visit.name) is visit:
            del self._visits[visit.name]
        if visit.timer:
            visit.timer.cancel()
        visit.hang_up("idle")


@dataclass
class _Link:
    """The sessions of those who came by one link."""

    visitors: Visitors
    page: PageName
    query: str

    async def join(self, socket: Socket, join: Join, file: bytes | None) -> HeldVisit:
        visit = self.visitors.visit_for(join, self.page, self.query)
        work = partial(visit.join, socket, join.get("resume"), file)
        await self.visitors.run(visit, work, "copy", len(file or b""))
        return visit

    async def receive(self, visit: HeldVisit, request: PageRequest, file: bytes | None) -> None:
        do = request["command"]["do"]
        if do not in AUTOMATIC or "settings" in request:
            visit.tapped = time.monotonic()
            self.visitors.end_when_idle(visit)
        await self.visitors.run(visit, partial(visit.receive, request, file), do, len(file or b""))

    def leave(self, visit: HeldVisit, socket: Socket, *, page_closed: bool) -> None:
        if visit.socket is socket:
            socket.heard = time.monotonic()  # It is away from now, however long it has been idle.
            visit.detach(socket)
            self.visitors.end_when_idle(visit, page_closed=page_closed)
