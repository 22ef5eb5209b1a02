"""A file that comes from the teacher's screen in pieces, and the class list in one."""

from ..._keys import TeacherKey
from ..._rules.players import name_key
from ..._teacher_error import TeacherError
from ..classroom import Classroom
from ..roster import rows
from ..roster.verdicts import DOUBTS, Reading, judge
from .commands import Upload
from .state import ListRow, ListView

LONGEST_FILE_NAME = 120

_MAY_BE_NEW = (*DOUBTS, "row_maybe_known")
# As chardet spells them.
_ENCODINGS: dict[str, TeacherKey] = {
    "utf-8": "letters_unicode",
    "Windows-1252": "letters_western",
    "MacRoman": "letters_western",
    "cp850": "letters_western",
    "Windows-1250": "letters_central",
    "Windows-1257": "letters_baltic",
    "Windows-1254": "letters_turkish",
    "Windows-1251": "letters_cyrillic",
    "Windows-1256": "letters_arabic",
}


class Pieces:
    """Puts one file at a time together."""

    def __init__(self) -> None:
        self._data, self._file = bytearray(), ("", 0)

    def add(self, upload: Upload, piece: bytes) -> bytes | None:
        """The whole file, once this was its last piece."""
        if upload["offset"] == 0:
            self._data, self._file = bytearray(), (upload["name"], upload["size"])
        fits = (upload["name"], upload["size"]) == self._file and upload["offset"] == len(
            self._data
        )
        if not fits or len(self._data) + len(piece) > upload["size"]:
            raise TeacherError("upload_broken", file=upload["name"][:LONGEST_FILE_NAME])
        self._data += piece
        if len(self._data) < upload["size"]:
            return None
        whole, self._data, self._file = bytes(self._data), bytearray(), ("", 0)
        return whole


class ListUpload:
    """The list stays in memory while she checks it, so that it can be read in another way."""

    def __init__(self) -> None:
        self._pieces = Pieces()
        self._number = 0
        self.drop()

    def drop(self) -> None:
        self._number += 1
        self._data = b""
        self._reading: Reading | None = None
        self._column: int | None = None
        self._encoding: str | None = None
        self._encodings: dict[str, TeacherKey] = {}

    def receive(self, upload: Upload, piece: bytes) -> None:
        self.drop()
        if upload["size"] > rows.LARGEST:
            raise TeacherError("list_unread", cause=TeacherError("list_large"))
        if (data := self._pieces.add(upload, piece)) is not None:
            detected = self._read(data, None, None).encoding
            if detected and not data.isascii():
                self._encodings = {
                    **_ENCODINGS,
                    detected: _ENCODINGS.get(detected, "letters_other"),
                }

    def choose_column(self, column: int) -> None:
        if not self._reading or column not in self._reading.columns:
            raise TeacherError("not_possible")
        self._read(self._data, column, self._encoding)

    def choose_encoding(self, encoding: str) -> None:
        if not self._reading or encoding not in self._encodings:
            raise TeacherError("not_possible")
        column = self._reading.column
        if not self._read(self._data, self._column, encoding).column and column:
            self._read(self._data, column, encoding)  # Its heading is garbled in this encoding.

    def view(self, classroom: Classroom) -> ListView | None:
        if not (reading := self._reading):
            return None
        pupils, by_reason = classroom.pupils, dict[TeacherKey | None, list[ListRow]]()
        # A second Emma in the list makes the first one "Emma H.", whom the class has as "Emma".
        listed = set(map(name_key, reading.names))
        others = {name_key(pupil.name) for pupil in pupils} - listed
        first_names = {name.split()[0] for name in others}
        for number, (line, name, reason, is_namesake) in enumerate(reading.verdicts):
            if not reason and pupils.named(name):
                reason = "row_known"
            elif not reason and (
                name_key(name).split()[0] in others or name_key(name) in first_names
            ):
                reason = "row_maybe_known"
            note: TeacherKey | None = "row_namesake" if is_namesake else None
            row: ListRow = {"id": number, "line": line, "name": name, "note": note}
            by_reason.setdefault(reason, []).append(row)
        left_out = [(reason, group) for reason, group in by_reason.items() if reason]
        return {
            "number": self._number,
            "names": by_reason.get(None, []),
            # Those that may be pupils come first.
            "left_out": sorted(left_out, key=lambda group: group[0] not in _MAY_BE_NEW),
            "column": reading.column,
            "columns": list(reading.columns.items()),
            "encoding": reading.encoding,
            "encodings": list(self._encodings.items()),
            "is_guessed": reading.is_in_a_code_page and not self._encoding,
        }

    def _read(self, data: bytes, column: int | None, encoding: str | None) -> Reading:
        try:
            self._reading = judge(data, column, encoding)
        except TeacherError as error:
            raise TeacherError("list_unread", cause=error) from None
        except ImportError:
            raise TeacherError("needs_openpyxl") from None
        self._data, self._column, self._encoding = data, column, encoding
        return self._reading
