"""One roll for all: each pupil uses the teacher's roll on a classic sheet of their own."""

from collections import Counter
from collections.abc import Sequence
from typing import TypedDict

from ..._rules.dice import DICE_COUNT, dice_of_turn, seed_or_random, without
from ..._rules.everest import EverestMatch
from ..._rules.route import CLASSIC
from ..._rules.splits import Split
from .activity import Activity, Room
from .device import Device
from .lesson_table import LessonTable, players_in


class Roll(TypedDict):
    number: int
    dice: list[int]
    is_shown: bool  # Whether the ways to use it are on the projector.


class Together(Activity):
    kind = "together"

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self.roll: Roll = {"number": 0, "dice": [], "is_shown": False}

    def roll_again(self) -> None:
        dice = list(dice_of_turn(seed_or_random(), 0, DICE_COUNT))
        self.roll = {"number": self.roll["number"] + 1, "dice": dice, "is_shown": False}

    def arrange(self, here: Sequence[Device]) -> None:
        """Whoever is away misses the rolls in between, and gets the last one on coming back."""
        for pupil in (pupil for device in here for pupil in device.pupils):
            table = self.tables.get(pupil) or self._new_sheet(pupil)
            if table.roll < self.roll["number"]:
                if table.match.is_over:
                    self.close(table)
                    table = self._new_sheet(pupil)
                if table.match.dice:
                    table.skip_turn()
                table.roll = self.roll["number"]
                table.forget_misses(pupil)
                table.match.roll(self.roll["dice"])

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

    def fits(self, table: LessonTable, pupil: int) -> bool:
        return True

    def choices(self) -> Counter[Split]:
        """How many finished pupils chose each split. An unused die counts as its own group."""
        counts = Counter[Split]()
        for pupil, table in self.tables.items():
            now = table.match.now.ended or table.match.now
            if self.is_done(pupil) and now.pieces.crosses:
                groups = [tuple(sorted(cross.terms)) for cross in now.pieces.crosses]
                alone = [(face,) for face in without(now.dice, sum(groups, ())) or ()]
                counts[tuple(sorted(groups + alone))] += 1
        return counts

    def _new_sheet(self, pupil: int) -> LessonTable:
        players = players_in((pupil,), self.room.pupils)
        return self.open((pupil,), EverestMatch(players, sheet=self.room.new_sheet(CLASSIC)))
