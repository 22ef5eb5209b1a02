"""Homework on a hub: some rounds of practice, or a task, and who has done it."""

import json
from contextlib import suppress
from datetime import date
from typing import TypedDict

from ..._keys import BoardKey
from ..._shapes import check_shape
from ..._storage.class_versions import UNREADABLE
from ..._tables.messages.parts import Note, note
from ..._teacher_error import TeacherError
from .lesson_table import LessonTable
from .room import Room

MOST_ROUNDS = 20


class Given(TypedDict):
    task: str  # Its id, or nothing for practice.
    rounds: int  # A task is one.
    due: str  # Such as "2026-09-07".
    done: dict[str, int]  # The rounds, by pupil.


class Homework:
    """There is one at a time. It may still be done after its day."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self.given: Given | None = None
        with suppress(*UNREADABLE):
            check_shape(saved := json.loads(room.running.texts("homework")[""]), Given, "homework")
            self._check(saved)
            self.given = saved

    @property
    def task(self) -> str:
        return self.given["task"] if self.given else ""

    def give(self, task: str, rounds: int, due: str) -> None:
        """It replaces the last. With no rounds there is none."""
        if not rounds:
            self.given = None
            self._room.running.drop("homework", "")
            return
        given: Given = {"task": task, "rounds": 1 if task else rounds, "due": due, "done": {}}
        self._check(given)
        self.given = given
        self._room.running.keep("homework", "", given)

    def rounds_done(self, pupil: int) -> int:
        return self.given["done"].get(str(pupil), 0) if self.given else 0

    def count(self, table: LessonTable, *, at_home: bool) -> None:
        """After a tap that was carried out. A task counts also if it is done in a lesson."""
        given, pupil = self.given, table.ids[0]
        counts = (
            table.record.setting == self.task if self.task else at_home and table.kind == "practice"
        )
        if given and counts and table.practice.rounds.is_done:
            given["done"][str(pupil)] = min(self.rounds_done(pupil) + 1, given["rounds"])
            self._room.running.keep("homework", "", given)

    def notice(self, pupil: int) -> Note | None:
        if not (given := self.given):
            return None
        if (done := self.rounds_done(pupil)) == given["rounds"]:
            return note("homework_done")
        key: BoardKey = "homework_task" if given["task"] else "homework_rounds"
        return note(key, day=given["due"], done=done, rounds=given["rounds"])

    def _check(self, given: Given) -> None:
        if given["task"]:
            self._room.pupils.tasks[given["task"]]
        with suppress(ValueError):
            if (
                1 <= given["rounds"] <= MOST_ROUNDS
                and str(date.fromisoformat(given["due"])) == given["due"]
            ):
                return
        raise TeacherError("bad_homework", most=MOST_ROUNDS)
