"""Joins one viewer to a table: it checks what comes from the browser, and gives what to send."""

from collections.abc import Callable
from functools import cache

from .._shapes import well_formed
from .._words import LANGUAGES, with_fallbacks, words
from .browser_copy import BrowserCopy
from .messages.commands import Request
from .messages.state import CopyUpdate, Personal, Receipt, Reply, Screen, State, Words
from .table import Table
from .viewer import Viewer


class Connection:
    """The adapter's `on_update` is called when there is something new to send."""

    def __init__(self, table: Table, viewer: Viewer, on_update: Callable[[], None]) -> None:
        self.table, self.viewer = table, viewer
        self._copy = BrowserCopy()
        self._screen: Screen | None = None
        viewer.on_update = on_update

    def receive(self, message: object, file: bytes | None = None) -> Request | None:
        """Handle a message from the browser, and return it if it was a request."""
        if request := well_formed(message, Request):
            self.handle(request, file)
        return request

    def handle(self, request: Request, file: bytes | None = None) -> None:
        if request["command"]["do"] == "copy":
            self.start_copy_over()
        self.table.handle(self.viewer, request, file)

    def start_copy_over(self) -> None:
        """The next copy is the whole saved file."""
        self._copy.start_over()

    def state(self) -> State:
        table, viewer, reply = self.table, self.viewer, self.viewer.reply
        try:
            self._screen = table.screen(viewer)
        except Exception as error:
            if self._screen is None:
                raise
            viewer.fail(error)  # The error shows above the last good screen.
        return {
            "id": table.id,
            "record": table.record_id,
            "revision": table.revision_for(viewer),
            "reply": reply and receipt_of(reply),
            "screen": self._screen,
        }

    def personal(self) -> Personal:
        """Ask for it after `state`, which may add a warning."""
        table, viewer = self.table, self.viewer
        record = table.current and table.current.record
        return {
            "record": table.record_id,
            "names": list(record.names) if record else [],
            "routes_by_name": list(table.routes_by_name),
            "refusal": viewer.reply["note"] if viewer.reply else None,
            "warnings": table.warnings(viewer) + ([viewer.notice] if viewer.notice else []),
        }

    def next_copy(self) -> CopyUpdate | None:
        """Each one must be sent, since it builds on the one before."""
        table, viewer = self.table, self.viewer
        # The file holds every player's tries, so a viewer with only some seats gets none.
        if not (table.current and viewer.runs_table):
            return None
        return self._copy.next_update(table.current, table.record_id, viewer.language)


def receipt_of(reply: Reply) -> Receipt:
    view, number, revision = reply["view"], reply["id"], reply["revision"]
    return {"view": view, "id": number, "revision": revision, "outcome": reply["outcome"]}


@cache
def words_for(language: str) -> Words:
    """All that the browser needs of a language."""
    return {
        "language": language,
        "locales": with_fallbacks(language),
        "sentences": dict(words(language, "board").items()),
        "languages": [(code, str(words(code, "board")["language_name"])) for code in LANGUAGES],
    }
