"""Answers under the wrong name: Not me, and what the teacher can put right."""

import pytest

from everest_widget import class_report


def owners(path):
    return [tried.player for tried in class_report(path).tries]


@pytest.fixture
def wrong(teacher, join):
    """After Emil's own answer, a child has given two more as Emil, and tapped Not me."""
    teacher.widget.activity = "practice"
    join("Emil").work_out(right=False)
    teacher.do("free", pupil=teacher.id_of("Emil"))
    device = join("Emil")
    device.work_out(right=False)
    device.work_out()
    device.not_me()
    return device


def test_answers_follow_her_to_her_own_name_also_over_a_restart(teacher, wrong, path, restart):
    assert wrong.screen["mistaken"]["name"] == "Emil"
    restart(wrong)
    wrong.claim("Ada")
    assert owners(path) == ["Emil", "Ada", "Ada"]
    assert "from Emil to Ada: 2" in teacher.news
    assert [tried.player for tried in teacher.widget.tries] == owners(path)
    teacher.undo()
    assert owners(path) == ["Emil"] * 3


def test_they_follow_past_a_second_wrong_name(wrong, path):
    for name in ("Nora", "Nora"):
        wrong.claim(name)
        wrong.not_me()
    wrong.claim("Ada")
    assert owners(path) == ["Emil", "Ada", "Ada"]


def test_they_stay_when_the_device_is_only_handed_on(teacher, wrong, path):
    wrong.do("leave_work", pupil=teacher.id_of("Emil"))
    assert wrong.screen["mistaken"] is None
    wrong.claim("Ada")
    assert owners(path) == ["Emil"] * 3


def test_her_sheet_follows_her_and_the_wrong_child_starts_afresh(teacher, pair, join):
    first, second = pair
    first.play_turn()
    had, (name,) = first.sheet, first.pupils
    first.not_me()
    first.claim("Nora")
    assert (first.sheet, set(second.look().players)) == (had, {"Nora", *second.pupils})
    assert join(name).match["climbs"][0][0] == 0


def test_the_counts_of_one_roll_add_up(teacher, join):
    teacher.widget.activity = "together"
    ada, emil, omar = join("Nora"), join("Emil"), join("Omar")
    while sum(dice := teacher.do("roll")["lesson"]["roll"]["dice"]) > 12:
        pass
    ada.look().tap(sum(dice), [0, 1, 2])
    ada.not_me()
    ada.claim("Ada")
    emil.look().tap(dice[0] + dice[1], [0, 1])
    for device in (emil, omar):
        device.look().do("end_turn")
    roll = teacher.do("show_ways")["lesson"]["roll"]
    chosen = [(len(line["parts"]), count) for line, count in roll["ways"] if count]
    assert (chosen, roll["partly"], roll["passed"]) == ([(1, 1)], 1, 1)
    assert (roll["done"], roll["playing"]) == (3, 3)
    omar.not_me()
    roll = teacher.do("hello")["lesson"]["roll"]
    assert (roll["done"], roll["playing"], roll["passed"]) == (2, 2, 0)


def move(teacher, name, first, last, to):
    teacher.do("tab", tab="progress")
    view = teacher.do("answers", pupil=teacher.id_of(name), lesson=0)["answers"]
    first, last = (view["answers"][at]["number"] for at in (first, last))
    where = {"pupil": view["pupil"], "lesson": view["lesson"], "first": first, "last": last}
    teacher.do("move_answers", **where, to=to and teacher.id_of(to))


def test_the_teacher_moves_or_drops_any_stretch_and_can_undo_it(teacher, join, path, restart):
    teacher.widget.activity = "practice"
    ada = join("Ada")
    for _ in range(6):
        ada.work_out(right=False)
    move(teacher, "Ada", 2, 1, "Emil")
    move(teacher, "Ada", -1, -1, 0)
    assert owners(path) == ["Ada", "Emil", "Emil", "Ada", "Ada"]
    teacher.do("merge", pupil=teacher.id_of("Emil"), to=teacher.id_of("Nora"))
    assert owners(path) == ["Ada", "Nora", "Nora", "Ada", "Ada"]
    before = ada.look().screen
    restart(ada)
    assert ada.screen == before
    for _ in range(3):
        teacher.undo()
    assert owners(path) == ["Ada"] * 6
