"""Practice: each pupil's own route, starting with the facts that they missed lately.

A pupil whose route nobody has chosen is first asked from several, and so gets one.
"""

from collections.abc import Sequence

from ..._practice.practice import Practice
from ..._pupil.placing import MOST_TO_PLACE, first_route, is_sure
from .activity import Activity
from .device import Device
from .lesson_table import LessonTable, Seat

_MOST_ACTIONS = 300  # Each tap stores the whole practice, so a longer one ends with its round.


class Practising(Activity):
    kind = "practice"

    def begin(self) -> None:
        for table in self.tables.values():
            table.practice.ask_missed_first()

    def arrange(self, here: Sequence[Device]) -> None:
        for pupil in (pupil for device in here for pupil in device.pupils):
            if pupil in self.tables:
                continue
            if table := self.take_back(pupil):
                self.add(table)
                continue
            practice = Practice(self.room.pupils[pupil].name, route=self.room.route_of(pupil))
            self.open([Seat(pupil)], practice)
            practice.ask_missed_first()
            practice.ask()

    def active_pupil(self, device: Device) -> int:
        return device.pupils[device.turn % len(device.pupils)]

    def is_turn_of(self, pupil: int) -> bool:
        return not self.tables[pupil].practice.rounds.is_done

    def has_begun(self, table: LessonTable, pupil: int) -> bool:
        return bool(table.practice.rounds.marks) or table.practice.now.missed

    def is_kept(self, table: LessonTable) -> bool:
        practice = table.practice
        return self.has_begun(table, table.ids[0]) and (
            practice.is_placing or not practice.rounds.is_done
        )

    def after_tap(self, device: Device, table: LessonTable, do: str) -> None:
        """Two pupils at one device take a question each."""
        device.turn += do == "next"
        pupil, is_long = table.ids[0], len(table.practice.log.action_lines) > _MOST_ACTIONS
        if table.practice.is_placing and table.practice.rounds.is_done:
            self._place(table)
        if not self.has_begun(table, pupil) and (is_long or not self.fits(table, pupil, pupil)):
            self.close(table)

    def _place(self, table: LessonTable) -> None:
        table.save_tries()
        knowledge = table.practice.knowledge()
        if is_sure(knowledge) or table.practice.rounds.asked >= MOST_TO_PLACE:
            self.room.pupils.set(table.ids, "route", first_route(knowledge), can_undo=False)
            self.room.placed[self.room.claim_of(table.ids[0])] = table.ids[0]
