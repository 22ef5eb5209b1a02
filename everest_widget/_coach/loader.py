"""Under Pyodide, NumPy is fetched only when the coach is first needed."""

import importlib
import logging
import sys
from collections.abc import Callable
from importlib.util import find_spec

_PATIENCE = 120  # Seconds. A whole class may be fetching NumPy over one slow connection.
_logger = logging.getLogger("everest_widget")


class CoachLoader:
    """Fetches once. After a failure it waits for a new `fetch`."""

    def __init__(self) -> None:
        self.has_failed = False
        self.is_ready = sys.platform != "emscripten" or find_spec("numpy") is not None
        self._attempt: object = None
        self._waiting: set[Callable[[], None]] = set()

    def request(self, on_done: Callable[[], None]) -> None:
        """See that the coach is on its way, and call `on_done` when the fetch ends, well or not."""
        self._waiting.add(on_done)
        if not self.has_failed:
            self.fetch()

    def fetch(self) -> None:
        import asyncio  # Slow to import, and needed only here.

        self.has_failed = False
        self._attempt = self._attempt or asyncio.ensure_future(self._fetch())

    async def _fetch(self) -> None:
        import asyncio

        try:
            pyodide = importlib.import_module("pyodide_js")
            await asyncio.wait_for(pyodide.loadPackage("numpy"), _PATIENCE)
            importlib.invalidate_caches()
            importlib.import_module("numpy")  # Pyodide reports a failed download only in its log.
            self.is_ready = True
        except Exception as error:
            _logger.warning("The coach needs NumPy, which could not be fetched: %r", error)
            self.has_failed = True
        self._attempt = None
        # Schedule each callback separately, so that an error in one doesn't stop the others.
        while self._waiting:
            asyncio.get_running_loop().call_soon(self._waiting.pop())


COACH = CoachLoader()
