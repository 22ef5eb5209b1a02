"""The server on a thread of its own, for a class."""

import asyncio
import socket
from collections.abc import Coroutine, Sequence
from contextlib import ExitStack
from threading import Thread
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets

from ..._classroom.hosting import Hosting
from ..._classroom.network import LOOPBACK
from .app import application_with, listen_on
from .class_pages import CODE, CodePage, PupilPage, TeacherPage
from .class_sockets import ClassSocket, DeviceSocket, TeacherSocket
from .codes import Guesses

_PING_SECONDS = 5  # Short, since a partner may be waiting.

Place = tuple[str, int]


class ClassServer:
    """With a `token` the server has the teacher's page too, so it listens only on loopback."""

    def __init__(self, hosting: Hosting, token: str | None = None) -> None:
        self._token = token
        self._listening: dict[Place, HTTPServer] = {}
        self._sockets: set[ClassSocket] = set()
        self._app = application_with(
            [
                ("/", CodePage),
                (f"/({CODE})/?", PupilPage),
                (f"/({CODE})/socket", DeviceSocket),
                ("/teacher/", TeacherPage),
                ("/teacher/socket", TeacherSocket),
            ],
            _PING_SECONDS,
            token=token,
            local_name=None,
            hosting=hosting,
            classroom=hosting.classroom,
            guesses=Guesses(),
            sockets=self._sockets,
        )
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._run, name="everest-server", daemon=True)
        self._thread.start()

    def listen(self, addresses: Sequence[str], port: int) -> int:
        wanted = dict.fromkeys([*addresses, *([LOOPBACK] if self._token else [])])
        bound: dict[Place, list[socket.socket]] = {}
        with ExitStack() as unless_all_work:
            for address in wanted:
                if (address, port) not in self._listening:
                    # A whole school may come at once.
                    sockets = bind_sockets(port, address, socket.AF_INET, backlog=1024)
                    unless_all_work.enter_context(sockets[0])
                    port = sockets[0].getsockname()[1]
                    bound[address, port] = sockets
            unless_all_work.pop_all()
        self._wait_for(self._switch({(address, port) for address in wanted}, bound))
        return port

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
        for page in [each for each in self._sockets if each.place not in wanted]:
            page.cut()
        self._listening |= {place: listen_on(self._app, each) for place, each in bound.items()}

    def _run(self) -> None:
        asyncio.set_event_loop(self._loop)
        self._loop.run_forever()
        left = asyncio.all_tasks(self._loop)
        for task in left:
            task.cancel()
        self._loop.run_until_complete(asyncio.gather(*left, return_exceptions=True))
        self._loop.close()
