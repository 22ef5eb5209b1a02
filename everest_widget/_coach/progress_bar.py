"""A progress bar that stays out of sight unless the wait is long."""

import sys
from time import monotonic
from typing import Any

_FIRST_SHOWN = 2.0  # Seconds.
_REDRAWN = 0.2
_WIDTH = 30


class ProgressBar:
    """Counts games: as a widget in a notebook, and on stderr anywhere else."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._done = 0
        self._due = monotonic() + _FIRST_SHOWN
        self._bar: _WidgetBar | _TextBar | None = None

    def advance(self, games: int) -> None:
        self._done += games
        if monotonic() >= self._due:
            self._bar = self._bar or (_WidgetBar() if _in_notebook() else _TextBar())
            self._bar.draw(self._done, self._total)
            self._due = monotonic() + _REDRAWN

    def close(self) -> None:
        if self._bar:
            self._bar.draw(self._done, self._total, last=True)


class _TextBar:
    def draw(self, done: int, total: int, *, last: bool = False) -> None:
        filled = "#" * (_WIDTH * done // total)
        line = f"\r[{filled:{_WIDTH}}] {done:,} of {total:,} games"
        print(line, end="\n" if last else "", file=sys.stderr, flush=True)


class _WidgetBar:
    def __init__(self) -> None:
        from ipywidgets import FloatProgress, HBox, Label

        self._bar, self._label = FloatProgress(max=1), Label()
        _ipython().display.display(HBox([self._bar, self._label]))

    def draw(self, done: int, total: int, *, last: bool = False) -> None:
        self._bar.value, self._label.value = done / total, f"{done:,} of {total:,} games"
        if last:
            self._bar.bar_style = "success" if done == total else "warning"


def _ipython() -> Any:
    """IPython if it is loaded. A script should not pay for importing it."""
    return sys.modules.get("IPython")


def _in_notebook() -> bool:
    return _ipython() is not None and hasattr(_ipython().get_ipython(), "kernel")
