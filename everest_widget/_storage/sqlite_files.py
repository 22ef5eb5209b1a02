"""Opening an SQLite file that people copy, sync and put back from a backup."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from urllib.parse import quote

_LOGS = ("-journal", "-wal")  # A kill may leave one. Only version 1 had the second.
_READER_SECONDS = 10  # How long a reader waits for a gap between a lesson's taps.


def connect(path: PurePath | None, mode: str, seconds: float = 0.5) -> sqlite3.Connection:
    """With no `path`, a temporary database that SQLite deletes."""
    db = sqlite3.connect(
        f"{uri_of(path)}?mode={mode}" if path else "",
        uri=True,
        timeout=seconds,
        isolation_level="IMMEDIATE",
        check_same_thread=False,
    )
    db.execute("PRAGMA secure_delete = ON")
    return db


def uri_of(path: PurePath) -> str:
    """Not `as_uri`, which makes a network path's server the URI's host. SQLite refuses that."""
    text = path.as_posix()
    return f"file://{'' if text.startswith('/') else '/'}{quote(text, errors='surrogateescape')}"


def has_log(path: Path) -> bool:
    return any(Path(f"{path}{log}").exists() for log in _LOGS)


def snapshot(path: Path) -> sqlite3.Connection:
    """A temporary copy. Nothing is written to the file, or beside it."""
    copy = connect(None, "")
    if not Path(f"{path}-wal").exists():
        # It fails if the file needs mending after a kill, since that is writing.
        with (
            suppress(sqlite3.OperationalError),
            closing(connect(path, "ro", _READER_SECONDS)) as db,
        ):
            db.execute("BEGIN").execute("SELECT count(*) FROM sqlite_master")
            db.backup(copy)
            return copy
    with mended(path) as (db, _):
        db.backup(copy)
    return copy


@contextmanager
def mended(path: Path) -> Iterator[tuple[sqlite3.Connection, bool]]:
    """A copy of the file as SQLite would mend it, and whether the log beside it is its own.

    A log may be another's, if a backup was put back after a kill. It would then damage the file.
    """
    with TemporaryDirectory() as folder:
        both, alone = Path(folder, "both"), Path(folder, "alone")
        for log in ("", *_LOGS):
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{path}{log}", f"{both}{log}")
        is_own = _fits_its_log(both)
        if not is_own:
            shutil.copyfile(path, alone)
        with closing(connect(both if is_own else alone, "rw")) as db:
            yield db, is_own


def drop_log(path: Path) -> None:
    for log in (*_LOGS, "-shm"):
        Path(f"{path}{log}").unlink(missing_ok=True)


def _fits_its_log(path: Path) -> bool:
    has_wal, (uses_wal, commits) = Path(f"{path}-wal").exists(), _header(path)
    try:
        with closing(connect(path, "rw")) as db:
            is_sound = db.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
    except sqlite3.DatabaseError:
        return False
    # A file's own journal takes back one commit at most.
    return is_sound and (uses_wal if has_wal else commits - _header(path)[1] in (0, 1))


def _header(path: Path) -> tuple[bool, int]:
    """Whether the file is in write-ahead mode, and its count of commits."""
    with path.open("rb") as file:
        header = file.read(28)
    return header[18:19] == b"\2", int.from_bytes(header[24:], "big")
