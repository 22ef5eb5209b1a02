"""Teachers copy, mail and sync the one file."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from everest_widget import class_report
from everest_widget._storage import sqlite_files
from tests.lesson.files import copy_sample, run_and_die, run_sql
from tests.support.waiting import wait_for


@pytest.fixture
def ada(teacher, join):
    teacher.widget.activity = "practice"
    return join("Ada")


def miss(device, times):
    for _ in range(times):
        device.work_out(right=False)


def test_the_file_alone_is_whole_after_every_tap(ada, path, open_class):
    (path.parent / "mail").mkdir()
    for count in (1, 2, 3):
        miss(ada, 1)
        copy = shutil.copy(path, path.parent / "mail" / f"{count}.sqlite")
        assert len(class_report(copy).tries) == count
    assert len(open_class(copy).widget.tries) == 3


@pytest.mark.parametrize("mishap", ["older copy", "foreign file", "other class", "moved away"])
def test_a_file_that_is_replaced_in_a_lesson_is_written_anew(teacher, ada, path, mishap):
    miss(ada, 5)
    other = path.with_name("synced")
    if mishap == "older copy":
        shutil.copy(path, other)
    elif mishap == "other class":
        copy_sample(other)
    else:
        other.write_text("Conflict")
    miss(ada, 5)
    theirs = other.read_bytes()
    path.replace(other) if mishap == "moved away" else other.replace(path)
    miss(ada, 15)
    alone = shutil.copy(path, path.with_name("mailed.sqlite"))
    assert len(class_report(alone).tries) == 25
    assert "such as a sync client" in teacher.news
    kept = list(path.parent.glob("3B (other*"))
    if mishap in ("foreign file", "other class"):
        assert [file.read_bytes() for file in kept] == [theirs]
        assert "3B (other 1).sqlite" in teacher.news
    else:
        assert kept == []


def test_a_replaced_file_is_put_right_with_no_tap(teacher, ada, path):
    older = shutil.copy(path, path.with_name("synced"))
    miss(ada, 2)
    older.replace(path)
    wait_for(lambda: teacher.pushed["news"])
    assert len(class_report(path).tries) == 2


@pytest.mark.parametrize("closes", [False, True])
def test_a_file_that_is_replaced_after_the_lesson_is_put_right(teacher, ada, path, closes):
    older = shutil.copy(path, path.with_name("synced"))
    miss(ada, 6)
    teacher.widget.end_lesson()
    older.replace(path)
    teacher.widget.close() if closes else wait_for(lambda: teacher.pushed["news"])
    assert len(class_report(path).tries) == 6


def test_an_older_copy_written_into_the_file_gets_the_lessons_answers(teacher, ada, path):
    miss(ada, 1)
    older = path.read_bytes()
    miss(ada, 5)
    with teacher.widget._classroom.lock:
        path.write_bytes(older)
    wait_for(lambda: teacher.pushed["news"])
    assert len(class_report(path).tries) == 6


def test_she_is_told_when_another_program_has_written_into_the_file(teacher, path):
    run_sql(path, "UPDATE pupils SET name = 'Ida' WHERE name = 'Ada'")
    teacher.do("add", names=["Ada"])
    assert "Another program has written to 3B.sqlite" in teacher.news
    assert {"Ada", "Ida"} < set(teacher.widget.pupils)


def kill_in_a_commit(path):
    """The small cache makes SQLite write into the file before the commit."""
    run_and_die(path, "PRAGMA cache_size = 1; BEGIN; UPDATE tries SET id = hex(randomblob(9000))")
    assert path.with_name("3B.sqlite-journal").stat().st_size


@pytest.mark.parametrize("puts_back_a_backup", [False, True])
def test_a_journal_that_a_kill_left_mends_only_its_own_file(
    teacher, ada, path, open_class, puts_back_a_backup
):
    miss(ada, 2)
    backup = path.read_bytes()
    miss(ada, 40)
    teacher.widget.close()
    kill_in_a_commit(path)
    if puts_back_a_backup:
        path.write_bytes(backup)
    before = {file: file.read_bytes() for file in path.parent.iterdir()}
    count = 2 if puts_back_a_backup else 42
    assert len(class_report(path).tries) == count
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == before
    widget = open_class().widget
    assert (len(widget.tries), widget.close(), list(path.parent.iterdir())) == (count, None, [path])


def test_the_report_reads_a_copy_of_a_version_1_lesson_where_it_cannot_write(path):
    copy_sample(path)
    run_sql(path, "PRAGMA journal_mode = WAL")
    for helper in ("wal", "shm"):  # Root may write to any folder, but can't make these files.
        path.with_name(f"3B.sqlite-{helper}").symlink_to(path.parent / "nowhere" / helper)
    assert len(class_report(path).tries) == 21


def test_a_network_path_names_no_host(path):
    uri = sqlite_files.uri_of(PureWindowsPath(r"\\school\3 B\50%?.sqlite"))
    assert uri == "file:////school/3%20B/50%25%3F.sqlite"
    assert sqlite_files.uri_of(PureWindowsPath(r"C:\a")) == "file:///C%3A/a"
    with closing(sqlite_files.connect(PurePosixPath(f"/{path}"), "rwc")) as db:
        db.execute("CREATE TABLE it_opens (x)")
    assert path.exists()


def test_an_unknown_cause_is_not_called_damage(open_class, monkeypatch):
    def refuse(*_, **__):
        raise sqlite3.OperationalError("invalid uri authority: school")

    monkeypatch.setattr(sqlite3, "connect", refuse)
    with pytest.raises(OSError, match=r"Can’t use 3B.sqlite \(invalid uri authority"):
        open_class()
