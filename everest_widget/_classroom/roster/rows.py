"""The rows of a class list, whichever way it was saved."""

import csv
import io
import json
import os
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import islice
from reprlib import repr as brief
from typing import IO, NamedTuple

from ..._keys import TeacherKey
from ..._storage.files import PathLike, read_at_most
from ..._teacher_error import TeacherError

Source = PathLike | IO[bytes] | IO[str]

LARGEST = 5_000_000
MOST_PUPILS = 2_000
TOP_ROWS = 30  # Room for a title and a header.

_WIDEST = 256
_EXCEL_ROWS = 2**20
_OTHER_KINDS: dict[bytes, TeacherKey] = {
    b"\xd0\xcf\x11\xe0": "list_old_office",
    b"%PDF": "list_pdf",
    b"{\\rtf": "list_rtf",
}
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\xad"))


class Row(NamedTuple):
    line: int  # As an editor or a spreadsheet counts them.
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def read_content(source: Source) -> str | dict[str, list[Row]]:
    """The text of a text file, or the rows of each visible sheet of a workbook."""
    data = _read(source)
    if isinstance(data, str):
        return _checked(data)
    if data.startswith(b"PK\x03\x04"):
        return _sheets(data)
    for start, kind in _OTHER_KINDS.items():
        if data.startswith(start):
            raise _other_kind(kind)
    return _checked(_decoded(data))


def split_text(text: str, separator: str) -> list[Row]:
    return _tidy(_split(text, separator))


def top_of_text(text: str, separator: str) -> list[Row]:
    """The first rows, for trying out a separator. A wrong one may make the rest unreadable."""
    rows: list[Row] = []
    try:
        for line, cells in _split(text[:100_000], separator):
            rows += _tidy([(line, cells)])
            if len(rows) == TOP_ROWS:
                break
    except ValueError:
        pass
    return rows


def _other_kind(key: TeacherKey) -> TeacherError:
    return TeacherError("list_save_as", cause=TeacherError(key))


def _read(source: Source) -> bytes | str:
    data: bytes | str
    if isinstance(source, str) and "\n" in source:
        raise TypeError("Text is taken as a path. To read pasted names, pass io.StringIO(text).")
    if isinstance(source, str | os.PathLike):
        data = read_at_most(source, LARGEST)
    elif hasattr(source, "read"):
        try:
            data = source.read(LARGEST + 1)
        except UnicodeError:
            raise TeacherError("list_not_binary") from None
    else:
        raise TypeError(f"A class list must be a path or an open file, not {brief(type(source))}.")
    if len(data.encode(errors="replace") if isinstance(data, str) else data) > LARGEST:
        raise TeacherError("list_large")
    return data


def _decoded(data: bytes) -> str:
    # JSON's way to tell the Unicode encodings apart needs no byte order mark.
    encoding = json.detect_encoding(data)
    for candidate in (encoding, "cp1252") if encoding == "utf-8" else (encoding,):
        try:
            return data.decode(candidate)
        except UnicodeDecodeError:
            continue
    raise _other_kind("list_encoding")


def _checked(text: str) -> str:
    text = text.lstrip("\ufeff").rstrip("\x1a\0")  # Old programs mark the end of a file.
    if re.search(r"[\0-\x08\x0e-\x1b]", text):
        raise _other_kind("list_not_text")
    if re.match(r'\s*(<(\?xml|!doctype|html|table|meta)|\[?\s*\{\s*"|\[\s*")', text, re.I):
        raise _other_kind("list_markup")
    return re.sub("\r\n|[\r\v\f\x85\u2028\u2029]", "\n", text)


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


def _tidy(lines: Iterable[tuple[int, Iterable[object]]]) -> list[Row]:
    """The rows that hold something, without stray spaces."""
    rows = []
    for line, values in lines:
        if any(values) and any(cells := tuple(map(_text, values))):
            rows.append(Row(line, cells))
            if len(rows) > MOST_PUPILS + 2 * TOP_ROWS:
                raise TeacherError("list_many")
    return rows


def _text(value: object) -> str:
    text = "" if value is None else str(value).translate(_INVISIBLE)
    return unicodedata.normalize("NFC", " ".join(text.split()))


def _sheets(data: bytes) -> dict[str, list[Row]]:
    damaged = _other_kind("list_damaged")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = archive.infolist()
    except (zipfile.BadZipFile, NotImplementedError, UnicodeError):
        raise damaged from None
    # zipfile never unpacks more than a part declares, so the declared sizes can be trusted.
    if sum(part.file_size for part in parts) > LARGEST:
        raise TeacherError("list_large_unpacked")
    if not any(re.fullmatch(r"xl/workbook.*\.xml", part.filename) for part in parts):
        raise _other_kind("list_archive")
    try:
        from openpyxl import load_workbook
    except ImportError:
        raise ImportError("Reading an Excel file needs openpyxl: pip install openpyxl") from None

    sheets = {}
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # About styles and other things that aren't read.
            with closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as book:
                for sheet in book.worksheets:
                    if sheet.sheet_state == "visible":
                        sheet.reset_dimensions()  # Some programs write wrong ones.
                        values = islice(sheet.iter_rows(values_only=True), _EXCEL_ROWS)
                        sheets[sheet.title] = _tidy(enumerate((v[:_WIDEST] for v in values), 1))
    except Exception as error:  # openpyxl passes on whatever its parsers raise.
        raise (error if isinstance(error, TeacherError) else damaged) from None
    return sheets
