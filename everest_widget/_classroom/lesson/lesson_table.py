"""A game or a practice in a class: who has its seats, and how it is stored."""

import json
import secrets
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from functools import partial
from itertools import count
from typing import Any, Literal, TypedDict

from ..._practice.practice import Practice
from ..._practice.task_practice import TaskPractice
from ..._pupil.knowledge import Knowledge
from ..._rules.class_match import ClassMatch
from ..._rules.players import Level, Player, name_key
from ..._rules.record import Head
from ..._rules.tries import TryEntry
from ..._shapes import check_shape
from ..._tables.class_tables import GroupTable, TogetherTable
from ..._tables.game_table import GameTable
from ..._tables.practice_table import PracticeTable
from ..._words import words
from ..pupils import Pupils
from ..tasks import in_task, puzzle_rows
from ..tries import SeatRow, TryRow, now, routes_text, try_row
from .room import Room

TableKind = Literal["together", "groups", "practice", "task"]
# Why a pupil's work waits for them: they are away or removed, or are on another route or task.
Aside = Literal["away", "route"]
COMPUTER = 0  # In place of a pupil.

_COMPUTER_LEVEL: Level = "easy"


@dataclass
class Seat:
    """It follows its pupil from group to group, and so do the tries, which are stored under it."""

    pupil: int
    record: str = ""  # With `number`: the table and the seat where it began.
    number: int = 0
    claim: int = 0  # If all of it was played after one tap on a name: that tap's number.
    moved: list[int] = field(default_factory=list)  # After "Not me": the change, and from whom.
    misses: list[str] = field(default_factory=list)  # In a row, in this lesson.
    partners: list[int] = field(default_factory=list)  # Of a group that is apart for now.
    is_offered: bool = False  # It is from an earlier lesson.
    is_posed: bool = False  # Its sheet is the teacher's, for one roll.


class SavedTable(TypedDict):
    kind: TableKind
    seats: list[Any]
    head: Head  # With no names.
    actions: list[Any]
    used: list[int]  # Actions don't say which of two equal dice was used.
    roll: int
    has_stand_in: bool
    aside: Aside | None
    wants_again: list[int]


def players_in(ids: Sequence[int], pupils: Pupils) -> tuple[Player, ...]:
    people = {each: pupils.all[each] for each in ids if each}
    taken = {name_key(pupil.name) for pupil in people.values()}
    robot = str(words(next(iter(people.values())).language, "board")["computer_name"])
    names = (f"{robot} {number}" if number > 1 else robot for number in count(1))
    computer = Player(next(name for name in names if name_key(name) not in taken), _COMPUTER_LEVEL)
    return tuple(Player(people[each].name) if each else computer for each in ids)


class LessonTable:
    """`record` comes without tries, and gets those that are stored under the seats."""

    def __init__(
        self, room: Room, kind: TableKind, seats: list[Seat], record: Practice | ClassMatch
    ) -> None:
        self.id, self.kind, self.seats, self.record = secrets.token_hex(8), kind, seats, record
        self.roll = 0  # The number of the teacher's last roll on it.
        self.has_stand_in = False  # Whether a computer holds a seat until a pupil comes.
        self.aside: Aside | None = None
        self.touched = time.monotonic()
        self._room, self._head = room, record.head()
        self._saved_seats: object = None
        for at, seat in enumerate(seats):
            self._head["players"][at]["name"] = ""
            if seat.record:
                self._load_tries(at)
            else:
                seat.record, seat.number = self.id, at
                seat.claim = room.claim_of(seat.pupil)
        self._saved_tries = len(record.log.entries)
        self._saved_items = len(record.first_answers) if isinstance(record, Practice) else 0
        self.table: GameTable | PracticeTable
        if isinstance(record, Practice):
            self.table = PracticeTable()
            self.table.current.replace(record)
        elif kind == "groups":
            self.table = GroupTable(record)
            self.table.is_offered = any(seat.is_offered for seat in seats if seat.pupil)
        else:
            self.table = TogetherTable(record)
        self.table.listeners.append(self.touch)
        if isinstance(self.table, GameTable):
            self.table.known_in_class = self._knowledge
        else:
            self.practice.known_in_class, self.practice.clock = partial(self._knowledge, 0), now

    @classmethod
    def loaded(cls, room: Room, key: str, text: str) -> "LessonTable":
        check_shape(saved := json.loads(text), SavedTable, "table")
        seats, head = [Seat(**seat) for seat in saved["seats"]], saved["head"]
        named = players_in([seat.pupil for seat in seats], room.pupils)
        for saved_player, player in zip(head["players"], named, strict=True):
            saved_player["name"] = player.name
        record = (Practice if head["game"] == "practice" else ClassMatch).from_head(head)
        for action in saved["actions"]:
            record.replay(action)
        if isinstance(record, ClassMatch):
            record.restore_used(saved["used"])
        table = cls(room, saved["kind"], seats, record)
        table.id, table.roll, table.aside = key, saved["roll"], saved["aside"]
        table.has_stand_in = saved["has_stand_in"]
        if isinstance(table.table, GroupTable):
            table.table.wants_again = set(saved["wants_again"])
        return table

    @property
    def match(self) -> ClassMatch:
        assert isinstance(self.record, ClassMatch)
        return self.record

    @property
    def practice(self) -> Practice:
        assert isinstance(self.record, Practice)
        return self.record

    @property
    def group(self) -> GroupTable:
        assert isinstance(self.table, GroupTable)
        return self.table

    @property
    def ids(self) -> list[int]:
        """By seat: the pupil, or `COMPUTER`."""
        return [seat.pupil for seat in self.seats]

    @property
    def pupils(self) -> list[int]:
        return list(filter(None, self.ids))

    def seat_of(self, pupil: int) -> Seat:
        return self.seats[self.ids.index(pupil)]

    def touch(self) -> None:
        self.touched = time.monotonic()
        self._room.unsaved[self] = None

    def rest(self) -> None:
        """Its lesson has ended, and it waits for the next."""
        for seat in self.seats:
            seat.claim, seat.misses, seat.is_offered = 0, [], True
        if isinstance(self.table, GroupTable):
            self.table.offer()
        self.touch()

    def follow_pupils(self) -> None:
        """Show the names and climbers that its pupils have now."""
        record, pupils = self.record, self._room.pupils
        players = players_in(self.ids, pupils)
        names = dict(zip(record.names, (player.name for player in players), strict=True))
        record.players = players
        if any(old != new for old, new in names.items()):
            entries = record.log.entries
            entries[:] = [each._replace(player=names[each.player]) for each in entries]
        if isinstance(self.table, PracticeTable):
            self.table.climber = pupils.all[self.ids[0]].climber
            self.practice.is_placing = (
                self.kind == "practice" and not pupils.all[self.ids[0]].is_placed
            )
        else:
            self.match.climbers = tuple(pupils.all[p].climber if p else None for p in self.ids)
        self.table.update()

    def save(self) -> None:
        self.save_tries()
        record, group = self.record, self.table if isinstance(self.table, GroupTable) else None
        saved: SavedTable = {
            "kind": self.kind,
            "seats": list(map(asdict, self.seats)),
            "head": self._head,
            "actions": json.loads(f"[{','.join(record.log.action_lines)}]"),
            "used": [] if isinstance(record, Practice) else list(record.now.pieces.used),
            "roll": self.roll,
            "has_stand_in": self.has_stand_in,
            "aside": self.aside,
            "wants_again": sorted(group.wants_again) if group else [],
        }
        self._room.running.keep("table", self.id, saved)

    def save_tries(self) -> None:
        entries = self.record.log.entries
        for at in range(self._saved_tries, len(entries)):
            self._save_try(entries[at])
        self._saved_tries = len(entries)
        if isinstance(self.record, TaskPractice):
            self._save_puzzles(self.record)
        # The rest changes once a turn at most, and reads through the whole game.
        turn = self.record.now.turn if isinstance(self.record, ClassMatch) else 0
        if self._saved_seats != (key := (turn, bool(entries), self.ids)):
            self._saved_seats = key
            self._save_seats()

    def close(self) -> None:
        self.save_tries()
        self.table.listeners.remove(self.touch)
        self._room.unsaved.pop(self, None)
        self._room.running.drop("table", self.id)

    def _knowledge(self, at: int) -> Knowledge:
        return self._room.pupils.learning.of(self.ids[at]).knowledge

    def _earlier_turns(self, at: int) -> int:
        return self.record.earlier_turns(at) if isinstance(self.record, ClassMatch) else 0

    def _load_tries(self, at: int) -> None:
        seat, first = self.seats[at], self._earlier_turns(at)
        where = "record = ? AND seat = ? AND turn >= ?"
        for row in self._room.pupils.tries.read(where, seat.record, seat.number, first):
            turn = ((row.turn or 0) - first) * len(self.seats) + at
            self.record.log.add_try(row.entry(self.record.names[at])._replace(turn=turn))

    def _save_try(self, entry: TryEntry) -> None:
        at = self.record.names.index(entry.player)
        seat, turn = self.seats[at], self._earlier_turns(at) + (entry.turn or 0) // len(self.seats)
        seat.misses = [] if entry.right else [*seat.misses, entry.question]
        row = try_row(entry._replace(turn=turn))
        self._store(in_task(row, entry, self.record), seat)

    def _save_puzzles(self, practice: TaskPractice) -> None:
        for row in puzzle_rows(practice, self._saved_items):
            self._store(row._replace(id=secrets.token_hex(6)), self.seats[0])
        self._saved_items = len(practice.first_answers)

    def _store(self, row: TryRow, seat: Seat) -> None:
        assert self._room.lesson_tries
        row = row._replace(
            record=seat.record, seat=seat.number, made_by=seat.pupil, pupil=seat.pupil
        )
        lesson, claim = self._room.lesson_tries.row(), self._room.claim_of(seat.pupil)
        self._room.pupils.tries.add([row._replace(lesson=lesson, sort_time=now(), claim=claim)])

    def _save_seats(self) -> None:
        """What the report needs besides the tries."""
        record, rows = self.record, []
        for at, seat in enumerate(self.seats):
            unused = record.sums_left_by(at) if isinstance(record, ClassMatch) else 0
            if seat.pupil in self._room.pupils.all and (record.log.entries or unused):
                key, routes = f"{seat.record}/{seat.number}", routes_text([record.route_of(at)])
                is_practice = isinstance(record, Practice)
                rows.append(SeatRow(key, seat.record, seat.pupil, is_practice, routes, unused))
        self._room.pupils.tries.add_seats(rows, replace=True)
