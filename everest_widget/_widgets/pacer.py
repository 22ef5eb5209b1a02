"""Jupyter drops messages that come too fast, so a loop in a cell must not send every move."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from contextvars import copy_context
from typing import Any

from IPython.core.getipython import get_ipython

from .._lock import atomic

_INTERVAL = 0.05
_DRAWING = 0.02  # About how long an answer takes to reach the browser and be drawn.
_BURST = 10  # A few moves in a row go out at once.


class Pacer:
    """Calls `send` now if it may, and otherwise soon: at the latest when the cell ends.

    Meanwhile it keeps the widget's `hold_sync` open, so that all changed traits go in one message.
    """

    def __init__(
        self, send: Callable[[], None], hold_sync: Callable[[], AbstractContextManager[None]]
    ) -> None:
        self.is_answering = False
        self._send, self._hold_sync = send, hold_sync
        self._held = ExitStack()
        self._shell: Any = get_ipython()
        self._busy_until = 0.0
        self._timer: threading.Timer | None = None

    @contextmanager
    def answering(self) -> Iterator[None]:
        """Send without delay: the browser waits for each answer, and so sets its own pace."""
        self.is_answering = True
        self._held.enter_context(self._hold_sync())
        try:
            yield
        finally:
            self.is_answering = False
            self._held.close()

    def releasing(self) -> AbstractContextManager[object]:
        """A block for `send`. When it ends, the held traits go out with those that it set."""
        self._held.enter_context(self._hold_sync())
        return self._held

    def after_answer(self, send: Callable[[], None]) -> None:
        """Delay `send` until the browser has drawn the answer, so that the drawing isn't slowed."""
        if not (self.is_answering and self._shell and _timer(_DRAWING, send).ident):
            send()

    @atomic
    def request(self) -> None:
        now = time.monotonic()
        if self.is_answering:
            self.cancel()
            self._send()
        elif self._shell is None or self._busy_until - now < _BURST * _INTERVAL:
            self.cancel()
            self._busy_until = max(self._busy_until, now) + _INTERVAL
            self._send()
        elif self._timer is None:
            self._held.enter_context(self._hold_sync())
            self._shell.events.register("post_execute", self.flush)
            # The timer is for a cell that now sleeps, and for moves made by a thread.
            self._timer = _timer(2 * _INTERVAL, self.flush)

    @atomic
    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
            self._shell.events.unregister("post_execute", self.flush)

    @atomic
    def flush(self) -> None:
        if self._timer:
            self.cancel()
            self._send()


def _timer(seconds: float, call: Callable[[], None]) -> threading.Timer:
    """It has no `ident` if it could not start. asyncio's timers would stall while a cell runs."""
    # ipykernel keeps in the context which request a message belongs to.
    timer = threading.Timer(seconds, copy_context().run, [call])
    with suppress(RuntimeError):  # JupyterLite has no threads.
        timer.start()
    return timer
