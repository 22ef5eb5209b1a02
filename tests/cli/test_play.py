import errno
import signal
import socket
import sys
from contextlib import closing
from unittest.mock import Mock
from urllib.error import HTTPError
from urllib.request import Request

import psutil
import pytest

from everest_widget._cli import main
from tests.cli.running import complaint, fetch, run
from tests.cli.visitor import Visitor
from tests.support.server import serving
from tests.support.waiting import PATIENCE, wait_for


@pytest.fixture(scope="module")
def server(tmp_path_factory, installed_wheel):
    home = tmp_path_factory.mktemp("play")
    (home / "class-list.txt").write_text("Ada")
    (home / "voila.json").write_text('{"Voila": {"base_url": "/for-another-app/"}}')
    with serving(
        home, "everest_widget", "play", "--no-browser", PYTHONPATH=str(installed_wheel)
    ) as server:
        yield server


def status(request):
    try:
        fetch(request)
    except HTTPError as error:
        with error:
            return error.code
    return 200


def test_it_listens_on_loopback_only_and_answers_to_no_other_name(server):
    sockets = server.process.net_connections()
    assert {s.laddr.ip for s in sockets if s.status == psutil.CONN_LISTEN} == {"127.0.0.1"}
    assert status(Request(f"{server.url}game/", headers={"Host": "school.test"})) == 403


def test_two_tables_play_their_own_games_with_their_links_settings(server):
    link = f"{server.url}game/?seed=3&hints=ask&locked=1&language=nb"
    with closing(Visitor(f"{link}&short=1")) as first, closing(Visitor(link)) as second:
        first.start("Ada")
        second.start("Emil")
        first.do(do="roll")
        assert not second.match["rolled"]
        second.do(do="roll")
        assert first.match["dice"] == second.match["dice"]
        assert [len(v.match["board"]["sheets"][0]["open"]) for v in (first, second)] == [1, 2]
        while not first.match["winners"]:
            first.do(**first.next_command())
        second.do(**second.next_command())
    assert [second.traits[name] for name in ("hints", "locked", "language")] == ["ask", True, "nb"]
    assert second.match["turn"] == 0
    assert "Ada" not in str(second.heard)


def test_a_visitor_cannot_run_code(server, tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')"
    with closing(Visitor(f"{server.url}game/")) as visitor:
        request = {"code": code, "silent": False}
        sent = [
            visitor.to_kernel("execute_request", request, channel)
            for channel in ("shell", "control")
        ]
        visitor.start("Ada")  # The kernel takes messages in order, so it would have run by now.
    assert not (tmp_path / "ran").exists()
    assert not [m for m in visitor.heard if m["parent_header"].get("msg_id") in sent]


@pytest.mark.parametrize(
    "path",
    [
        "class-list.txt",
        "game.ipynb",
        "api/contents",
        "api/kernels",
        "api/terminals",
        "voila/tree",
        "voila/api/contents",
        "voila/files/class-list.txt",
        "voila/render/game.ipynb",
        "assets/%2E%2E/play.py",
    ],
)
def test_a_visitor_cannot_reach_files_or_list_the_tables(server, path):
    assert status(server.url + path) in (403, 404)


def test_a_token_keeps_out_those_without_it(tmp_path):
    with serving(
        tmp_path, "everest_widget", "play", "--no-browser", "--token", "blå geit"
    ) as server:
        link = f"{server.url}?token=bl%C3%A5+geit"
        assert link in server.log.read_text()
        assert "kernelId" not in fetch(f"{server.url}game/?token=wrong")
        assert not server.kernels()
        with closing(Visitor(link.replace("?", "game/?"))) as visitor:
            visitor.start("Ada")


def test_a_full_server_says_so_and_an_idle_table_is_ended_although_it_is_connected(tmp_path):
    limits = ["--max-tables", "1", "--idle-minutes", "0.1"]
    with serving(tmp_path, "everest_widget", "play", "--no-browser", *limits) as server:
        with closing(Visitor(f"{server.url}game/")):
            (kernel,) = server.kernels()
            with pytest.raises(HTTPError, match="503") as refusal:
                fetch(f"{server.url}game/")
            with refusal.value as page:
                assert 'data-step="full"' in page.read().decode()
            kernel.wait(PATIENCE)
        wait_for(lambda: status(f"{server.url}practice/") == 200)


def test_it_opens_a_browser_and_ctrl_c_ends_every_kernel(tmp_path):
    browser = tmp_path / "browser.py"
    browser.write_text("import pathlib, sys; pathlib.Path('opened').write_text(sys.argv[1])")
    opened = tmp_path / "opened"
    with serving(
        tmp_path, "everest_widget", "play", BROWSER=f'"{sys.executable}" browser.py %s'
    ) as server:
        assert wait_for(lambda: opened.exists() and opened.read_text()) == server.url
        fetch(f"{server.url}game/")
        (kernel,) = server.kernels()
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(PATIENCE) == 0
    assert not kernel.is_running()
    assert "Traceback" not in server.log.read_text()


def test_a_port_in_use_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        line = complaint(run("play", "--no-browser", "--port", port))
    assert f"Port {port} is in use" in line
    assert "--port" in line


@pytest.mark.parametrize(("token", "warns"), [([], True), (["--token", "sesame"], False)])
def test_a_classroom_address_gets_its_link_and_a_warning_if_open(token, warns, monkeypatch, capsys):
    listener, serve = Mock(getsockname=lambda: ("192.0.2.7", 8866)), Mock()
    monkeypatch.setattr("tornado.netutil.bind_sockets", lambda *_: [listener])
    monkeypatch.setattr("everest_widget._cli.voila_app.serve", serve)
    monkeypatch.setattr("everest_widget._cli.play.use_this_python", Mock())
    main(["play", "--ip", "192.0.2.7", *token])
    assert serve.call_args.kwargs["url"] == "http://192.0.2.7:8866/"
    assert serve.call_args.kwargs["is_local"] is False
    assert ("Anyone who can reach" in capsys.readouterr().out) == warns


@pytest.mark.parametrize(
    ("number", "advice"), [(errno.EACCES, "above 1023"), (errno.EADDRNOTAVAIL, "own addresses")]
)
def test_an_address_that_cannot_be_used_gets_advice(number, advice, monkeypatch):
    monkeypatch.setattr("tornado.netutil.bind_sockets", Mock(side_effect=OSError(number, "No")))
    monkeypatch.setattr("everest_widget._cli.play.use_this_python", Mock())
    with pytest.raises(SystemExit, match=advice):
        main(["play"])
