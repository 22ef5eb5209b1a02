"""The teacher's own tasks in her class."""

import base64
import io

import pytest
from openpyxl import load_workbook

from everest_widget import PracticeWidget, Task, class_report
from tests.support.tasks import CHECK, MIXED, answer_all, cross
from tests.widgets.view import View

TYPED = {
    "replaces": "",
    "name": "Crossing ten",
    "items": "8+5\n8+?=15\n[8 5 9] 9 13",
    "check": False,
}


def grid(teacher):
    state = teacher.do("tab", tab="lesson")
    names = {pupil["id"]: pupil["name"] for pupil in state["pupils"]}
    return {
        names[r["pupil"]]: r["cells"] for r in state["tasks"]["seen"]["rows"] if any(r["cells"])
    }


def work_mixed(client):
    answer_all(client, 12, 13, 7)
    cross(client, 9, 2)
    client.do("end_turn")


def test_the_grid_is_the_same_live_in_the_report_and_in_the_workbook(teacher, join, path):
    ada, emil = join("Ada"), join("Emil")
    teacher.do("give_task", task=teacher.do("keep_task", **TYPED)["tasks"]["seen"]["id"])
    work_mixed(ada.look())
    answer_all(emil.look(), 13)
    assert grid(teacher) == {"Ada": ["✗ 12", "✓", "✗ 9"], "Emil": ["✓", "", ""]}
    assert {each.task for each in teacher.widget.tries} == {"Crossing ten"}
    report = class_report(path)
    results = report.results("Crossing ten")
    assert [results[name] for name in ("Ada", "Emil", "Nora")] == [
        (False, True, False),
        (True, None, None),
        (None,) * 3,
    ]
    assert ("✗ 12" in report._repr_html_(), report._repr_html_().count("Not started")) == (True, 3)
    assert report.tries == teacher.widget.tries
    book = load_workbook(io.BytesIO(base64.b64decode(teacher.do("workbook")["download"]["base64"])))
    rows = {name: rest for name, *rest in book["Crossing ten"].values}
    assert (rows["Ada"], rows["Nora"][0]) == (
        [1, 3, "✗ 12", "✓", "✗ 9"],
        "Not started, or not handed in",
    )
    with pytest.raises(ValueError, match="The tasks are: 'Crossing ten'"):
        report.results("Crossing")


def test_first_answers_alone_count_in_the_class(teacher, join, path):
    teacher.widget.set_task(Task("T", CHECK.items))
    answer_all(join("Ada"), 12, 13, 15, 13, 15, 14, 13, 14)
    assert teacher.chart("Ada")["scores"] == [[1, 3]]
    assert "1 of 3 (33%)" in repr(class_report(path))


def test_work_waits_through_another_task_a_restart_and_the_lessons_end(teacher, join, restart):
    teacher.widget.set_task(MIXED)
    work_mixed(ada := join("Ada"))
    teacher.widget.set_task(CHECK)
    answer_all(ada.look(), 13)
    restart(ada)
    assert (ada.look().screen["exercise"]["number"], grid(teacher)) == (2, {"Ada": ["✓", "", ""]})
    teacher.widget.end_lesson()
    teacher.widget.set_task(MIXED)
    teacher.widget.start_lesson(port=0)
    assert join("Ada").screen["exercise"]["main"] == "again"
    assert grid(teacher) == {"Ada": ["✗ 12", "✓", "✗ 9"]}


def test_a_check_that_is_given_again_shows_the_new_answers(teacher, join, path):
    for answer in (12, 13):
        teacher.widget.start_lesson(port=0)
        teacher.widget.set_task(CHECK)
        ada = join("Ada")
        assert grid(teacher) == {}
        answer_all(ada, answer, 15, 14)
        teacher.widget.end_lesson()
    assert class_report(path).results("Exit check")["Ada"] == (True, True, True)


def test_an_edit_keeps_the_answers_to_what_was_asked(teacher, join, path):
    teacher.widget.set_task(MIXED)
    work_mixed(join("Ada"))
    for items in ("1 + 1", "2 + 2"):
        assert teacher.send("keep_task", **TYPED | {"items": items}) == "refused", (
            "its name is in use"
        )
        seen = teacher.state["tasks"]["seen"]["id"]
        tasks = teacher.do("keep_task", **TYPED | {"items": items, "replaces": seen})["tasks"]
    assert [label for _, label in tasks["all"]] == ["Crossing ten", "Crossing ten (2)"]
    assert class_report(path).results("Crossing ten (2)")["Ada"] == (False, True, False)


def test_answers_follow_a_pupil_after_not_me_and_two_take_turns(teacher, join):
    teacher.widget.set_task(CHECK)
    answer_all(device := join("Ada"), 12)
    device.not_me()
    device.claim("Emil")
    device.share_with("Nora")
    answer_all(device, 15, 14, 13)
    assert grid(teacher) == {"Emil": ["✗ 12", "✓", "✓"], "Nora": ["✓", "", ""]}


def test_a_file_fills_the_grid_once_and_a_second_go_changes_nothing(teacher, bring_in, tmp_path):
    work_mixed(first := View(PracticeWidget("Ada", task=MIXED)))
    answer_all(second := View(PracticeWidget("Ada", task=MIXED)), 13, 7)
    (folder := tmp_path / "in").mkdir()
    for name, view in {"a": first, "b": second, "c": first}.items():
        bring_in(name, view.download())
        (folder / f"{name}.json").write_bytes(view.download())
    assert grid(teacher) == {"Ada": ["✗ 12", "✓", "✗ 9"]}
    assert class_report(folder).results("Crossing ten") == {"Ada": (False, True, False)}


@pytest.mark.parametrize(
    ("items", "cause"),
    [
        ("8 + 5\n8 : 2", "“8 : 2”"),
        ("[1 1 1] 12", "can’t be solved"),
        ("", "1 to 50"),
        ("1+1," * 9999, "1 to 50"),
    ],
)
def test_a_typed_task_that_cannot_work_is_named(teacher, items, cause):
    assert (teacher.send("keep_task", **TYPED | {"items": items}), cause in teacher.notices) == (
        "refused",
        True,
    )


def test_her_own_roll_has_her_sheet_and_then_the_pupils_own_come_back(teacher, join, restart):
    ada = join("Ada")
    teacher.do("own_roll", dice="2 3 5", boxes="", route="classic")
    ada.look().tap(10, [0, 1, 2])
    own = ada.sheet
    teacher.do("own_roll", dice="8, 5, 9", boxes="9 13", route="teens")
    restart(ada)
    assert (ada.sheet, ada.match["dice"]) == ([[], [9, 13]], [8, 5, 9])
    assert teacher.send("own_roll", dice="8 5 9", boxes="", route="classic") == "refused"
    assert "they can show 1, 2, 3, 4, 5, 6" in teacher.notices
    teacher.do("own_roll", dice="1 1 1", boxes="", route="classic")
    assert ada.sheet == own


def test_paper_has_each_pupils_own_missed_facts(teacher, join):
    teacher.widget.set_task(CHECK)
    answer_all(join("Ada"), 12, 15, 14)
    teacher.do("tab", tab="paper")
    page = teacher.do("paper", what="missed", has_key=True)["paper"]["page"]
    assert ("9 + 4 = <b>13" in page, "8 + 7" in page, "Emil" in page) == (True, False, False)


def test_a_checks_answers_wait_for_both_at_a_device(teacher, join):
    teacher.widget.set_task(CHECK)
    (device := join("Ada")).share_with("Emil")
    answer_all(device, 13, 15)
    device.answer([14])
    assert device.screen["exercise"]["summary"] == []
    device.do("next")
    answer_all(device, 13, 15, 14)
    assert (device.pupils[0], len(device.screen["exercise"]["summary"])) == ("Ada", 3)


def test_homework_on_a_task_that_she_has_edited_since_is_listed_until_it_is_undone(
    teacher, bring_in
):
    old = (
        teacher.do("keep_task", **TYPED) and teacher.do("tab", tab="lesson")["tasks"]["seen"]["id"]
    )
    teacher.do("keep_task", **TYPED | {"replaces": old, "items": "1 + 1"})
    work_mixed(view := View(PracticeWidget("Ada", task=MIXED)))
    bring_in("ada.json", view.download())
    assert teacher.do("hello")["tasks"]["all"][1] == [old, "Crossing ten (2)"]
    teacher.do("tab", tab="progress")
    teacher.undo()
    assert len(teacher.do("tab", tab="lesson")["tasks"]["all"]) == 1


def test_a_check_that_is_done_again_at_home_that_day_changes_no_result(teacher, join, bring_in):
    teacher.widget.set_task(CHECK)
    answer_all(join("Ada"), 12)
    answer_all(view := View(PracticeWidget("Ada", task=CHECK)), 13)
    bring_in("ada.json", view.download())
    assert grid(teacher) == {"Ada": ["✗ 12", "", ""]}


def test_an_older_copy_of_the_file_gets_the_task_with_its_answers(teacher, join, path):
    ada, older = join("Ada"), path.read_bytes()
    teacher.widget.set_task(CHECK)
    answer_all(ada.look(), 12)
    path.write_bytes(older)
    teacher.widget.end_lesson()
    assert class_report(path).results("Exit check")["Ada"] == (False, None, None)


def test_after_a_puzzle_for_all_the_class_rolls_on_its_own_route(teacher, join):
    ada = join("Ada")
    task = teacher.do("keep_task", **TYPED | {"items": "[8 5 9] 9 13\n[8 5] 13"})["tasks"]["seen"][
        "id"
    ]
    assert (teacher.send("show_item", task=task, item=1), teacher.notices) == (
        "refused",
        "One roll for all needs three dice.",
    )
    assert teacher.do("show_item", task=task, item=0)["lesson"]["roll"]["sheet"]
    assert ada.look().warnings == "Cross off all the open boxes."
    teacher.do("roll")
    assert ada.sheet == [list(range(1, 13))] * 2


def test_a_file_of_today_fills_the_grid_of_a_pupil_who_has_the_task_open(teacher, join, bring_in):
    join("Ada")
    teacher.widget.set_task(CHECK)
    answer_all(view := View(PracticeWidget("Ada", task=CHECK)), 13, 14, 14)
    bring_in("ada.json", view.download())
    assert grid(teacher) == {"Ada": ["✓", "✗ 14", "✓"]}


def test_undoing_not_me_gives_back_the_place_in_the_task(teacher, join):
    teacher.widget.set_task(CHECK)
    answer_all(device := join("Ada"), 13, 15)
    device.not_me()
    device.claim("Nora")
    ada = join("Ada")
    teacher.do("undo", change=teacher.do("hello")["news"][0][1])
    assert [each.look().screen["exercise"]["dice"] for each in (ada, device)] == [[6, 8], [9, 4]]
