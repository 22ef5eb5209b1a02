"""The one way in which tests start a server: on loopback, and with settings of its own."""

import os
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

from tests.support.waiting import PATIENCE, wait_for

_OWN_FOLDERS = (
    *("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"),
    *("XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"),
)


@dataclass
class Server:
    port: int
    process: psutil.Process
    log: Path

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}/"


def free_port() -> int:
    """Left in TIME_WAIT, so that for a minute nobody who asks for just any port is given it."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = int(probe.getsockname()[1])
        with socket.create_connection(("127.0.0.1", port)):
            probe.accept()[0].close()
    return port


def is_listening(port: int) -> bool:
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def serving(
    home: Path, module: str, *arguments: str | Path, port: int = 0, **environment: str
) -> Iterator[Server]:
    """Run `python -m MODULE ARGUMENTS --port N` in `home`, until it listens."""
    port, log = port or free_port(), home / ".server.log"
    own = {name: str(home / f".{name.lower()}") for name in _OWN_FOLDERS}
    own["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    with log.open("w") as output:
        process = subprocess.Popen(
            [sys.executable, "-m", module, *arguments, "--port", str(port)],
            cwd=home,
            env=os.environ | own | environment,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )

    def has_started() -> bool:
        assert process.poll() is None, log.read_text(errors="replace")
        return is_listening(port)

    try:
        wait_for(has_started, module)
        yield Server(port, psutil.Process(process.pid), log)
    except Exception:
        print(f"{module} on port {port}, exit code {process.poll()}:", log.read_bytes()[-2000:])
        raise
    finally:
        process.terminate()
        process.wait(PATIENCE)


def playing(home: Path, *options: str, port: int = 0) -> AbstractContextManager[Server]:
    """`everest-widget play`."""
    return serving(home, "everest_widget", "play", "--no-browser", *options, port=port)
