"""`save_to`: one file that follows a game."""

import os
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from .._rules.files import PathLike, modified
from .._rules.record import R, Record, read_record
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
        self._written: int | None = None
        self._to_keep: list[Record[Any]] = []

    def read(self, kinds: Sequence[type[R]]) -> R | None:
        try:
            return read_record(self.path, kinds)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise ValueError(f"Can't load {self.path}: {error.strerror}.") from None

    def take_over(self) -> None:
        if older := _owners.get(self.path):
            older._give_up()
            older._on_taken()
        _owners[self.path] = self
        self._written = modified(self.path)

    def keep(self, record: Record[Any]) -> None:
        """Put `record` under another name before the file is next written."""
        self._to_keep.append(record)

    def save(self, record: Record[Any]) -> None:
        """A failure becomes a warning, and the next save tries again."""
        # A board in another kernel can't call us, but it leaves its mark on the file.
        if modified(self.path) not in (None, self._written, record._saved_at.get(self.path)):
            self._give_up()
        if self._taken:
            return
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            while self._to_keep:
                self._to_keep[0].save(self._free_name())
                del self._to_keep[0]
            record.save(self.path)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or str(error)
            self.warning = note("save_failed", file=self.path.name, cause=cause)
        else:
            self.warning, self._written = None, record._saved_at[self.path]

    def release(self) -> None:
        if _owners.get(self.path) is self:
            del _owners[self.path]

    def _give_up(self) -> None:
        self._taken, self.warning = True, note("save_taken", file=self.path.name)

    def _free_name(self) -> Path:
        names = (self.path.with_stem(f"{self.path.stem}-{number}") for number in count(1))
        return next(name for name in names if not name.exists())
