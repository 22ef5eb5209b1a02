"""Who is in the class, and how each plays. Every change but erasing can be undone."""

import hashlib
import json
import os
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import asdict, astuple, dataclass, replace
from itertools import count
from typing import Any, Literal

from .._keys import TeacherKey
from .._rules.checks import one_of
from .._rules.errors import Refusal
from .._rules.players import CLIMBERS, LONGEST_NAME, Climber, check_name, name_key
from .._rules.route import ROUTES, RouteName
from .._rules.tries import Try
from .._storage.class_file import Database
from .._tables.messages.parts import HintLevel, Sound
from .._tables.viewer import HINT_LEVELS, SOUNDS
from .._teacher_error import TeacherError
from .._words import LANGUAGES, words
from .alphabet import alphabetical
from .changes import Before, Changes
from .learning import ClassLearning
from .roster.rows import MOST_PUPILS
from .tasks import Tasks
from .tries import Tries

PupilSetting = Literal["climber", "route", "language", "hints", "sound"]
_CHOICES: dict[PupilSetting, Iterable[str]] = {
    "climber": CLIMBERS,
    "route": ROUTES,
    "language": LANGUAGES,
    "hints": HINT_LEVELS,
    "sound": SOUNDS,
}
_LAST_ID = "SELECT max(seq) FROM sqlite_sequence WHERE name = 'pupils'"


@dataclass(frozen=True)
class Pupil:
    """A row of the table `pupils`."""

    id: int
    name: str
    climber: Climber
    route: RouteName = "classic"
    language: str = "en"
    hints: HintLevel = "ask"
    sound: Sound = "off"
    is_removed: bool = False
    merged_into: int | None = None  # A merged pupil is also marked as removed.
    former_names: tuple[str, ...] = ()
    is_placed: bool = False
    login: str = ""


class Pupils:
    """Looping, `in` and `[]` skip removed pupils. Pupils come in the order they were added.

    A method that writes must be called in a transaction.
    """

    def __init__(self, file: Database) -> None:
        self._file, self.tries, self.changes = file, Tries(file), Changes(file)
        self.tasks, self.learning = Tasks(self.tries), ClassLearning(self.tries)
        self.version = 0
        self._read()

    def __iter__(self) -> Iterator[Pupil]:
        return iter(self._in_class.values())

    def __contains__(self, pupil_id: object) -> bool:
        return pupil_id in self._in_class

    def __getitem__(self, pupil_id: int) -> Pupil:
        if pupil_id not in self:
            raise TeacherError("not_possible")
        return self._in_class[pupil_id]

    @property
    def removed(self) -> list[Pupil]:
        return [pupil for pupil in self.all.values() if pupil.is_removed]

    def in_order(self, language: str) -> list[Pupil]:
        if language not in self._orders:
            alphabet = words(language, "report")["alphabet"]
            self._orders[language] = sorted(self, key=lambda p: alphabetical(p.name, alphabet))
        return self._orders[language]

    def tries_of(self, pupil: Pupil) -> Iterator[Try]:
        """With the times that they are sorted by, since a file's clock may be wrong."""
        tasks = {each.id: each.task.name for each in self.tasks.all()}
        for row in self.tries.read("pupil = ? AND fact != ''", pupil.id, order="sort_time, number"):
            entry = row._replace(time=row.time and row.sort_time).entry(pupil.name)
            yield entry.public(tasks.get(row.task or ""))

    def owner(self, pupil_id: int) -> Pupil | None:
        """The pupil who has this pupil's work after any merges, if they are in the class."""
        return self._in_class.get(self._after_merges(pupil_id))

    def named(self, name: str) -> Pupil | None:
        return self._by_name.get(name_key(name))

    def known_names(self) -> Iterator[tuple[str, Pupil | None]]:
        """Every current or former name, with the pupil that it now belongs to."""
        for pupil in self.all.values():
            for name in (pupil.name, *pupil.former_names):
                yield name, self.owner(pupil.id)

    def has_had(self, name: str) -> bool:
        """Whether the name is or was a pupil's, also if that pupil has been erased."""
        if any(name_key(name) == name_key(known) for known, _ in self.known_names()):
            return True
        rows = self._file.run("SELECT salt, digest FROM erased").fetchall()
        return any(_digest(salt, name) == digest for salt, digest in rows)

    def add(self, names: Iterable[str], language: str, kind: TeacherKey = "undo_add") -> list[int]:
        """Returns their ids. A removed pupil of that name comes back."""
        wanted: dict[str, str] = {}
        for name in map(tidy_name, names):
            if self.named(name) or name_key(name) in wanted:
                raise TeacherError("name_in_use", name=name)
            wanted[name_key(name)] = name
        self._check_room(len(wanted))
        removed = {name_key(each.name): each for each in self.removed if not each.merged_into}
        climbers = Counter(pupil.climber for pupil in self)
        last = self._file.run(_LAST_ID).fetchone()[0] or 0
        rows = []
        for number, (key, name) in enumerate(wanted.items(), last + 1):
            new = Pupil(number, name, min(CLIMBERS, key=climbers.__getitem__), language=language)
            rows.append(replace(removed.get(key, new), is_removed=False))
            climbers[rows[-1].climber] += 1
        self._change(kind, rows)
        return [row.id for row in rows]

    def follow_logins(self, logins: Collection[str], language: str) -> None:
        """A hub's group says who is in the class. One who leaves it keeps their work."""
        gone = [replace(p, is_removed=True) for p in self if p.login and p.login not in logins]
        self._change(None, gone)
        known, rows = {each.login: each for each in self.all.values()}, []
        taken = {name_key(each.name) for each in self}
        last = self._file.run(_LAST_ID).fetchone()[0] or 0
        for login in sorted(set(logins) - {each.login for each in self}):
            last += login not in known
            row = known.get(login) or Pupil(
                last,
                _name_for(login),
                CLIMBERS[last % len(CLIMBERS)],
                language=language,
                login=login,
            )
            names = (
                row.name if n == 1 else f"{row.name[: LONGEST_NAME - 5]} {n}" for n in count(1)
            )
            taken.add(name_key(name := next(each for each in names if name_key(each) not in taken)))
            rows.append(replace(row, name=name, is_removed=False, merged_into=None))
        self._change(None, rows)

    def rename(self, pupil_id: int, name: str) -> None:
        pupil, name = self[pupil_id], tidy_name(name)
        if self.named(name) not in (None, pupil):
            raise TeacherError("name_in_use", name=name)
        former = tuple(each for each in (*pupil.former_names, pupil.name) if each != name)
        self._change("undo_rename", [replace(pupil, name=name, former_names=former)])

    def set(
        self, pupil_ids: Sequence[int], setting: PupilSetting, value: str, *, can_undo: bool = True
    ) -> None:
        if value not in _CHOICES[setting]:
            raise TeacherError("not_possible")
        change: dict[str, Any] = {setting: value} | (
            {"is_placed": True} if setting == "route" else {}
        )
        rows = [replace(self[each], **change) for each in pupil_ids]
        self._change("undo_set" if can_undo else None, rows)

    def set_routes(self, routes: Iterable[tuple[int, RouteName]]) -> None:
        self._change(
            "undo_set", [replace(self[p], route=route, is_placed=True) for p, route in routes]
        )

    def move_placing(self, wrong: int, right: int) -> None:
        """A route was found under the wrong name."""
        rows = [replace(self[wrong], route="classic", is_placed=False)]
        if not self[right].is_placed:
            rows.append(replace(self[right], route=self[wrong].route, is_placed=True))
        self._change(None, rows)

    def merge(self, pupil_id: int, into: int) -> None:
        """An entry with no route takes the other's."""
        pupil, other = self[pupil_id], self[into]
        if pupil == other:
            raise TeacherError("not_possible")
        if not other.is_placed:
            other = replace(other, route=pupil.route, is_placed=pupil.is_placed)
        self._change("undo_merge", [replace(pupil, is_removed=True, merged_into=into), other])

    def remove(self, pupil_id: int) -> None:
        self._change("undo_remove", [replace(self[pupil_id], is_removed=True)])

    def bring_back(self, pupil_id: int) -> None:
        pupil = self._removed(pupil_id)
        if self.named(pupil.name):
            raise TeacherError("name_in_use", name=pupil.name)
        self._check_room(1)
        self._change("undo_bring_back", [replace(pupil, is_removed=False, merged_into=None)])

    def undo(self, change: int) -> None:
        """Only what that change altered is put back, so later changes stay."""
        before = self.changes.before(change)
        rows = [_restored(self.all[p], old) for p, old in before.items() if p in self.all]
        for row in rows:
            if not row.is_removed and (other := self.named(row.name)) and other.id != row.id:
                raise TeacherError("name_in_use", name=row.name)
            if row.merged_into and row.merged_into not in self and row.id in self:
                raise TeacherError("not_possible")
        self.tries.undo(change)
        self.changes.drop(change)
        self.changes.undone.add(change)
        # A pupil whose adding is undone is only removed, if they have work to keep.
        for row in [row for row in rows if before[row.id] is None]:
            is_merged_into = any(each.merged_into == row.id for each in self.all.values())
            if not (is_merged_into or self.tries.has_work_of(row.id)):
                self._file.run("DELETE FROM pupils WHERE id = ?", row.id)
                rows.remove(row)
        self._write(rows)
        for pupil in self.removed:  # A try that is moved back may be a merged pupil's.
            self.tries.count_for(pupil.id, self._after_merges(pupil.id))

    def erase(self, pupil_id: int) -> None:
        """A removed pupil, with those who were merged into them, and all their work."""
        if self._removed(pupil_id).merged_into:
            raise TeacherError("not_possible")
        for pupil in [each for each in self.removed if self._after_merges(each.id) == pupil_id]:
            self.tries.erase(pupil.id)
            self._file.run("DELETE FROM pupils WHERE id = ?", pupil.id)
            for name in (pupil.name, *pupil.former_names):
                salt = os.urandom(16)
                self._file.run("INSERT INTO erased VALUES (?, ?)", salt, _digest(salt, name))
        for change in self.changes.kinds:  # They may hold the name.
            self.changes.drop(change)
        self._read()

    def _removed(self, pupil_id: int) -> Pupil:
        if pupil_id in self or pupil_id not in self.all:
            raise TeacherError("not_possible")
        return self.all[pupil_id]

    def _check_room(self, count: int) -> None:
        if len(self._in_class) + count > MOST_PUPILS:
            raise TeacherError("class_too_large", most=MOST_PUPILS)

    def _after_merges(self, pupil_id: int) -> int:
        for _ in self.all:  # Bounded, since a damaged file may have a cycle of merges.
            if not (pupil_id in self.all and (into := self.all[pupil_id].merged_into)):
                break
            pupil_id = into
        return pupil_id

    def _change(self, kind: TeacherKey | None, rows: list[Pupil]) -> None:
        before: Before = {}
        for row in (row for row in rows if row != self.all.get(row.id)):
            old = asdict(self.all[row.id]) if row.id in self.all else None
            before[row.id] = old and {key: was for key, was in old.items() if was != vars(row)[key]}
        if before:
            self._write(rows)
        if before and kind:
            self.changes.add(kind, before)

    def _write(self, rows: list[Pupil]) -> None:
        owners = {each: self._after_merges(each) for each in self.all}
        self._file.run_many(
            "INSERT OR REPLACE INTO pupils VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [
                (
                    *astuple(row)[:-3],
                    json.dumps(row.former_names, ensure_ascii=False),
                    row.is_placed,
                    row.login,
                )
                for row in rows
            ],
        )
        self._read()
        for pupil_id, owner in owners.items():
            if owner != self._after_merges(pupil_id):
                self.tries.count_for(pupil_id, self._after_merges(pupil_id))

    def _read(self) -> None:
        rows = self._file.run("SELECT * FROM pupils ORDER BY id").fetchall()
        self.all = {row[0]: _from_row(*row) for row in rows}
        self._in_class = {each.id: each for each in self.all.values() if not each.is_removed}
        self.names = {pupil.id: pupil.name for pupil in self}
        self._by_name = {name_key(pupil.name): pupil for pupil in self}
        self._orders: dict[str, list[Pupil]] = {}
        self.version += 1


def _from_row(*row: Any) -> Pupil:
    pupil = Pupil(*row)
    check_name(pupil.name)
    for setting, choices in _CHOICES.items():
        one_of(getattr(pupil, setting), setting, choices)
    return replace(
        pupil,
        is_removed=bool(pupil.is_removed),
        former_names=tuple(json.loads(row[-3])),
        is_placed=bool(pupil.is_placed),
    )


def _restored(pupil: Pupil, fields: dict[str, Any] | None) -> Pupil:
    pupil = replace(pupil, **(fields or {"is_removed": True}))
    is_removed = pupil.is_removed or bool(pupil.merged_into)  # A later merge stays.
    return replace(pupil, is_removed=is_removed, former_names=tuple(pupil.former_names))


def _name_for(login: str) -> str:
    """Until the teacher gives one."""
    return " ".join("".join(filter(str.isprintable, login))[:LONGEST_NAME].split()) or "?"


def _digest(salt: bytes, name: str) -> bytes:
    """It recognises a name that is given again, and doesn't hold that name."""
    return hashlib.sha256(salt + name_key(name).encode()).digest()


def tidy_name(name: str) -> str:
    try:
        return check_name(" ".join(name.split()))
    except Refusal as error:
        keys: dict[str, TeacherKey] = {"name_empty": "name_empty", "name_long": "name_long"}
        key = keys.get(error.key, "name_odd")
        raise TeacherError(key, name=name[:LONGEST_NAME], most=LONGEST_NAME) from None
