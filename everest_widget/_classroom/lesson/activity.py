"""What every activity does: give the pupils tables, and say which one a device shows."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Sequence
from typing import ClassVar

from ..._practice.practice import Practice
from ..._rules.class_match import ClassMatch
from .device import Device
from .lesson_table import Aside, LessonTable, Seat, TableKind
from .room import Room


class Activity(ABC):
    """Its tables stay as they are while the class does something else.

    Work that a pupil has begun is never closed by a change in the class. It is put aside, in the
    file, until they can go on with it.
    """

    kind: ClassVar[TableKind]

    def __init__(self, room: Room) -> None:
        self.room = room
        self.tables: dict[int, LessonTable] = {}  # By pupil.
        # By pupil, and by what the work waits for besides them, such as its route.
        self.aside: dict[tuple[int, Hashable], LessonTable] = {}

    @abstractmethod
    def arrange(self, here: Sequence[Device]) -> None:
        """See that every pupil at these devices has a table."""

    @abstractmethod
    def active_pupil(self, device: Device) -> int:
        """The pupil who is using this device now."""

    @abstractmethod
    def is_turn_of(self, pupil: int) -> bool:
        """Whether this pupil, who has a table, has something to tap."""

    @abstractmethod
    def has_begun(self, table: LessonTable, pupil: int) -> bool:
        """Whether the pupil would lose anything by starting anew."""

    @abstractmethod
    def is_kept(self, table: LessonTable) -> bool:
        """Whether the table goes on in the next lesson."""

    def begin(self) -> None:  # noqa: B027 (few need it)
        """The class has come to this activity, perhaps not for the first time."""

    def after_tap(self, device: Device, table: LessonTable, do: str) -> None:  # noqa: B027
        """A command has been carried out."""

    def fits(self, table: LessonTable, seat_of: int, pupil: int) -> bool:
        """Whether one pupil's seat is on the route of this pupil, who may be the same."""
        return table.record.route_of(table.ids.index(seat_of)) == self.room.route_of(pupil)

    def waits_for(self, table: LessonTable) -> Hashable:
        """What `set_for` must be, for this table to come back after it is put aside."""
        return table.record.route_of(0) if table.aside == "route" else None

    def set_for(self, pupil: int) -> Hashable:
        return self.room.route_of(pupil)

    def off_route(self) -> list[int]:
        """The pupils whose new route waits for their next game or round."""
        return [pupil for pupil, table in self.tables.items() if not self.fits(table, pupil, pupil)]

    def follow_pupils(self, changed: Collection[int]) -> None:
        pupils = self.room.pupils
        for table in dict.fromkeys(self.tables[each] for each in changed if each in self.tables):
            if gone := [pupil for pupil in table.pupils if pupil not in pupils]:
                self.leave(table, gone, "away")
            else:
                table.follow_pupils()
        for key in [key for key in self.aside if key[0] not in pupils.all]:
            self.aside.pop(key).close()
        self.follow_routes()

    def follow_routes(self, confirmed: Collection[int] = ()) -> None:
        for pupil in self.off_route():
            if self.has_begun(table := self.tables[pupil], pupil):
                # To change a route back, in the same lesson, is to undo the change.
                earlier = self.aside.get((pupil, self.room.route_of(pupil)))
                if pupil in confirmed or (earlier and not earlier.seats[0].is_offered):
                    self.start_anew(table, pupil, "route")
            elif not table.record.is_over:
                self.start_anew(table, pupil, None)

    def start_anew(self, table: LessonTable, pupil: int, why: Aside | None) -> None:
        self.leave(table, [pupil], why)

    def leave(self, table: LessonTable, pupils: Sequence[int], why: Aside | None) -> None:
        """Take pupils from a table. With a `why`, their work is put aside."""
        if why and pupils[0] in self.room.pupils.all:
            del self.tables[pupils[0]]
            self.put_aside(table, why)
        else:
            self.close(table)

    def owner_of(self, claim: int) -> int | None:
        """The pupil whose seat was begun after this tap on a name, and played by nobody else."""
        return next(
            (p for p, table in self.tables.items() if table.seat_of(p).claim == claim), None
        )

    def hand_over(self, wrong: int, right: int, pending: Collection[int], change: int) -> None:
        """Give a pupil the seat that she began under a wrong name, unless that would cost a sheet.

        `pending` are the claims whose own work is yet to find its name, as when two have swapped.
        """
        table, own = self.tables[wrong], self.tables.get(right)
        is_free = not own or own.seat_of(right).claim in pending or not self.has_begun(own, right)
        if wrong != right and is_free and self.fits(table, wrong, right):
            table.seat_of(wrong).moved = [change, wrong]
            self._exchange(wrong, right)

    def undo_hand_over(self, change: int) -> None:
        for pupil, table in list(self.tables.items()):
            if (moved := table.seat_of(pupil).moved)[:1] == [change] and moved[
                1
            ] in self.room.pupils:
                own = self.tables.get(moved[1])
                if not (own and self.has_begun(own, moved[1])):
                    self._exchange(pupil, moved[1])
                return

    def _exchange(self, first: int, second: int) -> None:
        held = [(t, t.seat_of(p)) for p in (first, second) if (t := self.tables.pop(p, None))]
        for table, seat in held:
            seat.pupil = second if seat.pupil == first else first
            self.tables[seat.pupil] = table
        for table, _ in held:
            table.follow_pupils()
            table.touch()
        self.room.must_arrange = True

    def end_lesson(self) -> None:
        for table in [table for table in self.all_tables() if not self.is_kept(table)]:
            self.close(table)
        for key in [key for key, table in self.aside.items() if not self.is_kept(table)]:
            self.aside.pop(key).close()
        for table in (*self.all_tables(), *self.aside.values()):
            table.rest()

    def all_tables(self) -> list[LessonTable]:
        return list(dict.fromkeys(self.tables.values()))

    def open(self, seats: list[Seat], record: Practice | ClassMatch) -> LessonTable:
        table = self.add(LessonTable(self.room, self.kind, seats, record))
        table.touch()
        return table

    def add(self, table: LessonTable) -> LessonTable:
        table.follow_pupils()
        if table.aside:
            if older := self.aside.get(key := (table.ids[0], self.waits_for(table))):
                older.close()
            self.aside[key] = table
        else:
            self.tables |= dict.fromkeys(table.pupils, table)
        self.room.must_arrange = True
        return table

    def put_aside(self, table: LessonTable, why: Aside) -> None:
        table.aside = why
        self.add(table).touch()

    def take_back(self, pupil: int) -> LessonTable | None:
        """The pupil's work that was put aside, if they can go on with it."""
        keys = ((pupil, None), (pupil, self.set_for(pupil)))
        if table := next((self.aside.pop(key) for key in keys if key in self.aside), None):
            table.aside = None
            table.touch()
        return table

    def close(self, table: LessonTable) -> None:
        table.close()
        for pupil in table.pupils:
            del self.tables[pupil]
        self.room.must_arrange = True
