"""The teacher's tasks on her screen: writing one, and seeing who got what."""

from typing import cast

from ..._keys import TeacherKey
from ..._practice.posed import item_text, read_items
from ..._practice.puzzle import Puzzle
from ..._practice.task import MOST_ITEMS, Task, items_text
from ..._rules.typed import BadItem
from ..._teacher_error import TeacherError
from ..classroom import Classroom
from ..pupils import Pupil, tidy_name
from ..tasks import Kept, mark, score
from ..tries import TryRow, local_time, now
from .commands import KeepTask
from .state import TasksView, TaskView

_LONGEST_TEXT = 20_000
_LONGEST_QUOTE = 40


class TaskCard:
    def __init__(self, classroom: Classroom) -> None:
        self._classroom = classroom
        self._seen = self._given = ""
        self._link = ("", "")  # A task, and the link to it.
        self._read: tuple[object, list[Kept], dict[str, dict[int, TryRow]]] = (None, [], {})

    def see(self, key: str) -> None:
        self._seen = key

    def keep(self, command: KeepTask) -> None:
        if len(command["items"]) > _LONGEST_TEXT:
            raise TeacherError("task_size", most=MOST_ITEMS)
        name = tidy_name(command["name"])
        try:
            items = read_items(command["items"], self._puzzles(command["replaces"]))
        except BadItem as error:
            raise item_error(error) from None
        if not 1 <= len(items) <= MOST_ITEMS:
            raise TeacherError("task_size", most=MOST_ITEMS)
        task = Task(name, items, check=command["check"])
        with self._classroom.changing():
            namesakes = [
                k.id
                for k in self._classroom.pupils.tasks.all()
                if k.task.name == name and not k.is_removed
            ]
            if namesakes and command["replaces"] not in (*namesakes, self._given or None):
                raise TeacherError("task_name_in_use", name=name)
            self._seen = self._classroom.pupils.tasks.keep(task, command["replaces"])

    def _puzzles(self, key: str) -> dict[str, Puzzle]:
        """By their text, which for one on a teacher's own route doesn't say all."""
        with self._classroom.lock:
            items = self._classroom.pupils.tasks[key].items if key else ()
        return {item_text(each): each for each in items if isinstance(each, Puzzle)}

    def make_link(self, address: str) -> None:
        with self._classroom.lock:
            task = self._classroom.pupils.tasks[self._seen]
        try:
            self._link = (self._seen, task.link(address))
        except ValueError:
            raise TeacherError("bad_address") from None

    def view(self, pupils: list[Pupil]) -> TasksView:
        classroom, working = self._classroom, self._classroom.activities.working
        if self._given != working.task:
            self._given, self._seen = working.task, working.task or self._seen
        kept, answers = self._stored(pupils)
        seen = next((each for each in kept if each.id == self._seen), None)
        labels = [(each.id, each.label) for each in kept]
        given = working.task if classroom.activity == "task" else ""
        if not seen:
            return {"all": labels, "seen": None, "given": given}
        is_given, rows = given == seen.id, []
        for pupil in pupils:
            # One who is to do it again has not started, whatever they answered another day.
            table = working.tables.get(pupil.id) if is_given else None
            own = answers[pupil.name]
            if table and classroom.lesson and not table.practice.first_answers:
                lessons, today = classroom.lesson.tries.rows, local_time(now()).date()
                own = {
                    at: row
                    for at, row in own.items()
                    if row.lesson in lessons
                    or (row.change and local_time(row.sort_time).date() == today)
                }
            rows.append(list(map(own.get, range(len(seen.task.items)))))
        view: TaskView = {
            "id": seen.id,
            "name": seen.task.name,
            "check": seen.task.check,
            "items": items_text(seen.task),
            "is_given": is_given,
            "link": self._link[1] if self._link[0] == seen.id else None,
            "rows": [
                {"pupil": pupil.id, "cells": list(map(mark, row)), "score": score(row)}
                for pupil, row in zip(pupils, rows, strict=True)
            ],
            "totals": list(map(score, zip(*rows, strict=True))),
        }
        return {"all": labels, "seen": view, "given": given}

    def _stored(self, pupils: list[Pupil]) -> tuple[list[Kept], dict[str, dict[int, TryRow]]]:
        """Read again only after a change, since the screen is drawn a few times a second."""
        tasks, tries = self._classroom.pupils.tasks, self._classroom.pupils.tries
        version = (tasks, tasks.version, tries.edits, tries.last_number(), pupils, self._given)
        if self._read[0] != (version, self._seen):
            kept = [
                each
                for each in tasks.all(self._given)
                if not each.is_removed or each.id == self._given
            ]
            if self._seen not in [each.id for each in kept]:
                self._seen = kept[0].id if kept else ""
            answers = tasks.first_answers(self._seen, {each.id: each.name for each in pupils})
            self._read = ((version, self._seen), kept, answers)
        return self._read[1:]


def item_error(error: BadItem) -> TeacherError:
    return TeacherError(cast(TeacherKey, error.key), item=error.text.strip()[:_LONGEST_QUOTE])
