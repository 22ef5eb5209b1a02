"""The tries of one lesson."""

import secrets
from collections import Counter, defaultdict

from ..._practice.task import Task
from ..._rules.calculation import Calculation
from ..._rules.tries import Try
from ..hand_ins.matching import day_lessons
from ..hand_ins.parts import HandIn
from ..pupils import Pupils
from ..tries import TryRow, local_time, now

LONGEST_LESSON = 12 * 60 * 60 * 1000  # Milliseconds.


class LessonTries:
    """A lesson left running gets a new row in `lessons` each day, so progress shows each day."""

    def __init__(self, pupils: Pupils, rows: list[int]) -> None:
        self._pupils, self._tries = pupils, pupils.tries
        self.rows = rows or [self._tries.new_lesson(now())]
        self.started, self._row_started = map(self._start_of, (self.rows[0], self.rows[-1]))
        self.tasks: dict[str, Task] = {}  # Those of its tries, by id.
        self._version: object = None

    def row(self) -> int:
        """The row for a try that is made now."""
        if now() - self._row_started > LONGEST_LESSON:
            self._row_started = now()
            self.rows = [*self.rows, self._tries.new_lesson(self._row_started)]
        return self.rows[-1]

    def hand_in(self, work: HandIn, pupil: int, claim: int) -> None:
        """Work from a pupil's notebook."""
        lesson, today, lesson_of = self.row(), local_time(now()).date(), day_lessons(self._tries)
        self._tries.add(
            [
                row._replace(
                    made_by=pupil,
                    pupil=pupil,
                    claim=claim,
                    lesson=lesson
                    if local_time(row.sort_time).date() >= today
                    else lesson_of(row.sort_time),
                )
                for row in work.tries
            ]
        )
        self._tries.add_seats(row._replace(made_by=pupil) for row in work.seats)
        if work.task:
            self._pupils.tasks.note(work.task, now())

    @property
    def count(self) -> int:
        return len(self._public)

    def public(self) -> tuple[Try, ...]:
        """The tries of the pupils who are in the class, under their current names."""
        return tuple(self._public)

    def most_missed(self, count: int) -> list[tuple[Calculation, int, int]]:
        """The most missed facts, each with its misses and its first tries."""
        return [(fact, n, self._tried[fact]) for fact, n in self._missed.most_common(count)]

    def read_on(self) -> None:
        """Count what has been stored since the last time."""
        in_lesson = f"lesson IN ({', '.join(map(str, map(int, self.rows)))})"
        if self._version != (version := (self._pupils.names, self._tries.edits)):
            self._version, rows = version, self._tries.read(in_lesson)
            self.stored: list[TryRow] = []
            self._public: list[Try] = []
            self.edition = secrets.randbits(32)  # `public` only grows while this stays.
            self.from_notebooks: dict[int, list[TryRow]] = defaultdict(list)  # By pupil.
            self._tried, self._missed = Counter[Calculation](), Counter[Calculation]()
        else:  # The plus sign makes SQLite search by number.
            rows = self._tries.read(f"+{in_lesson} AND number > ?", self._counted)
        for row in rows:
            self.stored.append(row)
            if row.task and row.task not in self.tasks:
                self.tasks[row.task] = self._pupils.tasks[row.task]
            if row.fact and row.pupil in self._pupils:
                entry = row.entry(self._pupils[row.pupil].name)
                self._public.append(entry.public(row.task and self.tasks[row.task].name))
                if row.turn is None:
                    self.from_notebooks[row.pupil].append(row)
                self._tried[entry.calculation.fact] += row.counts
                self._missed.update(
                    [entry.calculation.fact] if row.counts and not entry.right else []
                )
        self._counted: int = self._tries.last_number()

    def _start_of(self, row: int) -> int:
        return int(
            self._tries.db.run("SELECT started FROM lessons WHERE id = ?", row).fetchone()[0]
        )
