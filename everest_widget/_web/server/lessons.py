"""Who comes into a class: pupils by their lesson's code, and a teacher by her token."""

import asyncio
import hmac
import ipaddress
import logging
from collections.abc import Callable
from functools import partial
from typing import Any

from tornado.httputil import HTTPServerRequest

from ..._classroom.classroom import Classroom
from ..._classroom.hosting import Hosting
from ..._classroom.lesson.device import Device
from ..._classroom.lesson.lesson import Lesson
from ..._classroom.network import LOOPBACK, is_loopback
from ..._tables.messages.session import Join, PageName, PageRequest
from ..._tables.session import Socket
from ..._teacher_error import ResourceError
from .access import Refused, Sessions, has_token
from .codes import Guesses, typed_code
from .handlers import language_of
from .server import Server, routes
from .teachers import TeacherSession, TeacherSessions

MOST_DEVICES = 1000

_logger = logging.getLogger("everest_widget")


class Classes:
    def __init__(self) -> None:
        self._guesses = Guesses()
        self._devices: list[Devices] = []
        self._teachers: dict[str, tuple[Hosting, dict[str, TeacherSession]]] = {}  # By token.

    def add(self, hosting: Hosting, token: str | None = None) -> None:
        """With a `token`, the class has the teacher's page too, on loopback only."""
        self._devices.append(Devices(hosting.classroom))
        if token:
            self._teachers[token] = (hosting, {})

    def allows_host(self, name: str) -> bool:
        try:
            return is_loopback(name) or bool(ipaddress.ip_address(name))
        except ValueError:
            return False

    def front_page(self, request: HTTPServerRequest) -> str:
        return "code.html"

    async def find(self, request: HTTPServerRequest, place: str, session: str = "") -> Sessions:
        address = str(request.remote_ip)
        if place == "teacher":
            is_local = is_loopback(address) and is_loopback(request.host_name)
            for token, (hosting, sessions) in self._teachers.items():
                if is_local and has_token(request, token):
                    return TeacherSessions(hosting, sessions, language_of(request))
            raise Refused("no_token", "not_teacher", 403)
        if not (code := typed_code(place)):
            raise Refused("ended")
        # A device with a pupil has given the code before, so others' guesses never delay it.
        is_known = any(each.has_code(code) and each.has_pupil_at(session) for each in self._devices)
        if not (is_known or await self._guesses.take_turn(address)):
            raise Refused("too_fast", "busy", 429)
        for devices in self._devices:
            if devices.has_code(code):
                return devices
        self._guesses.note_wrong(address)
        raise Refused("ended", "wrong_code")


class Devices:
    """The sessions of one class's lesson."""

    page: PageName = "pupil"

    def __init__(self, classroom: Classroom) -> None:
        self._classroom = classroom
        self._waiting: list[tuple[Callable[[Lesson], Any], asyncio.Future[Any]]] = []

    def has_code(self, code: str) -> bool:
        lesson = self._classroom.lesson
        return lesson is not None and hmac.compare_digest(code, lesson.code)

    def has_pupil_at(self, session: str) -> bool:
        lesson = self._classroom.lesson
        return bool(lesson and (device := lesson.devices.get(session)) and device.pupils)

    async def join(self, socket: Socket, join: Join, file: bytes | None) -> Device:
        lesson, name = self._classroom.lesson, join["session"]
        if lesson and name not in lesson.devices and len(lesson.devices) >= MOST_DEVICES:
            raise Refused("full")
        device: Device = await self._change(lambda lesson: lesson.join(name, socket))
        return device

    async def receive(self, device: Device, request: PageRequest, file: bytes | None) -> None:
        await self._change(partial(_pass_on, device, request))

    def leave(self, device: Device, socket: Socket, *, page_closed: bool) -> None:
        with self._classroom.lock:
            device.detach(socket)

    def _change(self, change: Callable[[Lesson], Any]) -> asyncio.Future[Any]:
        """Taps that come together share a commit, so a slow disk doesn't make a queue."""
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_soon(self._commit)
        self._waiting.append((change, done := loop.create_future()))
        return done

    def _commit(self) -> None:
        waiting, self._waiting = [each for each in self._waiting if not each[1].cancelled()], []
        try:
            results = self._carry_out([change for change, _ in waiting])
        except Refused as refused:
            for _, future in waiting:
                future.set_exception(refused)
        else:
            for (_, future), result in zip(waiting, results, strict=True):
                future.set_result(result)

    def _carry_out(self, changes: list[Callable[[Lesson], Any]]) -> list[Any]:
        classroom = self._classroom
        if classroom.trouble:  # The lesson's clock retries, so devices needn't.
            raise Refused("paused")
        try:
            with classroom.changing():
                if lesson := classroom.lesson:
                    return [change(lesson) for change in changes]
        except Exception as error:
            if not isinstance(error, ResourceError):
                _logger.exception("Error while handling a pupil's tap")
            raise Refused("" if classroom.is_closed else "paused") from None
        raise Refused("ended")


def _pass_on(device: Device, request: PageRequest, lesson: Lesson) -> None:
    if device.socket and lesson.devices.get(device.id) is device:
        device.receive(request)


def class_server(hosting: Hosting, token: str | None = None) -> Server:
    """For one class. With a `token` the teacher's page is there, also between lessons."""
    (classes := Classes()).add(hosting, token)
    return Server(routes(classes), always=[LOOPBACK] if token else [])
