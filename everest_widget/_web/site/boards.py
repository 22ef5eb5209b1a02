"""The site's game and practice pages, which need Pyodide but no Jupyter."""

import hashlib
import io
import json
from itertools import product
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ..._practice.kinds import KINDS
from ..._rules.log import to_json
from ..._rules.route import ROUTES
from ..._tables.messages.session import PageName
from ..._tables.session import page_words
from ..._words import LANGUAGES
from ..pages import PAGES, assets, render
from ..visit import visit_locally

_PACKAGE = Path(__file__).parents[2]
_NOT_FOR_A_PAGE = {"_classroom", "_cli", "_widgets", "examples", "hub", "server", "site"}


def write_boards(site: Path, pyodide_url: str) -> None:
    """`pyodide_url` is Pyodide's script, as seen from the site's top."""
    package = _package_zip()
    # Named by its content, so that no browser takes an earlier build's from its cache.
    folder = f"python/{hashlib.sha256(package).hexdigest()[:12]}"
    files = {f"assets/{name}": content for name, content in assets().items()}
    files[f"{folder}/everest_widget.zip"] = package
    for language in LANGUAGES:
        files[f"{folder}/{language}.json"] = to_json(page_words(language, True)).encode()
    for page in PAGES:
        python = {"pyodide": pyodide_url, "folder": folder, "first": _first_traits(page)}
        files[f"{page}/index.html"] = render(
            "board.html", page=page, python=python, root="../"
        ).encode()
    for name, content in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(content)


def _first_traits(page: PageName) -> dict[str, Any]:
    """What Python would send first, to draw while it loads.

    By the link's "LENGTH LOCKED ROUTE" for a game. A practice has its kind in place of the length.
    """
    first = {}
    forms = {form: f"short={form}" for form in ("false", "true")}
    if page == "practice":
        forms = {"": "", "posed": "questions=1-1"} | {kind: f"kind={kind}" for kind in KINDS}
    for form, locked, route in product(forms, ("false", "true"), ROUTES):
        updates: list[str] = []
        visit_locally(page, f"{forms[form]}&locked={locked}&route={route}", updates.append)
        traits = json.loads(updates[0])["traits"]
        del traits["_words"]
        first[f"{form} {locked} {route}"] = traits
    return first


def _package_zip() -> bytes:
    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        for path in sorted(_PACKAGE.rglob("*")):
            inside = path.relative_to(_PACKAGE.parent)
            if path.suffix in (".py", ".json") and _NOT_FOR_A_PAGE.isdisjoint(inside.parts):
                # With no date, so that the same files give the same bytes.
                archive.writestr(ZipInfo(inside.as_posix()), path.read_bytes(), ZIP_DEFLATED)
    return data.getvalue()
