"""The rows that hold a lesson while it runs."""

import json
from typing import Any, Literal

from ..._storage.class_file import ClassFile

Kind = Literal["lesson", "table", "device"]


class Running:
    def __init__(self, file: ClassFile) -> None:
        self.file = file
        rows = file.run("SELECT kind, id, state FROM running")
        self._saved: dict[tuple[str, str], str] = {(kind, key): state for kind, key, state in rows}

    def states(self, kind: Kind) -> dict[str, Any]:
        return {key: json.loads(state) for (of, key), state in self._saved.items() if of == kind}

    def keep(self, kind: Kind, key: str, state: object) -> None:
        """Write `state` only if it has changed, so that a hello doesn't touch the disk."""
        if (text := json.dumps(state)) != self._saved.get((kind, key)):
            self.file.run("INSERT OR REPLACE INTO running VALUES (?, ?, ?)", kind, key, text)
            self._saved[kind, key] = text

    def drop(self, kind: Kind, key: str) -> None:
        if self._saved.pop((kind, key), None):
            self.file.run("DELETE FROM running WHERE kind = ? AND id = ?", kind, key)
            self.file.run("DELETE FROM actions WHERE record = ?", key)

    def drop_all(self) -> None:
        self.file.run("DELETE FROM running")
        self.file.run("DELETE FROM actions")
