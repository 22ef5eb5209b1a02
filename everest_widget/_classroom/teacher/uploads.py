"""The files that a teacher gives her screen: a class list, and pupils' work from elsewhere."""

import io
from collections import defaultdict
from datetime import datetime, timezone

from ..._keys import ReportKey
from ..._rules.players import name_key
from ..._storage import file_format
from ..._teacher_error import TeacherError
from ..._words import words
from ..classroom import Classroom
from ..imports import Work, likely_pupil, pupil_called, read_upload, store_work, take_back
from ..report.sources import File
from ..roster import rows
from ..roster.class_list import ClassList, class_list_in
from ..roster.columns import UnclearColumn
from ..stored_tries import from_milliseconds, to_milliseconds
from .commands import Upload
from .state import ListView, Unmatched, WorkView

LARGEST_ZIP = 50_000_000
_LONGEST_FILE_NAME = 120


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
            raise TeacherError("upload_broken", file=upload["name"][:_LONGEST_FILE_NAME])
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


class WorkUpload:
    """Work under a name that the class knows is stored at once. The rest waits for the teacher."""

    def __init__(self, classroom: Classroom) -> None:
        self._classroom, self._pieces = classroom, Pieces()
        self.drop()

    def drop(self) -> None:
        self._has_any, self._tries = False, 0
        self._pupils: set[int] = set()
        self._skipped: list[tuple[str, ReportKey]] = []
        self._unmatched: dict[str, list[Work]] = {}

    def receive(self, upload: Upload, piece: bytes) -> bool:
        """False if the rest of the file is not wanted."""
        name, self._has_any = upload["name"], True
        is_zip = name.lower().endswith(".zip")
        if upload["size"] > (LARGEST_ZIP if is_zip else file_format.LARGEST):
            self._skipped.append((name, "upload_large" if is_zip else "file_large"))
            return False
        if (data := self._pieces.add(upload, piece)) is not None:
            now = to_milliseconds(datetime.now(timezone.utc))
            saved = from_milliseconds(upload["saved"] if 0 < upload["saved"] < now else now)
            self._match(read_upload(File(name, lambda: data, saved), self._skipped))
        return True

    def assign(self, name: str, pupil_id: int, language: str) -> None:
        """Give the work under `name` to a pupil. A `pupil_id` of 0 adds a pupil with that name."""
        if not (works := self._unmatched.get(name_key(name))):
            raise TeacherError("not_possible")
        if not pupil_id:
            with self._classroom.changing():
                (pupil_id,) = self._classroom.pupils.add([name], language)
        self._store(works, pupil_id, is_chosen=True)
        self._unmatched = {key: rest for key, rest in self._unmatched.items() if rest is not works}

    def view(self, language: str) -> WorkView | None:
        if not self._has_any:
            return None
        say = words(language, "report")
        return {
            "tries": self._tries,
            "pupils": len(self._pupils),
            "skipped": [
                say[why].format(file=name[-_LONGEST_FILE_NAME:]) for name, why in self._skipped
            ],
            "unmatched": list(map(self._unmatched_view, self._unmatched.values())),
        }

    def _unmatched_view(self, works: list[Work]) -> Unmatched:
        name = works[0].name
        likely = likely_pupil(name, self._classroom.pupils)
        tries = sum(each.player == name_key(name) for work in works for each in work.hand_in.tries)
        return {"name": name, "tries": tries, "likely": likely.id if likely else 0}

    def _match(self, works: list[Work]) -> None:
        by_name: dict[str, list[Work]] = defaultdict(list)
        for work in works:
            by_name[name_key(work.name)].append(work)
        for key, theirs in by_name.items():
            if pupil := pupil_called(theirs[0].name, self._classroom.pupils):
                self._store(theirs, pupil.id)
            elif any(each.player == key for work in theirs for each in work.hand_in.tries):
                # A new dict, since the clock's thread may be reading the old one.
                self._unmatched = self._unmatched | {key: self._unmatched.get(key, []) + theirs}

    def _store(self, works: list[Work], pupil_id: int, *, is_chosen: bool = False) -> None:
        with self._classroom.changing():
            pupil = self._classroom.pupils[pupil_id]
            for work in works if is_chosen else ():
                take_back(self._classroom.file, work, pupil)
            count = sum(store_work(self._classroom.file, work, pupil) for work in works)
        self._tries += count
        self._pupils |= {pupil_id} if count else set()
