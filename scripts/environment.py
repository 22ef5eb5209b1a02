"""The checkout's own virtual environment, which `scripts.play` and `scripts.test` set up."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).parent.parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def run(*command: str, folder: Path = ROOT) -> None:
    """Stop if the command fails. It has said why."""
    process = subprocess.Popen(command, cwd=folder)
    while process.returncode is None:
        try:
            process.wait()
        except KeyboardInterrupt:
            continue  # The command hears Ctrl+C too, and Jupyter asks before it stops.
    if process.returncode:
        sys.exit(process.returncode)


def require_python(oldest: "tuple[int, int]") -> None:
    """Before anything is made. This file must itself run on a much older Python."""
    if sys.version_info < oldest:
        needed, found = (".".join(map(str, each[:2])) for each in (oldest, sys.version_info))
        sys.exit(
            f"This needs Python {needed} or later, and {sys.executable} is {found}. "
            "Install a newer one from python.org, and run the command with that."
        )


def install(purpose: str, oldest: "tuple[int, int]", *what: str) -> None:
    """Install once for each `pyproject.toml`, so that a second start is quick and works offline."""
    make_venv(oldest)
    done, wanted = VENV / f"{purpose}.done", (ROOT / "pyproject.toml").read_bytes()
    if done.exists() and done.read_bytes() == wanted:
        return
    print(f"Setting up {VENV}. This takes a few minutes, once.", flush=True)
    run(PYTHON, "-m", "pip", "install", "--quiet", "pip>=25.1")  # The first with --group.
    run(PYTHON, "-m", "pip", "install", "--quiet", *what)
    done.write_bytes(wanted)


def make_venv(oldest: "tuple[int, int]") -> None:
    """One that is broken, or whose Python is too old, is made anew."""
    check = [PYTHON, "-c", f"import pip, sys; sys.exit(sys.version_info < {oldest})"]
    with suppress(OSError):
        if subprocess.run(check, stderr=subprocess.DEVNULL, check=False).returncode == 0:
            return
    if Path(sys.prefix).resolve() == VENV.resolve():
        sys.exit(f"{VENV} must be made anew. Run `deactivate`, and then this command again.")
    run(sys.executable, "-m", "venv", "--clear", str(VENV))
