"""The files in a folder or a zip of one."""

import os
import zipfile
import zlib
from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial
from pathlib import Path, PurePosixPath
from typing import BinaryIO, NamedTuple

from ..._keys import ReportKey
from ..._storage.file_format import LARGEST
from ..._storage.files import read_at_most

MOST_UNPACKED = 100_000_000  # Bytes, for one zip.
MOST_IN_A_ZIP = 10_000

_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)


class Unusable(ValueError):
    def __init__(self, key: ReportKey) -> None:
        self.key = key


class File(NamedTuple):
    name: str  # From the top of the folder.
    read: Callable[[], bytes]  # It raises `Unusable` or `OSError`.
    saved: datetime | None = None


def files_in(source: Path) -> Iterator[File]:
    """Everything that isn't hidden, also in zips. Read each before asking for the next."""
    if _is_zip(source):
        yield from _in_zip_file(source, "")
        return
    for path in _paths(source):
        name = os.fsencode(path.relative_to(source).as_posix()).decode(errors="replace")
        try:
            if _is_zip(path):
                yield from _in_zip_file(path, f"{name}/")
                continue
        except Unusable as error:
            yield File(name, partial(_refuse, error.key))
        else:
            yield File(name, partial(_read, path))


def _paths(folder: Path) -> Iterator[Path]:
    """The files under `folder`. A subfolder that can't be entered is yielded like a file."""
    for path in sorted(folder.iterdir()):
        if path.name.startswith("."):
            continue
        try:
            yield from _paths(path) if path.is_dir() and not path.is_symlink() else [path]
        except OSError:
            yield path


def _read(path: Path) -> bytes:
    if not path.is_file():  # Opening a pipe would wait for ever.
        raise Unusable("file_unreadable")
    return read_at_most(path, LARGEST)


def _is_zip(path: Path) -> bool:
    """Goes by the name, since a Word or Excel file is also a zip inside."""
    return path.suffix.lower() == ".zip" and path.is_file()


def in_zip(source: BinaryIO, prefix: str) -> list[File]:
    """Nothing is written to the disk, so a name such as `../x` can do no harm."""
    try:
        archive = zipfile.ZipFile(source)
    except _ZIP_ERRORS:
        raise Unusable("zip_damaged") from None
    members = [member for member in archive.infolist() if member.filename[-1:] != "/"]
    # zipfile never unpacks more than a member declares, so the sizes can be trusted.
    if len(members) > MOST_IN_A_ZIP or sum(m.file_size for m in members) > MOST_UNPACKED:
        raise Unusable("zip_large")
    return [
        File(prefix + member.filename, partial(_unpack, archive, member), _saved(member))
        for member in sorted(members, key=lambda member: member.filename)
        if not any(map(_is_hidden, PurePosixPath(member.filename.replace("\\", "/")).parts))
    ]


def _in_zip_file(path: Path, prefix: str) -> Iterator[File]:
    try:
        file = path.open("rb")
    except OSError:
        raise Unusable("file_unreadable") from None
    with file:
        yield from in_zip(file, prefix)


def _is_hidden(name: str) -> bool:
    return name == "__MACOSX" or (name[0] == "." and name != "..")


def _saved(member: zipfile.ZipInfo) -> datetime | None:
    try:
        return datetime(*member.date_time).astimezone()
    except (ValueError, OverflowError, OSError):
        return None


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.filename.lower().endswith(".zip"):
        raise Unusable("zip_damaged")
    # Other methods unpack a whole block before they look at its size.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Unusable("file_unreadable")
    try:
        with archive.open(member) as file:
            return file.read(LARGEST + 1)
    except _ZIP_ERRORS:  # A password, or damage.
        raise Unusable("file_unreadable") from None


def _refuse(key: ReportKey) -> bytes:
    raise Unusable(key)
