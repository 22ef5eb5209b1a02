"""A local copy of Pyodide, for a site that may make no outside request."""

import json
import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

from ..errors import CommandError

# Pyodide's own packages, by what needs them.
FOR_WIDGETS = ("ipython", "jedi", "micropip", "msgspec", "typing-extensions")
FOR_COACH = ("numpy", "tqdm")
FOR_CHARTS = ("matplotlib",)

_LOCK = "pyodide-lock.json"
_RUNTIME = (_LOCK, "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")


def files_to_bundle(folder: Path) -> list[Path]:
    """The few files that the site needs, out of a release's hundreds."""
    advice = f"Give --pyodide the folder that is inside pyodide-{PYODIDE_VERSION}.tar.bz2."
    try:
        version = json.loads((folder / "package.json").read_bytes())["version"]
        packages = json.loads((folder / _LOCK).read_bytes())["packages"]
        needed = [*_RUNTIME, *_wheels(packages, FOR_WIDGETS + FOR_COACH)]
        for_charts = _wheels(packages, FOR_CHARTS)
    except (OSError, ValueError, LookupError, TypeError):
        raise CommandError(f"{folder} is not an unpacked Pyodide. {advice}") from None
    if version != PYODIDE_VERSION:
        raise CommandError(f"{folder} holds Pyodide {version}, which doesn't fit. {advice}")
    if missing := [name for name in needed if not (folder / name).is_file()]:
        raise CommandError(f"{folder} lacks {missing[0]}. {advice}")
    if all((folder / name).is_file() for name in for_charts):
        needed += for_charts
    else:
        print(f"{folder} lacks Matplotlib, so the notebooks won't be able to draw charts.")
    return [folder / name for name in sorted(set(needed))]


def bundle(files: Iterable[Path], folder: Path) -> str:
    """Copy the files, and return the name of the script that loads them.

    Scripts are renamed to .js: stock nginx doesn't know .mjs, and a browser then won't run one.
    """
    folder.mkdir()
    for path in files:
        if path.suffix == ".mjs":
            script = path.read_bytes().replace(b"pyodide.asm.mjs", b"pyodide.asm.js")
            (folder / path.with_suffix(".js").name).write_bytes(script)
        else:
            shutil.copyfile(path, folder / path.name)
    return "pyodide.js"


def with_dependencies(packages: dict[str, Any], names: Iterable[str]) -> set[str]:
    found: set[str] = set()
    waiting = list(names)
    while waiting:
        name = waiting.pop().lower().replace("_", "-")
        if name not in found:
            found.add(name)
            waiting += packages[name]["depends"]
    return found


def _wheels(packages: dict[str, Any], names: Iterable[str]) -> list[str]:
    return sorted(packages[name]["file_name"] for name in with_dependencies(packages, names))
