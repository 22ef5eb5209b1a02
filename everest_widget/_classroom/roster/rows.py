"""The rows of a class list, and how text is split into them."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..._keys import TeacherKey
from ..._teacher_error import TeacherError

LARGEST = 5_000_000
MOST_PUPILS = 2_000
LONGEST_LINE = 100_000  # Room for every pupil's name on one line.
EXCEL_ROWS = 2**20
TOP_ROWS = 30  # Room for a title and a header.

_MOST_ROWS = 5 * MOST_PUPILS  # Adults and guardians have rows too.
_WIDEST = 256
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\xad"))


class Row(NamedTuple):
    line: int  # As an editor or a spreadsheet counts them.
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Rows(NamedTuple):
    visible: list[Row]
    hidden: int = 0  # The number of hidden rows that aren't empty.


def other_kind(key: TeacherKey) -> TeacherError:
    return TeacherError("list_save_as", cause=TeacherError(key))


def split_text(text: str, separator: str) -> list[Row]:
    return tidy(_split(text, separator))


def top_of_text(text: str, separator: str) -> list[Row]:
    """The first rows, for trying out a separator. A wrong one may make the rest unreadable."""
    rows: list[Row] = []
    try:
        for line, cells in _split(text[:LONGEST_LINE], separator):
            rows += tidy([(line, cells)])
            if len(rows) == TOP_ROWS:
                break
    except ValueError:
        pass
    return rows


def _split(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    # A quote that is never closed would swallow the pupils below it, and this last line too.
    lines = io.StringIO(f"{text}\n\x01")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if cells == ["\x01"]:
                return
            if cells and cells[-1].endswith("\x01"):
                raise TeacherError("list_open_quote", row=line)
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise TeacherError("list_long_row", row=line) from None


def tidy(lines: Iterable[tuple[int, Sequence[object]]]) -> list[Row]:
    """The rows that hold something, without stray spaces."""
    rows = []
    for line, values in lines:
        if any(values) and any(cells := tuple(map(_text, values[:_WIDEST]))):
            rows.append(Row(line, cells))
            if len(rows) > _MOST_ROWS:
                raise TeacherError("list_many")
    return rows


def _text(value: object) -> str:
    text = "" if value is None else str(value).translate(_INVISIBLE)
    return unicodedata.normalize("NFC", " ".join(text.split()))
