"""One viewer's line to a table. An adapter passes messages to it, and carries its states away."""

import json
import logging
from collections.abc import Callable
from functools import cache
from typing import cast

from .._shapes import check_shape
from .._words import LANGUAGES, with_fallbacks, words
from .browser_copy import BrowserCopy
from .messages.commands import Request
from .messages.state import Screen, State, Words
from .table import Table
from .viewer import Viewer

_logger = logging.getLogger("everest_widget")
_compact = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode


class Connection:
    """The adapter's `on_update` is called when it should send `next_state`."""

    def __init__(self, table: Table, viewer: Viewer, on_update: Callable[[], None]) -> None:
        self.table, self.viewer = table, viewer
        self._copy = BrowserCopy(table.id)
        self._screen: Screen | None = None
        viewer.on_update = on_update

    def receive(self, message: object, file: bytes | None = None) -> Request | None:
        """Handle a message from the browser, and return it if it was a request."""
        try:
            check_shape(message, Request, "message")
        except ValueError as error:
            _logger.warning("A malformed command was ignored: %s.", error)
            return None
        request = cast(Request, message)
        if request["command"]["do"] == "copy":
            self.start_copy_over()
        self.table.handle(self.viewer, request, file)
        return request

    def start_copy_over(self) -> None:
        """The next state brings the whole saved file."""
        self._copy.start_over()

    def next_state(self) -> str:
        """As JSON. Each state must be sent, since its copy builds on the one before."""
        table, viewer = self.table, self.viewer
        try:
            self._screen = table.screen(viewer)
        except Exception as error:
            if self._screen is None:
                raise
            viewer.fail(error)  # It is shown above the last screen that could be made.
        # The file holds every player's tries, which a viewer with one seat has no business with.
        current = table.current if viewer.runs_table else None
        state: State = {
            "id": table.id,
            "revision": table.revision_for(viewer),
            # Not in a message of its own: each one more for a tap slows the drawing.
            "reply": viewer.reply,
            "warnings": table.warnings(viewer),
            "screen": self._screen,
            "copy": self._copy.next_update(current, viewer.language) if current else None,
        }
        return _compact(state)


@cache
def words_for(language: str) -> str:
    """All that the browser needs of a language, as JSON."""
    message: Words = {
        "language": language,
        "locales": with_fallbacks(language),
        "sentences": dict(words(language, "board").items()),
        "languages": [(code, str(words(code, "board")["language_name"])) for code in LANGUAGES],
    }
    return _compact(message)
