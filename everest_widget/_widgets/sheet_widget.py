"""A sheet, as a widget of its own."""

import logging
from collections.abc import Callable, Sequence
from typing import Any, Literal, TypedDict

import traitlets

from .._html import sheet_html
from .._rules.sheet import ROWS, Row, Sheet, check_sheet
from .._shapes import well_formed
from .base import WidgetWithPicture, static
from .traits import SHEET_AS_JSON, as_setting_error, english

_logger = logging.getLogger("everest_widget")


class _Tap(TypedDict):
    number: int
    row: Literal[0, 1]


class SheetWidget(WidgetWithPicture):
    """The board's sheet. It reports taps, and changes only when `sheet` is set:

    SheetWidget(Sheet.with_open([3, 7, 12]))
    """

    _esm, _css = static("sheet.js"), static("sheet.css")

    # The plain trait type, which passes None on to the validator.
    sheet: Any = traitlets.TraitType(help="The `Sheet` to show. None gives a fresh one.").tag(
        sync=True, **SHEET_AS_JSON
    )

    _words = english("open_numbers", "box_top", "box_bottom", "box_crossed", "failed")

    def __init__(self, sheet: Sheet | None = None, **kwargs: Any) -> None:
        self.sheet = sheet
        super().__init__(**kwargs)
        self._tap_callbacks: list[Callable[[int, Row], object]] = []
        self.on_msg(self._receive)

    def __repr__(self) -> str:
        return f"SheetWidget({self.sheet!r})"

    def on_tap(self, callback: Callable[[int, Row], object]) -> None:
        """Call `callback(number, row)` at each tap on a box. `row` is "top" or "bottom"."""
        if not callable(callback):
            raise TypeError(f"on_tap takes a function of a number and a row, not {callback!r}.")
        self._tap_callbacks.append(callback)

    @traitlets.validate("sheet")
    def _check_sheet(self, proposal: Any) -> Sheet:
        with as_setting_error():
            return check_sheet(proposal.value)

    def _receive(self, _: object, tap: Any, buffers: Sequence[memoryview]) -> None:
        if not well_formed(tap, _Tap):
            return
        for callback in tuple(self._tap_callbacks):
            try:
                callback(tap["number"], ROWS[tap["row"]])
            except Exception as error:  # No cell is running that could show it.
                _logger.exception("Error while handling a click")
                self.send({"error": f"{type(error).__name__}: {error}"[:200]})

    def _picture(self) -> str:
        return sheet_html(self.sheet)
