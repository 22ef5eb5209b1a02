"""`save_to`: one file that follows a game."""

import os
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from .._rules import file_format
from .._rules.files import PathLike, read_at_most, write_atomically
from .._rules.record import R, Record, parse_record
from .messages import Note, note

_owners: "WeakValueDictionary[Path, Autosave]" = WeakValueDictionary()


class Autosave:
    def __init__(self, path: PathLike, on_taken: Callable[[], None]) -> None:
        if not isinstance(path, str | os.PathLike):
            raise TypeError(f"save_to must be a path such as 'game.json', not {path!r}.")
        self.path = Path(path).expanduser().resolve()
        self.warning: Note | None = None
        self._on_taken = on_taken
        self._taken = False
        self._ours: bytes | None = None  # What the file holds, unless someone else has written it.
        self._unsaved: bytes | None = None  # What a failed save was to write.
        self._to_keep: list[Record[Any]] = []

    def read(self, kinds: Sequence[type[R]]) -> R | None:
        """The game in the file, or the later one that an older widget failed to put there."""
        try:
            self._ours = self._content()
        except OSError as error:
            raise ValueError(f"Can't load {self.path}: {error.strerror}.") from None
        older = _owners.get(self.path)
        is_behind = older and older._unsaved and self._ours in (None, older._ours)
        data = older._unsaved if older and is_behind else self._ours
        return None if data is None else parse_record(data, str(self.path), kinds)

    def take_over(self) -> None:
        if older := _owners.get(self.path):
            self._to_keep = older._to_keep
            older._give_up()
            older._on_taken()
        _owners[self.path] = self

    def keep(self, record: Record[Any]) -> None:
        """Put `record` under another name before the file is next written."""
        self._to_keep.append(record)

    def has_kept_one(self) -> bool:
        return self._kept(1).exists()

    def save(self, record: Record[Any]) -> None:
        """A failure becomes a warning, and the next save tries again."""
        if self._taken:
            return None
        try:
            self._unsaved = data = file_format.encode(record._text())
            # A board in another kernel can't call us, but its moves show in the file.
            if self._content() not in (None, self._ours, data):
                return self._give_up()
            self.path.parent.mkdir(parents=True, exist_ok=True)
            while self._to_keep:
                self._to_keep[0].save(next(p for p in map(self._kept, count(1)) if not p.exists()))
                del self._to_keep[0]
            write_atomically(self.path, data)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or str(error)
            self.warning = note("save_failed", file=self.path.name, cause=cause)
        else:
            self.warning, self._ours, self._unsaved = None, data, None

    def release(self) -> None:
        if _owners.get(self.path) is self:
            del _owners[self.path]

    def _give_up(self) -> None:
        self._taken, self._unsaved, self._to_keep = True, None, []
        self.warning = note("save_taken", file=self.path.name)

    def _content(self) -> bytes | None:
        try:
            return read_at_most(self.path, file_format.LARGEST)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def _kept(self, number: int) -> Path:
        return self.path.with_stem(f"{self.path.stem}-{number}")
