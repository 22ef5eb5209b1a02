"""Homework on a hub: some rounds of practice, or a task, and who has done it."""

import json
from contextlib import suppress
from datetime import date
from typing import TypedDict

from ..._keys import BoardKey
from ..._practice.task import Task, task_id
from ..._shapes import check_shape
from ..._storage.class_versions import UNREADABLE
from ..._tables.messages.parts import Note, note
from ..._teacher_error import TeacherError
from ..tries import local_time, now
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
        """It replaces the last, unless only its day differs. With no rounds there is none."""
        if not rounds:
            self.given = None
            self._room.running.drop("homework", "")
            return
        given: Given = {"task": task, "rounds": 1 if task else rounds, "due": due, "done": {}}
        self._check(given)
        if date.fromisoformat(due) < local_time(now()).date():
            raise TeacherError("bad_homework")
        if self.given and (self.task, self.given["rounds"]) == (task, given["rounds"]):
            given["done"] = self.given["done"]
        self.given = given
        self._room.running.keep("homework", "", given)

    def rounds_done(self, pupil: int) -> int:
        return self.given["done"].get(str(pupil), 0) if self.given else 0

    def count(self, table: LessonTable, *, at_home: bool) -> None:
        """After a tap that was carried out. A task counts also if it is done in a lesson."""
        counts = (
            table.record.setting == self.task if self.task else at_home and table.kind == "practice"
        )
        if self.given and counts and table.practice.rounds.is_done:
            self._add_round(self.given, table.ids[0])

    def count_handed_in(self, task: Task | None, pupil: int) -> None:
        if self.given and task and task_id(task) == self.task and not self.rounds_done(pupil):
            answers = self._room.pupils.tasks.first_answers(self.task, {pupil: ""})
            if len(answers[""]) == len(task.items):
                self._add_round(self.given, pupil)

    def notice(self, pupil: int) -> Note | None:
        if not (given := self.given):
            return None
        if (done := self.rounds_done(pupil)) == given["rounds"]:
            return note("homework_done")
        key: BoardKey = "homework_task" if given["task"] else "homework_rounds"
        return note(key, day=given["due"], done=done, rounds=given["rounds"])

    def _add_round(self, given: Given, pupil: int) -> None:
        given["done"][str(pupil)] = min(self.rounds_done(pupil) + 1, given["rounds"])
        self._room.running.keep("homework", "", given)

    def _check(self, given: Given) -> None:
        if given["task"]:
            self._room.pupils.tasks[given["task"]]
        with suppress(ValueError):
            if (
                1 <= given["rounds"] <= MOST_ROUNDS
                and str(date.fromisoformat(given["due"])) == given["due"]
            ):
                return
        raise TeacherError("bad_homework")
