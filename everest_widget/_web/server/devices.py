"""The pupils' sessions of one class. It saves on a thread of its own, and so stops no other."""

import asyncio
import hmac
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from ..._classroom.classroom import Classroom
from ..._classroom.hand_ins.parts import HandIn, read_hand_in
from ..._classroom.lesson.device import Device
from ..._classroom.lesson.lesson import Lesson
from ..._tables.messages.session import Join, PageName, PageRequest
from ..._tables.session import Socket
from ..._teacher_error import ResourceError
from .access import Refused

T = TypeVar("T")
MOST_DEVICES = 1000

_logger = logging.getLogger("everest_widget")


class Devices:
    """The sessions of one class's lesson."""

    page: PageName = "pupil"

    def __init__(self, classroom: Classroom) -> None:
        self._classroom = classroom
        self._thread = ThreadPoolExecutor(1, "everest-class")
        self._saving: asyncio.Task[None] | None = None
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
        return await self.change(lambda lesson: lesson.join(name, socket))

    async def receive(self, device: Device, request: PageRequest, file: bytes | None) -> None:
        work = read_hand_in(file or b"") if request["command"]["do"] == "hand_in" else None
        await self.change(partial(_pass_on, device, request, work))

    def leave(self, device: Device, socket: Socket, *, page_closed: bool) -> None:
        with suppress(RuntimeError):  # Python is ending.
            self._thread.submit(self._detach, device, socket)

    def change(self, change: Callable[[Lesson], T]) -> asyncio.Future[T]:
        """Taps that come while one is being saved share the next commit."""
        self._waiting.append((change, done := asyncio.get_running_loop().create_future()))
        if not self._saving or self._saving.done():
            self._saving = asyncio.create_task(self._commit())
        return done

    def _detach(self, device: Device, socket: Socket) -> None:
        with self._classroom.lock:
            device.detach(socket)

    async def _commit(self) -> None:
        while waiting := self._waiting:
            self._waiting, changes = [], [change for change, _ in waiting]
            try:
                results = await asyncio.wrap_future(self._thread.submit(self._carry_out, changes))
            except Refused as refused:
                results = [refused] * len(waiting)
            for (_, future), result in zip(waiting, results, strict=True):
                if not future.cancelled():
                    (future.set_exception if isinstance(result, Refused) else future.set_result)(
                        result
                    )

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


def _pass_on(device: Device, request: PageRequest, work: HandIn | None, lesson: Lesson) -> None:
    if not device.is_connected or lesson.devices.get(device.id) is not device:
        return
    if work:
        lesson.hand_in(device, request, work)
    else:
        device.receive(request)
