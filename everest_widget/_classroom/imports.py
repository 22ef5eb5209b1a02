"""Bringing saved games and practice into a class. Only their tries are stored."""

import hashlib
import io
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta, timezone
from typing import NamedTuple

from .._keys import ReportKey
from .._rules.players import name_key
from .._storage.class_file import ClassFile
from .pupils import Pupil, Pupils
from .report.hand_ins import HandIn, read_files
from .report.sources import File, Unusable, in_zip
from .stored_tries import StoredTry, is_first_try, new_lesson, store_seat, store_try


class Work(NamedTuple):
    """One pupil's part of a file."""

    name: str
    hand_in: HandIn
    saved: datetime  # Used as the time of version 1 tries, which have none.


def read_upload(file: File, skipped: list[tuple[str, ReportKey]]) -> list[Work]:
    """Read one file, or a zip of files. Files that can't be used are added to `skipped`."""
    is_zip = file.name.lower().endswith(".zip")
    files = in_zip(io.BytesIO(file.read()), f"{file.name}/") if is_zip else [file]
    try:
        return [
            Work(name, hand_in, each.saved or file.saved or datetime.now(timezone.utc))
            for hand_in, each in read_files(files, skipped)
            for name in hand_in.pupils
        ]
    except Unusable as error:
        skipped.append((file.name, error.key))
        return []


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


def store_work(file: ClassFile, work: Work, pupil: Pupil) -> int:
    """Returns how many of its tries are new to the class. A day's files make one lesson."""
    hand_in, key = work.hand_in, name_key(work.name)
    ids = list(_identities(hand_in))
    record = ids[0] if ids else _digest(hand_in.setting)
    lessons: dict[str, int] = dict(file.run("SELECT files_of_day, id FROM lessons").fetchall())
    count = 0
    for at, entry in enumerate(hand_in.tries):
        if entry.player == key and at not in hand_in.repeats:
            time = entry.time or work.saved + timedelta(milliseconds=at)
            day = _day(time)
            lessons[day] = lessons.get(day) or new_lesson(file, time, day)
            tried = StoredTry(record, pupil.id, entry._replace(id=ids[at], turn=None))
            count += store_try(file, tried, lessons[day], time, is_first_try(hand_in.tries, at))
    if count or not any(entry.player == key for entry in hand_in.tries):
        unused = sum(turn.player == key for turn in hand_in.unused)
        store_seat(file, record, pupil.id, hand_in.routes, unused, hand_in.is_practice)
    return count


def take_back(file: ClassFile, work: Work, pupil: Pupil) -> None:
    """Remove this work's tries from any other pupil who was given them before."""
    ids, tries = _identities(work.hand_in), work.hand_in.tries
    theirs = [
        each for each, entry in zip(ids, tries, strict=True) if entry.player == name_key(work.name)
    ]
    file.run_many(
        "DELETE FROM tries WHERE id = ? AND pupil != ?", [(each, pupil.id) for each in theirs]
    )


def _identities(hand_in: HandIn) -> Iterator[str]:
    """An id for each try. As in the report, a try without one is identified by earlier tries."""
    before = _digest(hand_in.setting)
    for entry in hand_in.tries:
        before = _digest(entry.id or (before, entry.player, str(entry.calculation), entry.answer))
        yield before


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:16]


def _day(time: datetime) -> str:
    with suppress(OverflowError, OSError, ValueError):  # A file may claim any year.
        time = time.astimezone()
    return time.date().isoformat()
