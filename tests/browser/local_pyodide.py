"""A Pyodide for the site's tests and benchmark, put together from npm and PyPI.

Users unpack Pyodide's own release. A machine that reaches only package registries can't fetch that.
"""

import hashlib
import json
import subprocess
import sys
from pathlib import Path

from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION

from everest_widget._web.site.pyodide import FOR_COACH, FOR_WIDGETS, with_dependencies
from tests.browser.npm import npm_package


def local_pyodide() -> Path:
    return npm_package("pyodide", PYODIDE_VERSION, _add_wheels)


def _add_wheels(folder: Path) -> None:
    """npm has the runtime and the list of packages, but none of their wheels."""
    lock = json.loads((folder / "pyodide-lock.json").read_bytes())
    packages = lock["packages"]

    # PyPI has the pure wheels at the listed versions, but the compiled ones only at later versions.
    compiled = {"msgspec", "numpy"}
    pure = with_dependencies(packages, FOR_WIDGETS + FOR_COACH) - compiled
    subprocess.run(
        [
            *(sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--pre"),
            *("--only-binary", ":all:", "--python-version", PYODIDE_PYTHON_VERSION),
            *("--platform", f"pyemscripten_{lock['info']['abi_version']}_wasm32"),
            *("--dest", str(folder), *compiled),
            *(f"{name}=={packages[name]['version']}" for name in pure),
        ],
        check=True,
    )
    for wheel in folder.glob("*.whl"):
        name, version = wheel.name.split("-")[:2]
        packages[name.lower().replace("_", "-")].update(
            file_name=wheel.name,
            version=version,
            sha256=hashlib.sha256(wheel.read_bytes()).hexdigest(),
        )
    (folder / "pyodide-lock.json").write_text(json.dumps(lock), encoding="utf-8")
