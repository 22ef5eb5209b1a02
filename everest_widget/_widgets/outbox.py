"""A pupil's answers until her class has them. They are in files, and so outlast her kernel."""

import hashlib
import json
import secrets
from contextlib import suppress
from itertools import islice
from pathlib import Path

from jupyter_core.paths import jupyter_data_dir

from .._classroom.hand_ins.matching import is_same_name
from .._classroom.hand_ins.parts import MOST_ROWS, SentPart
from .._rules.players import name_key
from .._shapes import check_shape
from .._storage.files import write_atomically


class Outbox:
    """Work waits under the name of its pupil, or until she has one, under its cell.

    If the files can't be written, it still waits in memory.
    """

    def __init__(self, cell: str) -> None:
        self._folder = Path(jupyter_data_dir(), "everest-widget")
        self._cell = _digest(cell)
        self._waiting: dict[str, SentPart] = {}  # By the name of its file.
        self._had: set[tuple[str, str]] = set()  # An owner and an id.
        self.secret, self._name = secrets.token_hex(16), ""
        with suppress(OSError, ValueError, TypeError):
            self.secret, self._name = map(str, json.loads(self._path(self._cell).read_bytes()))
        self._write(self._cell, [self.secret, self._name])
        self._read()

    @property
    def is_empty(self) -> bool:
        return not self._waiting

    def follow(self, name: str) -> None:
        """She has joined under this name, which then holds also while the class is out of reach."""
        before = {} if self._name else dict(self._waiting)
        self._name, self._waiting = name, {}
        self._write(self._cell, [self.secret, name])
        self._read()
        for record in {part["record"] for part in before.values()}:
            self.add([part for part in before.values() if part["record"] == record])
        for key in before:
            self._write(key, None)

    def add(self, parts: list[SentPart]) -> bool:
        """The people at one board. False if none of them is she."""
        if self._name:
            same = [part for part in parts if name_key(part["player"]) == name_key(self._name)]
            alike = [p for p in parts if p["is_alone"] or is_same_name(p["player"], self._name)]
            parts = same or (alike if len(alike) == 1 else [])
        for part in parts:
            owner = self._owner
            answers = {
                key: each for key, each in part["answers"].items() if (owner, key) not in self._had
            }
            unused = {
                key: each for key, each in part["unused"].items() if (owner, key) not in self._had
            }
            if answers or any(unused.values()):
                self._had |= {(owner, key) for key in (*answers, *unused)}
                key = f"{owner}-{_digest(part['record'] + part['player'])}"
                old = self._waiting.get(key, part | {"answers": {}, "unused": {}})
                self._keep(
                    key,
                    part | {"answers": old["answers"] | answers, "unused": old["unused"] | unused},
                )
        return bool(parts)

    def next(self) -> tuple[str, SentPart] | None:
        for key, part in self._waiting.items():
            answers = islice(part["answers"].items(), MOST_ROWS)
            unused = islice(part["unused"].items(), MOST_ROWS)
            return key, part | {"answers": dict(answers), "unused": dict(unused)}
        return None

    def confirm(self, key: str, sent: SentPart) -> None:
        if part := self._waiting.get(key):
            answers = {
                key: each for key, each in part["answers"].items() if key not in sent["answers"]
            }
            unused = {
                key: each for key, each in part["unused"].items() if key not in sent["unused"]
            }
            self._keep(key, part | {"answers": answers, "unused": unused})

    @property
    def _owner(self) -> str:
        return _digest(name_key(self._name)) if self._name else self._cell

    def _keep(self, key: str, part: SentPart) -> None:
        self._waiting[key] = part
        if not (part["answers"] or part["unused"]):
            del self._waiting[key]
        self._write(key, self._waiting.get(key))

    def _read(self) -> None:
        for path in sorted(self._folder.glob(f"{self._owner}-*.json")):
            with suppress(OSError, ValueError):
                check_shape(part := json.loads(path.read_bytes()), SentPart, "work")
                self._waiting[path.stem] = part

    def _write(self, key: str, content: object) -> None:
        with suppress(OSError):
            self._folder.mkdir(0o700, parents=True, exist_ok=True)
            if content is None:
                self._path(key).unlink(missing_ok=True)
            else:
                write_atomically(self._path(key), json.dumps(content).encode())

    def _path(self, key: str) -> Path:
        return self._folder / f"{key}.json"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
