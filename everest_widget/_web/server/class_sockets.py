"""The WebSockets of a lesson: a pupil's device, and the command's teacher page."""

import asyncio
import json
import logging
from collections.abc import Callable
from typing import Any, Literal, cast

from ..._classroom.lesson.device import Traits
from ..._classroom.lesson.lesson import Lesson
from ..._classroom.teacher.teacher import Teacher, teacher_words
from ..._rules.log import to_json
from ..._shapes import check_shape
from ..._tables.messages.state import Personal
from ..._teacher_error import ResourceError
from ..messages import Choose, Ending, JoinClass, Send, Update
from ..visit import page_words
from .class_pages import InClass
from .limits import LARGEST_MESSAGE, Limits
from .sockets import PageSocket

MOST_DEVICES = 1000
_MOST_UNSENT = 200  # Messages. More means that the page isn't reading.
_NAME_LENGTHS = range(16, 65)

_logger = logging.getLogger("everest_widget")


class ClassSocket(InClass, PageSocket):
    """`post` and `hang_up` may be called from any thread, and keep their order."""

    def open(self, *args: str, **kwargs: str) -> None:
        super().open()
        self._loop = asyncio.get_running_loop()
        self._unsent: set[asyncio.Task[None]] = set()
        self._stream = cast(Any, self.ws_connection).stream
        # The server's address and port that this socket came in on.
        self.place: tuple[str, int] = self._stream.socket.getsockname()
        self.settings["sockets"].add(self)

    def on_close(self) -> None:
        super().on_close()
        self.settings["sockets"].discard(self)

    def post(self, text: str) -> None:
        self._loop.call_soon_threadsafe(self._post, text)

    def hang_up(self, why: Ending | Literal[""]) -> None:
        self._loop.call_soon_threadsafe(
            self._loop.call_soon, self.end, why
        )  # Deferred twice, so that it runs after `_post`'s task.

    def cut(self) -> None:
        """Close without a closing handshake, which a page might never answer."""
        self._stream.close()

    def _post(self, text: str) -> None:
        if len(self._unsent) > _MOST_UNSENT:
            self.cut()
        elif not self.has_ended:
            self._unsent.add(task := self._loop.create_task(self.send(text)))
            task.add_done_callback(self._unsent.discard)


class DeviceSocket(ClassSocket):
    _device = ""

    def open(self, *args: str, **kwargs: str) -> None:
        super().open()
        self._code, self._limits, self._language_sent = args[0], Limits(), ""

    async def receive(self, content: Any, file: bytes | None) -> None:
        if not self._limits.allow(0):
            self.end("too_fast")
        elif not self._device:
            check_shape(content, JoinClass, "message")
            await self._join(content)
        else:
            check_shape(content, Send | Choose, "message")
            self._pass_on(content)

    def on_close(self) -> None:
        super().on_close()
        with self.classroom.lock:
            if self.classroom.lesson:
                self.classroom.lesson.leave(self._device, self)

    def send_update(self, received: int, traits: Traits, personal: Personal) -> None:
        if (language := str(traits["language"])) != self._language_sent:
            traits = {"_words": page_words(language, is_local=False), **traits}
            self._language_sent = language
        update: Update = {
            "received": received,
            "traits": traits,
            "message": {"personal": personal},
            "notes": [],
        }
        self.post(to_json(update))

    async def _join(self, join: JoinClass) -> None:
        if len(join["device"]) not in _NAME_LENGTHS:
            raise ValueError("a device's name must have 16 to 64 characters")
        lesson = self.classroom.lesson
        device = lesson.devices.get(join["device"]) if lesson else None
        # A device with a pupil has given the code before, so others' guesses never delay it.
        is_right = (
            self.is_code(self._code) if device and device.pupils else await self.guess(self._code)
        )
        if self.has_ended:
            return
        if is_right is None:
            self.end("too_fast")
        elif not (is_right and lesson):
            self.end("ended")
        elif not device and len(lesson.devices) >= MOST_DEVICES:
            self.end("full")
        else:
            self._device = key = join["device"]
            self._change(lambda lesson: lesson.join(key, self, join["load"], join["attempt"]))

    def _pass_on(self, message: Send | Choose) -> None:
        key, number = self._device, message["number"]
        if message["type"] == "send":
            self._change(lambda lesson: lesson.receive(key, self, number, message["request"]))
        else:
            sound = message["settings"].get("sound")  # The rest is the teacher's to set.
            self._change(lambda lesson: lesson.choose_sound(key, self, number, sound))

    def _change(self, change: Callable[[Lesson], None]) -> None:
        classroom = self.classroom
        if classroom.trouble:  # The lesson's clock retries, so devices needn't.
            self.end("paused")
            return
        try:
            with classroom.changing():
                if classroom.lesson and self.is_code(self._code):
                    change(classroom.lesson)
                else:
                    self.hang_up("ended")
        except Exception as error:
            if not isinstance(error, ResourceError):
                _logger.exception("Error while handling a pupil's tap")
            self.end("" if classroom.is_closed else "paused")


class TeacherSocket(ClassSocket):
    """Each is a screen of its own, so that a second window can be the projector."""

    longest_text = LARGEST_MESSAGE
    _teacher: Teacher | None = None

    def open(self, *args: str, **kwargs: str) -> None:
        super().open()
        if self.is_teacher:
            self._language_sent = ""
            self._teacher = Teacher(self.settings["hosting"], self.language, self._send_state)
            self.settings["hosting"].listeners.append(self._teacher.update)
        else:
            self.end("no_token")

    async def receive(self, content: Any, file: bytes | None) -> None:
        if self._teacher:  # On a thread, since a command may be slow, or wait for this loop.
            await asyncio.to_thread(self._teacher.receive, content, file)

    def on_close(self) -> None:
        super().on_close()
        if teacher := self._teacher:
            self._teacher = None
            self.settings["hosting"].listeners.remove(teacher.update)

    def _send_state(self, state: str) -> None:
        message: dict[str, object] = {"state": state}
        if self._teacher and self._teacher.language != self._language_sent:
            self._language_sent = self._teacher.language
            message["words"] = teacher_words(self._language_sent)
        self.post(json.dumps(message))
