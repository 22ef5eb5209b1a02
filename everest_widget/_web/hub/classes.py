"""One class on a hub: its file, and the sessions of those who may be in it."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Any

from ..._classroom.classroom import Classroom
from ..._classroom.hub_hosting import HubHosting
from ..._classroom.lesson.device import Device
from ..._classroom.lesson.lesson import Lesson
from ..._tables.messages.session import Ending, Join, PageName
from ..._tables.session import Session, Socket
from ..server.access import Refused, Sessions
from ..server.devices import Devices
from ..server.teachers import TeacherSession, TeacherSessions


class HubClass:
    """Opening it, and `hosting`'s methods, may wait for the disk."""

    def __init__(self, path: Path, language: str) -> None:
        classroom = Classroom(path)
        try:
            self.hosting = HubHosting(classroom, language)
        except BaseException:
            classroom.close()
            raise
        self._devices = Devices(classroom)
        self._teachers: dict[str, dict[str, TeacherSession]] = defaultdict(dict)  # By login.
        self._sockets: dict[Socket, Callable[[], Ending | None]] = {}
        self.hosting.listeners.append(self._note_teachers)

    def sessions(
        self, login: str, language: str | None, check: Callable[[], Ending | None]
    ) -> Sessions:
        """A teacher's has a `language`. `check` says why they may no longer be here, if so."""
        if language:
            return _Checked(
                TeacherSessions(self.hosting, self._teachers[login], language), check, self._sockets
            )
        return _Checked(_OnePupil(self._devices, login), check, self._sockets)

    def check_sockets(self) -> None:
        for socket, check in self._sockets.items():
            if ending := check():
                socket.hang_up(ending)

    def _note_teachers(self) -> None:
        if any(each.socket for own in list(self._teachers.values()) for each in list(own.values())):
            self.hosting.teacher_seen = monotonic()


class _Checked:
    def __init__(
        self, sessions: Sessions, check: Callable[[], Ending | None], sockets: dict[Socket, Any]
    ) -> None:
        self.page, self._sessions = sessions.page, sessions
        self._check, self._sockets = check, sockets

    async def join(self, socket: Socket, join: Join, file: bytes | None) -> Session:
        session = await self._sessions.join(socket, join, file)
        self._sockets[socket] = self._check
        return session

    async def receive(self, session: Any, request: Any, file: bytes | None) -> None:
        if ending := self._check():
            raise Refused(ending)
        await self._sessions.receive(session, request, file)

    def leave(self, session: Any, socket: Socket, *, page_closed: bool) -> None:
        self._sockets.pop(socket, None)
        self._sessions.leave(session, socket, page_closed=page_closed)


@dataclass
class _OnePupil:
    """The login finds her device. The name that a page gives its session plays no part."""

    devices: Devices
    login: str
    page: PageName = "pupil"

    async def join(self, socket: Socket, join: Join, file: bytes | None) -> Device:
        if not (device := await self.devices.change(partial(self._log_in, socket))):
            raise Refused("paused")
        return device

    async def receive(self, device: Device, request: Any, file: bytes | None) -> None:
        await self.devices.receive(device, request, file)

    def leave(self, device: Device, socket: Socket, *, page_closed: bool) -> None:
        self.devices.leave(device, socket, page_closed=page_closed)

    def _log_in(self, socket: Socket, lesson: Lesson) -> Device | None:
        pupil = next((each for each in lesson.room.pupils if each.login == self.login), None)
        return lesson.log_in(pupil.id, socket) if pupil and lesson.is_on_hub else None
