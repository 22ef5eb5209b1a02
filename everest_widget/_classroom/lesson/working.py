"""A task: each pupil works through the teacher's items, once."""

from collections.abc import Sequence

from ..._practice.task import task_id
from ..._practice.task_practice import TaskPractice
from ..._tables.practice_table import PracticeTable
from .activity import Activity
from .device import Device
from .lesson_table import LessonTable, Seat
from .room import Room


class Working(Activity):
    """Work on an earlier task is put aside, and goes on if she gives that task again."""

    kind = "task"

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self.task = ""  # Its id. With none, the pupils wait.

    def begin(self) -> None:
        for pupil, table in list(self.tables.items()):
            if table.record.setting != self.task:
                self.leave(table, [pupil], "route" if self.has_begun(table, pupil) else None)

    def give(self, key: str) -> None:
        self.task = task_id(self.room.pupils.tasks[key])
        self.begin()
        self.room.must_arrange = True

    def arrange(self, here: Sequence[Device]) -> None:
        for pupil in (pupil for device in here for pupil in device.pupils):
            if pupil in self.tables or not self.task:
                continue
            if table := self.take_back(pupil):
                self.add(table)
                continue
            practice = TaskPractice(self.room.pupils[pupil].name, self.room.pupils.tasks[self.task])
            practice.ask()
            self.open([Seat(pupil)], practice)
        for device in here:
            self._hold_answers(device)

    def active_pupil(self, device: Device) -> int:
        return device.pupils[device.turn % len(device.pupils)]

    def after_tap(self, device: Device, table: LessonTable, do: str) -> None:
        """Of two pupils at one device, the second begins when the first has finished."""
        device.turn += do == "next" and table.record.is_over
        self._hold_answers(device)

    def is_turn_of(self, pupil: int) -> bool:
        return not self.tables[pupil].record.is_over

    def has_begun(self, table: LessonTable, pupil: int) -> bool:
        return table.record.was_played

    def is_kept(self, table: LessonTable) -> bool:
        return table.record.was_played and not table.record.is_over

    def fits(self, table: LessonTable, seat_of: int, pupil: int) -> bool:
        return True

    def waits_for(self, table: LessonTable) -> str:
        return table.record.setting

    def set_for(self, pupil: int) -> str:
        return self.task

    def end_lesson(self) -> None:
        super().end_lesson()
        self.task = ""

    def _hold_answers(self, device: Device) -> None:
        """A check's answers wait until everyone at the device has finished."""
        tables = [self.tables[pupil] for pupil in device.pupils if pupil in self.tables]
        holds = any(each.practice.is_check and not each.record.is_over for each in tables)
        for table in (each.table for each in tables):
            if isinstance(table, PracticeTable) and table.holds_answers != holds:
                table.holds_answers = holds
                table.update()
