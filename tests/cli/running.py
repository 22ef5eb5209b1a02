"""Running the `everest-widget` command as a user does: in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from tests.support.waiting import PATIENCE

COMMAND = (sys.executable, "-m", "everest_widget")


def run(*arguments: str | Path, **environment: str) -> "subprocess.CompletedProcess[str]":
    return subprocess.run(
        [*COMMAND, *arguments],
        capture_output=True,
        text=True,
        timeout=5 * PATIENCE,
        env=os.environ | environment,
    )


def complaint(result: "subprocess.CompletedProcess[str]") -> str:
    """The one line with which a command gave up."""
    assert result.returncode == 1, result
    assert len(result.stderr.splitlines()) == 1, result.stderr
    return result.stderr


def fetch(url: str | Request) -> str:
    with build_opener(ProxyHandler({})).open(url, timeout=PATIENCE) as response:
        return str(response.read().decode())
