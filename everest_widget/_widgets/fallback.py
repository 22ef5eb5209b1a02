"""A plain picture below the live board. The board hides it for as long as it is drawn.

A notebook that is opened without its kernel can't show a widget at all, whatever else that output
holds. A second output survives, and so do the sheets in exported HTML.
"""

from collections.abc import Callable
from typing import Any

from IPython.display import DisplayHandle, display

from .._html import sheet_html
from .._rules.sheet import Sheet
from .._tables.viewer import Viewer
from .._words import words


class FallbackPicture:
    def __init__(self, table_id: str, viewer: Viewer, draw: Callable[[], str]) -> None:
        self._table_id, self._viewer, self._draw = table_id, viewer, draw
        self._handle: Any = None
        self._shown = ""

    def show(self) -> None:
        self._handle = self._handle or DisplayHandle()
        self._shown = self._html()
        display({"text/html": self._shown}, raw=True, display_id=self._handle.display_id)

    def redraw(self) -> None:
        if self._handle and (html := self._html()) != self._shown:
            self._shown = html
            self._handle.update({"text/html": html}, raw=True)

    def _html(self) -> str:
        caption = f"<p dir=auto><i>{words(self._viewer.language, 'board')['fallback']}</i></p>"
        picture = self._draw() or sheet_html(Sheet())  # Before anyone has started.
        return f'<div class="ew-fallback-{self._table_id}">{picture}{caption}</div>'
