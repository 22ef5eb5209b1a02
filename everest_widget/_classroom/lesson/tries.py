"""The tries of one lesson."""

from collections import Counter
from datetime import datetime, timedelta, timezone

from ..._rules.calculation import Calculation
from ..._rules.tries import Try
from ..._storage.class_file import ClassFile
from ..pupils import Pupils
from ..stored_tries import StoredTry, from_milliseconds, new_lesson, read_tries, store_try

LONGEST_LESSON = timedelta(hours=12)


class LessonTries:
    """A lesson left running gets a new row in `lessons` each day, so progress shows each day."""

    def __init__(self, file: ClassFile, pupils: Pupils, rows: list[int]) -> None:
        self.rows = rows or [new_lesson(file, datetime.now(timezone.utc))]
        self.stored = list(read_tries(file, self.rows))
        self._file, self._pupils = file, pupils
        self.started, self._row_started = map(self._start_of, (self.rows[0], self.rows[-1]))
        self._version, self._counted = 0, 0
        self._public: list[Try] = []
        self._tried, self._missed = Counter[Calculation](), Counter[Calculation]()

    def add(self, tried: StoredTry, *, is_first: bool) -> None:
        time = tried.entry.time
        assert time
        if time - self._row_started > LONGEST_LESSON:
            self.rows, self._row_started = [*self.rows, new_lesson(self._file, time)], time
        store_try(self._file, tried, self.rows[-1], time, is_first)
        self.stored.append(tried)

    def public(self) -> tuple[Try, ...]:
        """The tries of the pupils who are in the class, under their current names."""
        self._count()
        return tuple(self._public)

    def most_missed(self, count: int) -> list[tuple[Calculation, int, int]]:
        """The most missed facts, each with its number of misses and of tries."""
        self._count()
        return [(fact, n, self._tried[fact]) for fact, n in self._missed.most_common(count)]

    def _count(self) -> None:
        if self._version != self._pupils.version:
            self._version, self._counted = self._pupils.version, 0
            self._public, self._tried, self._missed = [], Counter(), Counter()
        for _, made_by, entry in self.stored[self._counted :]:
            if pupil := self._pupils.owner(made_by):
                self._public.append(entry._replace(player=pupil.name).public())
                self._tried[entry.calculation.fact] += 1
                self._missed.update([] if entry.right else [entry.calculation.fact])
        self._counted = len(self.stored)

    def _start_of(self, row: int) -> datetime:
        (started,) = self._file.run("SELECT started FROM lessons WHERE id = ?", row).fetchone()
        return from_milliseconds(started)
