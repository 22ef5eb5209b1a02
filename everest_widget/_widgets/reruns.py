"""Lets an old board show the new one that has taken its place.

A notebook that was saved before its cell ran again still names the old widget, which lives on in
the kernel. Without this, reloading the page would bring back the old game.
"""

from collections import Counter
from pathlib import Path
from weakref import WeakValueDictionary

from IPython.core.getipython import get_ipython

from .._storage.files import PathLike
from .base import Widget

# The board that has each place now. A place is a file, or a cell's first, second, ... board.
_holders: "WeakValueDictionary[object, Reruns]" = WeakValueDictionary()
_boards_shown = Counter[str]()  # How many boards each run of a cell has shown.


class Reruns:
    def __init__(self, widget: Widget, save_to: PathLike | None) -> None:
        self._widget, self._own_run = widget, _running()
        self._place: object = None
        if save_to is not None:
            self._take(Path(save_to).expanduser().resolve())

    def displayed(self) -> None:
        """Only a board that one cell both makes and shows is replaced when that cell runs again."""
        self.show_own()
        if _holders.get(self._place) is self:
            del _holders[self._place]
        if self._own_run and _running() == self._own_run:
            cell, run = self._own_run
            _boards_shown[run] += 1
            self._place = (cell, _boards_shown[run])
            self._take(self._place)

    def show_own(self) -> None:
        self.point_to("")

    def point_to(self, model_id: str) -> None:
        self._widget.set_trait("_newer", model_id)

    def _take(self, place: object) -> None:
        if older := _holders.get(place):
            older.point_to(self._widget.model_id)
        _holders[place] = self


def _running() -> tuple[str, str] | None:
    """The ids of the cell that is running and of this run, if the host gives them."""
    request = getattr(get_ipython(), "parent_header", None) or {}
    cell = request.get("metadata", {}).get("cellId")
    return (cell, request["header"]["msg_id"]) if cell else None
