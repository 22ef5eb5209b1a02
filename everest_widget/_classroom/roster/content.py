"""What a class list's file holds, whichever way it was saved."""

import json
import os
import re
from contextlib import suppress
from reprlib import repr as brief
from typing import IO, NamedTuple

from ..._keys import TeacherKey
from ..._storage.files import PathLike, read_at_most
from ..._teacher_error import TeacherError
from .rows import EXCEL_ROWS, LARGEST, LONGEST_LINE, Rows, other_kind
from .sheets import read_sheets

Source = PathLike | IO[bytes] | IO[str]

_OTHER_KINDS: dict[bytes, TeacherKey] = {
    b"\xd0\xcf\x11\xe0": "list_old_office",
    b"%PDF": "list_pdf",
    b"{\\rtf": "list_rtf",
}


class Text(NamedTuple):
    text: str
    is_guessed: bool = False  # It was not Unicode, and nothing in such a file names its code page.


def read_content(source: Source) -> Text | dict[str, Rows]:
    """The text of a text file, or each visible sheet of a workbook."""
    data = _read(source)
    if isinstance(data, str):
        return Text(_checked(data))
    if data.startswith(b"PK\x03\x04"):
        return read_sheets(data)
    for start, kind in _OTHER_KINDS.items():
        if data.startswith(start):
            raise other_kind(kind)
    return _decoded(data)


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


def _decoded(data: bytes) -> Text:
    # JSON's way to tell the Unicode encodings apart needs no byte order mark.
    encoding = json.detect_encoding(data)
    for candidate in (encoding, "cp1252") if encoding == "utf-8" else (encoding,):
        with suppress(UnicodeDecodeError):
            return Text(_checked(data.decode(candidate)), is_guessed=candidate != encoding)
    raise other_kind("list_encoding")


def _checked(text: str) -> str:
    text = text.lstrip("\ufeff").rstrip("\x1a\0")  # Old programs mark the end of a file.
    if re.search(r"[\0-\x08\x0e-\x1b]", text):
        raise other_kind("list_not_text")
    if re.match(r'<(\?xml|!doctype|html|table|meta)|\[?\s*\{\s*"|\[\s*"', text.lstrip(), re.I):
        raise other_kind("list_markup")
    lines = text.splitlines()
    if len(lines) > EXCEL_ROWS:
        raise TeacherError("list_many_rows")
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise TeacherError("list_long_row", row=number)
    return "\n".join(lines)
