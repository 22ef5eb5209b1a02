"""Starting and stopping `play`. Its server is tested in `tests/web/`."""

import errno
import signal
import socket
import subprocess
import sys
from unittest.mock import Mock

import pytest

from everest_widget._cli import main
from everest_widget._web.server import server
from tests.cli.running import complaint, run
from tests.support.server import serving
from tests.support.visitor import Visitor
from tests.support.waiting import PATIENCE, wait_for

# As on Windows, this Ctrl+C is only noted: it doesn't wake a loop that is waiting.
QUIET_CTRL_C = """
import _thread, threading, webbrowser
from everest_widget._cli import main
from everest_widget._web.server import server
webbrowser.open = lambda _: threading.Timer(1, _thread.interrupt_main).start()
main(["play", "--port", "0"])
"""


def test_it_opens_a_browser_and_ctrl_c_stops_it(tmp_path):
    browser = tmp_path / "browser.py"
    browser.write_text("import pathlib, sys; pathlib.Path('opened').write_text(sys.argv[1])")
    opened, command = tmp_path / "opened", f'"{sys.executable}" browser.py %s'
    with serving(tmp_path, "everest_widget", "play", BROWSER=command) as running:
        assert wait_for(lambda: opened.exists() and opened.read_text()) == running.url
        visitor = Visitor(f"{running.url}game/")
        running.process.send_signal(signal.SIGINT)
        assert running.process.wait(PATIENCE) == 0
        visitor.socket.shutdown()
    assert "Traceback" not in running.log.read_text()


def test_an_idle_server_hears_a_ctrl_c_that_does_not_wake_it():
    result = subprocess.run(
        [sys.executable, "-c", QUIET_CTRL_C], capture_output=True, timeout=PATIENCE
    )
    assert (result.returncode, result.stdout.splitlines()[-1]) == (0, b"Stopping...")


def test_a_port_in_use_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        line = complaint(run("play", "--no-browser", "--port", port))
    assert f"Port {port} is in use" in line
    assert "--port" in line


@pytest.mark.parametrize("ip", ["192.0.2.7", "0.0.0.0"])
@pytest.mark.parametrize(("token", "warns"), [([], True), (["--token", "sesame"], False)])
def test_a_classroom_address_gets_its_link_and_a_warning_if_open(
    ip, token, warns, monkeypatch, capsys
):
    routes, module = Mock(), sys.modules["everest_widget._cli.play"]
    monkeypatch.setattr(server, "Server", lambda _: Mock(listen=lambda _, port: port))
    monkeypatch.setattr(server, "routes", routes)
    monkeypatch.setattr(module, "networks", lambda: {"192.0.2.7": "wlan0"})
    for name in ("run_until_stopped", "Thread", "sys"):
        monkeypatch.setattr(module, name, Mock())
    main(["play", "--no-browser", "--ip", ip, *token])
    printed = capsys.readouterr().out
    assert "Everest is at http://192.0.2.7:8866/" in printed
    assert routes.call_args.args[0].allows_host("192.0.2.7")
    assert ("Anyone who can reach" in printed) == warns


@pytest.mark.parametrize(
    ("number", "advice"), [(errno.EACCES, "above 1023"), (errno.EADDRNOTAVAIL, "own addresses")]
)
def test_an_address_that_cannot_be_used_gets_advice(number, advice, monkeypatch):
    monkeypatch.setattr(server, "bind_sockets", Mock(side_effect=OSError(number, "No")))
    with pytest.raises(SystemExit, match=advice):
        main(["play"])
