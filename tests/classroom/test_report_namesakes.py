"""Two pupils who write the same name."""

from datetime import timedelta

import pytest

from everest_widget import class_report
from tests.classroom.handing_in import rows
from tests.support.weeks import FIRST_DAY, practice_file


def hand_in(folder, files, apart=timedelta(days=1)):
    for number, (path, name) in enumerate(files.items()):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(practice_file(name, FIRST_DAY + number * apart, 1, 9, number))
    return {name: cells[0] for name, cells in rows(folder).items()}


@pytest.mark.parametrize(
    "folders", [("emma.h", "emma.o"), ("s101", "s102"), ("Emma Hansen_12_file", "Emma Lie_13_file")]
)
def test_each_in_a_folder_of_her_own_has_a_row_of_her_own(tmp_path, folders):
    first, second = folders
    files = {f"3B/{first}/a": "Emma", f"3B/{first}/old/b": "emma", f"3B/{second}/a": "Emma"}
    found = hand_in(tmp_path, files | {"3B/s100/a": "Ada"}, apart=timedelta(minutes=1))
    assert found == {"Ada": "9", f"Emma ({first})": "18", f"Emma ({second})": "9"}
    for text in (repr(report := class_report(tmp_path)), report._repr_html_()):
        assert "More than one pupil seems to be called" in text


def test_two_who_answered_at_the_same_time_are_told_apart_by_their_files(tmp_path):
    (tmp_path / "c").write_bytes(practice_file("Emma", FIRST_DAY + timedelta(days=1), 1, 9, 7))
    found = hand_in(tmp_path, {"a": "Emma", "b": "Emma"}, apart=timedelta(seconds=1.5))
    assert found == {"Emma": "9", "Emma (a)": "9", "Emma (b)": "9"}


@pytest.mark.parametrize(
    "files",
    [
        {"a": "Emma", "b": "Emma"},
        {"week 1/a": "Emma", "week 2/a": "Emma"},
        {"week 1/a": "Emma", "week 2/a": "Emma", "week 3/a": "Ada"},
        {"Emma week 1/a": "Emma", "Emma week 2/a": "Emma"},
        {"dilemma/a": "Emma", "lemma/a": "Emma"},
        {"week 1/a": "Emma", "week 2/a": "Emma", "week 3/a": "Ada", "week 3/b": "Emil"},
        {"week 1/emma/a": "Emma", "week 2/emma/a": "Emma", "week 2/ada/a": "Ada"},
    ],
)
def test_one_pupils_work_from_several_days_is_added_up(tmp_path, files):
    assert hand_in(tmp_path, files)["Emma"] == "18"
