"""Wheels for the browser's Python, packed from what is installed here.

So the build needs no network and no checkout, and a widget library's Python has the very version of
its JavaScript, which the site takes from the same installation.
"""

import base64
import csv
import hashlib
import io
from collections.abc import Iterator
from importlib import import_module, metadata
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

DISTRIBUTION = "everest-widget"

# Pyodide has the rest: IPython, traitlets and NumPy.
FOR_WIDGETS = (DISTRIBUTION, "anywidget", "comm", "ipywidgets", "psygnal")
FOR_CLASS_LISTS = ("chardet", "et-xmlfile", "openpyxl")

_NOT_FOR_THE_KERNEL = {"__pycache__", "examples", "labextension", "nbextension", "tests"}
_COMPILED = {".so", ".pyd"}  # Optional speed-ups for this machine, each beside its own source.


def pack(name: str, folder: Path) -> Path:
    """Write a wheel under `folder`, at a path that changes with its content, to outwit caches."""
    distribution = metadata.distribution(name)
    module = name.replace("-", "_")
    stem = f"{module}-{distribution.version}"
    info = f"{stem}.dist-info"
    files = dict(_sources(module))
    files |= {f"{info}/{path}": content for path, content in _papers(distribution)}
    files[f"{info}/WHEEL"] = (
        f"Wheel-Version: 1.0\nGenerator: {DISTRIBUTION}\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    ).encode()
    record = files[f"{info}/RECORD"] = _record(files, f"{info}/RECORD")

    path = folder / hashlib.sha256(record).hexdigest()[:12] / f"{stem}-py3-none-any.whl"
    path.parent.mkdir(parents=True)
    with ZipFile(path, "w") as wheel:
        for inside, content in files.items():
            entry = ZipInfo(inside)  # With no date, so that the same files give the same bytes.
            entry.external_attr = 0o100644 << 16
            wheel.writestr(entry, content, ZIP_DEFLATED)
    return path


def _sources(module: str) -> Iterator[tuple[str, bytes]]:
    """Read from the package's folder, since an editable install lists none of its files."""
    package = Path(import_module(module).__path__[0])
    for path in sorted(package.rglob("*")):
        inside = path.relative_to(package.parent)
        is_wanted = _NOT_FOR_THE_KERNEL.isdisjoint(inside.parts) and path.suffix not in _COMPILED
        if is_wanted and path.is_file():
            yield inside.as_posix(), path.read_bytes()


def _papers(distribution: metadata.Distribution) -> Iterator[tuple[str, bytes]]:
    """The metadata and licences. The installer's own notes can hold this machine's paths."""
    for file in distribution.files or []:
        folder, *inside = file.parts
        if folder.endswith(".dist-info") and inside[0].upper().startswith(("METADATA", "LICEN")):
            yield "/".join(inside), file.read_binary()


def _record(files: dict[str, bytes], own_name: str) -> bytes:
    text = io.StringIO()
    rows = csv.writer(text, lineterminator="\n")
    for name, content in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=")
        rows.writerow([name, f"sha256={digest.decode()}", len(content)])
    rows.writerow([own_name, "", ""])
    return text.getvalue().encode()
