"""Reading and writing files without losing one."""

import errno
import os
import shutil
from contextlib import suppress
from pathlib import Path

PathLike = str | os.PathLike[str]


def read_at_most(path: PathLike, limit: int) -> bytes:
    """One byte more than `limit` at most, so that a huge file is refused without being read."""
    with Path(path).expanduser().open("rb") as file:
        return file.read(limit + 1)


def write_atomically(path: PathLike, data: bytes) -> None:
    """Whenever the process dies, `path` holds all of its old content or all of the new."""
    target = Path(path).expanduser().resolve()
    draft = target.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        if target.exists() and not (target.is_file() or target.is_dir()):
            raise OSError(errno.EINVAL, "Not an ordinary file")  # A device or a pipe.
        # A rename needs no leave from the file that it replaces, so ask first.
        with suppress(FileNotFoundError):
            os.close(os.open(target, os.O_WRONLY))
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()
