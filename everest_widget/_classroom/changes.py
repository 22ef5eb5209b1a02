"""The teacher's changes that can be undone. They are in the file, and so outlast a restart."""

import json
from typing import Any

from .._keys import TeacherKey
from .._storage.class_file import Database
from .._teacher_error import TeacherError

# By pupil: the fields that a change altered, as they were before. `None` for a new pupil.
Before = dict[int, dict[str, Any] | None]

_MOST_KEPT = 100


class Changes:
    def __init__(self, db: Database) -> None:
        self._db = db
        # By id, oldest first. A kind is the key of its Undo button's words.
        self.kinds: dict[int, TeacherKey] = dict(db.run("SELECT id, kind FROM changes ORDER BY id"))
        self.undone: set[int] = set()  # Since the class was loaded.

    def add(self, kind: TeacherKey, before: Before | None = None) -> int:
        sql = "INSERT INTO changes (kind, pupils) VALUES (?, ?)"
        change = (
            self._db.run(sql, kind, json.dumps(before or {}, ensure_ascii=False)).lastrowid or 0
        )
        self.kinds = self.kinds | {change: kind}
        for old in list(self.kinds)[:-_MOST_KEPT]:
            self.drop(old)
        return change

    def before(self, change: int) -> Before:
        if change not in self.kinds:
            raise TeacherError("not_possible")
        ((text,),) = self._db.run("SELECT pupils FROM changes WHERE id = ?", change)
        return {int(pupil): fields for pupil, fields in json.loads(text).items()}

    def drop(self, change: int) -> None:
        self.kinds = {each: kind for each, kind in self.kinds.items() if each != change}
        self._db.run("DELETE FROM changes WHERE id = ?", change)
        self._db.run("DELETE FROM moves WHERE change = ?", change)
