"""Who comes into a class: pupils by their lesson's code, and a teacher by her token."""

import ipaddress

from tornado.httputil import HTTPServerRequest
from tornado.web import HTTPError, RequestHandler

from ..._classroom.hosting import Hosting
from ..._classroom.network import LOOPBACK, is_loopback
from .access import Refused, Sessions, has_token
from .codes import Guesses, typed_code
from .devices import Devices
from .handlers import language_of
from .server import Server, routes
from .teachers import TeacherSession, TeacherSessions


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

    async def admit(self, handler: RequestHandler) -> None:
        """Another site could point its own name at this computer, and so pass for our origin."""
        if not is_loopback(name := handler.request.host_name):
            try:
                ipaddress.ip_address(name)
            except ValueError:
                raise HTTPError(403) from None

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


def class_server(hosting: Hosting, token: str | None = None) -> Server:
    """For one class. With a `token` the teacher's page is there, also between lessons."""
    (classes := Classes()).add(hosting, token)
    return Server(routes(classes), always=[LOOPBACK] if token else [])
