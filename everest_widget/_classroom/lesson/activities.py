"""A class's activities with their tables, which outlast a lesson."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, get_args

from ..._storage.class_versions import UNREADABLE
from ..._teacher_error import TeacherError
from .activity import Activity
from .groups import Groups
from .homework import Homework
from .lesson_table import LessonTable
from .practising import Practising
from .room import Room
from .together import Together
from .working import Working

LessonActivity = Literal["wait", "together", "groups", "practice", "task", "notebook"]
ActivityName = Literal[LessonActivity, "homework"]  # That is what a hub has between lessons.
ACTIVITIES: tuple[LessonActivity, ...] = get_args(LessonActivity)


class Activities:
    def __init__(self, room: Room) -> None:
        self.room, self.together, self.groups = room, Together(room), Groups(room)
        self.working, self.practising = Working(room), Practising(room)
        self.homework = Homework(room)
        every = (self.together, self.groups, self.practising, self.working)
        self.by_name: dict[str, Activity] = {each.kind: each for each in every}
        self._followed, self._edits = room.pupils.all, room.pupils.tries.edits
        for key, text in room.running.texts("table").items():
            try:
                table = LessonTable.loaded(room, key, text)
            except UNREADABLE:
                room.running.set_aside("table", key)
                room.news.append(TeacherError("game_unreadable", names=self._names_in(key, text)))
            else:
                self.by_name[table.kind].add(table)

    def __iter__(self) -> Iterator[Activity]:
        return iter(self.by_name.values())

    def off_route(self) -> set[int]:
        return {
            pupil
            for activity in self
            for pupil in activity.off_route()
            if activity.has_begun(activity.tables[pupil], pupil)
            and activity.is_kept(activity.tables[pupil])
        }

    def follow_pupils(self) -> set[int]:
        """The pupils who have changed since the last time. Only their tables are drawn again."""
        before, now, edits = self._followed, self.room.pupils.all, self.room.pupils.tries.edits
        if before is now and edits == self._edits:
            return set()
        changed = {each for each in before | now if before.get(each) != now.get(each)}
        if edits != self._edits:  # Anyone's fact map may have changed.
            changed |= now.keys()
        self._followed, self._edits = now, edits
        for activity in self:
            activity.follow_pupils(changed)
        return changed

    def save(self) -> None:
        for table in self.room.unsaved:
            table.save()
        self.room.unsaved.clear()

    def _names_in(self, key: str, text: str) -> str:
        """As far as a damaged row, or the tries that were stored under it, can tell."""
        pupils = self.room.pupils
        ids = [row.made_by for row in pupils.tries.read("record = ?", key)]
        with suppress(*UNREADABLE):
            ids = [int(seat["pupil"]) for seat in json.loads(text)["seats"]]
        return ", ".join(pupils.all[p].name for p in dict.fromkeys(ids) if p in pupils.all) or "?"
