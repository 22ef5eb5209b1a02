"""The whole site: the front page, the two boards, and JupyterLite for the notebooks."""

from collections.abc import Sequence
from pathlib import Path

from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL

from ..pages import render
from .boards import write_boards
from .lite import build_jupyterlite, configure_kernel
from .pyodide import bundle

_LESSONS = {
    "en": "03-lesson.ipynb",
    "ar": "04-lesson-arabic.ipynb",
    "nb": "04-lesson-bokmal.ipynb",
    "nn": "04-lesson-nynorsk.ipynb",
    "uk": "04-lesson-ukrainian.ipynb",
}


def build(scratch: Path, pyodide_files: Sequence[Path], notebooks: Sequence[Path]) -> Path:
    """Build it under `scratch`. With no `pyodide_files`, Pyodide comes from its own host."""
    site = build_jupyterlite(scratch, notebooks)
    pyodide_url = f"{PYODIDE_CDN_URL}/pyodide.mjs"
    if pyodide_files:
        pyodide_url = f"./pyodide/{bundle(pyodide_files, site / 'pyodide')}"
    configure_kernel(site, pyodide_url)
    write_boards(site, pyodide_url)
    (site / "index.html").write_text(render("front.html", lessons=_LESSONS), encoding="utf-8")
    return site
