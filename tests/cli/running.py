"""Running the `everest-widget` command as a user does: in a process of its own."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar
from urllib.request import ProxyHandler, Request, build_opener

import psutil

T = TypeVar("T")
COMMAND = (sys.executable, "-m", "everest_widget")
PATIENCE = 120  # Seconds; only a failing test waits so long.


@dataclass
class Server:
    url: str  # With a slash at the end.
    process: psutil.Process
    log: Path

    def kernels(self) -> list[psutil.Process]:
        return self.process.children()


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


@contextmanager
def serving(home: Path, *arguments: str | Path, **environment: str) -> Iterator[Server]:
    """Start `lab` or `play` on a free loopback port, in `home` and with its own Jupyter folders."""
    log = home / "server.log"
    folders = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    own = {name: str(home / f".{name.lower()}") for name in folders}
    with log.open("w") as output:
        process = subprocess.Popen(
            [*COMMAND, *arguments, "--port", "0"],
            cwd=home,
            env=os.environ | own | environment,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )

    def address() -> str | None:
        text = log.read_text(errors="replace")
        assert process.poll() is None, text
        found = re.search(r"http://127\.0\.0\.1:[1-9]\d*/", text)
        return found[0] if found else None

    try:
        yield Server(wait_for(address), psutil.Process(process.pid), log)
    finally:
        process.terminate()
        process.wait(PATIENCE)


def wait_for(condition: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "Gave up waiting."
        time.sleep(0.05)
    return result


def fetch(url: str | Request) -> str:
    with build_opener(ProxyHandler({})).open(url, timeout=PATIENCE) as response:
        return str(response.read().decode())
