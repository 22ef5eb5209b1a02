"""On the static site, NumPy is fetched only when the coach is first needed."""

import asyncio
import importlib
import logging
import sys
from collections.abc import Callable
from importlib.util import find_spec

_PATIENCE = 120  # Seconds. A whole class may be fetching it over one slow line.
_logger = logging.getLogger("everest_widget")


class CoachLoader:
    """Fetches once. After a failure it tells `on_failure`, and waits for a new `fetch`."""

    def __init__(self) -> None:
        self.on_failure: Callable[[], None] = lambda: None
        self._attempt: asyncio.Future[None] | None = None
        self._has_arrived = False
        self._waiting: set[Callable[[], None]] = set()

    def is_ready(self, when_ready: Callable[[], None]) -> bool:
        """Whether the coach can be used now. If not, `when_ready` is called once it can."""
        if sys.platform != "emscripten" or self._has_arrived:
            return True
        # During a fetch this check would mislead: NumPy's files land before it can be imported.
        if self._attempt is None:
            if find_spec("numpy"):
                self._has_arrived = True
                return True
            self.fetch()
        self._waiting.add(when_ready)
        return False

    def fetch(self) -> None:
        if self._attempt is None or self._attempt.done():
            self._attempt = asyncio.ensure_future(self._fetch())

    async def _fetch(self) -> None:
        try:
            pyodide = importlib.import_module("pyodide_js")
            await asyncio.wait_for(pyodide.loadPackage("numpy"), _PATIENCE)
            importlib.invalidate_caches()
            importlib.import_module("numpy")  # Pyodide reports a failed download only in its log.
        except Exception as error:
            _logger.warning("The coach needs NumPy, which could not be fetched: %r", error)
            self.on_failure()
            return
        self._has_arrived = True
        while self._waiting:  # One by one in the loop, so that an error in one stops no other.
            asyncio.get_running_loop().call_soon(self._waiting.pop())


LOADER = CoachLoader()
coach_is_ready = LOADER.is_ready
