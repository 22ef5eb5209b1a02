"""What a class list's file holds, whichever way it was saved."""

import json
import os
import re
from contextlib import suppress
from reprlib import repr as brief
from typing import IO

from ..._keys import TeacherKey
from ..._storage.files import PathLike, read_at_most
from ..._teacher_error import TeacherError
from .garbled import row_with_swapped_letters
from .rows import EXCEL_ROWS, LARGEST, Row, other_kind
from .sheets import read_sheets

Source = PathLike | IO[bytes] | IO[str]

_LONGEST_LINE = 100_000  # Room for every pupil on one.
_OTHER_KINDS: dict[bytes, TeacherKey] = {
    b"\xd0\xcf\x11\xe0": "list_old_office",
    b"%PDF": "list_pdf",
    b"{\\rtf": "list_rtf",
}


def read_content(source: Source) -> str | dict[str, list[Row]]:
    """The text of a text file, or the rows of each visible sheet of a workbook."""
    data = _read(source)
    if isinstance(data, str):
        return _checked(data)
    if data.startswith(b"PK\x03\x04"):
        return read_sheets(data)
    for start, kind in _OTHER_KINDS.items():
        if data.startswith(start):
            raise other_kind(kind)
    return _text_of(data)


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


def _text_of(data: bytes) -> str:
    # JSON's way to tell the Unicode encodings apart needs no byte order mark.
    encoding = json.detect_encoding(data)
    with suppress(UnicodeDecodeError):
        return _checked(data.decode(encoding))
    if encoding == "utf-8":
        with suppress(UnicodeDecodeError):
            return _western(_checked(data.decode("cp1252")))
    raise other_kind("list_encoding")


def _western(text: str) -> str:
    """Nothing in such a file names its code page, so any cell may be the one that tells."""
    if row := row_with_swapped_letters(text):
        raise TeacherError("list_garbled", row=row)
    return text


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
        if len(line) > _LONGEST_LINE:
            raise TeacherError("list_long_row", row=number)
    return "\n".join(lines)
