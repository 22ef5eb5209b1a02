"""The rows that hold a running lesson, and the games and practice that are not finished."""

import json
import secrets
from typing import Literal

from ..._storage.class_file import Database

Kind = Literal["lesson", "table", "device", "homework", "class", "unreadable"]


class Running:
    def __init__(self, db: Database) -> None:
        self._db = db
        rows = db.run("SELECT kind, id, state FROM running")
        self._saved: dict[tuple[str, str], str] = {(kind, key): state for kind, key, state in rows}

    def texts(self, kind: Kind) -> dict[str, str]:
        return {key: text for (of, key), text in self._saved.items() if of == kind}

    def class_id(self) -> str:
        """A random name, which stays when the file is renamed or moved."""
        if not self.texts("class"):
            self.keep("class", secrets.token_hex(8), None)
        return next(iter(self.texts("class")))

    def keep(self, kind: Kind, key: str, state: object) -> None:
        """Write `state` only if it has changed, so that a hello doesn't touch the disk."""
        if (text := json.dumps(state, separators=(",", ":"))) != self._saved.get((kind, key)):
            self._db.run("INSERT OR REPLACE INTO running VALUES (?, ?, ?)", kind, key, text)
            self._saved[kind, key] = text

    def drop(self, kind: Kind, key: str) -> None:
        if self._saved.pop((kind, key), None) is not None:
            self._db.run("DELETE FROM running WHERE kind = ? AND id = ?", kind, key)

    def set_aside(self, kind: Kind, key: str) -> None:
        """Keep a row that can't be read, where it is never loaded again."""
        sql = "UPDATE OR REPLACE running SET kind = 'unreadable' WHERE kind = ? AND id = ?"
        self._db.run(sql, kind, key)
        del self._saved[kind, key]
