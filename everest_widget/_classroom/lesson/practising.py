"""Practice: each pupil's own route, starting with the facts that they missed lately."""

from collections.abc import Sequence

from ..._practice.practice import Practice
from ..progress import facts_to_practise
from .activity import Activity
from .device import Device
from .lesson_table import LessonTable, Seat

_MOST_ACTIONS = 300  # Each tap stores the whole practice, so a longer one ends with its round.


class Practising(Activity):
    kind = "practice"

    def begin(self) -> None:
        for pupil, table in self.tables.items():
            table.practice.ask_first(facts_to_practise(self.room.pupils.tries, pupil))

    def arrange(self, here: Sequence[Device]) -> None:
        for pupil in (pupil for device in here for pupil in device.pupils):
            if pupil in self.tables:
                continue
            if table := self.take_back(pupil):
                self.add(table)
                continue
            practice = Practice(self.room.pupils[pupil].name, route=self.room.route_of(pupil))
            practice.ask_first(facts_to_practise(self.room.pupils.tries, pupil))
            practice.ask()
            self.open([Seat(pupil)], practice)

    def active_pupil(self, device: Device) -> int:
        return device.pupils[device.turn % len(device.pupils)]

    def is_turn_of(self, pupil: int) -> bool:
        return not self.tables[pupil].practice.rounds.is_done

    def has_begun(self, table: LessonTable, pupil: int) -> bool:
        return bool(table.practice.rounds.marks) or table.practice.now.missed

    def is_kept(self, table: LessonTable) -> bool:
        return self.has_begun(table, table.ids[0]) and not table.practice.rounds.is_done

    def after_tap(self, device: Device, table: LessonTable, do: str) -> None:
        """Two pupils at one device take a question each."""
        device.turn += do == "next"
        pupil, is_long = table.ids[0], len(table.practice.log.action_lines) > _MOST_ACTIONS
        if not self.has_begun(table, pupil) and (is_long or not self.fits(table, pupil, pupil)):
            self.close(table)
