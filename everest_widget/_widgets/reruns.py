"""Lets an old board show the new one that has taken its place.

A notebook that was saved before its cell ran again still names the old widget, which lives on in
the kernel. Without this, reloading the page would bring back the old game.
"""

from collections import Counter, defaultdict
from typing import Any
from weakref import WeakSet

from IPython.core.getipython import get_ipython

from .base import Widget

# A place is a cell, a class of widget, and which one of that class it is in a run of the cell.
_by_place: "defaultdict[str, WeakSet[Widget]]" = defaultdict(WeakSet)
_made_in_run = Counter[tuple[str, type]]()


def this_place(kind: type) -> str | None:
    """Counts one more widget of this class in the cell that is running, and names its place."""
    request: Any = getattr(get_ipython(), "parent_header", None) or {}
    if not (cell := request.get("metadata", {}).get("cellId")):
        return None
    run = request["header"]["msg_id"]
    if any(earlier != run for earlier, _ in _made_in_run):
        _made_in_run.clear()
    _made_in_run[run, kind] += 1
    return f"{cell} {kind.__name__} {_made_in_run[run, kind]}"


def take_place(widget: Widget, kind: type) -> None:
    """Point `_newer` to this widget, in those that earlier runs of its cell made in its place."""
    if place := this_place(kind):
        for older in _by_place[place]:
            older.set_trait("_newer", widget.model_id)
        _by_place[place].add(widget)
