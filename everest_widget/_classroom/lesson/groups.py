"""Play in groups: who plays with whom, as pupils come and go."""

import time
from collections.abc import Sequence

from ..._rules.everest import EverestMatch
from ..._rules.players import MOST_PLAYERS
from ..._rules.route import Route
from ..._rules.sheet import Sheet, is_fresh
from ..._tables.class_tables import GroupTable
from ..._teacher_error import TeacherError
from ..groups import make_groups
from .activity import Activity, Room
from .device import Device
from .lesson_table import LessonTable, Seats, players_in

AWAY_SECONDS = 10  # How long a pupil is away before their turns are skipped. A reload is quicker.
_YOUNG = 3  # For this many rounds, a latecomer may take a computer's place.


class Groups(Activity):
    """When a group changes, its players go on with the sheets that they had."""

    kind = "groups"

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._put_aside: dict[tuple[int, Route], Sheet] = {}  # In case the teacher undoes a change.

    def arrange(self, here: Sequence[Device]) -> None:
        alone = []
        for device in here:
            tables = {self.tables.get(pupil) for pupil in device.pupils}
            if len(device.pupils) > 1 and (len(tables) > 1 or None in tables):
                self._regroup(device.pupils)
            elif None in tables:
                alone.append(device.pupils[0])
        if len(alone) == 1 and (waiting := self._waiting_for_a_partner()):
            self._regroup([*waiting.pupils, *alone])
        else:
            for group in make_groups(map(str, alone)):
                self._regroup(list(map(int, group)))
        for table in self.all_tables():
            self._skip_those_away(table)

    def active_pupil(self, device: Device) -> int:
        table = self.tables.get(device.pupils[0])
        pupil = table.seats[table.match.seat] if table else None
        return pupil if pupil and pupil in device.pupils else device.pupils[0]

    def is_turn_of(self, pupil: int) -> bool:
        table = self.tables[pupil]
        return not table.match.is_over and table.seats[table.match.seat] == pupil

    def after_tap(self, device: Device, table: LessonTable, do: str) -> None:
        self._skip_those_away(table)

    def replace(self, table: LessonTable) -> None:
        for pupil, sheet in zip(table.seats, table.match.sheets, strict=True):
            still_fits = pupil and pupil in self.room.pupils and self.fits(table, pupil)
            if pupil and not (table.match.is_over or still_fits):
                self._put_aside[pupil, sheet.route] = sheet
        self._without(table, [pupil for pupil in table.pupils if pupil not in self.room.pupils])

    def move(self, pupil: int, to: int | None) -> None:
        """To the group of the pupil `to`, or to a new one. A shared device moves as one."""
        holder = self.room.holders.get(pupil)
        moving, table = holder.pupils if holder else [pupil], self.tables.get(to or 0)
        if table is None:
            self._regroup(moving)
        elif pupil not in table.pupils:
            self._regroup([*table.pupils, *moving], computer=_has_chosen_computer(table))

    def set_computer(self, pupil: int, *, on: bool) -> None:
        table = self._table_of(pupil)
        if on != (None in table.seats):
            self._regroup(table.pupils, computer=on, may_be_alone=True)

    def skip(self, pupil: int) -> None:
        table = self._table_of(pupil)
        if self.is_turn_of(pupil):
            table.skip_turn()

    def start_over(self) -> None:
        self._put_aside.clear()
        for table in self.all_tables():
            self.close(table)

    def forget(self, pupil: int) -> None:
        """Take a pupil whose name was tapped by mistake out of their game, if it has just begun."""
        table = self.tables.get(pupil)
        if table and table.match.progress == 1 and all(map(is_fresh, table.match.start_sheets)):
            self._without(table, [pupil])

    def _table_of(self, pupil: int) -> LessonTable:
        if pupil not in self.tables:
            raise TeacherError("not_possible")
        return self.tables[pupil]

    def _waiting_for_a_partner(self) -> LessonTable | None:
        young = (t for t in self.all_tables() if t.has_stand_in and t.match.progress <= _YOUNG)
        return next((table for table in young if self.room.is_here(table.pupils[0])), None)

    def _regroup(
        self, pupils: Sequence[int], *, computer: bool = False, may_be_alone: bool = False
    ) -> None:
        """Make one group of `pupils`. The rest of their old groups play on."""
        if len(pupils) + computer > MOST_PLAYERS:
            raise TeacherError("group_full", most=MOST_PLAYERS)
        before = list(dict.fromkeys(self.tables[pupil] for pupil in pupils if pupil in self.tables))
        for table in before:
            self._without(table, pupils)
        self._start(pupils, before, computer=computer, may_be_alone=may_be_alone)

    def _without(self, table: LessonTable, leaving: Sequence[int]) -> None:
        self.close(table)
        if staying := [pupil for pupil in table.pupils if pupil not in leaving]:
            self._start(staying, [table], computer=_has_chosen_computer(table))

    def _start(
        self,
        pupils: Sequence[int],
        before: Sequence[LessonTable],
        *,
        computer: bool,
        may_be_alone: bool = False,
    ) -> None:
        has_stand_in = len(pupils) == 1 and not (computer or may_be_alone)
        seats: Seats = (*pupils, *([None] if computer or has_stand_in else []))
        playing = [table for table in before if not table.match.is_over]
        # Whoever was in the middle of a turn goes first, and keeps a roll that is still unused.
        was = next((t for t in playing if t.seats[t.match.seat] in pupils), None)
        first = seats.index(was.seats[was.match.seat]) if was else 0
        seats = seats[first:] + seats[:first]
        players = players_in(seats, self.room.pupils)
        sheets = {
            player.name: self._sheet(seat, pupils[0], playing)
            for player, seat in zip(players, seats, strict=True)
        }
        match = EverestMatch(players, sheet=sheets)
        if was and _has_fresh_roll(was.match) and was.match.route == match.route:
            match.roll(was.match.dice)
        self.open(seats, match).has_stand_in = has_stand_in

    def _sheet(self, seat: int | None, first_pupil: int, playing: Sequence[LessonTable]) -> Sheet:
        """A computer takes the route of the group's first pupil."""
        route = self.room.route_of(seat or first_pupil)
        had = (t.match.sheets[t.seats.index(seat)] for t in playing if seat in t.seats)
        other = self._put_aside.pop((seat or 0, route), self.room.new_sheet(route))
        return next((sheet for sheet in had if sheet.route == route), other)

    def _skip_those_away(self, table: LessonTable) -> None:
        match, away = table.match, list(filter(self._has_left, table.pupils))
        if match.is_over or not any(map(self.room.is_here, table.pupils)):
            away = []
        while table.seats[match.seat] in away:
            table.skip_turn()
        names = [self.room.pupils[pupil].name for pupil in away]
        if isinstance(table.table, GroupTable) and names != list(table.table.away):
            table.table.away = names
            table.table.update()

    def _has_left(self, pupil: int) -> bool:
        device = self.room.holders.get(pupil)
        return not device or (not device.socket and time.monotonic() - device.since > AWAY_SECONDS)


def _has_fresh_roll(match: EverestMatch) -> bool:
    is_tried = any(entry.turn == match.now.turn for entry in match.log.entries[-1:])
    return bool(match.dice) and not (match.now.pieces.used or is_tried)


def _has_chosen_computer(table: LessonTable) -> bool:
    return None in table.seats and not table.has_stand_in
