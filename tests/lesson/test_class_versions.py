"""Classes that earlier releases have saved."""

import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from everest_widget import ClassWidget, class_report
from tests.lesson.files import copy_sample, run_and_die, run_sql
from tests.support.lesson import Device


@pytest.mark.parametrize("version", [1, 2])
def test_a_sample_opens_whole_with_its_lesson(open_class, path, version):
    copy_sample(path, version)
    tries = Counter((tried.player, tried.right) for tried in class_report(path).tries)
    assert tries == {
        ("Åse", True): 5,
        ("Ada L.", False): 4,
        ("Ada L.", True): 9,
        ("Emil", True): 2,
        ("Emil", False): 1,
    }
    teacher = open_class()
    assert teacher.widget.pupils == ("Ada L.", "Emil", "Åse")
    emil = teacher.state["pupils"][2]
    assert [emil[key] for key in ("route", "language", "hints", "sound")] == [
        *("times", "nb", "off", "speech")
    ]
    removed = teacher.do("tab", tab="pupils")["pupils_tab"]["removed"]
    assert [(each["name"], each["merged_into"]) for each in removed] == [
        *[("Nora", None), ("Aase", "Åse")]
    ]
    assert len(teacher.chart()["scores"]) == 3

    assert teacher.widget.url.endswith("/153881")
    ada = Device(teacher.widget.url, session="a" * 32)
    assert (ada.pupils, sorted(ada.players)) == (["Ada L."], ["Ada L.", "Emil"])
    assert (ada.match["turn"], ada.match["dice"]) == (2, [4, 6, 5])
    teacher.widget.activity = "together"
    assert (ada.look().match["dice"], ada.match["used"]) == ([6, 5, 4], [0, 1])
    teacher.widget.activity = "practice"
    emil = Device(teacher.widget.url, session="e" * 32)
    assert (emil.pupils, emil.screen["exercise"]["number"]) == (["Emil"], 2)
    assert teacher.news == ""


def test_the_report_says_the_same_before_and_after_the_upgrade(open_class, path):
    copy_sample(path)
    before, report = path.read_bytes(), class_report(path)
    assert path.read_bytes() == before
    assert "Pupils: 3. Games: 2. Practice files: 4." in repr(report)
    open_class().widget.close()
    assert path.read_bytes() != before
    assert (repr(class_report(path)), class_report(path).tries) == (repr(report), report.tries)


def test_a_turn_that_version_1_skipped_is_not_judged(open_class, path):
    copy_sample(path)
    run_sql(
        path,
        """DELETE FROM actions WHERE record = '7eb3aef26656563a';
        INSERT INTO actions VALUES ('7eb3aef26656563a', 0, '["roll", [2, 3, 4]]');
        INSERT INTO actions VALUES ('7eb3aef26656563a', 1, '["end_turn"]');
        UPDATE running SET state = replace(state, '"skipped": []', '"skipped": [0]')
        WHERE id = '7eb3aef26656563a'""",
    )
    ada = Device(open_class().widget.url, session="a" * 32)
    assert ada.warnings == "Emil’s turn was skipped."


def kill_version_1(path, sql):
    run_and_die(path, f"PRAGMA journal_mode = WAL; {sql}")
    assert path.with_name("3B.sqlite-wal").stat().st_size


def test_the_last_taps_that_version_1_left_beside_the_file_come_into_it(open_class, path):
    copy_sample(path)
    kill_version_1(path, "UPDATE pupils SET name = 'Ida' WHERE id = 2")
    assert "Ida" in repr(class_report(path))
    teacher = open_class()
    teacher.do("add", names=["Per"])
    assert ("Ida" in teacher.widget.pupils, teacher.news) == (True, "")
    assert sorted(file.name for file in path.parent.iterdir()) == ["3B.sqlite", "3B.sqlite-lock"]


def test_a_class_that_version_1_has_open_is_not_upgraded(path):
    copy_sample(path)
    before = path.read_bytes()
    with closing(sqlite3.connect(f"{path}-lock")) as lock:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        with pytest.raises(OSError, match="is open in another"):
            ClassWidget(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("in_the_file", "in_the_log"),
    [
        ("", "DELETE FROM tries; VACUUM; UPDATE pupils SET name = name || '!'"),
        ("UPDATE tries SET id = hex(randomblob(900))", "CREATE TABLE later (x)"),
    ],
    ids=["same file", "grown file"],
)
def test_a_backup_beside_another_files_log_opens_as_it_is(
    open_class, path, in_the_file, in_the_log
):
    copy_sample(path)
    backup = path.read_bytes()
    run_sql(path, in_the_file)
    kill_version_1(path, in_the_log)
    path.write_bytes(backup)
    assert len(class_report(path).tries) == 21
    assert open_class().widget.pupils == ("Ada L.", "Emil", "Åse")
    assert len(class_report(path).tries) == 21


def test_one_game_that_cannot_be_read_is_set_aside_and_named(open_class, path):
    copy_sample(path)
    run_sql(path, "UPDATE actions SET action = '[1]' WHERE record = '7eb3aef26656563a'")
    teacher = open_class()
    assert teacher.news.startswith("A game or practice can’t be read, and was set aside: Emil, Ada")
    ada = Device(teacher.widget.url, session="a" * 32)
    assert ada.match["turn"] == 0
    teacher.widget.activity = "together"
    assert ada.look().match["used"] == [0, 1]
    assert len(class_report(path).tries) == 21
    assert teacher.do("close_news")["news"] == []


@pytest.mark.parametrize("state", ["", "{}", "[]", "null"])
@pytest.mark.parametrize("kind", ["table", "device", "lesson"])
def test_no_damaged_row_of_a_lesson_refuses_the_class(open_class, path, kind, state):
    copy_sample(path, 2)
    run_sql(path, f"UPDATE running SET state = '{state}' WHERE kind = '{kind}'")
    teacher = open_class()
    assert ("can’t be read" in teacher.news) == (kind != "device")
    teacher.widget.start_lesson(port=0)
    teacher.widget.activity = "practice"
    assert Device(teacher.widget.url, "Åse").work_out()["outcome"] == "done"
