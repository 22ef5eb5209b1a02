"""The one store of tries. Lessons and files fill it, and the report and the progress read it."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime, timezone
from typing import NamedTuple

from .._pupil.knowledge import DAY
from .._rules.calculation import from_question, with_answer
from .._rules.route import Route, saved_route
from .._rules.tries import TryEntry, from_milliseconds, to_milliseconds
from .._storage.class_file import Database

DROPPED = 0  # In place of a pupil.
# A clock that says less has a flat battery.
_EARLIEST = to_milliseconds(datetime(2025, 1, 1, tzinfo=timezone.utc))


class TryRow(NamedTuple):
    """`class_schema.sql` explains the fields."""

    number: int | None
    id: str
    record: str
    seat: int
    turn: int | None
    made_by: int
    pupil: int
    lesson: int
    time: int | None
    sort_time: int
    question: str
    fact: str
    answer: int | None
    is_right: bool
    is_shown: bool
    counts: bool
    claim: int | None = None
    change: int | None = None
    task: str | None = None
    item: int | None = None
    seconds: float | None = None

    def entry(self, player: str) -> TryEntry:
        time = None if self.time is None else from_milliseconds(self.time)
        asked, missing = from_question(self.question)
        fields = (self.answer, bool(self.is_shown), time, self.id, self.turn)
        return TryEntry(player, asked, *fields, missing, bool(self.counts), self.seconds)

    @property
    def text(self) -> str:
        """With the answer that was given."""
        return with_answer(self.question, self.answer) if self.fact else f"🚩 {self.question}"


# Whoever stores a row fills in whose it is, and when.
BLANK = TryRow(None, "", "", 0, None, 0, 0, 0, None, 0, "", "", 0, False, False, False)


class SeatRow(NamedTuple):
    id: str
    record: str
    made_by: int
    is_practice: bool
    routes: str
    unused: int
    change: int | None = None


def try_row(entry: TryEntry) -> TryRow:
    return BLANK._replace(
        id=entry.id or "",
        turn=entry.turn,
        time=to_milliseconds(entry.time) if entry.time else None,
        question=entry.question,
        fact=str(entry.calculation.fact),
        answer=entry.answer,
        is_right=entry.right,
        is_shown=entry.shown,
        counts=bool(entry.first),
        seconds=entry.seconds,
    )


def routes_text(routes: Iterable[Route]) -> str:
    return json.dumps(list(map(saved_route, routes)))


class Tries:
    """A method that writes must be called in a transaction."""

    def __init__(self, db: Database) -> None:
        self.db = db
        self.edits = 0  # Counts the times that stored tries have changed hands, or gone.
        sql = (
            "SELECT sort_time, time FROM tries"
            " WHERE sort_time = (SELECT max(sort_time) FROM tries) ORDER BY number DESC LIMIT 1"
        )
        newest, time = db.run(sql).fetchone() or (0, 0)
        self._newest: int = newest
        self._clock: int = min(time or newest, newest)  # What the clock said at the last `add`.

    def last_number(self) -> int:
        return int(self.db.run("SELECT coalesce(max(number), 0) FROM tries").fetchone()[0])

    def read(self, where: str, *values: object, order: str = "number") -> Iterator[TryRow]:
        sql = f"SELECT * FROM tries WHERE {where} ORDER BY {order}"
        return map(TryRow._make, self.db.run(sql, *values))

    def in_lesson(self, lesson: int, pupil: int) -> Iterator[TryRow]:
        return self.read("lesson = ? AND pupil = ?", lesson, pupil, order="sort_time, number")

    def lessons_of(self, pupil: int) -> list[tuple[int, int]]:
        """The id and the start of each lesson where the pupil has a try, oldest first."""
        return self.db.run(
            "SELECT id, started FROM lessons"
            " WHERE EXISTS (SELECT 1 FROM tries WHERE lesson = lessons.id AND pupil = ?)"
            " ORDER BY started, id",
            pupil,
        ).fetchall()

    def add(self, rows: Iterable[TryRow]) -> int:
        """Returns how many were new. A file's tries keep their dates, but none is in the future."""
        ahead = self._follow_clock()
        return self.db.run_many(
            f"INSERT OR IGNORE INTO tries VALUES (NULL{', ?' * (len(TryRow._fields) - 1)})",
            (
                row._replace(
                    sort_time=min(row.sort_time + (0 if row.change else ahead), self._newest)
                )[1:]
                for row in rows
            ),
        )

    def _follow_clock(self) -> int:
        """How far after the present a try must be sorted, to follow all that are stored.

        If the clock is set back past one day's tries, those are taken to be dated wrongly. Past
        more, the clock is taken to be wrong, and time counts on from the newest try.
        """
        present = now()
        if _EARLIEST < present < self._clock:
            sql = (
                "SELECT coalesce(max(sort_time) - min(sort_time), 0) FROM tries WHERE sort_time > ?"
            )
            if self.db.run(sql, present).fetchone()[0] < DAY:
                # Setting `pupil` drops what the model has made of them.
                sql = "UPDATE tries SET sort_time = ?1, pupil = pupil WHERE sort_time > ?1"
                self.edits += bool(self.db.run(sql, present).rowcount)
                self._newest = present
        # A clock that leaps nearly to the newest try has been set right, so little time has passed.
        passed = max(min(present - self._clock, self._newest - present), 0)
        self._newest = max(self._newest + passed, present)
        self._clock = present
        return self._newest - present

    def add_seats(self, rows: Iterable[SeatRow], *, replace: bool = False) -> None:
        sql = f"INSERT OR {'REPLACE' if replace else 'IGNORE'} INTO seats VALUES (?,?,?,?,?,?,?)"
        self.db.run_many(sql, rows)

    def new_lesson(self, started: int, files_of_day: str | None = None) -> int:
        sql = "INSERT INTO lessons (started, files_of_day) VALUES (?, ?)"
        return self.db.run(sql, started, files_of_day).lastrowid or 0

    def move(self, change: int, numbers: Iterable[int | None], to: int) -> None:
        """Give these tries to another pupil, or to `DROPPED`."""
        self.db.run_many(
            "INSERT OR IGNORE INTO moves SELECT ?, number, made_by, NOT pupil FROM tries"
            " WHERE number = ?",
            ((change, number) for number in numbers),
        )
        self.db.run(
            "UPDATE tries SET pupil = ?1, made_by = coalesce(nullif(?1, 0), made_by)"
            " WHERE number IN (SELECT try FROM moves WHERE change = ?2)",
            *(to, change),
        )
        self.edits += 1

    def undo(self, change: int) -> None:
        """Remove what the change brought in, and put back what it moved."""
        for table in ("tries", "seats"):
            self.db.run(f"DELETE FROM {table} WHERE change = ?", change)
        sql = "SELECT made_by, was_dropped, try FROM moves WHERE change = ?"
        self.db.run_many(
            "UPDATE tries SET made_by = ?1, pupil = CASE WHEN ?2 THEN 0 ELSE ?1 END"
            " WHERE number = ?3",
            self.db.run(sql, change).fetchall(),
        )
        self.edits += 1

    def count_for(self, made_by: int, pupil: int) -> None:
        """After a merge, or its undo."""
        sql = "UPDATE tries SET pupil = ?1 WHERE made_by = ?2 AND pupil NOT IN (0, ?1)"
        self.edits += bool(self.db.run(sql, pupil, made_by).rowcount)

    def has_work_of(self, pupil: int) -> bool:
        sql = "SELECT 1 FROM {} WHERE made_by = ? LIMIT 1"
        tables = ("seats", "moves", "tries")
        return any(self.db.run(sql.format(table), pupil).fetchall() for table in tables)

    def erase(self, pupil: int) -> None:
        for table in ("tries", "seats"):
            self.db.run(f"DELETE FROM {table} WHERE made_by = ?", pupil)
        self.edits += 1


def now() -> int:
    return to_milliseconds(datetime.now(timezone.utc))


def local_time(milliseconds: int) -> datetime:
    time = from_milliseconds(milliseconds)
    with suppress(OverflowError, OSError, ValueError):  # A file may claim any year.
        time = time.astimezone()
    return time.replace(tzinfo=None)
