"""`everest-widget play`: the game and practice as plain pages, from this computer."""

import errno
import ipaddress
import signal
import socket
import webbrowser
from threading import Thread
from urllib.parse import urlencode

from .._web.errors import CommandError
from .installed import require


def play(
    *, ip: str, port: int, token: str | None, browser: bool, idle_minutes: float, max_tables: int
) -> None:
    require("play", "tornado")
    from tornado.netutil import bind_sockets

    from .._web.server import app
    from .._web.server.open_tables import OpenTables

    try:
        sockets = bind_sockets(port, ip, backlog=1024)  # A whole school may come at once.
    except (OSError, UnicodeError) as error:
        raise CommandError(_why_not(error, ip, port)) from error
    host, port = sockets[0].getsockname()[:2]
    address = ipaddress.ip_address(host)
    if not address.is_loopback and not token:
        print("Anyone who can reach this computer can open a game. Use --token to limit that.")
    name = socket.gethostname() if address.is_unspecified else f"[{ip}]" if ":" in ip else ip
    link = f"http://{name}:{port}/" + (f"?{urlencode({'token': token})}" if token else "")

    def announce() -> None:
        print(f"Everest is at {link}\nPress Ctrl+C to stop.", flush=True)
        if browser:
            Thread(target=webbrowser.open, args=[link], daemon=True).start()

    tables = OpenTables(max_tables, idle_seconds=60 * idle_minutes)
    local_name = ip.lower() if address.is_loopback else None
    try:
        app.serve(app.application(tables, token=token, local_name=local_name), sockets, announce)
    except KeyboardInterrupt:
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # A second Ctrl+C needs no traceback.
        print("Stopping...")


def _why_not(error: Exception, ip: str, port: int) -> str:
    number = getattr(error, "errno", None)
    if number == errno.EADDRINUSE:
        return (
            f"Port {port} is in use. Stop the program that has it, or choose another with --port."
        )
    if number == errno.EACCES:
        return f"You may not use port {port}. Choose one above 1023 with --port."
    return f"Can't listen on {ip} ({error}). Give --ip one of this computer's own addresses."
