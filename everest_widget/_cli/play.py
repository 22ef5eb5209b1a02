"""`everest-widget play`: the game and practice as plain pages, from this computer."""

import errno
import ipaddress
import socket
import sys
from threading import Thread
from urllib.parse import urlencode

from .._classroom.network import LOOPBACK, networks
from .._coach.ranking import solution
from .._rules.route import ROUTES
from .._web.errors import CommandError
from .installed import require
from .running import run_until_stopped


def play(
    *, ip: str, port: int, token: str | None, browser: bool, idle_minutes: float, max_tables: int
) -> None:
    require("play", "tornado", "psutil")
    from .._web.server.server import Server, routes
    from .._web.server.visitors import Visitors

    try:
        found = socket.getaddrinfo(ip or "0.0.0.0", port, flags=socket.AI_PASSIVE)
        address = ipaddress.ip_address(found[0][4][0])
        local_name = ip.lower() if address.is_loopback else None
        visitors = Visitors(max_tables, 60 * idle_minutes, token, local_name)
        port = Server(routes(visitors)).listen([ip], port)
    except (OSError, UnicodeError) as error:
        raise CommandError(_why_not(error, ip, port)) from error
    sys.setswitchinterval(0.0005)  # A thread with long work gives way to the taps sooner.
    Thread(target=_solve_named_routes, daemon=True).start()

    # Addresses, and not this computer's name, which pupils' devices may not know.
    names = [f"[{ip}]" if ":" in ip else ip]
    if address.is_unspecified:
        names = (list(networks()) or [LOOPBACK]) if address.version == 4 else ["[::1]"]
    query = f"?{urlencode({'token': token})}" if token else ""
    links = [f"http://{name}:{port}/{query}" for name in names]
    if not address.is_loopback and not token:
        print("Anyone who can reach this computer can open a game. Use --token to limit that.")
    print("Everest is at", "\n       and at ".join(links))
    run_until_stopped(links[0] if browser else None)


def _solve_named_routes() -> None:
    """At the start, so that no tap waits for the coach."""
    for route in sorted(ROUTES.values(), key=lambda route: route != ROUTES["classic"]):
        solution(route)


def _why_not(error: Exception, ip: str, port: int) -> str:
    number = getattr(error, "errno", None)
    if number == errno.EADDRINUSE:
        return (
            f"Port {port} is in use. Stop the program that has it, or choose another with --port."
        )
    if number == errno.EACCES:
        return f"You may not use port {port}. Choose one above 1023 with --port."
    return f"Can't listen on {ip} ({error}). Give --ip one of this computer's own addresses."
