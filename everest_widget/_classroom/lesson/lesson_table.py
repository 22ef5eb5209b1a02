"""A game or a practice in a lesson: who has its seats, and how much of it is saved."""

import json
import secrets
import time
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import count
from typing import Any, Literal, TypedDict

from ..._practice.practice import Practice
from ..._rules.everest import EverestMatch
from ..._rules.log import shared_start
from ..._rules.players import Level, Player, name_key
from ..._rules.record import Head, Record
from ..._rules.tries import TryEntry
from ..._tables.class_tables import GroupTable, TogetherTable
from ..._tables.game_table import GameTable
from ..._tables.practice_table import PracticeTable
from ..._words import words
from ..pupils import Pupils
from ..stored_tries import StoredTry, is_first_try, store_seat
from .running import Running
from .tries import LessonTries

TableKind = Literal["together", "groups", "practice"]
Seats = tuple[int | None, ...]  # The pupil in each, or None for the computer.

_COMPUTER_LEVEL: Level = "easy"


class SavedTable(TypedDict):
    kind: TableKind
    seats: list[int | None]
    head: Head  # With no names.
    used: list[int]  # Actions don't say which of two equal dice was used.
    skipped: list[int]
    roll: int
    has_stand_in: bool


def players_in(seats: Seats, pupils: Pupils) -> tuple[Player, ...]:
    people = [pupils[seat] for seat in seats if seat]
    taken = {name_key(pupil.name) for pupil in people}
    robot = str(words(people[0].language, "board")["computer_name"])
    names = (f"{robot} {number}" if number > 1 else robot for number in count(1))
    computer = Player(next(name for name in names if name_key(name) not in taken), _COMPUTER_LEVEL)
    return tuple(Player(pupils[seat].name) if seat else computer for seat in seats)


class LessonTable:
    _saved_tries: int

    def __init__(
        self,
        kind: TableKind,
        seats: Seats,
        record: Practice | EverestMatch,
        on_change: Callable[["LessonTable"], None],
    ) -> None:
        self.kind, self.seats = kind, seats
        self.id = secrets.token_hex(8)
        self.roll = 0  # The number of the teacher's last roll on it.
        self.has_stand_in = False  # Whether a computer holds a seat until a pupil comes.
        self.touched = time.monotonic()
        self.table: GameTable | PracticeTable
        if isinstance(record, Practice):
            self.table = PracticeTable()
            self.table.current.replace(record)
        else:
            self.table = (GroupTable if kind == "groups" else TogetherTable)(record)
        self._on_change = on_change
        self.table.listeners.append(self.touch)
        self._follow(record)

    @classmethod
    def loaded(
        cls,
        key: str,
        saved: SavedTable,
        running: Running,
        pupils: Pupils,
        tries: Sequence[StoredTry],
        on_change: Callable[["LessonTable"], None],
    ) -> "LessonTable":
        seats, head = tuple(saved["seats"]), saved["head"]
        for player, named in zip(head["players"], players_in(seats, pupils), strict=True):
            player["name"] = named.name
        record = (Practice if saved["kind"] == "practice" else EverestMatch).from_head(head)
        sql = "SELECT action FROM actions WHERE record = ? ORDER BY number"
        for (action,) in running.file.run(sql, key):
            record.replay(json.loads(action))
        for tried in tries:
            record.log.add_try(tried.entry._replace(player=pupils[tried.made_by].name))
        if isinstance(record, EverestMatch):
            record.restore_used(saved["used"])
        table = cls(saved["kind"], seats, record, on_change)
        table.id, table.roll, table.has_stand_in = key, saved["roll"], saved["has_stand_in"]
        table._skipped, table._saved_actions = saved["skipped"], list(record.log.action_lines)
        table._saved_tries = len(tries)
        return table

    @property
    def record(self) -> Record[Any]:
        assert self.table.current.record
        return self.table.current.record

    @property
    def match(self) -> EverestMatch:
        assert isinstance(self.record, EverestMatch)
        return self.record

    @property
    def practice(self) -> Practice:
        assert isinstance(self.record, Practice)
        return self.record

    @property
    def pupils(self) -> list[int]:
        return [seat for seat in self.seats if seat]

    def touch(self) -> None:
        self.touched = time.monotonic()
        self._on_change(self)

    def skip_turn(self) -> None:
        """End the turn for its player, who is not to blame for what it leaves unused."""
        self._skipped.append(self.match.now.turn)
        if not self.match.dice:
            self.match.roll()
        self.match.end_turn()

    def follow_pupils(self, pupils: Pupils) -> None:
        """Show the names and climbers that its pupils have now."""
        record, players = self.record, players_in(self.seats, pupils)
        names = dict(zip(record.names, (player.name for player in players), strict=True))
        record.players = players
        record.log.entries[:] = [e._replace(player=names[e.player]) for e in record.log.entries]
        climbers = tuple(pupils[seat].climber if seat else None for seat in self.seats)
        if isinstance(self.table, PracticeTable):
            self.table.climber = pupils[self.pupils[0]].climber
        else:
            self.match.climbers = climbers
        self.table.update()

    def misses(self, pupil: int) -> list[TryEntry]:
        """The wrong tries since this pupil's last right one or cross, the newest first."""
        seat, log, found = self.seats.index(pupil), self.record.log, []
        for entry in reversed(log.entries[self._tries_forgotten.get(seat, 0) :]):
            if entry.player == self.record.players[seat].name:
                if entry.right:
                    break
                found.append(entry)
        return found

    def forget_misses(self, pupil: int) -> None:
        """Reset the misses: a new roll or a cross with one die shows that the pupil isn't stuck."""
        self._tries_forgotten[self.seats.index(pupil)] = len(self.record.log.entries)

    def save(self, running: Running, tries: LessonTries) -> None:
        if self.record is not self._record:  # "Play again".
            self.close(running)
            self.id = secrets.token_hex(8)
            self._follow(self.record)
        self._save_actions(running)
        entries, names = self.record.log.entries, self.record.names
        for at in range(self._saved_tries, len(entries)):
            pupil = self.seats[names.index(entries[at].player)]
            assert pupil
            tries.add(StoredTry(self.id, pupil, entries[at]), is_first=is_first_try(entries, at))
        if entries and not self._saved_tries:
            self.save_seats(running)
        self._saved_tries = len(entries)
        saved: SavedTable = {
            "kind": self.kind,
            "seats": list(self.seats),
            "head": self._head,
            "used": [] if self.kind == "practice" else list(self.match.now.pieces.used),
            "skipped": self._skipped,
            "roll": self.roll,
            "has_stand_in": self.has_stand_in,
        }
        running.keep("table", self.id, saved)

    def save_seats(self, running: Running) -> None:
        """Save what the report needs besides the tries. This reads through the whole game."""
        record, size = self._record, len(self.seats)
        turns = record.missed_chances() if isinstance(record, EverestMatch) else ()
        unused = Counter(turn % size for turn in turns if turn not in self._skipped)
        routes = set(map(record.route_of, range(size)))
        for seat, pupil in enumerate(self.seats):
            if pupil and (record.log.entries or unused):
                store_seat(
                    running.file, self.id, pupil, routes, unused[seat], self.kind == "practice"
                )

    def close(self, running: Running) -> None:
        self.save_seats(running)
        running.drop("table", self.id)

    def _follow(self, record: Record[Any]) -> None:
        self._record, self._head = record, record.head()
        for player in self._head["players"]:
            player["name"] = ""
        self._saved_actions: list[str] = []
        self._saved_tries = 0
        self._skipped: list[int] = []  # Turns.
        self._tries_forgotten: dict[int, int] = {}  # By seat.

    def _save_actions(self, running: Running) -> None:
        saved, lines = self._saved_actions, self.record.log.action_lines
        keep = shared_start(saved, lines)
        if keep < len(saved):
            running.file.run("DELETE FROM actions WHERE record = ? AND number >= ?", self.id, keep)
        for number in range(keep, len(lines)):
            running.file.run("INSERT INTO actions VALUES (?, ?, ?)", self.id, number, lines[number])
        saved[keep:] = lines[keep:]
