"""How every widget here talks to its views: state goes down, and commands come up."""

import logging
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, cast

import anywidget
import traitlets
from IPython.display import display

from .._rules.errors import Refusal
from .._rules.log import LOCK, atomic, to_json
from .._rules.shapes import check_shape
from .._words import check_language, words
from .coach_loader import LOADER
from .messages import Command, Note, Outcome, Reply, Request, Screen, State, note
from .pacer import Pacer
from .settings import Setting
from .still import Still

_STATIC = Path(__file__).parent.parent / "static"
_logger = logging.getLogger("everest_widget")


class BaseWidget(anywidget.AnyWidget):
    """A subclass says what to draw in `_screen`, and acts on a command in `_obey`."""

    # Text and not paths: anywidget would watch those, and hold on to every widget made.
    _esm = (_STATIC / "widget.js").read_text(encoding="utf-8")
    _css = (_STATIC / "widget.css").read_text(encoding="utf-8")

    language = Setting("en", check_language).tag(sync=True)
    # All that is drawn is in a trait, because a reloaded page gets traits but no old messages.
    # It travels as text, which ipywidgets doesn't search, copy and compare at each end.
    _state = traitlets.Any(read_only=True).tag(sync=True, to_json=lambda state, _: to_json(state))

    def __init__(self, **settings: object) -> None:
        self._id = os.urandom(6).hex()
        self._revision = 0
        self._is_serving = False
        self._failure: Note | None = None
        self._reply: Reply | None = None
        self._lacks_coach = False
        self._pacer = Pacer(self._publish_with_copy)
        self._still = Still(self._still_html)
        super().__init__(**settings)
        self._own_layout = self.layout
        self.on_msg(self._receive)

    def _screen(self) -> Screen:
        raise NotImplementedError

    def _obey(self, command: Command, buffers: Sequence[memoryview]) -> None:
        """Act and call `_changed`, or raise a `Refusal`."""
        raise NotImplementedError

    def _picture(self) -> str:
        raise NotImplementedError

    def _warning(self) -> Note | None:
        return None

    def _send_copy(self) -> None:
        """Give the browser something to keep, if there is anything."""

    def _browser_may_set(self) -> set[str]:
        return {"language"}

    def _coach_is_ready(self) -> bool:
        self._lacks_coach = not LOADER.is_ready(self._heard_from_coach)
        return not self._lacks_coach

    def _heard_from_coach(self) -> None:
        self._redraw()

    # Down.

    @atomic
    def _changed(self) -> None:
        """From now on, commands given on the old screen are stale."""
        self._revision += 1
        self._redraw()

    @atomic
    def _redraw(self) -> None:
        # A command sends one update, when it is done.
        if self.comm is not None and not self._is_serving:
            self._pacer.request()
            self._still.pacer.request()

    def _publish(self) -> None:
        self._lacks_coach = False
        self._send_state(self._screen())

    def _publish_with_copy(self) -> None:
        self._publish()
        self._send_copy()

    def _send_state(self, screen: Screen) -> None:
        coach = note("coach_failed") if self._lacks_coach and LOADER.has_failed else None
        state: State = {
            "id": self._id,
            "revision": self._revision,
            # Not in a message of its own: each one more for a tap slows the drawing.
            "reply": self._reply,
            "warnings": [each for each in (self._failure, self._warning(), coach) if each],
            "screen": screen,
        }
        self.set_trait("_state", state)

    # Up.

    @atomic
    def _receive(self, _: object, message: object, buffers: Sequence[memoryview]) -> None:
        try:
            check_shape(message, Request, "message")
        except ValueError as error:
            _logger.warning("A malformed command was ignored: %s.", error)
            return
        request = cast(Request, message)
        do = request["command"]["do"]
        if do == "copy":
            self._send_copy()
            return
        if do not in ("hello", "step"):  # Those come from timers, and so nobody has read it.
            self._failure = None
        outcome: Outcome = "failed"
        why = None
        with self._serving():
            outcome, why = self._answer(request, buffers)
        self._reply = {
            "view": request["view"],
            "id": request["id"],
            "revision": self._revision,
            "outcome": outcome,
            "note": why,
        }
        self._publish_now()
        if do == "hello":
            self._still.redraw()

    def _answer(
        self, request: Request, buffers: Sequence[memoryview]
    ) -> tuple[Outcome, Note | None]:
        command = request["command"]
        if request["revision"] != self._revision:
            # The view may have missed settings too, while its laptop slept.
            self.send_state(set(self.keys) - {"_esm", "_css", "_state"})
            return "stale", None
        try:
            if command["do"] == "fetch" and self._lacks_coach:
                LOADER.fetch()
            elif command["do"] != "hello":
                self._obey(command, buffers)
        except Refusal as refusal:
            if self._revision != request["revision"]:
                raise  # The move was made, so this comes from someone who heard of it.
            return "refused", note(refusal.key, **refusal.values)
        return "done", None

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """Take the settings that the browser may set. `read_only` alone would not stop the rest."""
        with LOCK:
            wanted = {name: value for name, value in sync_data.items() if self._takes(name, value)}
            with self._serving():
                super().set_state(wanted)
            if refused := [name for name in sync_data if name in self.keys and name not in wanted]:
                # The view ignores updates to a trait until it has had an echo of its own write.
                self._send({"method": "echo_update", "state": self.get_state(refused)})
                self.send_state(refused)
            self._publish_now()

    def _takes(self, name: str, value: object) -> bool:
        if name not in self._browser_may_set():
            return False
        try:
            self.traits()[name].validate(self, value)
        except traitlets.TraitError:
            return False
        return True

    @contextmanager
    def _serving(self) -> Iterator[None]:
        """Hold updates back, and catch errors, which Jupyter would show nowhere."""
        self._is_serving = True
        try:
            yield
        except Exception as error:
            self._fail(error)
        finally:
            self._is_serving = False

    def _publish_now(self) -> None:
        if self.comm is None:  # An observer has closed the widget.
            return
        self._pacer.cancel()
        try:
            self._publish()
        except Exception as error:
            self._fail(error)
            self._send_state(self._state["screen"])

    def _fail(self, error: Exception) -> None:
        _logger.error("Error while handling a click", exc_info=error)
        self._failure = note("failed", error=f"{type(error).__name__}: {error}"[:200])

    # Showing and closing.

    def _still_html(self) -> str:
        caption = words(self.language, "board")["still"]
        return f'<div class="ew-still-{self._id}">{self._picture()}<p><i>{caption}</i></p></div>'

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
        self._still.show()

    def close(self) -> None:
        """Remove the widget from the page, and let go of all that it holds."""
        if self.comm is not None:
            self._pacer.cancel()
            self._still.pacer.cancel()
            self._own_layout.close()  # A widget too, which ipywidgets would keep for ever.
        super().close()
