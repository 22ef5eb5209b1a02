"""This package as it is installed: from a wheel, from git, or editable in a checkout."""

import os
import re
import shlex
import sys
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from .._web.errors import CommandError

DISTRIBUTION = "everest-widget"
PACKAGE = Path(__file__).parent.parent


def examples() -> list[Path]:
    """The example notebooks and their data files, in order."""
    folder = PACKAGE / "examples"
    if not folder.is_dir():  # In a checkout they lie beside the package.
        folder = PACKAGE.parent / "examples"
    return sorted(path for path in folder.glob("[!.]*") if path.is_file())


def require(extra: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise CommandError(
            f"This needs the '{extra}' extra. Install it with: {install_command(extra)}"
        )


def install_command(extra: str) -> str:
    """A command that adds an extra to this Python, however the package itself got there."""
    pattern = re.compile(rf"(.+?)\s*;.*extra == ['\"]{extra}['\"]")
    matches = map(pattern.fullmatch, metadata.requires(DISTRIBUTION) or [])
    wanted = " ".join(f'"{match[1]}"' for match in matches if match)
    python = shlex.quote(sys.executable) if os.name == "posix" else f'"{sys.executable}"'
    if find_spec("pip"):
        return f"{python} -m pip install {wanted}"
    return f"uv pip install --python {python} {wanted}"  # uv makes environments without pip.


def use_this_python() -> None:
    """Make Jupyter's kernel the Python that has this package, activated or not."""
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
