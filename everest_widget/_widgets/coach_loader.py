"""In JupyterLite, NumPy is fetched only when the coach is first needed."""

import importlib
import logging
import sys
from collections.abc import Callable
from importlib.util import find_spec

_PATIENCE = 120  # Seconds. A whole class may be fetching it over one slow line.
_logger = logging.getLogger("everest_widget")


class CoachLoader:
    """Fetches once. After a failure it waits for a new `fetch`."""

    def __init__(self) -> None:
        self.has_failed = False
        self._attempt: object = None
        self._has_arrived = False
        self._waiting: set[Callable[[], None]] = set()

    def is_ready(self, on_news: Callable[[], None]) -> bool:
        """Whether the coach can be used now. If not, `on_news` is called when the fetch ends."""
        if sys.platform != "emscripten" or self._has_arrived:
            return True
        # During a fetch this check would mislead: NumPy's files land before it can be imported.
        if not self._attempt and not self.has_failed:
            if find_spec("numpy"):
                self._has_arrived = True
                return True
            self.fetch()
        self._waiting.add(on_news)
        return False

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
            self._has_arrived = True
        except Exception as error:
            _logger.warning("The coach needs NumPy, which could not be fetched: %r", error)
            self.has_failed = True
        self._attempt = None
        while self._waiting:  # One by one in the loop, so that an error in one stops no other.
            asyncio.get_running_loop().call_soon(self._waiting.pop())


LOADER = CoachLoader()
