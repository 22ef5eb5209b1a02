"""A plain picture below the live board, which hides it for as long as it is drawn.

A notebook that is opened without its kernel can't show a widget at all, whatever else that output
holds. A second output survives, and so do the sheets in exported HTML.
"""

from collections.abc import Callable
from typing import Any

from IPython.display import DisplayHandle, display

from .pacer import Pacer


class Still:
    def __init__(self, draw: Callable[[], str]) -> None:
        self._draw = draw
        self._handle: Any = None
        self._shown = ""
        self.pacer = Pacer(self.redraw)

    def show(self) -> None:
        self._handle = self._handle or DisplayHandle()
        self._shown = self._draw()
        display({"text/html": self._shown}, raw=True, display_id=self._handle.display_id)

    def redraw(self) -> None:
        if self._handle and (html := self._draw()) != self._shown:
            self._shown = html
            self._handle.update({"text/html": html}, raw=True)
