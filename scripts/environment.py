"""The checkout's own virtual environment, which `scripts.play` and `scripts.test` set up."""

import os
import subprocess
import sys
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


def install(purpose: str, *what: str) -> None:
    """Install once for each `pyproject.toml`, so that a second start is quick and works offline."""
    done, wanted = VENV / f"{purpose}.done", (ROOT / "pyproject.toml").read_bytes()
    if done.exists() and done.read_bytes() == wanted:
        return
    print(f"Setting up {VENV}. This takes a few minutes, once.", flush=True)
    run(sys.executable, "-m", "venv", str(VENV))
    run(PYTHON, "-m", "pip", "install", "--quiet", "pip>=25.1")  # The first with --group.
    run(PYTHON, "-m", "pip", "install", "--quiet", *what)
    done.write_bytes(wanted)
