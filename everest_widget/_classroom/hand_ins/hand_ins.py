"""Files that were handed in, with their tries in a temporary store, each try once."""

import zlib
from collections.abc import Iterable
from itertools import pairwise
from typing import Any, NamedTuple

from ..._keys import ReportKey
from ..._practice.practice import Practice
from ..._practice.task_practice import TaskPractice
from ..._rules.errors import Refusal
from ..._rules.games import MATCHES
from ..._rules.players import name_key
from ..._rules.record import Record
from ..._rules.tries import to_milliseconds
from ..._storage.class_file import naming_errors, temporary_class
from ..._storage.records import parse_record
from ..tasks import Tasks
from ..tries import Tries, now
from .namesakes import Namesakes, Part, Who
from .rows import FileRows
from .sources import File, Unusable

_KINDS: tuple[type[Record[Any]], ...] = (*MATCHES, Practice)


class Counts(NamedTuple):
    games: int
    practice: int
    copies: int = 0


class _Story(NamedTuple):
    """A file's setting, and then a checksum of each step. A later save only adds to the end."""

    tries: bytes  # Empty if it has none.
    actions: bytes
    is_practice: bool


class HandIns:
    """In its store, each pupil's part in each game has an id of its own, in place of a pupil's."""

    def __init__(self) -> None:
        self.tries = Tries(temporary_class())
        self.tries.db.run("DROP INDEX tries_by_lesson")  # Its tries have no lesson.
        self.tries.db.run("CREATE INDEX seats_by_record ON seats (record)")
        self.skipped: list[tuple[str, ReportKey]] = []  # A file's name, and why.
        self._parts: dict[tuple[str, str], Part] = {}
        self._namesakes = Namesakes(self.tries)
        self._stories: list[_Story] = []

    def add(self, file: File) -> list[Part]:
        """A file that can't be used goes into `skipped`."""
        try:
            record = parse_record(file.read(), file.name, _KINDS)
        except (Refusal, Unusable, OSError) as error:
            self.skipped.append((file.name, getattr(error, "key", "file_unreadable")))
            return []
        saved = to_milliseconds(file.saved) if file.saved else now()
        rows = FileRows(record, saved)
        names = [player.name for player in record.players if not player.level]
        parts = [self._part(rows.id, name) for name in names]
        ids = {name: part.id for name, part in zip(names, parts, strict=True)}
        with naming_errors(file.name):
            self.tries.add(rows.tries(ids))
            self.tries.add_seats(rows.seats(ids))
            if isinstance(record, TaskPractice):
                Tasks(self.tries).note(record.task, saved)
        self._namesakes.add(file.name, parts)
        tries = _checksums(rows.setting, rows.try_ids) if rows.try_ids else b""
        actions = _checksums(rows.setting, record.log.action_lines)
        self._stories.append(_Story(tries, actions, isinstance(record, Practice)))
        return parts

    def pupils(self) -> dict[Who, list[Part]]:
        return self._namesakes.pupils()

    def counts(self) -> Counts:
        """A file is a copy if another has all its tries or, when it has none, all its actions."""
        with_tries = {story.tries: story for story in self._stories if story.tries}
        without = {story.actions: story for story in self._stories if not story.tries}
        for story in with_tries.values():
            without.pop(story.actions, None)
        distinct = [with_tries[key] for key in _longest(with_tries)]
        everything = {story.actions for story in self._stories}
        distinct += [without[key] for key in _longest(everything) if key in without]
        practice = sum(story.is_practice for story in distinct)
        return Counts(len(distinct) - practice, practice, len(self._stories) - len(distinct))

    def close(self) -> None:
        self.tries.db.close()

    def _part(self, record: str, name: str) -> Part:
        return self._parts.setdefault(
            (record, name_key(name)), Part(len(self._parts) + 1, record, name)
        )


def _checksums(setting: str, steps: Iterable[str]) -> bytes:
    return setting.encode() + b"".join(zlib.crc32(s.encode()).to_bytes(4, "big") for s in steps)


def _longest(keys: Iterable[bytes]) -> list[bytes]:
    """Those that are not the start of another. In sorted order, such another would come next."""
    return [key for key, after in pairwise([*sorted(keys), b""]) if not after.startswith(key)]
