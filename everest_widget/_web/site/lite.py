"""JupyterLite, for the site's notebooks."""

import json
import shutil
import subprocess
import sys
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

from jupyterlite_pyodide_kernel.constants import PYODIDE_KERNEL_PLUGIN_ID

from ..errors import CommandError
from . import pyodide, wheels

# Whatever other extensions the teacher has installed stay out of the site.
_EXTENSIONS = ("anywidget", "jupyterlab-widgets", "jupyterlite-pyodide-kernel")
# Pyodide resolves a wheel's address against the kernel's script, which lies this deep in the site.
_FROM_KERNEL_TO_ROOT = "../../../../"


def build_jupyterlite(scratch: Path, notebooks: Sequence[Path], app: str = "lab") -> Path:
    (scratch / "files").mkdir()
    for example in notebooks:
        shutil.copyfile(example, scratch / "files" / example.name)
    settings = {
        "apps": [app],
        "output_dir": str(scratch / "site"),
        "federated_extensions": [str(_extension(name)) for name in _EXTENSIONS],
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
    }
    config = json.dumps({"LiteBuildConfig": settings})
    (scratch / "jupyter_lite_config.json").write_text(config, encoding="utf-8")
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


def configure_kernel(site: Path, pyodide_url: str, *, for_lessons: bool = True) -> None:
    """Every kernel starts with our packages, so that no notebook needs a `%pip install`."""
    names = wheels.FOR_WIDGETS + (wheels.FOR_CLASS_LISTS if for_lessons else ())
    packed = [wheels.pack(name, site / "wheels").relative_to(site).as_posix() for name in names]
    packages = [*pyodide.FOR_WIDGETS, *(pyodide.FOR_COACH if for_lessons else ())]
    packages += [_FROM_KERNEL_TO_ROOT + path for path in packed]

    path = site / "jupyter-lite.json"
    content = json.loads(path.read_bytes())
    plugins = content["jupyter-config-data"].setdefault("litePluginSettings", {})
    plugins.setdefault(PYODIDE_KERNEL_PLUGIN_ID, {}).update(
        pyodideUrl=pyodide_url,
        disablePyPIFallback=pyodide_url.startswith("./"),
        # Left to itself Pyodide makes a message's `null` into `jsnull`, where Jupyter gives `None`.
        loadPyodideOptions={"packages": packages, "convertNullToNone": True},
    )
    path.write_text(json.dumps(content, indent=2), encoding="utf-8")
