"""Giving the work in handed-in files to the pupils of a class."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from ..._rules.players import name_key
from ..pupils import Pupil, Pupils
from ..tasks import Tasks
from ..tries import SeatRow, Tries, local_time
from .namesakes import Part

_OF_A_PART = "record = ? AND made_by = ?"


def pupil_called(name: str, pupils: Pupils) -> Pupil | None:
    """The pupil who has or had this name, ignoring punctuation, spaces and letter case."""
    found = {pupil for known, pupil in pupils.known_names() if _letters(known) == _letters(name)}
    if not any(pupil and _letters(pupil.name) == _letters(name) for pupil in found):
        # Emma may have been renamed because another Emma came.
        found |= {
            pupil for pupil in pupils if found and _letters(pupil.name).startswith(_letters(name))
        }
    return pupils.named(name) or (found.pop() if len(found) == 1 else None)


def likely_pupil(name: str, pupils: Pupils) -> Pupil | None:
    """A pupil to suggest: the only one whose name starts with `name`, or is the start of it."""
    ours = _letters(name)
    theirs = {pupil: _letters(pupil.name) for pupil in pupils}
    found = [p for p, key in theirs.items() if key.startswith(ours) or ours.startswith(key)]
    return found[0] if len(found) == 1 else None


def _letters(name: str) -> str:
    return "".join(char for char in name_key(name) if char not in " .,-_'’") or name


def is_same_name(typed: str, name: str) -> bool:
    """Whether a player's name is a pupil's, or its first word, as "emma" is of "Emma H."."""
    return (
        _letters(typed) == _letters(name)
        or name_key(name) == name_key(typed).split()[0]
        or name_key(typed) == name_key(name).split()[0]
    )


def day_lessons(tries: Tries) -> Callable[[int], int]:
    """Gives the lesson for work that was done outside one. Each day has its own."""
    lessons: dict[str, int] = dict(tries.db.run("SELECT files_of_day, id FROM lessons"))

    def lesson_of(time: int) -> int:
        if (day := local_time(time).date().isoformat()) not in lessons:
            lessons[day] = tries.new_lesson(time, day)
        return lessons[day]

    return lesson_of


def copy_work(source: Tries, parts: Iterable[Part], to: Tries, pupil: int, change: int) -> int:
    """Returns how many tries were new to the class."""
    lesson_of = day_lessons(to)
    count = 0
    mark: dict[str, Any] = {"made_by": pupil, "change": change}
    for part in parts:
        rows = list(source.read(_OF_A_PART, part.record, part.id))
        new = to.add(
            [row._replace(pupil=pupil, lesson=lesson_of(row.sort_time), **mark) for row in rows]
        )
        if rows and rows[0].task:
            Tasks(to).note(Tasks(source)[rows[0].task], rows[0].sort_time)
        if new or not rows:
            seats = source.db.run(f"SELECT * FROM seats WHERE {_OF_A_PART}", part.record, part.id)
            # A version 1 class has one sum of unused turns, which these rows count anew.
            to.db.run("UPDATE seats SET unused = 0 WHERE id = ?", f"{part.record}-{pupil}")
            to.add_seats(SeatRow(*row)._replace(**mark) for row in seats)
        count += new
    return count


def holders(source: Tries, parts: Iterable[Part], to: Tries) -> Counter[int | None]:
    """How many of these tries each pupil of the class has already. Under `None`, the new ones."""
    rows = (row for part in parts for row in source.read(_OF_A_PART, part.record, part.id))
    return Counter(next((held.pupil for held in to.read("id = ?", row.id)), None) for row in rows)


def count_tries(source: Tries, parts: Iterable[Part]) -> int:
    sql = f"SELECT count(*) FROM tries WHERE {_OF_A_PART}"
    return sum(source.db.run(sql, part.record, part.id).fetchone()[0] for part in parts)
