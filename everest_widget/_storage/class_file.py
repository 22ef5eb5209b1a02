"""A class's SQLite file: opening it safely, and transactions. Its callers hold one lock."""

import sqlite3
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from .._keys import TeacherKey
from .._teacher_error import ResourceError
from .files import PathLike

VERSION = 1
_APPLICATION_ID = int.from_bytes(b"EVRS", "big")
_BUSY_SECONDS = 0.5
# JupyterLite stores a file only when it is closed, and has no locks.
_IS_IN_BROWSER = sys.platform == "emscripten"
# By SQLite's message, since Python 3.10 gives no error code.
_CAUSES: dict[str, TeacherKey] = {
    "locked": "class_locked",
    "full": "class_full",
    "I/O": "class_disk",
    "readonly": "class_unwritable",
    "unable to open": "class_unwritable",
    "not a database": "class_foreign",
}


class ClassFile:
    """One program at a time has it open for writing. Any may read."""

    def __init__(self, path: PathLike, *, read_only: bool = False) -> None:
        self.path = Path(path).expanduser().resolve()
        with ExitStack() as stack, self.naming_errors():
            is_new = not self.path.exists() or self._is_empty()
            if read_only and is_new:
                raise self.error("class_foreign")
            if not (read_only or _IS_IN_BROWSER):
                stack.enter_context(self._only_writer())
            self._db = self._connect("ro" if read_only else "rwc")
            stack.callback(lambda: self._db.close())
            if is_new:
                self._create()
            self._closing = stack.pop_all()

    def run(self, sql: str, *values: object) -> sqlite3.Cursor:
        return self._db.execute(sql, values)

    def run_many(self, sql: str, rows: Iterable[Sequence[Any]]) -> int:
        """Returns how many rows were changed."""
        return self._db.executemany(sql, rows).rowcount

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of it is on the disk when this ends, or none. One that only reads costs nothing."""
        with self.naming_errors(), self._db:
            yield
        if _IS_IN_BROWSER and self._db.total_changes:
            self._reopen()

    @contextmanager
    def naming_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            causes = (key for text, key in _CAUSES.items() if text in str(error))
            raise self.error(next(causes, "class_damaged")) from error

    def error(self, key: TeacherKey) -> ResourceError:
        return ResourceError(key, file=self.path.name)

    def check_writable(self) -> None:
        with self.naming_errors():
            self.run(f"PRAGMA user_version = {VERSION}")

    def use_log(self, on: bool) -> None:
        """A write-ahead log makes a tap's commit quick. Without one, the class is a single file."""
        # A reader blocks the switch, but either mode is safe.
        with suppress(sqlite3.OperationalError):
            self.run(f"PRAGMA journal_mode = {'WAL' if on else 'DELETE'}").fetchall()

    def checkpoint(self) -> None:
        """Move what the log holds into the file itself, so that a copy of that alone is whole."""
        with suppress(sqlite3.OperationalError):
            self.run("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    def empty_log(self) -> None:
        """It fails while another program reads."""
        with self.naming_errors():
            if self.run("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                raise self.error("class_locked")

    def scrub(self) -> None:
        """Leave no trace of deleted rows, in the file or its log."""
        with self.naming_errors():
            self.run("VACUUM")
        self.empty_log()
        if _IS_IN_BROWSER:
            self._reopen()

    def close(self) -> None:
        self._closing.close()

    def _connect(self, mode: str) -> sqlite3.Connection:
        db = sqlite3.connect(
            f"{self.path.as_uri()}?mode={mode}",
            uri=True,
            timeout=_BUSY_SECONDS,
            isolation_level="IMMEDIATE",
            check_same_thread=False,
        )
        with ExitStack() as unless_it_works:
            unless_it_works.callback(db.close)
            db.execute("PRAGMA synchronous = FULL")
            db.execute("PRAGMA secure_delete = ON")
            unless_it_works.pop_all()
        return db

    def _reopen(self) -> None:
        self._db.close()
        self._db = self._connect("rw")

    def _is_empty(self) -> bool:
        """Whether the file is empty. Raises if it is neither empty nor a class that we can read."""
        # Only a writer can roll back after a crash, but a writer would also merge a log.
        mode = "ro" if Path(f"{self.path}-wal").exists() else "rw"
        with closing(self._connect(mode)) as db:
            application, version, tables = db.execute(
                "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
                " FROM pragma_application_id, pragma_user_version"
            ).fetchone()
            if not (application or version or tables) and self.path.stat().st_size != 1:
                # The size is checked because SQLite also takes a one-byte file for empty.
                return True
            if application != _APPLICATION_ID:
                raise self.error("class_foreign")
            if version > VERSION:
                raise self.error("class_newer")
            if version < 1 or db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise self.error("class_damaged")
        return False

    @contextmanager
    def _only_writer(self) -> Iterator[None]:
        """Lock an empty database beside the file. The system frees the lock even after a crash."""
        path = Path(f"{self.path}-lock")
        with closing(sqlite3.connect(path, timeout=_BUSY_SECONDS, check_same_thread=False)) as lock:
            try:
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                raise (self.error("class_open") if "locked" in str(error) else error) from None
            # The last holder removed this lock file, so another program may lock a new one.
            if not path.exists():
                raise self.error("class_open")
            try:
                yield
            finally:
                if sys.platform == "win32":  # Windows can't remove an open file.
                    lock.close()
                with suppress(OSError):
                    path.unlink()

    def _create(self) -> None:
        schema = Path(__file__).with_name("class_schema.sql").read_text(encoding="utf-8")
        marks = f"PRAGMA application_id = {_APPLICATION_ID}; PRAGMA user_version = {VERSION};"
        self._db.executescript(f"BEGIN IMMEDIATE; {schema} {marks} COMMIT;")
        if _IS_IN_BROWSER:
            self._reopen()
