"""Answers under the wrong name: Not me, and what the teacher can put right."""

import pytest

from everest_widget import class_report
from everest_widget._classroom.lesson import lesson
from tests.support.waiting import wait_for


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
    teacher.set("Nora", route="ten")
    assert teacher.do("undo", change=teacher.state["news"][0][1])["news"] == []
    assert owners(path) == ["Emil"] * 3


def test_they_follow_past_a_second_wrong_name(wrong, path):
    for name in ("Nora", "Nora"):
        wrong.claim(name)
        wrong.not_me()
    wrong.claim("Ada")
    assert owners(path) == ["Emil", "Ada", "Ada"]


def test_they_stay_when_the_device_is_only_handed_on(teacher, wrong, path):
    wrong.do("leave_work")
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


def test_two_who_swapped_names_each_get_their_own_answers_and_sheet(pair, path):
    for device in pair * 2:
        device.play_turn()
    names, sheets = [each.pupils[0] for each in pair], [each.sheet for each in pair]
    before = owners(path)
    for device in pair:
        device.not_me()
    for device, name in zip(pair, reversed(names), strict=True):
        device.claim(name)
    assert owners(path) == [names[name == names[0]] for name in before]
    assert [each.sheet for each in pair] == sheets


@pytest.mark.parametrize("has_her_own", [False, True])
def test_handing_a_tablet_on_costs_no_sheet(teacher, pair, join, has_her_own):
    first, _ = pair
    first.play_turn()
    had, (name,) = first.sheet, first.pupils
    if has_her_own:
        join("Nora").play_turn()
        teacher.do("free", pupil=teacher.id_of("Nora"))
    first.not_me()
    first.claim("Nora")
    teacher.undo()
    assert join(name).sheet == had


def test_her_sheet_follows_also_if_the_other_child_has_taken_his_name(pair, join):
    first, _ = pair
    first.play_turn()
    had, (name,) = first.sheet, first.pupils
    first.not_me()
    real = join(name)
    first.claim("Nora")
    assert (first.sheet, real.sheet != had) == (had, True)


@pytest.mark.parametrize("lapses", ["back", "time"])
def test_a_friend_who_shares_later_gets_nobodys_answers(teacher, join, path, monkeypatch, lapses):
    teacher.widget.activity = "practice"
    shared = join("Emil")
    shared.work_out()
    shared.share_with("Ada")
    shared.do("not_me", pupil=teacher.id_of("Emil"))
    assert shared.screen["mistaken"]["name"] == "Emil"
    if lapses == "back":
        shared.do("share", on=False)
        shared.do("share", on=True)
    else:
        monkeypatch.setattr(lesson, "_MISTAKEN_MILLISECONDS", -1)
        wait_for(lambda: not shared.look().screen["mistaken"])
    shared.claim("Nora")
    assert owners(path) == ["Emil"]


def test_a_slip_on_not_me_costs_no_roll(pair):
    first, _ = pair
    first.do("roll")
    first.miss()
    before, (name,) = first.match, first.pupils
    first.not_me()
    first.claim(name)
    assert first.match == before


def test_progress_offers_to_undo_only_what_was_done_to_answers(teacher, wrong):
    teacher.do("add", names=["Ida"])
    wrong.claim("Ada")
    assert [each["kind"] for each in teacher.do("tab", tab="progress")["undo"].values()] == [
        "undo_move"
    ]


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
    ada.not_me()
    roll = teacher.do("hello")["lesson"]["roll"]
    assert (roll["done"], roll["partly"], sum(count for _, count in roll["ways"])) == (1, 1, 0)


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
