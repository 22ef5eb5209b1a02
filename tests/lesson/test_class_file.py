"""Opening the class again, and files that can't be used."""

import shutil
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from everest_widget import ClassWidget, class_report
from tests.lesson.files import SAMPLE, run_sql
from tests.support.lesson import Device
from tests.support.visitor import Ended
from tests.support.waiting import wait_for


def test_running_the_cell_again_takes_over_the_lesson(teacher, join, open_class):
    teacher.widget.activity = "groups"
    ada, link = join("Ada"), teacher.widget.url
    ada.do("roll")
    ada.miss()
    before = ada.screen
    again = open_class()
    again.widget.start_lesson(port=0)
    assert (again.widget.url, again.widget.activity) == (link, "groups")
    assert len(again.widget.tries) == 1
    ada.connect()
    assert ada.screen == before
    assert teacher.send("end") == "refused"
    assert "This screen is closed" in teacher.notices
    teacher.widget.close()
    ada.cross_something()


def test_close_only_stops_the_server_and_leaves_one_file(teacher, join, open_class, path):
    link = teacher.widget.url
    teacher.widget.close()
    assert list(path.parent.iterdir()) == [path]
    with pytest.raises(ConnectionRefusedError):
        Device(link)
    assert open_class().widget.url == link


def test_another_program_is_told_that_the_class_is_open(teacher, path):
    code = "import sys, everest_widget; everest_widget.ClassWidget(sys.argv[1])"
    result = subprocess.run([sys.executable, "-c", code, path], capture_output=True, text=True)
    assert "3B.sqlite is open in another notebook or program" in result.stderr
    teacher.do("add", names=["Ida"])


def test_a_port_in_use_starts_nothing(teacher, path):
    before = path.read_bytes()
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(OSError, match=f"Port {port} is in use"):
            teacher.widget.start_lesson(port=port)
        assert teacher.send("start", ip="127.0.0.1", port=port) == "refused"
    assert "is in use" in teacher.notices
    assert (teacher.widget.url, teacher.state["lesson"], path.read_bytes()) == (None, None, before)


def test_a_lesson_whose_port_is_taken_comes_back_when_it_is_free(teacher, join, open_class):
    link, port = teacher.widget.url, teacher.do("hello")["network"]["port"]
    teacher.widget.close()
    with socket.create_server(("127.0.0.1", port)):
        again = open_class()
        assert f"Port {port} is in use" in again.notices
    wait_for(lambda: again.widget.url == link)


def overwrite(path, start, data):
    whole = path.read_bytes()
    path.write_bytes(whole[:start] + data + whole[start + len(data) :])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: run_sql(path, "PRAGMA user_version = 3"), "from a newer version"),
        (lambda path: run_sql(path, "PRAGMA application_id = 7"), "not a class"),
        (lambda path: path.write_text("Ada\nEmil\n"), "not a class"),
        (lambda path: path.write_text("\n"), "not a class"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "is damaged"),
        (lambda path: overwrite(path, 8192, b"\xff" * 4096), "is damaged"),
        (lambda path: run_sql(path, "DROP TABLE running"), "is damaged"),
        (lambda path: run_sql(path, "UPDATE pupils SET route = 'up'"), "is damaged"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_and_left_untouched(path, spoil, cause):
    shutil.copy(SAMPLE, path)
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(OSError, match=f"3B.sqlite .*{cause}"):
        ClassWidget(path, pupils=["Ida"])
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == {path: before}


def test_a_locked_file_and_a_missing_folder_are_named_in_her_language(path):
    shutil.copy(SAMPLE, path)
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(OSError, match=r"3B\.sqlite er låst"):
            ClassWidget(path, language="nb")
    assert path.read_bytes() == SAMPLE.read_bytes()
    with pytest.raises(OSError, match="Check that its folder exists"):
        ClassWidget(path.parent / "missing" / path.name)


def comes_back(device):
    try:
        device.connect()
    except Ended:
        return False
    return True


def test_a_tap_that_cannot_be_saved_is_not_confirmed_and_is_done_later(teacher, join, path):
    teacher.widget.activity = "practice"
    ada = join("Ada")
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(Ended, match="paused"):
            ada.work_out()
        wait_for(lambda: "is locked by another program" in " ".join(teacher.pushed["notices"]))
        assert class_report(path).tries == ()
    wait_for(lambda: comes_back(ada))
    assert ada.screen["exercise"]["solved"]
    assert len(class_report(path).tries) == 1
    assert teacher.do("hello")["notices"] == []


def test_a_full_disk_is_named_and_loses_nothing(teacher, join, path):
    teacher.widget.activity = "practice"
    ada, classroom = join("Ada"), teacher.widget._classroom
    with classroom.lock:
        classroom.file.run("PRAGMA max_page_count = 1")  # SQLite's own way to be out of room.
    made = 0
    with pytest.raises(Ended, match="paused"):  # noqa: PT012
        while made := made + 1:
            ada.work_out(right=False)
    assert "the disk is full" in " ".join(teacher.do("hello")["notices"])
    assert len(class_report(path).tries) == made - 1
    with classroom.lock:
        classroom.file.run("PRAGMA max_page_count = 100000")
    wait_for(lambda: comes_back(ada))
    assert len(class_report(path).tries) == made
