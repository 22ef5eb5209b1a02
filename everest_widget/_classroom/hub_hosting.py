"""A class on a hub. It is always on: between the teacher's lessons it has homework."""

import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import NoReturn

from .._teacher_error import ResourceError
from .classroom import Classroom
from .hosting import Hosting
from .lesson.activities import ActivityName
from .lesson.lesson_tries import LONGEST_LESSON
from .tries import now

_IDLE_TICKS = 4
FORGOTTEN_SECONDS = 3600  # A lesson ends when no screen of a teacher's has been open for this long.


class HubHosting(Hosting):
    is_on_hub = True

    def __init__(self, classroom: Classroom, language: str) -> None:
        super().__init__(classroom, _no_server)
        self._language = language
        self.teacher_seen = time.monotonic()
        if not (classroom.lesson and classroom.lesson.is_on_hub):
            self.end()
        self._start_clock()

    def follow_group(self, logins: Collection[str]) -> None:
        classroom = self.classroom
        with classroom.lock:
            if {each.login for each in classroom.pupils} - {""} != set(logins) or classroom.trouble:
                with classroom.changing():
                    languages = [each.language for each in classroom.pupils] or [self._language]
                    classroom.pupils.follow_logins(logins, max(languages, key=languages.count))

    def resume(self) -> None:
        """The hub's own server is the link."""

    def start(self, ip: str = "", port: int = 0, asked: Sequence[str | int] | None = None) -> None:
        with self.classroom.lock:
            if not self.classroom.lesson or self.classroom.lesson.is_at_home:
                self.classroom.end_lesson(then="wait")

    def end(self) -> None:
        self.classroom.end_lesson(then="homework")

    def choose_activity(self, name: ActivityName) -> None:
        self.start()
        super().choose_activity(name)

    def _tick(self, ticks: int) -> None:
        if ticks % _IDLE_TICKS and self.classroom.activity == "homework":
            return  # Nobody is watching closely, and a school has many classes.
        with self.classroom.lock, suppress(ResourceError):
            lesson = self.classroom.lesson
            is_empty = lesson is not None and not any(
                each.socket for each in lesson.devices.values()
            )
            if not (lesson and lesson.is_on_hub):
                self.end()  # Another program has put another file in its place.
            elif lesson.is_at_home and is_empty and lesson.tries.stored:
                if now() - lesson.tries.started > LONGEST_LESSON:  # A lesson's tries are in memory.
                    self.end()
            elif not lesson.is_at_home and time.monotonic() - self.teacher_seen > FORGOTTEN_SECONDS:
                self.end()
        super()._tick(ticks)


def _no_server() -> NoReturn:
    raise ResourceError("not_possible")
