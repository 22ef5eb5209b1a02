"""The site's files: JupyterLite's own build, with our pages on top."""

import json
import shutil
import subprocess
import sys
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path
from typing import Any

from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL, PYODIDE_KERNEL_PLUGIN_ID

from . import pyodide, wheels
from .errors import CommandError
from .installed import examples
from .pages import ASSETS, BOARD_PAGES, cell, render

_LESSONS = {"en": "03-lesson.ipynb", "nb": "04-lesson-bokmal.ipynb"}
# Whatever other extensions the teacher has installed stay out of the site.
_EXTENSIONS = ("anywidget", "jupyterlab-widgets", "jupyterlite-pyodide-kernel")
# Pyodide resolves a wheel's address against the kernel's script, which lies this deep in the site.
_FROM_KERNEL_TO_ROOT = "../../../../"


def build(scratch: Path, pyodide_files: Sequence[Path]) -> Path:
    site = _build_jupyterlite(scratch)
    for path in pyodide_files:
        (site / "pyodide").mkdir(exist_ok=True)
        shutil.copyfile(path, site / "pyodide" / path.name)

    def packed(names: Sequence[str]) -> list[str]:
        paths = [wheels.pack(name, site / "wheels") for name in names]
        return [_FROM_KERNEL_TO_ROOT + path.relative_to(site).as_posix() for path in paths]

    # Every kernel starts with these, so no notebook needs a `%pip install`.
    for_boards = [*pyodide.FOR_BOARDS, *packed(wheels.FOR_BOARDS)]
    for_lessons = [*for_boards, *pyodide.FOR_COACH, *packed(wheels.FOR_LESSONS)]
    _configure(
        site,
        {
            "pyodideUrl": f"{'./pyodide' if pyodide_files else PYODIDE_CDN_URL}/pyodide.mjs",
            "disablePyPIFallback": bool(pyodide_files),
        },
        # This plugin runs whatever follows `?code=` in a link.
        disabledExtensions=["@jupyterlite/repl-extension:console"],
    )
    _configure(site / "lab", _starting_with(for_lessons))

    # The board pages are JupyterLite's smallest app, the REPL, with a page of our own.
    version = metadata.version("jupyterlite-core")
    for page in BOARD_PAGES:
        shutil.copytree(site / "repl", site / page)
        _write(site / page / "index.html", render("lite.html", cell=cell(page), version=version))
        _configure(
            site / page,
            _starting_with(for_boards),
            exposeAppInBrowser=True,
            # A board has no use for the notebooks' files, and sharing them slows every import.
            disabledExtensions=["@jupyterlite/application-extension:service-worker-manager"],
        )
    shutil.rmtree(site / "repl")
    shutil.copytree(ASSETS, site / "assets")
    _write(site / "index.html", render("front.html", lessons=_LESSONS))
    return site


def _build_jupyterlite(scratch: Path) -> Path:
    (scratch / "files").mkdir()
    for example in examples():
        shutil.copyfile(example, scratch / "files" / example.name)
    settings = {
        "apps": ["lab", "repl"],
        "output_dir": str(scratch / "site"),
        "federated_extensions": [str(_extension(name)) for name in _EXTENSIONS],
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
    }
    _write(scratch / "jupyter_lite_config.json", json.dumps({"LiteBuildConfig": settings}))
    command = [sys.executable, "-m", "jupyterlite_core", "build"]
    result = subprocess.run(command, cwd=scratch, capture_output=True, text=True, errors="replace")
    if result.returncode:
        print(result.stderr, file=sys.stderr)
        raise CommandError("JupyterLite could not build the site, for the reason above.")
    return scratch / "site"


def _extension(name: str) -> Path:
    """The folder of the JupyterLab extension that came with a distribution."""
    for file in metadata.files(name) or []:
        if file.name == "package.json" and "labextensions" in file.parts:
            return Path(file.locate()).parent.resolve()
    raise CommandError(f"{name} is installed without its JupyterLab extension. Install it again.")


def _starting_with(packages: list[str]) -> dict[str, Any]:
    # Left to itself Pyodide makes a message's `null` into `jsnull`, where Jupyter gives `None`.
    return {"loadPyodideOptions": {"packages": packages, "convertNullToNone": True}}


def _configure(folder: Path, kernel: dict[str, Any], **page: Any) -> None:
    """Add settings for the kernel and the page. They hold in `folder` and all under it."""
    path = folder / "jupyter-lite.json"
    content = json.loads(path.read_bytes())
    config = content["jupyter-config-data"]
    config.update(page)
    plugins = config.setdefault("litePluginSettings", {})
    plugins.setdefault(PYODIDE_KERNEL_PLUGIN_ID, {}).update(kernel)
    _write(path, json.dumps(content, indent=2))


def _write(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8")
