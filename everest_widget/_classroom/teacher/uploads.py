"""A file that comes from the teacher's screen in pieces, and the class list in one."""

import io

from ..._teacher_error import TeacherError
from ..classroom import Classroom
from ..roster import rows
from ..roster.class_list import ClassList, class_list_in
from ..roster.columns import UnclearColumn
from .commands import Upload
from .state import ListView

LONGEST_FILE_NAME = 120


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
    """Only the names are kept, and the list itself just until a column is chosen."""

    def __init__(self) -> None:
        self._pieces = Pieces()
        self._number = 0
        self.drop()

    def drop(self) -> None:
        self._data = b""
        self._list = ClassList(())
        self._columns: dict[int, str] = {}

    def receive(self, upload: Upload, piece: bytes) -> None:
        self.drop()
        if upload["size"] > rows.LARGEST:
            raise TeacherError("list_unread", cause=TeacherError("list_large"))
        if (data := self._pieces.add(upload, piece)) is not None:
            self._read(data, None)

    def choose_column(self, column: int) -> None:
        if column not in self._columns:
            raise TeacherError("not_possible")
        self._read(self._data, column)

    def view(self, classroom: Classroom) -> ListView | None:
        if not (self._list.names or self._columns):
            return None
        known = {name: bool(classroom.pupils.named(name)) for name in self._list.names}
        return {
            "number": self._number,
            "names": [name for name in known if not known[name]],
            "known": [name for name in known if known[name]],
            "left_out": self._list.left_out,
            "is_guessed": self._list.is_guessed,
            "columns": list(self._columns.items()),
        }

    def _read(self, data: bytes, column: int | None) -> None:
        try:
            found = class_list_in(io.BytesIO(data), column)
        except UnclearColumn as error:
            self._data, self._columns = data, error.columns
        except TeacherError as error:
            raise TeacherError("list_unread", cause=error) from None
        except ImportError:
            raise TeacherError("needs_openpyxl") from None
        else:
            self.drop()
            self._list, self._number = found, self._number + 1
