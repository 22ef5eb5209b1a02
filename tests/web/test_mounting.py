"""The one set of handlers: under any path, for many classes, and with few open files."""

import re
import resource
import subprocess
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urljoin

import psutil
import pytest

from everest_widget._classroom.classroom import Classroom
from everest_widget._classroom.hosting import Hosting
from everest_widget._web.server.lessons import Classes
from everest_widget._web.server.server import Server, routes
from everest_widget._web.server.visitors import Visitors
from tests.cli.running import fetch
from tests.support.lesson import Device, OnPage, teaching
from tests.support.visitor import Visitor


@pytest.fixture
def school(tmp_path):
    """Its address. Each class has its name for a token."""
    classes, visitors = Classes(), Visitors(5, 1000, None, None)
    server = Server([*routes(classes, "/school/"), *routes(visitors, "/a/b/")])
    port = server.listen(["127.0.0.1"], 0)
    with ExitStack() as stack:
        stack.callback(server.stop)
        for name in ("3A", "3B"):
            classroom = stack.enter_context(closing(Classroom(tmp_path / f"{name}.sqlite")))
            classes.add(Hosting(classroom, lambda: server), token=name)
            classroom.start_lesson({"ip": "127.0.0.1", "host": "", "port": port, "asked": []})
            (tmp_path / name).write_text(classroom.lesson.code)
        yield f"http://127.0.0.1:{port}/"


def test_two_classes_and_visitors_share_a_server_under_paths_of_their_own(school, tmp_path):
    links = [f"{school}a/b/", f"{school}a/b/game/", f"{school}school/"]
    for name, pupil in (("3A", "Ada"), ("3B", "Emil")):
        links.append(f"{school}school/teacher/?token={name}")
        OnPage(links[-1]).do("add", names=[pupil])
        links.append(f"{school}school/{(tmp_path / name).read_text()}/")
        assert [each["name"] for each in Device(links[-1][:-1]).screen["names"]] == [pupil]
    assert Visitor(links[1]).start("Nora")["outcome"] == "done"
    for link in links:
        addresses = re.findall(r'(?:href|src|action)="([^"]+)', fetch(link))
        assert len(addresses) > 2
        for address in addresses:
            assert not address.startswith("/")
            assert urljoin(link, address).startswith((links[0], links[2]))
        assert fetch(urljoin(link, addresses[1]))


def test_sixty_pupils_come_in_with_room_for_256_files(tmp_path):
    with teaching(tmp_path) as (server, link), ExitStack() as stack:
        server.process.rlimit(psutil.RLIMIT_NOFILE, (256, 256))
        (teacher := OnPage(link)).do("add", names=["Ada"])
        link = teacher.do("start", ip="127.0.0.1", port=0)["lesson"]["join"]["link"]
        for _ in range(60):
            for _ in range(5):  # As a browser does, it keeps them open unless it is told not to.
                page = stack.enter_context(closing(HTTPConnection("127.0.0.1", server.port)))
                page.request("GET", "/assets/icon.svg")
                page.getresponse().read()
            stack.callback(Device(link).close)
    assert "Too many open files" not in server.log.read_text()


def test_the_server_asks_for_more_files_than_macos_starts_with():
    code = """import resource
resource.setrlimit(resource.RLIMIT_NOFILE, (256, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
from everest_widget._web.server.server import Server
Server([])
print(resource.getrlimit(resource.RLIMIT_NOFILE)[0])"""
    limit = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    assert int(limit) >= min(1000, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
