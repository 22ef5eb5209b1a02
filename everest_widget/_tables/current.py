"""The match or practice that a table has now: following it, saving it, and replacing it."""

from collections.abc import Callable, Sequence
from typing import Any, Generic
from weakref import WeakSet

from .._rules.errors import Refusal
from .._rules.log import Change
from .._rules.record import R, Record
from .._storage.autosave import Autosave
from .._storage.files import PathLike
from .._storage.records import parse_record
from .messages.parts import Note, note

_LONGEST_FILE_NAME = 60
_touched: "WeakSet[Record[Any]]" = WeakSet()  # Shared, since two tables may show one match.


class Current(Generic[R]):
    """`on_change` is called when the record changes or is replaced, by a tap or from a cell."""

    def __init__(self, kinds: Sequence[type[R]], on_change: Callable[[Change], None]) -> None:
        self.record: R | None = None
        self.number = 0  # Counts the records that this table has had.
        self.is_resumed = False  # It came from a file, and has not changed since.
        # With `save_to`, an opened file must have the same game and players as this one.
        self.required: R | None = None
        self._kinds = kinds
        self._on_change = on_change
        self._autosave: Autosave | None = None

    @property
    def is_over(self) -> bool:
        return self.record is not None and self.record.is_over

    @property
    def is_untouched(self) -> bool:
        """Whether a cell has laid the record out, and no person has tapped on it."""
        return self.record not in _touched

    def touch(self) -> None:
        if self.record:
            _touched.add(self.record)

    def begin(self, record: R | None, save_to: PathLike | None, redraw: Callable[[], None]) -> None:
        """Start with `record`, or with what `save_to` holds."""
        resumed = False
        if save_to is not None:
            # If other players could take over the file, running the cell again would be an error.
            self.required, autosave = record, Autosave(save_to, redraw)
            if saved := autosave.read(self._kinds):
                resumed = saved.was_played
                record = saved if record is None else _to_resume(record, saved, autosave)
            autosave.take_over()
            self._autosave = autosave
        if record:
            self.replace(record, resumed=resumed, untouched=not resumed)

    def replace(self, record: R, *, resumed: bool = False, untouched: bool = False) -> None:
        self._stop_following()
        self.record = record
        if not untouched:
            self.touch()
        self.number += 1
        record.log.listeners.append(self._follow)
        self._follow("actions", resumed=resumed)

    def open(
        self, name: str, file: bytes | None, settings: Sequence[str] = (), *, resumed: bool = True
    ) -> None:
        """With `settings`, a record that has none of them is refused."""
        if file is None:
            raise Refusal("No file came with the command.")
        name = name[:_LONGEST_FILE_NAME]
        record = parse_record(file, name, self._kinds)
        if settings and record.setting not in settings:
            raise Refusal(f"{name} holds {_described(record)}.", "file_locked", file=name)
        if self.required and self.required.title != record.title:
            raise Refusal(f"{name} holds {_described(record)}.", "file_other", file=name)
        if self.required and self.required.players != record.players:
            raise Refusal(f"{name} holds {_described(record)}.", "file_players", file=name)
        self.replace(record, resumed=resumed)

    def save(self) -> bool:
        """Write what is unsaved, and say whether that changed the warning."""
        before = self.warning()
        if self._autosave:
            self._autosave.save()
        return self.warning() != before

    def warning(self) -> Note | None:
        if not (autosave := self._autosave):
            return None
        if autosave.error:
            return note("save_failed", file=autosave.path.name, cause=autosave.error)
        if autosave.taken and autosave.has_moved:
            return note("save_moved", file=autosave.taken, other=autosave.path.name)
        return note("save_taken", file=autosave.taken) if autosave.taken else None

    def close(self) -> None:
        self._stop_following()
        if self._autosave:
            self._autosave.close()

    def _follow(self, change: Change, *, resumed: bool = False) -> None:
        if change == "actions":
            self.is_resumed = resumed
        if self._autosave and self.record:
            self._autosave.follow(self.record)
        self._on_change(change)

    def _stop_following(self) -> None:
        if self.record and self._follow in self.record.log.listeners:
            self.record.log.listeners.remove(self._follow)


def _to_resume(given: R, saved: R, autosave: Autosave) -> R:
    """What to go on with when the cell names one game and the file holds another."""
    if (given.title, given.players) != (saved.title, saved.players):
        raise ValueError(
            f"{autosave.path} holds {_described(saved)}, not {_described(given)}. It was left "
            "untouched: choose another save_to, or move that file away."
        )
    is_laid_out = given.was_played and not saved.was_played  # The cell has posed a position.
    if (
        given.continues(saved)
        or is_laid_out
        or not (saved.was_played or autosave.has_earlier_files())
    ):
        return given
    if given.log.action_lines and not saved.continues(given):
        return saved
    given.replace_with(saved)  # The cell's own variable should go on being the game on the board.
    return given


def _described(record: Record[Any]) -> str:
    names = [repr(p.name) + (f" ({p.level} computer)" if p.level else "") for p in record.players]
    return f"the {record.title} of {', '.join(names)}"
