"""Packages from npm that stand in for public hosts, which a test never reaches."""

import shutil
import subprocess
import tarfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

CACHE = Path(__file__).parents[2] / ".test_cache"


def npm_package(name: str, version: str, finish: Callable[[Path], None] | None = None) -> Path:
    """Its own files, without its dependencies. `finish` may add to them before they are kept."""
    folder = CACHE / f"{name.split('/')[-1]}-{version}"
    if folder.exists():
        return folder
    CACHE.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=CACHE) as scratch:  # Only a whole one gets the name.
        pack = [shutil.which("npm") or "npm", "pack", "--silent", f"{name}@{version}"]
        subprocess.run(pack, cwd=scratch, check=True)
        with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
            archive.extractall(scratch, filter="data")
        if finish:
            finish(Path(scratch, "package"))
        with suppress(OSError):  # Another test process was quicker.
            Path(scratch, "package").rename(folder)
    return folder
