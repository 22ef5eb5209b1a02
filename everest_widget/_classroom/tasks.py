"""A class's tasks, and who got what in them."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from .._practice.puzzle import Puzzle
from .._practice.task import Task, items_text, loaded_task, saved_task, task_id
from .._practice.task_practice import TaskPractice
from .._rules.log import to_json
from .._rules.tries import TryEntry
from .._teacher_error import TeacherError
from .tries import BLANK, Tries, TryRow, local_time, now

_HAS_ANSWERS = "EXISTS (SELECT 1 FROM tries WHERE task = tasks.id AND item IS NOT NULL)"


class Kept(NamedTuple):
    id: str
    task: Task
    label: str  # Its name, with a number if it is not the newest of that name.
    is_removed: bool


class Tasks:
    """A task is known by its content, so to edit one is to add another, and results stay true.

    A method that writes must be called in a transaction.
    """

    def __init__(self, tries: Tries) -> None:
        self._tries, self._db = tries, tries.db
        self.version = 0

    def __getitem__(self, key: str) -> Task:
        for (text,) in self._db.run("SELECT task FROM tasks WHERE id = ?", key):
            return _loaded(text)
        raise TeacherError("not_possible")

    def all(self, also: str = "") -> list[Kept]:
        """Those that the teacher keeps, the newest first, and then others that have answers."""
        kept, seen = [], Counter[str]()
        for key, text, state in self._db.run(
            f"SELECT id, task, state FROM tasks WHERE {_HAS_ANSWERS}"
            " OR state = 'kept' OR id = ? ORDER BY state, added DESC, id",
            also,
        ):
            task = _loaded(text)
            seen[task.name] += 1
            label = task.name if seen[task.name] == 1 else f"{task.name} ({seen[task.name]})"
            kept.append(Kept(key, task, label, state == "removed"))
        return kept

    def keep(self, task: Task, replaces: str = "") -> str:
        """It also replaces one of the same name."""
        for each in self.all():
            if (each.id == replaces or each.task.name == task.name) and not each.is_removed:
                self._mark(each.id, "other")
        self._write("REPLACE", task, now(), "kept")
        return task_id(task)

    def note(self, task: Task, time: int) -> None:
        """One that a pupil has worked on."""
        self._write("IGNORE", task, min(time, now()), "other")

    def remove(self, key: str) -> None:
        self._mark(key, "removed")

    def first_answers(self, key: str, names: Mapping[int, str]) -> dict[str, dict[int, TryRow]]:
        """By name and item. They are of the last day or lesson in which the pupil began the task.

        So a check that is given again shows anew, and a second go at once changes nothing.
        """
        begun: dict[tuple[str, str], tuple[object, int]] = {}
        last: dict[str, tuple[object, int]] = {}
        answers: dict[str, dict[int, TryRow]] = defaultdict(dict)
        for row in self._tries.read(
            "task = ? AND item IS NOT NULL", key, order="sort_time, number"
        ):
            if (name := names.get(row.pupil)) is None:
                continue
            if (name, row.record) not in begun:
                day, is_live = local_time(row.sort_time).date(), row.claim is not None
                if (
                    name not in last
                    or day != last[name][0]
                    or (is_live and row.lesson != last[name][1])
                ):
                    last[name], answers[name] = (day, row.lesson), {}
                begun[name, row.record] = last[name]
            if begun[name, row.record] == last[name]:
                answers[name].setdefault(row.item or 0, row)
        return answers

    def _mark(self, key: str, state: str) -> None:
        self._db.run("UPDATE tasks SET state = ? WHERE id = ?", state, key)
        self.version += 1

    def _write(self, conflict: str, task: Task, time: int, state: str) -> None:
        sql = f"INSERT OR {conflict} INTO tasks VALUES (?, ?, ?, ?)"
        self._db.run(sql, task_id(task), to_json(saved_task(task)), time, state)
        self.version += 1


@lru_cache(maxsize=256)
def _loaded(text: str) -> Task:
    return loaded_task(json.loads(text))


class Grid(NamedTuple):
    """Who got what in one task."""

    label: str
    items: list[str]
    rows: dict[str, list[TryRow | None]]  # By name: the first answer to each item.

    @property
    def has_answers(self) -> bool:
        return any(map(any, self.rows.values()))


def grids(tasks: Tasks, names: Mapping[int, str]) -> list[Grid]:
    """Of each task, newest first. `names` is by id, in the order of the rows."""
    found = []
    for each in tasks.all():
        answers, items = tasks.first_answers(each.id, names), items_text(each.task)
        rows = {name: list(map(answers[name].get, range(len(items)))) for name in names.values()}
        found.append(Grid(each.label, items, rows))
    return found


def in_task(row: TryRow, entry: TryEntry, record: object) -> TryRow:
    """A task's items come in order, so the turn of a first answer is its item."""
    if not isinstance(record, TaskPractice):
        return row
    item, items = entry.turn or 0, record.task.items
    is_item = entry.first and item < len(items) and isinstance(items[item], str)
    return row._replace(task=record.setting, item=item if is_item else None)


def puzzle_rows(practice: TaskPractice, start: int = 0) -> Iterator[TryRow]:
    """The result of the first go at each puzzle."""
    for item, (is_right, crossed) in enumerate(practice.first_answers[start:], start):
        if isinstance(practice.task.items[item], Puzzle):
            yield BLANK._replace(
                question=crossed, is_right=is_right, task=practice.setting, item=item
            )


def score(answers: Iterable[TryRow | None]) -> tuple[int, int]:
    """How many were right, and how many were answered."""
    marks = [row.is_right for row in answers if row]
    return sum(marks), len(marks)


def mark(row: TryRow | None) -> str:
    """A grid's cell."""
    return "" if not row else "✓" if row.is_right else f"✗ {_given(row)}"


def _given(row: TryRow) -> object:
    return row.question if not row.fact else "?" if row.answer is None else row.answer
