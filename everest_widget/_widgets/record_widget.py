"""A widget that shows a game or a practice, and never loses it."""

import re
from collections.abc import Sequence
from typing import Any, Generic

import traitlets

from .._rules import file_format
from .._rules.errors import Refusal
from .._rules.files import PathLike
from .._rules.log import atomic
from .._rules.record import R, Record, parse_record
from .autosave import Autosave
from .base import BaseWidget
from .messages import Command, Copy, Note


class RecordWidget(BaseWidget, Generic[R]):
    """Follows its record however that changes, and saves, downloads and opens it."""

    _kinds: Sequence[type[R]]
    _record: R | None = None
    _autosave: Autosave | None = None
    # A view asks for it once it has drawn, so that a long game draws as fast as a short one.
    _copy = traitlets.Any(read_only=True).tag(sync=True)

    def __init__(self, record: R | None, save_to: PathLike | None, **settings: object) -> None:
        self._resumed = False
        self._unsaved = False
        self._shown = 0  # How many records this widget has shown.
        # If other players could take over the file, running the cell again would be an error.
        self._fixed = record if save_to is not None else None
        for name, value in settings.items():  # Before resuming changes the caller's game.
            self.traits()[name].validate(self, value)
        if save_to is not None:
            self._autosave = Autosave(save_to, self._redraw)
            if saved := self._autosave.read(self._kinds):
                record = saved if record is None else self._resume(record, saved)
                self._resumed = self._was_played(saved)
        super().__init__(**settings)
        if self._autosave:
            self._autosave.take_over()
        if record is None:
            self._changed()
        else:
            self._show(record, resumed=self._resumed)

    def _resume(self, given: R, saved: R) -> R:
        """What to go on with when the cell names one game and the file holds another."""
        assert self._autosave
        if _difference(given, saved):
            raise ValueError(
                f"{self._autosave.path} holds {_title(saved)}, not {_title(given)}. It was left "
                "untouched: choose another save_to, or move that file away."
            )
        is_untouched = not self._was_played(saved) and not self._autosave.has_kept_one()
        if is_untouched or given._continues(saved):
            return given
        if given._log.action_lines and not saved._continues(given):
            return saved
        # The cell's own variable should go on being the game on the board.
        given._become(saved)
        return given

    @atomic
    def _show(self, record: R, *, resumed: bool = False) -> None:
        if old := self._record:
            old._log.listeners.remove(self._follow)
            if self._autosave and self._was_played(old) and not record._continues(old):
                self._autosave.keep(old)
        self._record = record
        self._shown += 1
        record._log.listeners.append(self._follow)
        self._follow(resumed)

    def _follow(self, resumed: bool = False) -> None:
        """The record has changed, by a click or from a cell."""
        self._resumed, self._unsaved = resumed, True
        if not self._is_serving:
            self._save()  # Every action, although not every one is drawn.
        self._changed()

    def _save(self) -> None:
        if self._unsaved and self._autosave and self._record:
            self._autosave.save(self._record)
        self._unsaved = False

    def _publish(self) -> None:
        super()._publish()
        if self._unsaved:  # After the drawing, which need not wait for the disk.
            warning = self._warning()
            self._save()
            if self._warning() != warning:
                super()._publish()

    def _send_copy(self) -> None:
        if record := self._record:
            copy: Copy = {
                "id": f"{self._id}-{self._shown}",
                "revision": self._revision,
                "game": record._kind,
                "players": [player.name for player in record._players],
                "unfinished": self._is_under_way(record),
                "file_name": _file_name(record),
                "text": record._text(),
            }
            self.set_trait("_copy", copy)

    def _was_played(self, record: R) -> bool:
        return bool(record._log.action_lines or record._log.tries)

    def _is_under_way(self, record: R) -> bool:
        return self._was_played(record)

    def _warning(self) -> Note | None:
        return self._autosave.warning if self._autosave else None

    def _obey(self, command: Command, buffers: Sequence[memoryview]) -> None:
        if command["do"] == "download" and self._record:
            file_format.encode(self._record._text())  # Raises if the file would not load.
            self._send_copy()
        elif command["do"] == "open" and buffers:
            name = command["name"][:60]
            try:
                record = parse_record(bytes(buffers[0]), name, self._kinds)
            except Refusal as refusal:
                raise Refusal(str(refusal), refusal.key, file=name) from None
            if key := self._fixed and _difference(self._fixed, record):
                raise Refusal(f"{name} holds {_title(record)}.", key, file=name)
            self._show(record, resumed=True)
        else:
            raise Refusal(f"{command['do']!r} is not possible now.")

    def _picture(self) -> str:
        draw = getattr(self._record, "_repr_html_", None)
        return str(draw()) if draw else ""

    def close(self) -> None:
        """Remove the widget from the page, and let go of its game and its file."""
        if self.comm is not None:
            self._save()
            if self._record:
                self._record._log.listeners.remove(self._follow)
            if self._autosave:
                self._autosave.release()
        super().close()


def _difference(ours: Record[Any], theirs: Record[Any]) -> str | None:
    """The key of why the two can't share a file, if they can't."""
    if _kind(ours) != _kind(theirs):
        return "file_other"
    return "file_players" if ours._players != theirs._players else None


def _kind(record: Record[Any]) -> str:
    return f"{record._start()} practice" if record._kind == "practice" else f"{record._kind} game"


def _title(record: Record[Any]) -> str:
    names = [repr(p.name) + (f" ({p.level} computer)" if p.level else "") for p in record._players]
    return f"the {_kind(record)} of {', '.join(names)}"


def _file_name(record: Record[Any]) -> str:
    names = " ".join([record._kind, *(player.name for player in record._players)])
    return re.sub(r"\W+", "-", names)[:60].strip("-") + ".json"
