"""Connects a table to Jupyter. Its screen goes down in a trait, and commands come up as messages.

A notebook may save its widgets' traits even after its outputs are cleared. So the screen speaks
only of seats, and all that may hold a name goes down in messages, which are never saved.
"""

from collections.abc import Sequence
from typing import Any

from IPython.display import display
from traitlets import Bool, Dict, Enum, Unicode

from .._lock import atomic
from .._tables.connection import Connection, words_for
from .._tables.messages.parts import Note
from .._tables.messages.state import Message, Words
from .._tables.table import Table
from .._tables.viewer import SOUNDS, Viewer
from .._words import LANGUAGES
from .base import WidgetWithPicture
from .fallback import FallbackPicture
from .pacer import Pacer
from .reruns import take_place

_SETTINGS = ("language", "hints", "real_dice", "sound", "locked")  # A widget has some of these.


class TableWidget(WidgetWithPicture):
    language = Enum(LANGUAGES, "en", help="The language of the screen.").tag(sync=True)
    sound = Enum(SOUNDS, "off", help="'off', 'effects' or 'speech'.").tag(sync=True)

    _state: Any = Dict(help="The screen, and the reply to the last command.").tag(sync=True)
    _words: Any = Dict(help="The sentences of `language`.").tag(sync=True)
    _any_language = Bool(help="Whether the browser may pick the language.").tag(sync=True)
    _newer = Unicode(help="The id of the widget to show in its place after a reload.").tag(
        sync=True
    )

    def _take_settings(self, kwargs: dict[str, Any], language: str | None, **more: object) -> None:
        """The first step of `__init__`, so that a bad argument fails before a file is touched."""
        self._check_keywords(kwargs)
        self._any_language = language is None
        self.language = "en" if language is None else language
        for name, value in more.items():
            setattr(self, name, value)

    def __init__(self, table: Table, **kwargs: Any) -> None:
        settings = {name: getattr(self, name) for name in _SETTINGS if self.has_trait(name)}
        self._table, self._viewer = table, Viewer(**settings)
        self._pacer = Pacer(self._send_screen, self.hold_sync)
        self._connection = Connection(table, self._viewer, self._pacer.request)
        self._fallback = FallbackPicture(table.id, self._viewer, self._picture)
        self._sent: Message = {}
        # Before the comm opens, so that the widget never exists without a screen.
        self._state, self._words = self._connection.state(), self._wording()
        kind = type(self)  # anywidget gives each widget a subclass of its own.
        super().__init__(**kwargs)
        take_place(self, kind)
        self.observe(self._setting_changed, list(settings))
        self.on_msg(self._receive)
        table.join(self._viewer)

    def _wording(self) -> Words:
        return words_for(self.language)

    @atomic
    def _setting_changed(self, change: Any) -> None:
        setattr(self._viewer, change.name, change.new)
        self._any_language &= change.name != "language"
        self._table.update([self._viewer])

    def _send_screen(self) -> None:
        state = self._connection.state()
        self._send_if_new({"personal": self._connection.personal()})  # First: the screen needs it.
        with self._pacer.releasing():
            self._state, self._words = state, self._wording()
        self._pacer.let_answer_go()
        self._send_if_new({"copy": self._connection.next_copy()})
        # After a tap, the fallback is not redrawn until the view's next hello.
        if not self._pacer.is_answering:
            self._fallback.redraw()

    def _send_if_new(self, message: Message) -> None:
        if self._sent | message != self._sent:
            self._sent |= message
            self.send(message)

    @atomic
    def _receive(self, _: object, message: Any, buffers: Sequence[memoryview]) -> None:
        is_hello = isinstance(message, dict) and message.get("command") == {"do": "hello"}
        if is_hello:
            self._sent = {}  # The page may be new, and has then heard no message yet.
        with self._pacer.answering():
            request = self._connection.receive(message, bytes(buffers[0]) if buffers else None)
        if request and self._viewer.reply and self._viewer.reply["outcome"] == "stale":
            # A stale view may have missed other traits too.
            self.send_state(set(self.keys) - {"_esm", "_css"})
        if is_hello and self.comm:
            self._newer = ""  # A page shows this very widget, so it has not been replaced.
            self._fallback.redraw()

    def _browser_may_set(self, name: str) -> bool:
        return super()._browser_may_set(name) and self._viewer.may_set(name)

    @atomic
    def set_state(self, sync_data: dict[str, Any]) -> None:
        """Take the settings that the browser has changed. An error shows on the board."""
        self._viewer.failure = None  # A linked panel gets no tap that would clear it.
        with self._pacer.answering(), self._table.serving(self._viewer):
            super().set_state(sync_data)

    def get_state(self, key: Any = None, drop_defaults: bool = False) -> Any:
        if key is None:
            self._pacer.flush()  # A cell may export the board right after its moves.
        return super().get_state(key, drop_defaults)

    @atomic
    def _ipython_display_(self) -> None:
        if self.comm is None:
            display({"text/plain": repr(self), "text/html": self._picture()}, raw=True)
            return
        self._newer = ""
        data, metadata = self._repr_mimebundle_()
        # The fallback comes next, so a notebook that can't draw widgets needs no HTML here.
        display({**data, "text/html": "<span></span>"}, metadata=metadata, raw=True)
        self._fallback.show()

    @atomic
    def close(self) -> None:
        """Remove the widget from the page, save what is unsaved, and let go of the game."""
        if self.comm is not None:
            self._pacer.cancel()
            self._table.leave(self._viewer)
            self._table.close()
        super().close()


# These are functions, since methods would be public.


def table_of(widget: TableWidget) -> Table:
    return widget._table  # noqa: SLF001


def show_notice(widget: TableWidget, notice: Note | None) -> None:
    if (viewer := widget._viewer).notice != notice and widget.comm is not None:  # noqa: SLF001
        viewer.notice = notice
        table_of(widget).update([viewer])
