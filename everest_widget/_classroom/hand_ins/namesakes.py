"""Whose the work in the files is. A name is one pupil's, unless the files show that two have it."""

import re
from collections import defaultdict
from datetime import date
from itertools import combinations, pairwise
from pathlib import PurePosixPath
from typing import NamedTuple

from ..._rules.players import name_key
from ..tries import Tries, local_time

_MOST_SWITCHES = 5  # A child may go to and fro between two boards, but not this often.


class Part(NamedTuple):
    """One pupil's part in a game or a practice."""

    id: int
    record: str
    name: str


class Who(NamedTuple):
    name: str
    place: str = ""  # The folder or file that tells this pupil from others of the same name.

    def __str__(self) -> str:
        return f"{self.name} ({self.place})" if self.place else self.name


class Namesakes:
    def __init__(self, tries: Tries) -> None:
        self._tries = tries
        self._files: dict[Part, list[PurePosixPath]] = defaultdict(list)
        self._in_every_file: dict[PurePosixPath, set[str]] = {}  # By folder, the names' keys.

    def add(self, file: str, parts: list[Part]) -> None:
        path, keys = PurePosixPath(file.replace("\\", "/")), {name_key(part.name) for part in parts}
        for part in parts:
            self._files[part].append(path)
        for folder in path.parents[:-1] if keys else ():
            self._in_every_file[folder] = self._in_every_file.get(folder, keys) & keys

    def pupils(self) -> dict[Who, list[Part]]:
        by_name: dict[str, list[Part]] = defaultdict(list)
        for part in self._files:
            by_name[name_key(part.name)].append(part)
        owners, pupils = self._owners(), defaultdict(list)
        for key, parts in by_name.items():
            name = min((part.name for part in parts), key=_untidiness)
            for part, place in zip(parts, self._places(key, parts, owners), strict=True):
                pupils[Who(name, place)].append(part)
        return pupils

    def _owners(self) -> dict[PurePosixPath, set[str]]:
        """The folders that are a pupil's own: named after them, or among folders of one each."""
        beside: dict[PurePosixPath, list[set[str]]] = defaultdict(list)
        for folder, keys in self._in_every_file.items():
            beside[folder.parent].append(keys)
        one_each = {up for up, sets in beside.items() if all(sets) and not set.intersection(*sets)}
        return {
            folder: {key for key in keys if _words(key) <= _words(folder.name)}
            or (keys if len(keys) == 1 and folder.parent in one_each else set())
            for folder, keys in self._in_every_file.items()
        }

    def _places(
        self, key: str, parts: list[Part], owners: dict[PurePosixPath, set[str]]
    ) -> list[str]:
        def home(part: Part) -> PurePosixPath | None:
            folders = (each for file in self._files[part] for each in reversed(file.parents))
            return next((each for each in folders if key in owners.get(each, ())), None)

        homes = list(map(home, parts))
        days: dict[PurePosixPath, set[date]] = {each: set() for each in homes if each}
        for part, each in zip(parts, homes, strict=True):
            if each and len(days) > 1 and (times := self._times(part)):
                days[each].add(local_time(min(times)).date())
        for first, second in combinations(days, 2):
            if first.parent != second.parent:
                continue
            # Folders that differ only in a number may be one pupil's weeks, and not two logins.
            if _words(first.name) != _words(second.name) or days[first] & days[second]:
                return [each.name if each else "" for each in homes]
        at_once = self._answered_at_once(parts) if len(parts) > 1 else ()
        return [str(self._files[part][0]) if part in at_once else "" for part in parts]

    def _answered_at_once(self, parts: list[Part]) -> set[Part]:
        each_times = zip(map(self._times, parts), parts, strict=True)
        spans = sorted((min(times), max(times), part) for times, part in each_times if times)
        found = set()
        for (_, end, first), (start, _, second) in pairwise(spans):
            if start < end:
                ours = self._times(first)
                is_ours = [time in ours for time in sorted(ours ^ self._times(second))]
                if sum(a != b for a, b in pairwise(is_ours)) > _MOST_SWITCHES:
                    found |= {first, second}
        return found

    def _times(self, part: Part) -> set[int]:
        sql = "SELECT time FROM tries WHERE record = ? AND made_by = ? AND time IS NOT NULL"
        return {time for (time,) in self._tries.db.run(sql, part.record, part.id)}


def _words(name: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", name_key(name)))


def _untidiness(name: str) -> tuple[bool, int, str]:
    """Of "ada", "ADA" and "Ada", the last is shown."""
    return name.islower() or name.isupper(), len(name), name
