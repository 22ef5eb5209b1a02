"""`everest-widget play`: the game and practice as plain pages, with a kernel for each table."""

import errno
import ipaddress
import socket
from pathlib import Path
from tempfile import TemporaryDirectory

from .errors import CommandError
from .installed import require, use_this_python


def play(
    *, ip: str, port: int, token: str | None, browser: bool, idle_minutes: float, max_tables: int
) -> None:
    require("lab", "voila", "ipykernel")
    use_this_python()
    from tornado.netutil import bind_sockets

    from .voila_app import serve

    try:
        sockets = bind_sockets(port, ip)
    except (OSError, UnicodeError) as error:
        raise CommandError(_why_not(error, ip, port)) from error
    host, port = sockets[0].getsockname()[:2]
    address = ipaddress.ip_address(host)
    if not address.is_loopback and not token:
        print("Anyone who can reach this computer can open a game. Use --token to limit that.")
    name = socket.gethostname() if address.is_unspecified else f"[{ip}]" if ":" in ip else ip
    with TemporaryDirectory() as folder:
        serve(
            Path(folder),
            sockets,
            url=f"http://{name}:{port}/",
            is_local=address.is_loopback,
            token=token,
            browser=browser,
            idle_seconds=max(1, round(60 * idle_minutes)),
            max_tables=max_tables,
        )


def _why_not(error: Exception, ip: str, port: int) -> str:
    number = getattr(error, "errno", None)
    if number == errno.EADDRINUSE:
        return (
            f"Port {port} is in use. Stop the program that has it, or choose another with --port."
        )
    if number == errno.EACCES:
        return f"You may not use port {port}. Choose one above 1023 with --port."
    return f"Can't listen on {ip} ({error}). Give --ip one of this computer's own addresses."
