"""The routes, and a server for them on a thread of its own."""

import asyncio
import re
import socket
import sys
from collections.abc import Coroutine, Sequence
from contextlib import ExitStack, suppress
from threading import Thread
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.routing import URLSpec
from tornado.web import Application

from .access import Access
from .handlers import AddSlash, Asset, Front, NotFound, Page
from .limits import LARGEST_MESSAGE
from .sockets import PageSocket

_OPEN_FILES = 4096
_SERVER: dict[str, Any] = {
    "max_header_size": 16_000,
    "max_body_size": 0,
    "idle_connection_timeout": 10,
}

Place = tuple[str, int]


def routes(access: Access, prefix: str = "/", *mixins: type) -> list[URLSpec]:
    """For any Tornado application. `prefix` begins and ends with a slash."""
    handlers = {
        "": Front,
        "assets/([^/]*)": Asset,
        "([^/]+)": AddSlash,
        "([^/]+)/": Page,
        "([^/]+)/socket": PageSocket,
        ".*": NotFound,
    }
    given = {"access": access, "prefix": prefix}
    return [
        URLSpec(re.escape(prefix) + path, type(handler.__name__, (*mixins, handler), {}), given)
        for path, handler in handlers.items()
    ]


class Server:
    """It listens on the addresses in `always` too, whenever it is told where to listen."""

    def __init__(
        self, routes: Sequence[URLSpec], always: Sequence[str] = (), **settings: Any
    ) -> None:
        self._always = always
        self._listening: dict[Place, HTTPServer] = {}
        self._sockets: set[PageSocket] = set()
        self._app = Application(
            list(routes),
            log_function=lambda _: None,  # An address holds a secret.
            websocket_max_message_size=LARGEST_MESSAGE,
            sockets=self._sockets,
            **settings,
        )
        _allow_more_files()
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._run, name="everest-server", daemon=True)
        self._thread.start()

    def listen(self, addresses: Sequence[str], port: int) -> int:
        wanted = dict.fromkeys([*addresses, *self._always])
        bound: dict[Place, list[socket.socket]] = {}
        with ExitStack() as unless_all_work:
            for address in wanted:
                if (address, port) not in self._listening:
                    # A whole school may come at once.
                    sockets = bind_sockets(port, address, backlog=1024)
                    for each in sockets:
                        unless_all_work.enter_context(each)
                    port = sockets[0].getsockname()[1]
                    bound[address, port] = sockets
            unless_all_work.pop_all()
        self._wait_for(self._switch({(address, port) for address in wanted}, bound))
        return port

    def start_task(self, work: Coroutine[Any, Any, None]) -> None:
        """It runs until the server stops."""
        self._task = asyncio.run_coroutine_threadsafe(work, self._loop)

    def stop(self) -> None:
        self._wait_for(self._switch(set(), {}))
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()

    def _wait_for(self, work: Coroutine[Any, Any, None]) -> None:
        asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _switch(self, wanted: set[Place], bound: dict[Place, list[socket.socket]]) -> None:
        await asyncio.sleep(0)  # Goodbyes that are on their way go first.
        for place in self._listening.keys() - wanted:
            server = self._listening.pop(place)
            server.stop()
            await server.close_all_connections()
        for page in [each for each in self._sockets if each.came_in_on not in wanted]:
            page.cut()
        self._listening |= {place: HTTPServer(self._app, **_SERVER) for place in bound}
        for place, sockets in bound.items():
            self._listening[place].add_sockets(sockets)

    def _run(self) -> None:
        asyncio.set_event_loop(self._loop)
        self._loop.run_forever()
        left = asyncio.all_tasks(self._loop)
        for task in left:
            task.cancel()
        self._loop.run_until_complete(asyncio.gather(*left, return_exceptions=True))
        self._loop.close()


def _allow_more_files() -> None:
    """macOS starts a program with room for 256, and lets it ask for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
