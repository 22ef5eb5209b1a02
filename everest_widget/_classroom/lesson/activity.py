"""What every activity does: give the pupils tables, and say which one a device shows."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar

from ..._practice.practice import Practice
from ..._rules.everest import EverestMatch
from ..._rules.route import ROUTES, Route
from ..._rules.sheet import Sheet
from ..pupils import Pupils
from .device import Device
from .lesson_table import LessonTable, Seats, TableKind


class Room:
    """What the activities of one lesson share."""

    def __init__(self, pupils: Pupils, holders: Mapping[int, Device]) -> None:
        self.pupils, self.holders = pupils, holders
        self.is_short = False
        self.unsaved: dict[LessonTable, None] = {}  # In the order that they changed.
        self.closed: list[LessonTable] = []

    def is_here(self, pupil: int) -> bool:
        return pupil in self.holders and self.holders[pupil].socket is not None

    def route_of(self, pupil: int) -> Route:
        return ROUTES[self.pupils[pupil].route]

    def new_sheet(self, route: Route) -> Sheet:
        return Sheet(rows=1 if self.is_short else 2, route=route)


class Activity(ABC):
    """Its tables stay as they are while the class does something else."""

    kind: ClassVar[TableKind]

    def __init__(self, room: Room) -> None:
        self.room = room
        self.tables: dict[int, LessonTable] = {}  # By pupil.

    @abstractmethod
    def arrange(self, here: Sequence[Device]) -> None:
        """See that every pupil at these devices has a table."""

    @abstractmethod
    def active_pupil(self, device: Device) -> int:
        """The pupil who is using this device now."""

    @abstractmethod
    def is_turn_of(self, pupil: int) -> bool:
        """Whether this pupil, who has a table, has something to tap."""

    def begin(self) -> None:  # noqa: B027 (few need it)
        """The class has come to this activity, perhaps not for the first time."""

    def after_tap(self, device: Device, table: LessonTable, do: str) -> None:  # noqa: B027
        """A command has been carried out."""

    def follow_pupils(self) -> None:
        """The teacher has changed the class."""
        for table in self.all_tables():
            if all(pupil in self.room.pupils and self.fits(table, pupil) for pupil in table.pupils):
                table.follow_pupils(self.room.pupils)
            else:
                self.replace(table)

    def fits(self, table: LessonTable, pupil: int) -> bool:
        return table.record.route_of(table.seats.index(pupil)) == self.room.route_of(pupil)

    def replace(self, table: LessonTable) -> None:
        """Close a table that no longer fits its pupils."""
        self.close(table)

    def all_tables(self) -> list[LessonTable]:
        return list(dict.fromkeys(self.tables.values()))

    def open(self, seats: Seats, record: Practice | EverestMatch) -> LessonTable:
        table = self.add(LessonTable(self.kind, seats, record, self.room.unsaved.setdefault))
        table.touch()
        return table

    def add(self, table: LessonTable) -> LessonTable:
        table.follow_pupils(self.room.pupils)
        self.tables |= dict.fromkeys(table.pupils, table)
        return table

    def close(self, table: LessonTable) -> None:
        self.room.closed.append(table)
        for pupil in table.pupils:
            del self.tables[pupil]
