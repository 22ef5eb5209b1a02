"""The service's own page, and its server."""

import asyncio
import os
import re
import secrets
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import quote

from jupyterhub.services.auth import HubOAuth, HubOAuthCallbackHandler, HubOAuthenticated
from tornado.routing import URLSpec

from ..pages import render
from ..server.access import Refused
from ..server.handlers import Guarded, language_of
from ..server.server import Server, routes
from .school import School

_LOGIN_TRUSTED_SECONDS = 30
_THREADS = 256  # They are made as needed. Classes that wait for a locked file must not take all.


class Classes(HubOAuthenticated, Guarded):  # type: ignore[misc]
    """Someone's classes: a page of links, or for a notebook, JSON."""

    access: School

    async def get(self) -> None:
        wants_json = self.request.headers.get("Accept") == "application/json"
        try:
            places = await self.access.places(self.request)
        except Refused as refused:
            if wants_json:
                self.set_status(refused.status)
                self.write({"cause": refused.detail})
            else:
                self.refuse(refused)
            return
        links = [(f"{role}-{quote(group, safe='')}/", group) for role, group, _ in places]
        if wants_json:
            self.write({"places": places})
        elif len(links) == 1:
            self.redirect(links[0][0])
        else:
            self.write(
                render(
                    "message.html", language_of(self.request), message="which_class", links=links
                )
            )


class LoggedIn(HubOAuthCallbackHandler):  # type: ignore[misc]
    def write_error(self, status_code: int, **_: object) -> None:
        detail = (
            f"The login failed ({status_code}). If it fails again: the role 'user' needs "
            f"the scopes self and {max(self.hub_auth.access_scopes, key=len)}."
        )
        language = language_of(self.request)
        self.write(render("message.html", language, message="hub_trouble", detail=detail))


def hub_server(folder: Path, language: str) -> tuple[Server, School]:
    auth = HubOAuth.instance(cache_max_age=_LOGIN_TRUSTED_SECONDS)
    school, prefix = School(folder, auth, language), os.environ["JUPYTERHUB_SERVICE_PREFIX"]
    own = [
        URLSpec(re.escape(prefix), Classes, {"access": school, "prefix": prefix}),
        URLSpec(f"{re.escape(prefix)}oauth_callback", LoggedIn),
    ]
    server = Server(
        [*own, *routes(school, prefix, HubOAuthenticated)], cookie_secret=_secret(folder)
    )
    server.start_task(_run(school))
    return server, school


async def _run(school: School) -> None:
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(_THREADS))
    await school.watch_groups()


def _secret(folder: Path) -> str:
    """It is kept, so that a restart logs nobody out."""
    path = folder / "cookie-secret"
    if not (path.exists() and path.stat().st_size):
        path.touch(0o600)
        path.write_text(secrets.token_hex(32), encoding="ascii")
    return path.read_text(encoding="ascii")
