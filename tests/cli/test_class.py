"""`everest-widget class`."""

import re
import socket
from urllib.error import HTTPError
from urllib.request import Request

import pytest

from tests.cli.running import complaint, fetch, run
from tests.support.lesson import Device, OnPage, teaching
from tests.support.visitor import Ended


def test_the_teachers_page_needs_its_secret_and_a_loopback_name(tmp_path):
    with teaching(tmp_path) as (server, link):
        assert "teacher.js" in fetch(link)
        teacher = OnPage(link)
        teacher.do("add", names=["Ada"])
        code = teacher.do("start", ip="127.0.0.1", port=0)["lesson"]["join"]["code"]
        for wrong in (link.partition("?")[0], re.sub("token=.*", f"token={code}", link)):
            with pytest.raises(HTTPError, match="403"):
                fetch(wrong)
            with pytest.raises(Ended, match="no_token"):
                OnPage(wrong)
        on_the_network = f"192.0.2.1:{server.port}"  # Only a header: it all stays on loopback.
        with pytest.raises(HTTPError, match="403"):
            fetch(Request(link, headers={"Host": on_the_network}))
        with pytest.raises(Ended, match="no_token"):
            OnPage(link, host=on_the_network, origin=f"http://{on_the_network}")


def test_the_lesson_goes_on_when_the_command_is_run_again(tmp_path):
    with teaching(tmp_path) as (server, link):
        teacher = OnPage(link)
        teacher.do("add", names=["Ada"])
        ada = Device(teacher.do("start", ip="127.0.0.1", port=0)["lesson"]["join"]["link"], "Ada")
    assert "Traceback" not in server.log.read_text()
    with teaching(tmp_path, port=server.port) as (server, new_link):
        assert new_link != link
        assert f"The lesson goes on at {ada.link[:-1]}" in server.log.read_text()
        ada.connect()
        assert ada.pupils == ["Ada"]
        assert OnPage(new_link).do("end")["lesson"] is None


def test_what_cannot_work_is_one_line(tmp_path):
    file = tmp_path / "3B.sqlite"
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = str(other.getsockname()[1])
        assert f"Port {port} is in use" in complaint(run("class", file, "--port", port))
    assert "not an address of this" in complaint(run("class", file, "--ip", "192.0.2.1"))
    file.write_text("Ada")
    assert "3B.sqlite is not a class" in complaint(run("class", file))


def test_each_screen_undoes_its_own_change_and_hears_of_the_others(tmp_path):
    with teaching(tmp_path) as (_, link):
        first, second = OnPage(link), OnPage(link)
        first.do("add", names=["Ada", "Emil"])
        first.do("remove", pupil=first.id_of("Emil"))
        second.do("rename", pupil=second.id_of("Ada"), name="Ida")
        while (state := first.read())["pupils"][0]["name"] != "Ida":
            pass
        assert state["undo"]["v"]["kind"] == "undo_remove"
        assert [pupil["name"] for pupil in first.undo()["pupils"]] == ["Emil", "Ida"]


def test_the_teachers_screen_outlasts_a_break_and_a_repeated_command_is_done_once(tmp_path):
    with teaching(tmp_path) as (_, link):
        teacher = OnPage(link)
        teacher.do("tab", tab="paper")
        add = {"view": "v", "id": 9, "revision": 0, "command": {"do": "add", "names": ["Ada"]}}
        teacher.post(add, None)
        teacher.socket.shutdown()
        teacher.connect()
        state = teacher.post(add, None)
        assert (state["reply"]["outcome"], state["notices"], state["tab"]) == ("done", [], "paper")
