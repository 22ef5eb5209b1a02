"""What stops a command, told in one line."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class CommandError(Exception):
    """Names the cause and says what to do. It is printed without a traceback."""


@contextmanager
def writing_to(folder: Path, advice: str = "Choose another folder.") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CommandError(
            f"Can't write to {folder} ({error.strerror or error}). {advice}"
        ) from error
