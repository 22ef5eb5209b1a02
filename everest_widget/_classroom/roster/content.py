"""What a class list's file holds, whichever way it was saved."""

import os
import re
from reprlib import repr as brief
from typing import IO

from ..._keys import TeacherKey
from ..._storage.files import PathLike, read_at_most
from ..._teacher_error import TeacherError
from .layout import rows_of_text
from .rows import LARGEST, Row, other_kind
from .sheets import rows_of_workbook

Source = PathLike | IO[bytes] | IO[str]

_OTHER_KINDS: dict[bytes, TeacherKey] = {
    b"\xd0\xcf\x11\xe0": "list_old_office",
    b"%PDF": "list_pdf",
    b"{\\rtf": "list_rtf",
}
_WESTERN = "Windows-1252"
# With only a few accents to go by, rarer code pages such as the Baltic would win too often.
_DETECTED = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "mac-roman"),
    *(f"cp{page}" for page in range(1250, 1257)),
    *("cp874", "cp932", "cp949", "gb18030", "big5"),
)


def read_source(source: Source) -> bytes | str:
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


def read_rows(
    data: bytes | str, heading: str | None, encoding: str | None
) -> tuple[list[Row], str]:
    """With the encoding that was used, if any."""
    if isinstance(data, str):
        return rows_of_text(_checked(data), heading), ""
    if data.startswith(b"PK\x03\x04"):
        return rows_of_workbook(data, heading), ""
    for start, kind in _OTHER_KINDS.items():
        if data.startswith(start):
            raise other_kind(kind)
    if not (encoding := encoding or _detect(data)):
        raise other_kind("list_not_text")
    # A byte that doesn't fit matters only in a name, where it gets the row its verdict.
    return rows_of_text(_checked(data.decode(encoding, "replace")), heading), encoding


def _detect(data: bytes) -> str | None:
    from chardet import detect_all

    found = detect_all(data, ignore_threshold=True, include_encodings=_DETECTED, max_bytes=LARGEST)
    # One accent among plain names is a near tie, and Western lists are the commonest.
    return max(
        found, key=lambda each: each["confidence"] * (1.1 if each["encoding"] == _WESTERN else 1)
    )["encoding"]


def _checked(text: str) -> str:
    text = text.lstrip("\ufeff").rstrip("\x1a\0")  # Old programs mark the end of a file.
    if re.search(r"[\0-\x08\x0e-\x1b]", text):
        raise other_kind("list_not_text")
    if re.match(r'<(\?xml|!doctype|html|table|meta)|\[?\s*\{\s*"|\[\s*"', text.lstrip(), re.I):
        raise other_kind("list_markup")
    return text
