"""Who comes into which class. The hub's login says who they are, and its groups say where."""

import asyncio
import hashlib
import logging
import re
from collections import defaultdict
from contextlib import suppress
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Any, Literal
from weakref import WeakKeyDictionary

from jupyterhub.services.auth import HubOAuth
from tornado.httpclient import HTTPClientError
from tornado.httputil import HTTPServerRequest
from tornado.web import Finish

from ..._tables.messages.session import Ending
from ..._teacher_error import ResourceError, TeacherError
from ..server.access import Refused, Sessions
from ..server.handlers import Asset, language_of
from ..server.sockets import PageSocket
from .classes import HubClass
from .groups import Roster, SetUpError, read_groups, rosters, why_no_class

Role = Literal["pupil", "teacher"]

CHECK_SECONDS = 15
_TRUSTED_SECONDS = 40  # If the groups can't be read for this long, nobody stays in.
_FRESH_SECONDS = 2
_LONGEST_NAME_BYTES = 200

_logger = logging.getLogger("everest_widget")


class School:
    """A place is a role and a class's group, such as "teacher-3B"."""

    def __init__(self, folder: Path, auth: HubOAuth, language: str) -> None:
        self._folder, self._auth, self._language = folder, auth, language
        self._groups: dict[str, frozenset[str]] = {}
        self._rosters: dict[str, Roster] = {}
        self._read = self._tried = -float(_TRUSTED_SECONDS)
        self._trouble = ""  # With the groups.
        self._reading = asyncio.Lock()
        self._open: dict[str, HubClass] = {}
        self._opening: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._followed: dict[str, frozenset[str]] = {}  # The logins that each open class has.
        self._users: WeakKeyDictionary[HTTPServerRequest, Any] = WeakKeyDictionary()

    async def admit(self, handler: Any) -> None:
        if isinstance(handler, Asset):
            return
        user = self._users[handler.request] = await self._auth.get_user(handler, sync=False)
        if not (
            user or isinstance(handler, PageSocket) or "Authorization" in handler.request.headers
        ):
            handler.redirect(handler.get_login_url())
            raise Finish

    def front_page(self, request: HTTPServerRequest) -> str:
        raise Refused("ended")  # The service has a page of its own there.

    async def places(self, request: HTTPServerRequest) -> list[tuple[Role, str, bool]]:
        """With whether each class has a lesson just now. Those come first."""
        login = self._login(request)
        await self._read_groups()
        if self._trouble:
            raise Refused("paused", "hub_trouble", 503, self._trouble)
        roles: tuple[Role, ...] = ("teacher", "pupil")
        found = [
            (r, group, self._has_lesson(group))
            for r in roles
            for group in self._rosters
            if not self._check(login, r, group)
        ]
        if not found:
            raise Refused("no_token", "no_class", 403, why_no_class(login, self._groups))
        return sorted(found, key=lambda place: (not place[2], place))

    async def find(self, request: HTTPServerRequest, place: str, session: str = "") -> Sessions:
        role, _, group = place.partition("-")
        if role not in ("pupil", "teacher"):
            raise Refused("ended")
        check = partial(self._check, login := self._login(request), role, group)
        if check():
            await self._read_groups()
        if (ending := check()) == "paused":
            raise Refused(ending, "hub_trouble", 503, self._trouble)
        if ending:
            raise Refused(ending, "no_class", 403, why_no_class(login, self._groups))
        language = language_of(request) if role == "teacher" else None
        try:
            return (await self._class(group)).sessions(login, language, check)
        except TeacherError as error:
            raise Refused(
                "paused", "class_trouble", 503, error.text(language) if language else ""
            ) from None

    async def watch_groups(self) -> None:
        tasks = set()
        while True:
            await self._read_groups()
            for group, each in self._open.items():
                each.check_sockets()
                if group in self._rosters:
                    tasks.add(task := asyncio.create_task(self._follow(group)))
                    task.add_done_callback(tasks.discard)
            await asyncio.sleep(CHECK_SECONDS)

    def close(self) -> None:
        for each in self._open.values():
            each.hosting.close()

    def _login(self, request: HTTPServerRequest) -> str:
        user, wanted = self._users.get(request), self._auth.access_scopes
        if not (user and user["kind"] == "user" and self._auth.check_scopes(wanted, user)):
            scope = max(wanted, key=len)
            detail = (
                f"It takes the scope {scope}, in the role 'user', "
                "and for a notebook in Spawner.server_token_scopes too."
            )
            raise Refused("no_token", "no_class", 403, detail)
        return str(user["name"])

    def _check(self, login: str, role: str, group: str) -> Ending | None:
        if monotonic() - self._read > _TRUSTED_SECONDS:
            return "paused"
        roster = self._rosters.get(group)
        return (
            None
            if roster and login in (roster.teachers if role == "teacher" else roster.pupils)
            else "no_token"
        )

    def _has_lesson(self, group: str) -> bool:
        return group in self._open and self._open[group].hosting.classroom.activity != "homework"

    async def _read_groups(self) -> None:
        async with self._reading:
            if monotonic() - self._tried < _FRESH_SECONDS:
                return
            before = self._trouble
            try:
                self._groups = await read_groups(self._auth)
            except (SetUpError, HTTPClientError, OSError) as error:
                self._trouble = f"Can't read the hub's groups. {error}"
            else:
                self._rosters, self._read, self._trouble = rosters(self._groups), monotonic(), ""
            self._tried = monotonic()
            if self._trouble not in ("", before):
                _logger.error(self._trouble)

    async def _class(self, group: str) -> HubClass:
        async with self._opening[group]:
            if group not in self._open:
                path = self._folder / _file_name(group)
                self._open[group] = await asyncio.to_thread(HubClass, path, self._language)
            if self._followed.get(group) != (logins := self._rosters[group].pupils):
                await asyncio.to_thread(self._open[group].hosting.follow_group, logins)
                self._followed[group] = logins
        return self._open[group]

    async def _follow(self, group: str) -> None:
        self._followed.pop(group, None)  # Also after an undo, or a file that was put back.
        with suppress(ResourceError):  # Her screen says so.
            await self._class(group)


def _file_name(group: str) -> str:
    """Each group gets a name of its own, and none is a path or a hidden file."""
    name = re.sub(r'[\x00-\x1f<>:"/\\|?*%]|^\.', lambda found: f"%{ord(found[0]):02X}", group)
    if len(name.encode()) > _LONGEST_NAME_BYTES:
        name = (
            f"{name[: _LONGEST_NAME_BYTES // 4]} {hashlib.sha256(name.encode()).hexdigest()[:16]}"
        )
    return f"{name}.sqlite"
