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
_SENDING = 0.01  # About how long an answer takes to reach the browser.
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

    def let_answer_go(self) -> None:
        """Pause, so that the kernel sends the answer to a tap before we go on to save the game.

        The kernel sends on another thread, which can't run while this one is busy.
        """
        if self.is_answering and self._shell:
            time.sleep(_SENDING)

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
            # ipykernel keeps in the context which request a message belongs to.
            self._timer = threading.Timer(2 * _INTERVAL, copy_context().run, [self.flush])
            with suppress(RuntimeError):  # JupyterLite has no threads.
                self._timer.start()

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
