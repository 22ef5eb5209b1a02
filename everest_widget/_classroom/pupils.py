"""Who is in the class, and how each plays. Every change but erasing can be undone."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple, dataclass, replace
from typing import Any, Literal

from .._keys import TeacherKey
from .._rules.checks import one_of
from .._rules.errors import Refusal
from .._rules.players import CLIMBERS, LONGEST_NAME, Climber, check_name, name_key
from .._rules.route import ROUTES, RouteName
from .._storage.class_file import ClassFile
from .._tables.messages.parts import HintLevel, Sound
from .._tables.viewer import HINT_LEVELS, SOUNDS
from .._teacher_error import TeacherError
from .._words import LANGUAGES, words
from .alphabet import alphabetical
from .roster.rows import MOST_PUPILS

PupilSetting = Literal["climber", "route", "language", "hints", "sound"]
_CHOICES: dict[PupilSetting, Iterable[str]] = {
    "climber": CLIMBERS,
    "route": ROUTES,
    "language": LANGUAGES,
    "hints": HINT_LEVELS,
    "sound": SOUNDS,
}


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


# Each change, with the rows as they were before it.
History = tuple[tuple[TeacherKey, dict[int, Pupil | None]], ...]


class Pupils:
    """Looping, `in` and `[]` skip removed pupils. Pupils come in the order they were added.

    A method that writes must be called in a transaction.
    """

    def __init__(self, file: ClassFile, history: History = ()) -> None:
        self._file, self.history = file, history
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
        return [pupil for pupil in self._all.values() if pupil.is_removed]

    @property
    def last_change(self) -> TeacherKey | None:
        return self.history[-1][0] if self.history else None

    def in_order(self, language: str) -> list[Pupil]:
        if language not in self._orders:
            alphabet = words(language, "report")["alphabet"]
            self._orders[language] = sorted(self, key=lambda p: alphabetical(p.name, alphabet))
        return self._orders[language]

    def owner(self, pupil_id: int) -> Pupil | None:
        """The pupil who has this pupil's work after any merges, if they are in the class."""
        return self._in_class.get(self._after_merges(pupil_id))

    def named(self, name: str) -> Pupil | None:
        return self._by_name.get(name_key(name))

    def known_names(self) -> Iterator[tuple[str, Pupil | None]]:
        """Every current or former name, with the pupil that it now belongs to."""
        for pupil in self._all.values():
            for name in (pupil.name, *pupil.former_names):
                yield name, self.owner(pupil.id)

    def add(self, names: Iterable[str], language: str) -> list[int]:
        """Returns their ids. A removed pupil of that name comes back."""
        wanted: dict[str, str] = {}
        for name in map(tidy_name, names):
            if self.named(name) or name_key(name) in wanted:
                raise TeacherError("name_in_use", name=name)
            wanted[name_key(name)] = name
        self._check_room(len(wanted))
        removed = {name_key(each.name): each for each in self.removed if not each.merged_into}
        climbers = Counter(pupil.climber for pupil in self)
        last = self._file.run("SELECT max(seq) FROM sqlite_sequence").fetchone()[0] or 0
        rows = []
        for number, (key, name) in enumerate(wanted.items(), last + 1):
            new = Pupil(number, name, min(CLIMBERS, key=climbers.__getitem__), language=language)
            rows.append(replace(removed.get(key, new), is_removed=False))
            climbers[rows[-1].climber] += 1
        self._change("undo_add", rows)
        return [row.id for row in rows]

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
        change: dict[str, Any] = {setting: value}
        rows = [replace(self[each], **change) for each in pupil_ids]
        self._change("undo_set" if can_undo else None, rows)

    def merge(self, pupil_id: int, into: int) -> None:
        if self[pupil_id] == self[into]:
            raise TeacherError("not_possible")
        self._change("undo_merge", [replace(self[pupil_id], is_removed=True, merged_into=into)])

    def remove(self, pupil_id: int) -> None:
        self._change("undo_remove", [replace(self[pupil_id], is_removed=True)])

    def bring_back(self, pupil_id: int) -> None:
        pupil = self._removed(pupil_id)
        if self.named(pupil.name):
            raise TeacherError("name_in_use", name=pupil.name)
        self._check_room(1)
        self._change("undo_bring_back", [replace(pupil, is_removed=False, merged_into=None)])

    def undo(self) -> None:
        if not self.history:
            raise TeacherError("not_possible")
        rows = []
        for pupil_id, before in self.history[-1][1].items():
            if before:
                rows.append(before)
            elif self._file.run("SELECT 1 FROM seats WHERE made_by = ?", pupil_id).fetchone():
                rows.append(replace(self._all[pupil_id], is_removed=True))  # Their work is kept.
            else:
                self._file.run("DELETE FROM pupils WHERE id = ?", pupil_id)
        self._write(rows)
        self.history = self.history[:-1]

    def erase(self, pupil_id: int) -> None:
        """A removed pupil, with those who were merged into them, and all their work."""
        if self._removed(pupil_id).merged_into:
            raise TeacherError("not_possible")
        ids = [(each,) for each in self._all if self._after_merges(each) == pupil_id]
        for table, column in (("tries", "made_by"), ("seats", "made_by"), ("pupils", "id")):
            self._file.run_many(f"DELETE FROM {table} WHERE {column} = ?", ids)
        self.history = ()
        self._read()

    def _removed(self, pupil_id: int) -> Pupil:
        if pupil_id in self or pupil_id not in self._all:
            raise TeacherError("not_possible")
        return self._all[pupil_id]

    def _check_room(self, count: int) -> None:
        if len(self._in_class) + count > MOST_PUPILS:
            raise TeacherError("class_too_large", most=MOST_PUPILS)

    def _after_merges(self, pupil_id: int) -> int:
        for _ in self._all:  # Bounded, since a damaged file may have a cycle of merges.
            if not (pupil_id in self._all and (into := self._all[pupil_id].merged_into)):
                break
            pupil_id = into
        return pupil_id

    def _change(self, what: TeacherKey | None, rows: list[Pupil]) -> None:
        before = {row.id: self._all.get(row.id) for row in rows if row != self._all.get(row.id)}
        if before:
            self._write(rows)
            self.history += ((what, before),) if what else ()

    def _write(self, rows: list[Pupil]) -> None:
        owners = {each: self._after_merges(each) for each in self._all}
        self._file.run_many(
            "INSERT OR REPLACE INTO pupils VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [
                (*astuple(row)[:-1], json.dumps(row.former_names, ensure_ascii=False))
                for row in rows
            ],
        )
        self._read()
        moved = [
            (now, each) for each in owners if (now := self._after_merges(each)) != owners[each]
        ]
        self._file.run_many("UPDATE tries SET pupil = ? WHERE made_by = ?", moved)

    def _read(self) -> None:
        rows = self._file.run("SELECT * FROM pupils ORDER BY id").fetchall()
        self._all = {row[0]: _from_row(*row) for row in rows}
        self._in_class = {each.id: each for each in self._all.values() if not each.is_removed}
        self._by_name = {name_key(pupil.name): pupil for pupil in self}
        self._orders: dict[str, list[Pupil]] = {}
        self.version += 1


def _from_row(*row: Any) -> Pupil:
    pupil = Pupil(*row)
    check_name(pupil.name)
    for setting, choices in _CHOICES.items():
        one_of(getattr(pupil, setting), setting, choices)
    return replace(
        pupil, is_removed=bool(pupil.is_removed), former_names=tuple(json.loads(row[-1]))
    )


def tidy_name(name: str) -> str:
    try:
        return check_name(" ".join(name.split()))
    except Refusal as error:
        keys: dict[str, TeacherKey] = {"name_empty": "name_empty", "name_long": "name_long"}
        key = keys.get(error.key, "name_odd")
        raise TeacherError(key, name=name[:LONGEST_NAME], most=LONGEST_NAME) from None
