"""Starting and ending lessons, and keeping their server and their clock going."""

import logging
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from contextvars import copy_context
from typing import Protocol

from .._teacher_error import ResourceError, TeacherError
from .classroom import Classroom
from .lesson.activities import ActivityName
from .network import LOOPBACK, addresses_for, listening_error

DEFAULT_PORT = 8866
CAN_HOST = sys.platform != "emscripten"

_TICK_SECONDS = 0.25
_TICKS_TO_RETRY = 4

_logger = logging.getLogger("everest_widget")


class Server(Protocol):
    """Both methods wait for the server's thread, so neither is called under the class's lock."""

    def listen(self, addresses: Sequence[str], port: int) -> int:
        """Listen on these addresses only, and return the port. An `OSError` changes nothing."""

    def stop(self) -> None: ...


class Hosting:
    """`listeners` are called at each tick and after a teacher's command, with no lock held."""

    is_on_hub = False

    def __init__(self, classroom: Classroom, make_server: Callable[[], Server]) -> None:
        self.classroom = classroom
        self.ip, self.port = LOOPBACK, DEFAULT_PORT  # The address in use, or the one to suggest.
        self.has_fixed_port = False
        self.url: str | None = None
        self.trouble: TeacherError | None = None  # Why a lesson that is running has no link.
        self.listeners: list[Callable[[], None]] = []
        self._make_server = make_server
        self._server: Server | None = None
        self._lock = threading.RLock()  # Always take this before the class's lock.
        self._closed = threading.Event()
        if classroom.lesson and classroom.lesson.is_on_hub and not self.is_on_hub:
            classroom.end_lesson()  # A hub's file has been opened on a laptop.
        if classroom.lesson and not self.is_on_hub:
            self.ip, self.port = classroom.lesson.address["ip"], classroom.lesson.address["port"]

    def resume(self) -> None:
        """Open the link of a lesson that is running. If that fails, the clock tries again."""
        with self._lock:
            if self.classroom.lesson and not self.url and CAN_HOST:
                try:
                    self.start(self.ip, self.port)
                except ResourceError as error:
                    self.trouble = error

    def start(self, ip: str, port: int, asked: Sequence[str | int] | None = None) -> None:
        """Start a lesson, or move the running one. `asked`, if given, is saved with the lesson."""
        if not CAN_HOST:
            raise ResourceError("cannot_host")
        with self._lock:
            if self._closed.is_set():
                raise ResourceError("class_closed")
            lesson, server = self.classroom.lesson, self.server()
            port = self.port if self.has_fixed_port or (lesson and self.url and not port) else port
            addresses = addresses_for(ip)
            try:
                port = server.listen(addresses, port)
            except OSError as error:
                raise listening_error(error, port) from error
            asked = asked or (lesson.address["asked"] if lesson else [])
            try:
                self.classroom.start_lesson(
                    {"ip": ip, "host": addresses[0], "port": port, "asked": list(asked)}
                )
            except TeacherError:
                self._stop_listening()
                raise
            assert self.classroom.lesson
            self.ip, self.port, self.trouble = ip, port, None
            self.url = f"http://{addresses[0]}:{port}/{self.classroom.lesson.code}"

    def end(self) -> None:
        with self._lock:
            self.classroom.end_lesson()
            self._stop_listening()

    def close(self) -> None:
        """The lesson goes on when the class is next opened."""
        with self._lock:
            self._closed.set()
            self.classroom.close()
            if self._server:
                self._server.stop()
            self._server = self.url = self.trouble = None

    def tell_listeners(self) -> None:
        for listener in tuple(self.listeners):
            listener()

    def server(self) -> Server:
        if not self._server:
            self._server = self._make_server()
            self._start_clock()
        return self._server

    def choose_activity(self, name: ActivityName) -> None:
        self.classroom.choose_activity(name)

    def _start_clock(self) -> None:
        run = copy_context().run  # ipykernel 7.0 can't send from a thread with no context.
        threading.Thread(
            target=run, args=[self._run_clock], name="everest-clock", daemon=True
        ).start()

    def _stop_listening(self) -> None:
        self.url = self.trouble = None
        if self._server:
            self._server.listen([], self.port)

    def _run_clock(self) -> None:
        ticks = 0
        while not self._closed.wait(_TICK_SECONDS):
            ticks += 1
            try:
                self._tick(ticks)
            except Exception:  # Such as from an observer of a trait. The lesson must go on.
                _logger.exception("Error while the lesson was running")

    def _tick(self, ticks: int) -> None:
        classroom = self.classroom
        is_time_to_retry = ticks % _TICKS_TO_RETRY == 0
        if not classroom.lesson:
            if is_time_to_retry:
                with suppress(ResourceError):
                    classroom.watch_file()
                self.tell_listeners()
            return
        if is_time_to_retry:
            self.resume()
        if is_time_to_retry or not classroom.trouble:
            # The classroom keeps the error in `trouble`.
            with suppress(ResourceError), classroom.changing():
                if classroom.lesson:
                    classroom.lesson.tick()
        self.tell_listeners()
