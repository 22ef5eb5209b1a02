"""Connects a table to Jupyter: settings are traits, and commands and states are messages."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import anywidget
import traitlets
from IPython.display import display

from .._lock import LOCK, atomic
from .._tables.connection import Connection, words_for
from .._tables.messages.parts import Sound
from .._tables.table import Table
from .._tables.viewer import Viewer, check_sound
from .._words import LANGUAGES, check_language
from .fallback import FallbackPicture
from .pacer import Pacer
from .settings import Setting, accepted

_STATIC = Path(__file__).parent.parent / "static"


class TableWidget(anywidget.AnyWidget):
    # Text and not paths: anywidget would watch those, and hold on to every widget made.
    _esm = (_STATIC / "widget.js").read_text(encoding="utf-8")
    _css = (_STATIC / "widget.css").read_text(encoding="utf-8")

    language = Setting("en", check_language, f"One of {', '.join(map(repr, LANGUAGES))}.").tag(
        sync=True
    )
    sound = Setting[Sound]("off", check_sound, "'off', 'effects' or 'speech'.").tag(sync=True)
    # JSON text, which ipywidgets doesn't search, copy and compare at each end.
    _words = traitlets.Unicode(read_only=True, help="The sentences of `language`.").tag(sync=True)

    def __init__(self, table: Table, viewer: Viewer, **traits: object) -> None:
        self._table, self._viewer = table, viewer
        self._pacer = Pacer(self._send_table_state)
        self._connection = Connection(table, viewer, self._pacer.request)
        self._fallback = FallbackPicture(table.id, viewer, self._picture)
        # Before the comm opens, since the browser may draw as soon as it has.
        self.set_trait("_words", words_for(viewer.language))
        super().__init__(language=viewer.language, sound=viewer.sound, **traits)
        self._own_layout = self.layout
        self.on_msg(self._receive)
        table.join(viewer)

    def _picture(self) -> str:
        """Plain HTML, for wherever the widget can't be drawn."""
        raise NotImplementedError

    @traitlets.observe("language", "hints", "real_dice", "sound", "locked")
    def _setting_changed(self, change: Any) -> None:
        with LOCK:
            setattr(self._viewer, change.name, change.new)
            self._table.update([self._viewer])

    def _send_table_state(self) -> None:
        self.set_trait("_words", words_for(self.language))
        # Not in a trait, which a notebook may save even when its outputs have been cleared.
        self.send({"state": self._connection.next_state()})
        if not self._pacer.is_answering:  # After a tap the picture waits for the view's next hello.
            self._fallback.redraw()

    @atomic
    def _receive(self, _: object, message: object, buffers: Sequence[memoryview]) -> None:
        with self._pacer.answering():
            request = self._connection.receive(message, bytes(buffers[0]) if buffers else None)
        if request and self.comm and self._viewer.reply:
            if self._viewer.reply["outcome"] == "stale":  # It may have missed settings too.
                self.send_state(set(self.keys) - {"_esm", "_css"})
            if request["command"]["do"] == "hello":
                self._fallback.redraw()

    @atomic
    def set_state(self, sync_data: dict[str, Any]) -> None:
        """Take the settings that the browser may set. `read_only` alone would not stop the rest."""
        allowed = {name: value for name, value in sync_data.items() if self._viewer.may_set(name)}
        wanted = accepted(self, allowed)
        with self._pacer.answering(), self._table.serving(self._viewer):
            super().set_state(wanted)
        if refused := [name for name in sync_data if name in self.keys and name not in wanted]:
            # The view ignores updates to a trait until it has had an echo of its own write.
            self._send({"method": "echo_update", "state": self.get_state(refused)})
            self.send_state(refused)

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return {**data, "text/html": self._picture()}, metadata

    @atomic
    def _ipython_display_(self) -> None:
        if self.comm is None:
            display({"text/plain": repr(self), "text/html": self._picture()}, raw=True)
            return
        data, metadata = self._repr_mimebundle_()
        # The picture comes next, so a viewer without widgets needs nothing here.
        display({**data, "text/html": "<span></span>"}, metadata=metadata, raw=True)
        self._fallback.show()

    @atomic
    def close(self) -> None:
        """Remove the widget from the page, save what is unsaved, and let go of the game."""
        if self.comm is not None:
            self._pacer.cancel()
            self._table.leave(self._viewer)
            self._table.close()
            self._own_layout.close()  # A widget too, which ipywidgets would keep for ever.
        super().close()
