"""`everest-widget class`: the teacher's screen as a plain page, with no Jupyter."""

import secrets
import signal
import time
import webbrowser
from contextlib import closing
from pathlib import Path
from threading import Thread

from .._classroom.network import LOOPBACK, addresses_for, listening_error
from .._teacher_error import TeacherError
from .._web.errors import CommandError
from .installed import require


def teach(*, file: Path, ip: str | None, port: int | None, browser: bool) -> None:
    """If `ip` or `port` is not given, a running lesson keeps the one that it has."""
    require("class", "tornado", "psutil")
    from .._classroom.classroom import Classroom
    from .._classroom.hosting import Hosting
    from .._web.server.class_server import ClassServer

    token = secrets.token_urlsafe(24)
    try:
        if ip:
            addresses_for(ip)
        hosting: Hosting = Hosting(Classroom(file), lambda: ClassServer(hosting, token))
        with closing(hosting):
            hosting.ip, port = ip or hosting.ip, hosting.port if port is None else port
            try:
                hosting.port, hosting.has_fixed_port = hosting.server().listen([], port), True
            except OSError as error:
                raise CommandError(f"{listening_error(error, port)} (--port)") from error
            hosting.resume()
            _run(f"http://{LOOPBACK}:{hosting.port}/teacher/?token={token}", hosting.url, browser)
    except TeacherError as error:
        raise CommandError(str(error)) from error


def _run(link: str, pupils_link: str | None, browser: bool) -> None:
    print(f"Your screen is at {link}\nKeep that link to yourself.")
    if pupils_link:
        print(f"The lesson goes on at {pupils_link}")
    print("Press Ctrl+C to stop.", flush=True)
    if browser:
        Thread(target=webbrowser.open, args=[link], daemon=True).start()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        while True:
            time.sleep(1)
    except KeyboardInterrupt:
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # A second Ctrl+C needs no traceback.
        print("Stopping...")
