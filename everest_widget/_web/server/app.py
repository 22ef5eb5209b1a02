"""The routes, and running the server until Ctrl+C."""

import asyncio
import socket
import sys
from collections.abc import Callable, Sequence
from threading import Thread
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.web import Application

from ..._coach.ranking import solution
from ..._rules.route import CLASSIC, ROUTES
from ..pages import PAGES
from .handlers import AddSlash, Asset, NotFound, Page
from .limits import LARGEST_MESSAGE
from .open_tables import OpenTables
from .table_socket import TableSocket


def application(tables: OpenTables, *, token: str | None, local_name: str | None) -> Application:
    """On loopback, `local_name` is the name or address that it was told to listen on."""
    page = f"/({'|'.join(PAGES)})"
    routes = [("/", Page), (page, AddSlash), (f"{page}/", Page), (f"{page}/socket", TableSocket)]
    return application_with(routes, 30, tables=tables, token=token, local_name=local_name)


def application_with(routes: Sequence[Any], ping_seconds: int, **settings: Any) -> Application:
    return Application(
        [*routes, ("/assets/([^/]+)", Asset)],
        default_handler_class=NotFound,
        log_function=lambda _: None,  # An address holds a secret.
        websocket_max_message_size=LARGEST_MESSAGE,
        websocket_ping_interval=ping_seconds,  # A closed lid sends no goodbye.
        **settings,
    )


def listen_on(app: Application, sockets: Sequence[socket.socket]) -> HTTPServer:
    server = HTTPServer(app, max_header_size=16_000, max_body_size=0, idle_connection_timeout=60)
    server.add_sockets(sockets)
    return server


def serve(app: Application, sockets: Sequence[socket.socket], on_ready: Callable[[], None]) -> None:
    """Runs until `KeyboardInterrupt`."""

    async def run() -> None:
        listen_on(app, sockets)
        Thread(target=_solve_named_routes, daemon=True).start()
        on_ready()
        while True:
            await asyncio.sleep(0.5)  # On Windows, a loop that sleeps on doesn't hear Ctrl+C.

    sys.setswitchinterval(0.0005)  # A thread with long work gives way to the taps sooner.
    asyncio.run(run())


def _solve_named_routes() -> None:
    """At the start, so that no tap waits for the coach."""
    for route in (CLASSIC, *ROUTES.values()):
        solution(route)
