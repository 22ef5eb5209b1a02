"""`everest-widget class`: the teacher's screen as a plain page, with no Jupyter."""

import secrets
from contextlib import closing
from pathlib import Path

from .._classroom.network import LOOPBACK, addresses_for, listening_error
from .._teacher_error import TeacherError
from .._web.errors import CommandError
from .installed import require
from .running import run_until_stopped


def teach(*, file: Path, ip: str | None, port: int | None, browser: bool) -> None:
    """If `ip` or `port` is not given, a running lesson keeps the one that it has."""
    require("class", "tornado", "psutil")
    from .._classroom.classroom import Classroom
    from .._classroom.hosting import Hosting
    from .._web.server.lessons import class_server

    token = secrets.token_urlsafe(24)
    try:
        if ip:
            addresses_for(ip)
        hosting: Hosting = Hosting(Classroom(file), lambda: class_server(hosting, token))
        with closing(hosting):
            hosting.ip, port = ip or hosting.ip, hosting.port if port is None else port
            try:
                hosting.port, hosting.has_fixed_port = hosting.server().listen([], port), True
            except OSError as error:
                raise CommandError(f"{listening_error(error, port)} (--port)") from error
            hosting.resume()
            link = f"http://{LOOPBACK}:{hosting.port}/teacher/?token={token}"
            print(f"Your screen is at {link}\nKeep that link to yourself.")
            if hosting.url:
                print(f"The lesson goes on at {hosting.url}")
            run_until_stopped(link if browser else None)
    except TeacherError as error:
        raise CommandError(str(error)) from error
