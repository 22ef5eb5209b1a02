"""Bringing pupils' files into the class, a step at a time so that the screen can show how far."""

import io
import time
from collections import Counter, deque
from collections.abc import Iterator
from functools import partial

from ..._keys import TeacherKey
from ..._rules.players import LONGEST_NAME
from ..._rules.tries import from_milliseconds
from ..._storage import file_format
from ..._teacher_error import TeacherError
from ..._words import words
from ..classroom import Classroom
from ..hand_ins.hand_ins import HandIns
from ..hand_ins.matching import copy_work, count_tries, holders, likely_pupil, pupil_called
from ..hand_ins.namesakes import Part, Who
from ..hand_ins.sources import File, Unusable, in_zip
from ..tries import now
from .commands import Upload
from .state import Unmatched, WorkView
from .uploads import LONGEST_FILE_NAME, Pieces

LARGEST_ZIP = 50_000_000
_STEP_SECONDS = 0.3
_PARTS_AT_ONCE = 20  # A lesson's taps wait while they are stored.
_KIND: TeacherKey = "undo_bring_in"


class WorkUpload:
    """Work under a name that the class knows is stored unasked. The rest waits for the teacher,
    and so does work whose storing she has undone.
    """

    def __init__(self, classroom: Classroom) -> None:
        self._classroom, self._pieces, self._hand_ins = classroom, Pieces(), HandIns()
        self._unread: deque[File] = deque()
        self._files = 0
        self._new: set[Part] = set()  # Read, and not yet matched.
        self._to_store: deque[tuple[list[Part], int]] = deque()  # With the pupil.
        self.change = 0  # Of the work that is stored unasked.
        self._stored: dict[Part, int | None] = {}  # By which change. 0: nothing was new.
        self._counts: list[tuple[int, int, int]] = []  # A change, a pupil, and the new tries.
        self._pupils: dict[Who, list[Part]] = {}
        self._tries: dict[Who, int] = {}
        self._holders: dict[Who, Counter[int | None]] = {}

    @property
    def _is_done(self) -> bool:
        return not (self._unread or self._new or self._to_store)

    def close(self) -> None:
        self._hand_ins.close()

    def receive(self, upload: Upload, piece: bytes) -> bool:
        """False if the rest of the file is not wanted."""
        if self._is_done and self._pupils:
            self._counts = []  # The summary is of the newest files.
        name, is_zip = upload["name"], upload["name"].lower().endswith(".zip")
        if upload["size"] > (LARGEST_ZIP if is_zip else file_format.LARGEST):
            self._hand_ins.skipped.append((name, "upload_large" if is_zip else "file_large"))
            return False
        if (data := self._pieces.add(upload, piece)) is not None:
            saved = from_milliseconds(upload["saved"] if 0 < upload["saved"] < now() else now())
            try:
                zipped = in_zip(io.BytesIO(data), f"{name}/") if is_zip else None
            except Unusable as error:
                self._hand_ins.skipped.append((name, error.key))
            else:
                files = [File(name, partial(bytes, data), saved)] if zipped is None else zipped
                self._unread += files
                self._files += len(files)
        return True

    def go_on(self) -> None:
        deadline = time.monotonic() + _STEP_SECONDS
        for _ in self._steps():
            if time.monotonic() > deadline:
                break

    def assign(self, label: str, pupil: int, language: str) -> None:
        """Give the work under `label` to a pupil. A `pupil` of 0 adds one with that name."""
        with self._classroom.changing():
            pupils, source = self._classroom.pupils, self._hand_ins.tries
            who = next((who for who in self._unmatched() if str(who) == label), None)
            if not who or (pupil and pupil not in pupils):
                raise TeacherError("not_possible")
            parts = self._unmatched()[who]
            if pupil:
                change = pupils.changes.add(_KIND)
            else:
                name = str(who) if who.place and len(str(who)) <= LONGEST_NAME else who.name
                (pupil,) = pupils.add([name], language, _KIND)
                change = max(pupils.changes.kinds)
            count = copy_work(source, parts, pupils.tries, pupil, change)
        self._note(parts, change, pupil, count)

    def view(self, language: str) -> WorkView:
        say, undone = words(language, "report"), self._classroom.pupils.changes.undone
        counts = [(pupil, count) for change, pupil, count in self._counts if change not in undone]
        skipped = [(name[-LONGEST_FILE_NAME:], why) for name, why in self._hand_ins.skipped]
        return {
            "files": self._files,
            "read": self._files - len(self._unread),
            "is_done": self._is_done,
            "tries": sum(count for _, count in counts),
            "pupils": len({pupil for pupil, count in counts if count}),
            "skipped": [say[why].format(file=name) for name, why in dict.fromkeys(skipped)],
            "unmatched": list(map(self._question, self._unmatched())) if self._is_done else [],
        }

    def _steps(self) -> Iterator[None]:
        while self._unread:
            self._new.update(self._hand_ins.add(self._unread[0]))
            self._unread.popleft()
            yield
        if self._new:
            self._match()
        while self._to_store:
            self._store(*self._to_store[0])
            self._to_store.popleft()
            yield

    def _match(self) -> None:
        pupils = self._hand_ins.pupils()
        tries = {who: count_tries(self._hand_ins.tries, parts) for who, parts in pupils.items()}
        with self._classroom.lock:  # The clock's thread reads these.
            self._tries = tries
            for who, parts in pupils.items():
                pupil = None if who.place else pupil_called(who.name, self._classroom.pupils)
                new = [part for part in parts if part in self._new]
                if pupil:
                    starts = range(0, len(new), _PARTS_AT_ONCE)
                    self._to_store += ((new[at : at + _PARTS_AT_ONCE], pupil.id) for at in starts)
                elif new:
                    held = holders(self._hand_ins.tries, new, self._classroom.pupils.tries)
                    self._holders[who] = held
                    if held[None]:
                        self._stored |= dict.fromkeys(new)
                    else:  # She has said before whose it is.
                        self._stored = dict.fromkeys(new, 0) | self._stored
            self._pupils, self._new, self.change = pupils, set(), 0

    def _store(self, parts: list[Part], pupil: int) -> None:
        with self._classroom.changing():
            pupils = self._classroom.pupils
            if pupil not in pupils:
                return
            is_first = self.change not in pupils.changes.kinds
            change = pupils.changes.add(_KIND) if is_first else self.change
            count = copy_work(self._hand_ins.tries, parts, pupils.tries, pupil, change)
            if is_first and not count:  # There would be nothing to undo.
                pupils.changes.drop(change)
                change = 0
        self.change = change
        self._note(parts, change if count else 0, pupil, count)

    def _note(self, parts: list[Part], change: int, pupil: int, count: int) -> None:
        for part in parts:  # Work that comes again stays with the change that stored it.
            self._stored[part] = change or self._live_change(part)
        self._counts.append((change, pupil, count))

    def _live_change(self, part: Part) -> int:
        change = self._stored.get(part) or 0
        return 0 if change in self._classroom.pupils.changes.undone else change

    def _unmatched(self) -> dict[Who, list[Part]]:
        undone = {None, *self._classroom.pupils.changes.undone}
        waiting = {
            who: [part for part in parts if self._stored.get(part) in undone]
            for who, parts in self._pupils.items()
        }
        return {who: parts for who, parts in waiting.items() if parts and self._tries[who]}

    def _question(self, who: Who) -> Unmatched:
        pupils = self._classroom.pupils
        held = self._holders.get(who, Counter())
        likely = likely_pupil(who.place or who.name, pupils)
        known = next((each for each in held if each in pupils), likely.id if likely else 0)
        return {"name": str(who), "tries": self._tries[who], "likely": known or 0}
