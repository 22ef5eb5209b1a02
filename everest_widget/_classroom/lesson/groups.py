"""Play in groups: who plays with whom, as pupils come and go."""

from collections.abc import Sequence
from dataclasses import replace

from ..._rules.class_match import ClassMatch
from ..._rules.players import MOST_PLAYERS
from ..._rules.sheet import is_fresh
from ..._teacher_error import TeacherError
from ..groups import make_groups
from .activity import Activity
from .device import Device
from .lesson_table import COMPUTER, Aside, LessonTable, Seat, players_in

_YOUNG = 3  # For this many rounds, a latecomer may take a computer's place.


class Groups(Activity):
    """When a group changes, each player takes along all of their turns so far."""

    kind = "groups"

    def arrange(self, here: Sequence[Device]) -> None:
        for table in self.all_tables():
            absent = [pupil for pupil in table.pupils if pupil not in self.room.holders]
            if table.group.is_offered and 0 < len(absent) < len(table.pupils):
                self.leave(table, absent, "away")
        alone = []
        for device in here:
            tables = {self.tables.get(pupil) for pupil in device.pupils}
            if len(device.pupils) > 1 and (len(tables) > 1 or None in tables):
                self._regroup(device.pupils)
            elif None in tables and not self._rejoin(device.pupils[0]):
                alone.append(device.pupils[0])
        if len(alone) == 1 and (waiting := self._waiting_for_anyone()):
            self._regroup([*waiting.pupils, *alone])
        else:
            for group in make_groups(map(str, alone)):
                self._regroup(list(map(int, group)))
        for table in self.all_tables():
            self._move_on(table)

    def active_pupil(self, device: Device) -> int:
        table = self.tables.get(device.pupils[0])
        pupil = table.ids[table.match.seat] if table else COMPUTER
        return pupil if pupil in device.pupils else device.pupils[0]

    def is_turn_of(self, pupil: int) -> bool:
        table = self.tables[pupil]
        if table.match.is_over:
            return table.ids.index(pupil) in table.group.waits_for
        return table.ids[table.match.seat] == pupil

    def has_begun(self, table: LessonTable, pupil: int) -> bool:
        at = table.ids.index(pupil)
        has_work = table.seats[at].misses or not is_fresh(table.match.sheets[at])
        return bool(has_work) and not table.match.is_over

    def is_kept(self, table: LessonTable) -> bool:
        return any(self.has_begun(table, pupil) for pupil in table.pupils)

    def after_tap(self, device: Device, table: LessonTable, do: str) -> None:
        for seat in table.seats:
            seat.is_offered &= table.group.is_offered
        self._move_on(table)

    def start_anew(self, table: LessonTable, pupil: int, why: Aside | None) -> None:
        self._close(table, [pupil], why)
        self._start(table.pupils, [table], anew=[pupil], **_company(table))

    def leave(self, table: LessonTable, pupils: Sequence[int], why: Aside | None) -> None:
        self._close(table, pupils, why)
        if staying := [pupil for pupil in table.pupils if pupil not in pupils]:
            self._start(staying, [table], computer=_company(table)["computer"])

    def move(self, pupil: int, to: int | None) -> None:
        """To the group of the pupil `to`, or to a new one. A shared device moves as one."""
        holder = self.room.holders.get(pupil)
        moving, table = holder.pupils if holder else [pupil], self.tables.get(to or 0)
        if table is None:
            self._regroup(moving)
        elif pupil not in table.pupils:
            self._regroup([*table.pupils, *moving], computer=_company(table)["computer"])

    def set_computer(self, pupil: int, *, on: bool) -> None:
        table = self._table_of(pupil)
        if on != (COMPUTER in table.ids):
            self._regroup(table.pupils, computer=on, may_be_alone=True)

    def skip(self, pupil: int) -> None:
        table = self._table_of(pupil)
        if self.is_turn_of(pupil) and table.match.is_over:
            table.group.wants_again.add(table.ids.index(pupil))
        elif self.is_turn_of(pupil):
            table.match.skip()

    def start_over(self) -> None:
        """Those who are not here keep their sheets."""
        for table in self.all_tables():
            absent = [pupil for pupil in table.pupils if self.room.has_left(pupil)]
            if absent != table.pupils:
                self._close(table, absent, "away")
        for key in [key for key in self.aside if not self.room.has_left(key[0])]:
            self.aside.pop(key).close()

    def _table_of(self, pupil: int) -> LessonTable:
        if pupil not in self.tables:
            raise TeacherError("not_possible")
        return self.tables[pupil]

    def _rejoin(self, pupil: int) -> bool:
        """Seat a pupil who is back with their partners, or with a computer until those come."""
        if not (own := self.aside.get((pupil, None))):
            return False
        partners = own.seats[0].partners
        for table in filter(None, map(self.tables.get, partners)):
            is_theirs = set(table.pupils) <= set(partners) and not table.match.is_over
            if is_theirs and len(table.seats) < MOST_PLAYERS:
                self._regroup([*table.pupils, pupil], computer=_company(table)["computer"])
                return True
        if is_waiting := self._waits_for_partner(own):
            self._regroup([pupil])
        return is_waiting

    def _waits_for_partner(self, table: LessonTable) -> bool:
        partners = table.seat_of(table.pupils[0]).partners
        return any((each, None) in self.aside and each in self.room.pupils for each in partners)

    def _waiting_for_anyone(self) -> LessonTable | None:
        young = (t for t in self.all_tables() if t.has_stand_in and t.match.progress <= _YOUNG)
        free = (table for table in young if not self._waits_for_partner(table))
        return next((table for table in free if self.room.is_here(table.pupils[0])), None)

    def _regroup(
        self, pupils: Sequence[int], *, computer: bool = False, may_be_alone: bool = False
    ) -> None:
        """Make one group of `pupils`. The rest of their old groups play on."""
        if len(pupils) + computer > MOST_PLAYERS:
            raise TeacherError("group_full", most=MOST_PLAYERS)
        before = list(dict.fromkeys(self.tables[pupil] for pupil in pupils if pupil in self.tables))
        for table in before:
            self.leave(table, pupils, None)
        self._start(pupils, before, computer=computer, may_be_alone=may_be_alone)

    def _close(self, table: LessonTable, pupils: Sequence[int], why: Aside | None) -> None:
        """With a `why`, the sheets of these pupils are put aside."""
        self.close(table)
        if not why or table.match.is_over:
            return
        for seat in table.seats:
            seat.partners = [each for each in table.pupils if each != seat.pupil]
        for pupil in filter(self.room.pupils.all.__contains__, pupils):
            solo = table.match.solo(table.ids.index(pupil))
            self.put_aside(LessonTable(self.room, self.kind, [table.seat_of(pupil)], solo), why)

    def _start(
        self,
        pupils: Sequence[int],
        before: Sequence[LessonTable],
        *,
        computer: bool,
        may_be_alone: bool = False,
        anew: Sequence[int] = (),
    ) -> None:
        """Each player goes on from their table in `before`, unless they are to start `anew`."""
        has_stand_in = len(pupils) == 1 and not (computer or may_be_alone)
        wanted = [*pupils, *[COMPUTER] * (computer or has_stand_in)]
        playing = [table for table in before if not table.match.is_over]
        # The order of play stays, and whoever is in the middle of a turn goes first.
        playing.sort(key=lambda t: not (t.match.dice and t.ids[t.match.seat] in pupils))
        order = [each for t in playing for each in t.ids[t.match.seat :] + t.ids[: t.match.seat]]
        ids = [each for each in dict.fromkeys(order + wanted) if each in wanted]
        seats, earlier = [], []
        for player, each in zip(players := players_in(ids, self.room.pupils), ids, strict=True):
            table = next((t for t in playing if each in t.ids and each not in anew), None)
            if each and not table and (table := self.take_back(each)):
                table.close()
            if table:
                seats.append(replace(table.seat_of(each)))
                earlier.append(table.match.solo(table.ids.index(each)))
            else:  # A computer takes the route of the group's first pupil.
                sheet = self.room.new_sheet(self.room.route_of(each or pupils[0]))
                seats.append(Seat(each))
                earlier.append(ClassMatch([player], sheet=sheet))
        match = ClassMatch(players, earlier=earlier)
        if earlier[0].dice:
            match.roll()
        self.open(seats, match).has_stand_in = has_stand_in

    def _move_on(self, table: LessonTable) -> None:
        """Start the new game that its players want, or skip the turns of those who are away."""
        group, match = table.group, table.match
        staying = [pupil for pupil in table.pupils if not self.room.has_left(pupil)]
        if not any(map(self.room.is_here, staying)):
            return
        if group.wants_again:
            # Nobody is taken from a review, or from a game that they may want to go on with.
            asked = [p for p in staying if group.is_offered or self._is_reviewing(table, p)]
            waits_for = [at for at in map(table.ids.index, asked) if at not in group.wants_again]
            if not waits_for:
                self._close(table, [p for p in table.pupils if p not in staying], "away")
                self._start(staying, [], anew=(), **_company(table))
                return
            if waits_for != group.waits_for:
                group.waits_for = waits_for
                group.update()
        while not match.is_over and table.ids[match.seat] not in (COMPUTER, *staying):
            match.skip()

    def _is_reviewing(self, table: LessonTable, pupil: int) -> bool:
        device = self.room.holders.get(pupil)
        return bool(device and device.table is table.table and device.viewer.wants_review)


def _company(table: LessonTable) -> dict[str, bool]:
    """What the teacher has chosen for this group."""
    has_computer = COMPUTER in table.ids and not table.has_stand_in
    return {"computer": has_computer, "may_be_alone": len(table.seats) == 1}
