"""A class's tries and lessons in its file."""

import json
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta, timezone
from typing import NamedTuple

from .._rules.calculation import from_text
from .._rules.route import Route, saved_route
from .._rules.tries import TryEntry
from .._storage.class_file import ClassFile

_EPOCH = datetime(1970, 1, 1, tzinfo=timezone.utc)
_MILLISECOND = timedelta(milliseconds=1)


class StoredTry(NamedTuple):
    record: str
    made_by: int
    entry: TryEntry  # Its `player` is not stored.


def to_milliseconds(time: datetime) -> int:
    return (time - _EPOCH) // _MILLISECOND


def from_milliseconds(time: int) -> datetime:
    return _EPOCH + time * _MILLISECOND


def is_first_try(entries: Sequence[TryEntry], at: int) -> bool:
    """Whether this is the turn's first try at its calculation.

    Version 1 has no turn numbers, so there a run of misses counts as one turn.
    """
    tried = entries[at]
    for before in range(at - 1, -1, -1):
        earlier = entries[before]
        if (earlier.turn, earlier.player) != (tried.turn, tried.player):
            break
        if tried.turn is None and earlier.right:
            break
        if earlier.calculation.in_order == tried.calculation.in_order:
            return False
    return True


def new_lesson(file: ClassFile, started: datetime, files_of_day: str | None = None) -> int:
    sql = "INSERT INTO lessons (started, files_of_day) VALUES (?, ?)"
    return file.run(sql, to_milliseconds(started), files_of_day).lastrowid or 0


def store_try(
    file: ClassFile, tried: StoredTry, lesson: int, time: datetime, is_first: bool
) -> bool:
    """False if it was there already."""
    record, pupil, entry = tried
    return bool(
        file.run(
            "INSERT OR IGNORE INTO tries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            *(entry.id, pupil, pupil, lesson, record, entry.turn),
            *(to_milliseconds(time), entry.time is not None),
            *(str(entry.calculation), str(entry.calculation.fact), entry.answer),
            *(entry.right, entry.shown, is_first and not entry.shown),
        ).rowcount
    )


def store_seat(
    file: ClassFile,
    record: str,
    pupil: int,
    routes: Iterable[Route],
    unused: int,
    is_practice: bool,
) -> None:
    file.run(
        "INSERT INTO seats VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (record, made_by) DO UPDATE SET unused = max(unused, excluded.unused)",
        *(record, pupil, is_practice, json.dumps(list(map(saved_route, routes))), unused),
    )


def read_tries(file: ClassFile, lessons: Sequence[int] | None = None) -> Iterator[StoredTry]:
    """In the order that they were stored."""
    where = "" if lessons is None else f"WHERE lesson IN ({', '.join('?' * len(lessons))})"
    rows = file.run(
        "SELECT record, made_by, question, answer, is_shown, time, has_time, id, turn"
        f" FROM tries {where} ORDER BY rowid",
        *(lessons or ()),
    )
    for record, made_by, question, answer, shown, time, has_time, try_id, turn in rows:
        when = from_milliseconds(time) if has_time else None
        entry = TryEntry("", from_text(question), answer, bool(shown), when, try_id, turn)
        yield StoredTry(record, made_by, entry)
