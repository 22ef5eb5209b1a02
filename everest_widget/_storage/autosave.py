"""`save_to`: one file that follows a game, and never overwrites what anyone else put there."""

import atexit
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any
from weakref import WeakSet

from .._lock import atomic
from .._rules.record import R, Record
from . import file_format
from .files import PathLike, read_at_most, write_atomically
from .records import parse_record, text_of

_open: "WeakSet[Autosave]" = WeakSet()
_failing: "set[Autosave]" = set()  # These stay alive, even once closed, until their work is saved.


class Autosave:
    """`error` is why the last save failed. `taken` names the file if another writer took it."""

    def __init__(self, path: PathLike, on_taken: Callable[[], None]) -> None:
        if not isinstance(path, str | os.PathLike):
            raise TypeError(f"save_to must be a path such as 'game.json', not {path!r}.")
        self.error: str | None = None
        self.taken: str | None = None
        self._location = _Location(path)
        self._number = 0  # Above 0, the game has moved to a numbered file such as game-1.json.
        self._on_taken = on_taken
        self._kinds: Sequence[type[Record[Any]]] = ()
        self._record: Record[Any] | None = None
        self._is_unsaved = False
        self._written: set[int] = set()  # A hash of each text that we have put in the file.
        self._last: bytes | None = None  # What we last read or wrote.
        self._earlier: list[bytes] = []  # Records that were replaced, still to be put aside.
        # If the file goes missing, its folder may later come back with an old save. That folder
        # lacks the records that we have put aside in the meantime.
        self._went_missing = False
        self._put_aside_since: list[bytes] = []

    @property
    def path(self) -> Path:
        return self._numbered(self._number)

    @property
    def has_moved(self) -> bool:
        return self._number > 0

    def has_earlier_files(self) -> bool:
        return self._numbered(1).exists()

    def read(self, kinds: Sequence[type[R]]) -> R | None:
        """The record in the file, or a later one that an older widget could not put there."""
        self._kinds = kinds
        try:
            self._last = data = self._content()
        except OSError as error:
            raise ValueError(f"Can't load {self.path}: {error.strerror}.") from None
        if older := self._owner():
            data = older.text_ahead_of(data) or data
        return None if data is None else parse_record(data, str(self.path), kinds)

    def text_ahead_of(self, content: bytes | None) -> bytes | None:
        """Our record's text, if the file's `content` is only an older save of it."""
        is_ours = content is None or self._is_ours(content)
        is_behind = (self._is_unsaved and is_ours) or self._has_come_back(content)
        return text_of(self._record).encode() if self._record and is_behind else None

    def take_over(self) -> None:
        if older := self._owner():
            self._earlier = older.give_up(self._last)
        _open.add(self)

    def give_up(self, content: bytes | None) -> list[bytes]:
        """Leave the file to a newer widget, with the earlier records that it must put aside."""
        earlier, self._earlier = self._earlier, []
        if self._has_come_back(content):
            earlier = self._put_aside_since + earlier
        if self.text_ahead_of(content):  # The newer widget has read all that we had.
            self.error, self._is_unsaved = None, False
            _failing.discard(self)
        self.taken, self._number = self.path.name, 0
        self._on_taken()
        return earlier

    def follow(self, record: Record[Any]) -> None:
        """Note that `record` has changed, or has replaced the last one. `save` does the writing."""
        old = self._record
        if old and old is not record:
            # If another widget took the file over, it has the old record too, unless we played on.
            is_ours = not self.taken or self.has_moved or self._is_unsaved
            if is_ours and old.was_played and not record.continues(old):
                self._earlier.append(text_of(old).encode())
        self._record, self._is_unsaved = record, True

    def saves(self, record: Record[Any]) -> bool:
        return self._record is record

    def save(self) -> None:
        """Write what is unsaved. A failure is kept in `error`, and the next call tries again."""
        try:
            if self._went_missing and not self.taken and self._has_come_back(self._content()):
                self._earlier[:0] = self._put_aside_since
                self._put_aside_since, self._is_unsaved = [], True
            if self._is_unsaved and self._record:
                self._write(self._record)
        except (OSError, ValueError) as error:
            self.error = getattr(error, "strerror", None) or str(error)
            _failing.add(self)
        else:
            self.error, self._is_unsaved = None, False
            _failing.discard(self)

    def close(self) -> None:
        self.save()
        _open.discard(self)

    def _write(self, record: Record[Any]) -> None:
        self._went_missing |= self._last is not None and not self.path.exists()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        while self._earlier:
            write_atomically(self._numbered(self._free_number()), self._earlier[0])
            put_aside = self._earlier.pop(0)
            self._put_aside_since += [put_aside] if self._went_missing else []
        data, owner = file_format.encode(text_of(record)), self._owner()
        if owner and owner.saves(record):
            return  # A newer widget shows this very game, and saves it.
        # A widget in another kernel can't call us, but its moves show in the file.
        content = self._content()
        if owner or (content is not None and not self._is_ours(content)):
            self.taken = self.taken or self.path.name
            self._number = self._free_number()
        elif not self.has_moved:
            self.taken = None
        write_atomically(self.path, data)
        self._written.add(hash(data))
        self._last = data

    def _has_come_back(self, content: bytes | None) -> bool:
        """Whether the file went missing and has come back with one of our old saves."""
        is_other = content is not None and content != self._last
        return self._went_missing and is_other and self._is_ours(content or b"")

    def _is_ours(self, content: bytes) -> bool:
        """Whether the file holds nothing that we lack, ignoring its encoding and line ends."""
        if content == self._last:
            return True
        with suppress(ValueError):
            if self._record:
                saved = parse_record(content, "", self._kinds)
                is_written = hash(text_of(saved).encode()) in self._written
                return is_written or self._record.continues(saved)
        return False

    def _owner(self) -> "Autosave | None":
        """The other widget in this process that saves to our file."""
        others = (other for other in {*_open, *_failing} if other is not self)
        path = self.path
        return next((o for o in others if (o.has_moved or not o.taken) and o.path == path), None)

    def _content(self) -> bytes | None:
        try:
            return read_at_most(self.path, file_format.LARGEST)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def _numbered(self, number: int) -> Path:
        path = self._location.path()
        return path.with_stem(f"{path.stem}-{number}") if number else path

    def _free_number(self) -> int:
        return next(n for n in count(1) if n != self._number and not self._numbered(n).exists())


class _Location:
    """A relative path follows a rename of the working folder, but ignores `os.chdir`."""

    def __init__(self, path: PathLike) -> None:
        self._given = Path(path).expanduser()
        self._path = self._given.resolve()
        self._folder = None if self._given.is_absolute() else Path().stat()

    def path(self) -> Path:
        with suppress(OSError):  # The working folder is gone.
            if self._folder and os.path.samestat(self._folder, Path().stat()):
                self._path = self._given.resolve()
        return self._path


@atexit.register
@atomic
def _save_at_exit() -> None:
    for autosave in {*_open, *_failing}:
        autosave.save()
