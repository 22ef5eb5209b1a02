"""Practice: each pupil's own route, starting with the facts that they missed lately."""

from collections.abc import Sequence

from ..._practice.practice import Practice
from ..._storage.class_file import ClassFile
from ..progress import facts_to_practise
from .activity import Activity, Room
from .device import Device
from .lesson_table import LessonTable


class Practising(Activity):
    kind = "practice"

    def __init__(self, room: Room, file: ClassFile) -> None:
        super().__init__(room)
        self._file = file

    def begin(self) -> None:
        for pupil, table in self.tables.items():
            table.practice.ask_first(facts_to_practise(self._file, pupil))

    def arrange(self, here: Sequence[Device]) -> None:
        for pupil in (pupil for device in here for pupil in device.pupils):
            if pupil not in self.tables:
                practice = Practice(self.room.pupils[pupil].name, route=self.room.route_of(pupil))
                practice.ask_first(facts_to_practise(self._file, pupil))
                practice.ask()
                self.open((pupil,), practice)

    def active_pupil(self, device: Device) -> int:
        return device.pupils[device.turn % len(device.pupils)]

    def is_turn_of(self, pupil: int) -> bool:
        return not self.tables[pupil].practice.rounds.is_done

    def after_tap(self, device: Device, table: LessonTable, do: str) -> None:
        """Two pupils at one device take a question each."""
        device.turn += do == "next"
