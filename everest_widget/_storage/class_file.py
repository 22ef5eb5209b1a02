"""A class's SQLite file: opening it safely, and transactions. Its callers hold one lock."""

import sqlite3
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

from .._keys import TeacherKey
from .._teacher_error import ResourceError, TeacherError
from .class_versions import APPLICATION_ID, VERSION, create, from_version_1
from .files import PathLike
from .sqlite_files import connect, drop_log, has_log, mended, snapshot

# JupyterLite stores a file only when it is closed, and has no locks.
IS_IN_BROWSER = sys.platform == "emscripten"
# By SQLite's message, since Python 3.10 gives no error code.
_CAUSES: dict[str, TeacherKey] = {
    "locked": "class_locked",
    "full": "class_full",
    "I/O": "class_disk",
    "readonly": "class_unwritable",
    "unable to open": "class_unwritable",
    "not a database": "class_foreign",
    "malformed": "class_damaged",
    "no such": "class_damaged",
}


class Database:
    """A class's tables. One that is not a `ClassFile` is temporary."""

    def __init__(self, db: sqlite3.Connection, name: str) -> None:
        self._db, self.name = db, name

    def run(self, sql: str, *values: object) -> sqlite3.Cursor:
        return self._db.execute(sql, values)

    def run_many(self, sql: str, rows: Iterable[Sequence[Any]]) -> int:
        """Returns how many rows were changed."""
        return self._db.executemany(sql, rows).rowcount

    def upgrade(self) -> None:
        """Begin a transaction, if the database is empty or old, and give it today's schema."""
        if (version := version_of(self._db, self.name)) < VERSION:
            self.run("BEGIN IMMEDIATE")
            (from_version_1 if version else create)(self._db)

    def close(self) -> None:
        self._db.close()


def temporary_class(copy_of: Path | None = None) -> Database:
    name = copy_of.name if copy_of else ""
    with naming_errors(name):
        database = Database(snapshot(copy_of) if copy_of else connect(None, ""), name)
        if copy_of and not database.run("PRAGMA application_id").fetchone()[0]:
            raise ResourceError("class_foreign", file=name)
        database.upgrade()
    return database


class ClassFile(Database):
    """One program at a time has it open. The file alone is whole, except during a commit."""

    has_written = False
    _data_version: int

    def __init__(self, path: PathLike) -> None:
        self.path = Path(path).expanduser().resolve()
        self.name = name = self.path.name
        with ExitStack() as stack, naming_errors(name):
            if not self.path.parent.is_dir():
                raise ResourceError("class_unwritable", file=name)
            if not IS_IN_BROWSER:
                stack.enter_context(_only_writer(self.path))
            if self.path.exists() and has_log(self.path):
                # Look at a copy first, since opening the file applies the log to it.
                with mended(self.path) as (db, is_own_log):
                    version_of(db, name)
                if not is_own_log:
                    drop_log(self.path)
            elif self.path.exists() and self.path.stat().st_size == 1:
                raise ResourceError("class_foreign", file=name)  # SQLite would take it for empty.
            self._open()
            self._closing = stack.pop_all()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of it is on the disk when this ends, or none. One that only reads costs nothing."""
        with naming_errors(self.name), self._db:
            yield
            is_writing = self._db.in_transaction  # New tables are no `total_changes`.
        self.has_written |= bool(self._db.total_changes)
        if IS_IN_BROWSER and (is_writing or self._db.total_changes):
            self._reopen()

    def use_journal(self) -> None:
        """Version 1 left a running lesson in write-ahead mode, where the file alone isn't whole."""
        with naming_errors(self.name):
            self.run("PRAGMA journal_mode = DELETE").fetchall()
            self._data_version = self._read_data_version()

    def check_writable(self) -> None:
        with naming_errors(self.name):
            self.run(f"PRAGMA user_version = {VERSION}")

    def was_changed_by_another(self) -> bool:
        """Since the last time that this was asked."""
        with naming_errors(self.name):
            before, self._data_version = self._data_version, self._read_data_version()
        return before != self._data_version

    def put_back(self) -> TeacherError | None:
        """If another program has replaced or moved the file, write ours anew, and say so.

        The file that we have open still holds everything. One that took its place is kept beside
        it, unless it holds nothing more.
        """
        if IS_IN_BROWSER or _identity(self.path) == self._identity:
            return None
        draft, news = Path(f"{self.path}-draft"), TeacherError("class_replaced", file=self.name)
        with naming_errors(self.name):
            draft.unlink(missing_ok=True)
            with closing(connect(draft, "rwc")) as copy:
                self._db.backup(copy)
            if self.path.exists() and not self._holds_all_of(self.path):
                names = (self.path.with_stem(f"{self.path.stem} (other {n})") for n in count(1))
                other = self.path.rename(next(name for name in names if not name.exists()))
                news = TeacherError("class_replaced_kept", file=self.name, other=other.name)
            draft.replace(self.path)
            self._reopen()
        return news

    def scrub(self) -> None:
        """Leave no trace of deleted rows."""
        with naming_errors(self.name):
            self.run("VACUUM")
        if IS_IN_BROWSER:
            self._reopen()

    def close(self) -> None:
        self._db.close()
        self._closing.close()

    def _open(self) -> None:
        self._db = connect(self.path, "rwc")
        try:
            self.run("PRAGMA synchronous = EXTRA")  # A commit also outlasts a power cut.
            self._identity, self._data_version = _identity(self.path), self._read_data_version()
        except BaseException:
            self._db.close()
            raise

    def _reopen(self) -> None:
        self._db.close()
        self._open()

    def _read_data_version(self) -> int:
        return int(self.run("PRAGMA data_version").fetchone()[0])

    def _holds_all_of(self, other: Path) -> bool:
        with suppress(sqlite3.DatabaseError), closing(connect(other, "ro")) as theirs:
            return all(
                set(theirs.execute(sql)) <= set(self.run(sql))
                for sql in ("SELECT * FROM pupils", "SELECT id FROM tries")
            )
        return False


def version_of(db: sqlite3.Connection, name: str) -> int:
    """0 for an empty database. Raises if it is neither that nor a class that we can read."""
    application, version, tables = db.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if not (application or version or tables):
        return 0
    if application != APPLICATION_ID:
        raise ResourceError("class_foreign", file=name)
    if version > VERSION:
        raise ResourceError("class_newer", file=name)
    if version < 1 or db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise ResourceError("class_damaged", file=name)
    return int(version)


@contextmanager
def naming_errors(name: str) -> Iterator[None]:
    try:
        yield
    except ResourceError:
        raise
    except (sqlite3.DatabaseError, OSError) as error:
        keys = [key for text, key in _CAUSES.items() if text in str(error)]
        cause = getattr(error, "strerror", None) or error
        raise ResourceError(
            keys[0] if keys else "class_unusable", file=name, cause=cause
        ) from error


@contextmanager
def _only_writer(path: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout  # A browser's Python has none.

    lock_file = Path(f"{path}-lock")
    if lock_file.exists() and _is_locked_by_version_1(lock_file):
        raise ResourceError("class_open", file=path.name)
    lock = FileLock(lock_file, timeout=0.5, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise ResourceError("class_open", file=path.name) from None
    try:
        yield
    finally:
        with suppress(OSError):  # On Windows, releasing removes it.
            lock_file.unlink()
        lock.release()


def _is_locked_by_version_1(lock_file: Path) -> bool:
    """It had SQLite lock the same file. An upgrade would stop its lesson."""
    try:
        with closing(connect(lock_file, "ro", 0)) as db:
            db.execute("SELECT count(*) FROM sqlite_master")
    except sqlite3.DatabaseError as error:
        return "locked" in str(error)
    return False


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
