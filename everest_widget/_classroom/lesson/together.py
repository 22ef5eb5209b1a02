"""One roll for all: each pupil uses the teacher's roll on a sheet of their own."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypedDict

from ..._rules.class_match import ClassMatch
from ..._rules.dice import DICE_COUNT, Dice, dice_of_turn, seed_or_random
from ..._rules.route import CLASSIC, Route, SavedRoute, loaded_route, saved_route
from ..._rules.sheet import Sheet, is_fresh, loaded_sheet, open_lists
from ..._rules.splits import Split
from ..._tables.class_tables import TogetherTable
from ..._tables.messages.parts import Note
from ..._tables.task_exercise import goal_of
from .activity import Activity
from .device import Device
from .lesson_table import LessonTable, Seat, players_in
from .room import Room


class _Roll(TypedDict):
    number: int
    dice: list[int]
    is_shown: bool  # Whether the ways to use it are on the projector.


class Roll(_Roll, total=False):
    route: SavedRoute  # Unless it is the classic one.
    sheet: list[list[int]]  # A posed position, which all have for this roll alone.
    goal: str | list[int]
    then: dict[str, SavedRoute]  # The route that the next roll goes back to.


def sheet_of_roll(roll: Roll) -> Sheet:
    route = loaded_route(roll)
    return loaded_sheet(roll["sheet"], route, "sheet") if "sheet" in roll else Sheet(route=route)


class Together(Activity):
    """A pupil's own sheet is put aside while the class is on another route, or a posed position."""

    kind = "together"

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self.roll: Roll = {"number": 0, "dice": [], "is_shown": False}

    @property
    def goal(self) -> Note | None:
        return goal_of(self.roll["goal"]) if "goal" in self.roll else None

    def roll_again(self) -> None:
        route = loaded_route(self.roll.get("then", self.roll))
        dice = dice_of_turn(seed_or_random(), 0, DICE_COUNT, route.faces)
        self.pose(dice, Sheet(route=route))

    def pose(self, dice: Dice, sheet: Sheet, goal: str | Sequence[int] = "") -> None:
        """A fresh sheet with no goal only gives the route, which the class then stays on."""
        before = saved_route(loaded_route(self.roll.get("then", self.roll)))
        self.roll = {"number": self.roll["number"] + 1, "dice": list(dice), "is_shown": False}
        if goal:
            self.roll["goal"] = goal if isinstance(goal, str) else list(goal)
        if sheet.route != CLASSIC:
            self.roll["route"] = saved_route(sheet.route)
        if goal or not is_fresh(sheet):
            self.roll["sheet"], self.roll["then"] = open_lists(sheet), {"route": before}

    def arrange(self, here: Sequence[Device]) -> None:
        """Whoever is away misses the rolls in between, and gets the last one on coming back."""
        for pupil in (pupil for device in here for pupil in device.pupils):
            table = self.tables.get(pupil) or self._sheet_for(pupil)
            if table.roll < self.roll["number"]:
                if table.match.is_over or (table.roll and table.seats[0].is_posed):
                    self.close(table)
                elif not self._suits(table):
                    self.leave(table, [pupil], "route" if self.has_begun(table, pupil) else None)
                table = self.tables.get(pupil) or self._sheet_for(pupil)
                if table.match.dice:
                    table.match.skip()
                table.roll = self.roll["number"]
                table.seats[0].misses = []
                table.match.roll(self.roll["dice"])
            if isinstance(table.table, TogetherTable):
                table.table.goal = self.goal

    def set_for(self, pupil: int) -> Route | str:
        return "posed" if "sheet" in self.roll else loaded_route(self.roll)

    def active_pupil(self, device: Device) -> int:
        """The pupil who has not tapped Done, or else one who has reached the top.

        Two pupils at one device take turns to go first.
        """
        in_turn = device.pupils if self.roll["number"] % 2 else reversed(device.pupils)
        matches = {each: self.tables[each].match for each in in_turn if each in self.tables}
        first = [each for each, match in matches.items() if match.dice]
        first += [each for each, match in matches.items() if match.is_over]
        return (first or device.pupils)[0]

    def is_turn_of(self, pupil: int) -> bool:
        """A pupil with nothing to cross must still tap Done if a partner waits for the device."""
        match, device = self.tables[pupil].match, self.room.holders.get(pupil)
        partners = [
            self.tables.get(each) for each in (device.pupils if device else ()) if each != pupil
        ]
        is_waited_for = any(table and table.match.dice for table in partners)
        return bool(match.legal_moves() or (match.dice and is_waited_for))

    def is_done(self, pupil: int) -> bool:
        table = self.tables.get(pupil)
        return bool(table and 0 < table.roll == self.roll["number"] and not self.is_turn_of(pupil))

    def fits(self, table: LessonTable, seat_of: int, pupil: int) -> bool:
        return True

    def has_begun(self, table: LessonTable, pupil: int) -> bool:
        return not is_fresh(table.match.sheet)

    def is_kept(self, table: LessonTable) -> bool:
        """The class compares its choices, so all start a lesson on the same sheet."""
        return False

    def end_lesson(self) -> None:
        super().end_lesson()
        self.roll = {"number": 0, "dice": [], "is_shown": False}

    def choices(self, pupils: Iterable[int]) -> Counter[Split]:
        """The groups of dice that each of these pupils crossed with, if they are done."""
        matches = (self.tables[pupil].match for pupil in pupils if self.is_done(pupil))
        return Counter(
            tuple(sorted(tuple(sorted(cross.terms)) for cross in now.pieces.crosses))
            for now in (match.now.ended or match.now for match in matches)
        )

    def _sheet_for(self, pupil: int) -> LessonTable:
        if table := self.take_back(pupil):
            return self.add(table)
        players = players_in([pupil], self.room.pupils)
        sheet, is_posed = sheet_of_roll(self.roll), "sheet" in self.roll
        sheet = sheet if is_posed else self.room.new_sheet(sheet.route)
        return self.open([Seat(pupil, is_posed=is_posed)], ClassMatch(players, sheet=sheet))

    def _suits(self, table: LessonTable) -> bool:
        if "sheet" in self.roll:
            return table.seats[0].is_posed
        return table.record.route_of(0) == loaded_route(self.roll)
