"""What `play` answers over HTTP, and to whom."""

import re
from http.client import HTTPConnection

import psutil
import pytest
from websocket import WebSocketBadStatusException

from tests.support.server import playing, serving
from tests.support.visitor import Ended, Visitor, open_socket


@pytest.fixture(scope="module")
def server(tmp_path_factory, installed_wheel):
    home = tmp_path_factory.mktemp("play")
    (home / "class-list.txt").write_text("Ada")
    # As a Windows registry may have it.
    (home / "sitecustomize.py").write_text(
        "import mimetypes; mimetypes.add_type('text/plain', '.js')"
    )
    path = f"{installed_wheel}:{home}"
    with serving(home, "everest_widget", "play", "--no-browser", PYTHONPATH=path) as server:
        yield server


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    with playing(tmp_path_factory.mktemp("token"), "--token", "blå geit") as server:
        yield server


def get(server, path, **headers):
    connection = HTTPConnection("127.0.0.1", server.port)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    response.text = response.read().decode()
    connection.close()
    return response


def test_it_is_one_process_on_loopback_and_answers_to_no_other_name(server):
    sockets = server.process.net_connections()
    assert {s.laddr.ip for s in sockets if s.status == psutil.CONN_LISTEN} == {"127.0.0.1"}
    assert server.process.children() == []
    assert get(server, "/game/", Host=f"localhost:{server.port}").status == 200
    for path in ("/", "/game/", "/assets/page.js"):
        assert get(server, path, Host="school.test").status == 403


@pytest.mark.parametrize(
    "options",
    [
        {"origin": "http://school.test"},
        {"origin": "null"},
        {"host": "a.test", "origin": "http://a.test"},
    ],
)
def test_another_sites_page_gets_no_socket(server, options):
    with pytest.raises(WebSocketBadStatusException, match="403"):
        open_socket(f"{server.url}game/", **options)


@pytest.mark.parametrize(
    "path",
    [
        "class-list.txt",
        "api/kernels",
        "login",
        "assets/../pages.py",
        "assets/%2E%2E%2Fpy.typed",
        "assets/",
    ],
)
def test_it_serves_no_other_file(server, path):
    moved = get(server, f"/{path}").headers["Location"]
    assert get(server, f"/{moved or path}").status == 404


def test_it_sets_its_own_types_and_a_policy(server):
    types = [
        get(server, f"/assets/{name}").headers["Content-Type"] for name in ("page.js", "icon.svg")
    ]
    assert types == ["text/javascript; charset=utf-8", "image/svg+xml; charset=utf-8"]
    for path in ("/", "/practice/", "/nothing"):
        assert "script-src 'self';" in get(server, path).headers["Content-Security-Policy"]


def test_a_page_has_its_links_title_and_language_and_none_of_its_text(server):
    page = get(server, "/practice/?language=NB&seed=%3Cscript%3Ezz").text
    assert re.findall(r'<html lang="(\w+)"|<title>(.*)</title>', page) == [
        ("nb", ""),
        ("", "Everest: øv deg"),
    ]
    assert "zz" not in page
    assert get(server, "/game?seed=7").headers["Location"] == "game/?seed=7"


@pytest.mark.parametrize("page", ["/", "/game/", "/practice/"])
@pytest.mark.parametrize(
    ("query", "browser", "sentence"),
    [
        ("", "de", "Ask your teacher for the link"),
        ("token=%FF&language=nb", "en", "Spør læreren din om lenken"),
        ("token=bl%C3%A5", "nn-NO,en;q=0.5", "Spør læraren din om lenkja"),
    ],
)
def test_a_missing_or_wrong_token_gets_a_childs_sentence(guarded, page, query, browser, sentence):
    response = get(guarded, f"{page}?{query}", **{"Accept-Language": browser})
    assert (response.status, sentence in response.text) == (403, True)
    assert "<script" not in response.text


def test_a_socket_needs_the_token_too(guarded):
    with pytest.raises(Ended, match="no_token"):
        Visitor(f"{guarded.url}game/?token=wrong")
    Visitor(f"{guarded.url}game/?token=bl%C3%A5+geit").close()
    assert get(guarded, "/?token=bl%C3%A5+geit").status == 200
    assert f"{guarded.url}?token=bl%C3%A5+geit" in guarded.log.read_text()
