"""What each pupil of a class knows, kept up with the store of tries, and week by week."""

from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

import msgspec

from .._pupil.knowledge import VERSION, Knowledge
from .tries import Tries, local_time

_QUARTER_HOUR = 900_000  # No time zone's midnight falls within one.
_READ = """
    SELECT number, id, sort_time, question, answer, counts, is_right, time IS NOT NULL, seconds
    FROM tries WHERE pupil = ? AND number > ? AND sort_time < ? AND fact != ''
    ORDER BY sort_time, number
"""
_NEVER = 2**62


class Week(NamedTuple):
    right: int = 0
    tried: int = 0  # First tries.
    known: int = 0  # Facts of the tables, at its end.
    by_heart: int = 0


class Learning(msgspec.Struct):
    version: int = VERSION
    knowledge: Knowledge = msgspec.field(default_factory=Knowledge)
    weeks: dict[date, Week] = {}  # By Monday, oldest first.
    number: int = 0  # The highest of the tries that it has had.
    id: str = ""  # Of that try.
    time: int = -_NEVER  # Of the last of them.


class ClassLearning:
    """A tap adds one try. A pupil's whole history is read only if their earlier tries change."""

    def __init__(self, tries: Tries) -> None:
        self._tries, self._edits = tries, tries.edits
        self._pupils: dict[int, Learning] = {}
        self._stored: dict[int, int] = {}  # By pupil: the `number` of what is in the file.

    def of(self, pupil: int) -> Learning:
        if self._edits != self._tries.edits:
            self._edits, self._pupils, self._stored = self._tries.edits, {}, {}
        learning = self._pupils.get(pupil) or self._load(pupil)
        if not self._read_on(learning, pupil):
            self._read_on(learning := Learning(), pupil)
        self._pupils[pupil] = learning
        return learning

    def before(self, pupil: int, time: int) -> Learning:
        self._read_on(learning := Learning(), pupil, time)
        return learning

    def store(self, pupil: int) -> None:
        """Call it in a transaction."""
        if (learning := self.of(pupil)).number != self._stored.get(pupil, 0):
            sql = "INSERT OR REPLACE INTO learning VALUES (?, ?)"
            self._tries.db.run(sql, pupil, msgspec.json.encode(learning))
            self._stored[pupil] = learning.number

    def _load(self, pupil: int) -> Learning:
        for (state,) in self._tries.db.run("SELECT state FROM learning WHERE pupil = ?", pupil):
            with suppress(msgspec.DecodeError, TypeError):
                learning = msgspec.json.decode(state, type=Learning)
                last = self._tries.read("number = ? AND id = ?", learning.number, learning.id)
                if learning.version == VERSION and list(last):
                    self._stored[pupil] = learning.number
                    return learning
        return Learning()

    def _read_on(self, learning: Learning, pupil: int, end: int = _NEVER) -> bool:
        """False if older work has been brought in, which must be read in its order."""
        knowledge, weeks, monday = learning.knowledge, learning.weeks, None
        rows = self._tries.db.run(_READ, pupil, learning.number, end)
        for number, key, time, question, answer, counts, is_right, has_time, seconds in rows:
            if time < learning.time:
                return False
            if monday != (this := _monday(time // _QUARTER_HOUR)):
                _count_facts(learning, monday)
            monday, week = this, weeks.get(this, Week())
            knowledge.add(question, answer, counts, time if has_time else None, seconds)
            weeks[monday] = Week(week.right + (counts and is_right), week.tried + counts)
            learning.number, learning.id = max((learning.number, learning.id), (number, key))
            learning.time = time
        _count_facts(learning, monday)
        return True


def _count_facts(learning: Learning, monday: date | None) -> None:
    if monday:
        learning.weeks[monday] = Week(*learning.weeks[monday][:2], *learning.knowledge.counts())


@lru_cache(maxsize=1024)
def _monday(quarter_hours: int) -> date:
    day = local_time(quarter_hours * _QUARTER_HOUR).date()
    return day - timedelta(day.weekday())
