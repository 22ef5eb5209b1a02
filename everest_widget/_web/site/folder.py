"""Putting a built site into the teacher's folder, without harming a file of theirs."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryFile

from ..errors import CommandError, writing_to

# The files of the last build. Only they are ever replaced or removed.
MANIFEST = "everest-site.json"
_GIT = ".git"  # A site is often published by pushing its folder.


def check_folder(folder: Path) -> None:
    """Fail now, and not after the build, if the site can't go there."""
    with writing_to(folder):
        _made_earlier(folder)
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()


def publish(built: Path, folder: Path) -> None:
    with writing_to(folder):
        old, new = _made_earlier(folder), _files(built)
        if taken := sorted(name for name in new - old if (folder / name).exists()):
            raise CommandError(
                f"{folder / taken[0]} is in the way of the site. Move it, or choose another folder."
            )
        _write_manifest(folder, old | new)  # So a build that is cut off can be run again.
        for name in old:
            (folder / name).unlink(missing_ok=True)
        for name in new:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(built / name, folder / name)
        emptied = {folder / parent for name in old - new for parent in Path(name).parents}
        for path in sorted(emptied, reverse=True):
            if not any(path.iterdir()):
                path.rmdir()
        _write_manifest(folder, new)


def _made_earlier(folder: Path) -> set[str]:
    if not folder.exists() or all(path.name == _GIT for path in folder.iterdir()):
        return set()
    try:
        listed = set(json.loads((folder / MANIFEST).read_bytes())["files"])
    except (FileNotFoundError, ValueError, LookupError, TypeError):
        raise CommandError(
            f"{folder} holds files that this command didn't make. Choose a new or empty folder."
        ) from None
    # Whatever the list says, nothing outside the folder or in its history is ours.
    return {name for name in listed & _files(folder) if Path(name).parts[0] != _GIT}


def _files(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def _write_manifest(folder: Path, names: set[str]) -> None:
    draft = folder / f"{MANIFEST}.new"
    draft.write_text(json.dumps({"files": sorted(names)}, indent=0), encoding="utf-8")
    draft.replace(folder / MANIFEST)
