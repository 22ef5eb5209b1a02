"""Reading and writing files without losing one."""

import errno
import os
import re
import shutil
import time
import zlib
from contextlib import suppress
from pathlib import Path

PathLike = str | os.PathLike[str]

_DRAFT = re.compile(r"\.(everest-[0-9a-f]{8}-)?[0-9a-f]{12}\.tmp")
_LONGEST_WRITE = 600  # Seconds.


def read_at_most(path: PathLike, limit: int) -> bytes:
    """One byte more than `limit` at most, so that a huge file is refused without being read."""
    file = Path(path).expanduser()
    # Closing a file drops this process's locks on it, and SQLite may be in the middle of a commit.
    if os.path.exists(re.sub("(-lock)?$", "-lock", str(file), count=1)):  # noqa: PTH110
        raise OSError(errno.EBUSY, "It belongs to a class that is open", os.fspath(path))
    with file.open("rb") as opened:
        return opened.read(limit + 1)


def write_atomically(path: PathLike, data: bytes) -> None:
    """Whenever the process dies, `path` holds all of its old content or all of the new."""
    target = Path(path).expanduser().resolve()
    try:
        if target.exists() and not (target.is_file() or target.is_dir()):
            raise OSError(errno.EINVAL, "Not an ordinary file")  # A device or a pipe.
        # A rename would replace even a read-only file, so check that we may write to it.
        with suppress(FileNotFoundError):
            os.close(os.open(target, os.O_WRONLY))
        stale = _stale_drafts(target)
        while not _write_draft_and_rename(target, data):
            pass
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    for draft in stale:
        with suppress(OSError):
            draft.unlink()


def _write_draft_and_rename(target: Path, data: bytes) -> bool:
    """False if another process, saving the same file, took our draft for stale and removed it."""
    draft = target.with_name(f"{_draft_prefix(target)}{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, draft)
        try:
            draft.replace(target)
        except FileNotFoundError:
            if draft.exists():
                raise
            return False
        return True
    finally:
        with suppress(OSError):
            draft.unlink()


def _draft_prefix(target: Path) -> str:
    # Use a checksum, since the file's own name may already be as long as the disk allows.
    return f".everest-{zlib.crc32(os.fsencode(target.name)):08x}-"


def _stale_drafts(target: Path) -> list[Path]:
    """What killed processes left in the folder: drafts of this file, and old drafts of any."""
    stale, names = [], []
    with suppress(OSError):
        names = [name for name in os.listdir(target.parent) if _DRAFT.fullmatch(name)]  # noqa: PTH208
    for name in names:
        draft = target.with_name(name)
        with suppress(OSError):
            is_old = time.time() - draft.stat().st_mtime > _LONGEST_WRITE
            # The first release's drafts have a plain random name, so only the content tells.
            is_ours = name.startswith(".everest-") or b'"everest-widget"' in read_at_most(draft, 40)
            if name.startswith(_draft_prefix(target)) or (is_old and is_ours):
                stale.append(draft)
    return stale
