"""A pupil's answers until her class has them. They are in files, and so outlast her kernel."""

import hashlib
import json
import secrets
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from pathlib import Path

from jupyter_core.paths import jupyter_data_dir

from .._classroom.hand_ins.parts import MOST_ROWS, SentPart
from .._shapes import check_shape
from .._storage.files import write_atomically


class Outbox:
    """Work waits for its pupil in her class. Until it has one, it waits for its notebook.

    If the files can't be written, it still waits in memory.
    """

    def __init__(self, notebook: str) -> None:
        self._folder = Path(jupyter_data_dir(), "everest-widget")
        self._notebook = self._owner = _digest(notebook)
        self._waiting: dict[str, dict[str, SentPart]] = {}  # By owner, and the name of its file.
        self._had: set[tuple[str, str]] = set()  # An owner and an id.
        self.secret = secrets.token_hex(16)
        with suppress(OSError, ValueError):
            self.secret = str(json.loads(self._path(self._notebook).read_bytes()))
        self._write(self._notebook, self.secret)

    @property
    def is_empty(self) -> bool:
        return not self._parts(self._owner)

    def follow(self, pupil: str, hers: Callable[[list[SentPart]], list[SentPart]]) -> None:
        """This pupil has joined, or nobody. She takes what is `hers` of the notebook's work."""
        self._owner = _digest(pupil) if pupil else self._notebook
        unowned = list(self._parts(self._notebook).values()) if pupil else []
        for record in {part["record"] for part in unowned}:
            for part in hers(of_record := [p for p in unowned if p["record"] == record]):
                self._merge(self._owner, part)
                for each in of_record:
                    self._keep(self._notebook, _emptied(each))

    def add(self, part: SentPart) -> None:
        had = {
            key for key in (*part["answers"], *part["unused"]) if (self._owner, key) in self._had
        }
        new = _without(part, had)
        if new["answers"] or any(new["unused"].values()):
            self._had |= {(self._owner, key) for key in (*new["answers"], *new["unused"])}
            self._merge(self._owner, new)

    def next(self) -> tuple[str, SentPart] | None:
        """An owner, and as much work as one message takes."""
        for part in self._parts(self._owner).values():
            answers = islice(part["answers"].items(), MOST_ROWS)
            unused = islice(part["unused"].items(), MOST_ROWS)
            return self._owner, part | {"answers": dict(answers), "unused": dict(unused)}
        return None

    def confirm(self, owner: str, sent: SentPart) -> None:
        if part := self._parts(owner).get(_key(owner, sent)):
            self._keep(owner, _without(part, {*sent["answers"], *sent["unused"]}))

    def give_back(self, owner: str, sent: SentPart) -> None:
        """It is a classmate's, who may come back to this notebook."""
        if part := self._parts(owner).get(_key(owner, sent)):
            self._merge(self._notebook, part)
            self._keep(owner, _emptied(part))

    def _merge(self, owner: str, part: SentPart) -> None:
        old = self._parts(owner).get(_key(owner, part), _emptied(part))
        answers, unused = old["answers"] | part["answers"], old["unused"] | part["unused"]
        self._keep(owner, part | {"answers": answers, "unused": unused})

    def _keep(self, owner: str, part: SentPart) -> None:
        parts, key = self._parts(owner), _key(owner, part)
        parts[key] = part
        if not (part["answers"] or part["unused"]):
            del parts[key]
        self._write(key, parts.get(key))

    def _parts(self, owner: str) -> dict[str, SentPart]:
        if owner not in self._waiting:
            self._waiting[owner] = {}
            for path in sorted(self._folder.glob(f"{owner}-*.json")):
                with suppress(OSError, ValueError):
                    check_shape(part := json.loads(path.read_bytes()), SentPart, "work")
                    self._waiting[owner][_key(owner, part)] = part
        return self._waiting[owner]

    def _write(self, key: str, content: object) -> None:
        with suppress(OSError):
            self._folder.mkdir(0o700, parents=True, exist_ok=True)
            if content is None:
                self._path(key).unlink(missing_ok=True)
            else:
                write_atomically(self._path(key), json.dumps(content).encode())

    def _path(self, key: str) -> Path:
        return self._folder / f"{key}.json"


def _without(part: SentPart, ids: set[str]) -> SentPart:
    answers = {key: each for key, each in part["answers"].items() if key not in ids}
    unused = {key: each for key, each in part["unused"].items() if key not in ids}
    return part | {"answers": answers, "unused": unused}


def _emptied(part: SentPart) -> SentPart:
    return part | {"answers": {}, "unused": {}}


def _key(owner: str, part: SentPart) -> str:
    return f"{owner}-{_digest(part['record'] + part['player'])}"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
