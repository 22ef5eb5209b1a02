"""A lesson's pages, and who may have them."""

import hmac
import ipaddress
import re

from tornado.web import HTTPError

from ..._classroom.classroom import Classroom
from ..._classroom.lesson.lesson import CODE_DIGITS
from ..._classroom.network import is_loopback
from ..pages import render
from .codes import WAIT_SECONDS, Guesses
from .handlers import Guarded

CODE = f"[0-9]{{{CODE_DIGITS}}}"


class InClass(Guarded):
    def prepare(self) -> None:
        # Another site could point its own name at this computer, and so pass the check of Origin.
        try:
            is_loopback(self.request.host_name) or ipaddress.ip_address(self.request.host_name)
        except ValueError:
            raise HTTPError(403) from None

    @property
    def classroom(self) -> Classroom:
        classroom: Classroom = self.settings["classroom"]
        return classroom

    @property
    def is_teacher(self) -> bool:
        names = (str(self.request.remote_ip), self.request.host_name)
        return bool(self.settings["token"]) and all(map(is_loopback, names)) and self.has_token

    def is_code(self, code: str) -> bool:
        lesson = self.classroom.lesson
        return lesson is not None and hmac.compare_digest(code, lesson.code)

    async def guess(self, code: str) -> bool | None:
        """Whether the code is right, or `None` if it was not looked at."""
        guesses: Guesses = self.settings["guesses"]
        address = str(self.request.remote_ip)
        if not await guesses.take_turn(address):
            return None
        if not (is_right := self.is_code(code)):
            guesses.note_wrong(address)
        return is_right


class CodePage(InClass):
    """For a device that can't scan."""

    def get(self) -> None:
        typed = self.request.query_arguments.get("code", [b""])[-1].decode(errors="replace")
        if re.fullmatch(CODE, code := "".join(typed.split())):
            self.redirect(f"/{code}")
        else:
            self.refuse(400 if typed else 200, "wrong_code" if typed else "type_code", "code.html")


class PupilPage(InClass):
    async def get(self, code: str) -> None:
        is_right = await self.guess(code)
        if is_right:
            self.write(render("pupil.html", self.language, code=code, root="/"))
        elif is_right is None:
            self.set_header("Refresh", WAIT_SECONDS)
            self.refuse(429, "busy")
        else:
            self.refuse(404, "wrong_code", "code.html")


class TeacherPage(InClass):
    def get(self) -> None:
        if self.is_teacher:
            self.write(render("teacher.html", self.language, root="/"))
        else:
            self.refuse(403, "not_teacher")
