"""Waiting, one roll for all and practice, and what the teacher sees of them."""

import pytest

from everest_widget._classroom.teacher import lesson_view
from tests.support.client import written
from tests.support.waiting import wait_for


def question(device):
    return written(device.screen["exercise"]["equation"]).partition(" = ")[0]


def test_one_tap_moves_every_device_and_loses_nothing(teacher, join):
    devices = [join("Ada"), join("Emil")]
    left = {}
    for activity in ("together", "groups", "practice"):
        teacher.do("activity", activity=activity)
        assert teacher.widget.activity == activity
        if activity == "together":
            teacher.do("roll")
            devices[0].look().cross_something()
        elif activity == "groups":
            next(each for each in devices if each.look().match["main"] == "roll").play_turn()
        else:
            devices[0].look().work_out(right=False)
        left[activity] = [each.look().screen for each in devices]
    teacher.widget.activity = "wait"
    assert [each.look().screen["kind"] for each in devices] == ["lobby", "lobby"]
    for activity, screens in left.items():
        teacher.widget.activity = activity
        assert [each.look().screen for each in devices] == screens
    with pytest.raises(ValueError, match="activity"):
        teacher.widget.activity = "lunch"


def test_a_tap_meant_for_the_last_activity_does_nothing(teacher, join):
    teacher.widget.activity = "groups"
    ada = join("Ada")
    revision = ada.state["revision"]
    teacher.widget.activity = "practice"
    assert ada.send("next", revision=revision)["outcome"] == "stale"


def test_all_use_the_teachers_roll_and_she_sees_how_many_chose_each_way(teacher, join):
    teacher.set("Ada", route="times")
    teacher.widget.activity = "together"
    ada, emil, nora = devices = [join(name) for name in ("Ada", "Emil", "Nora")]
    assert ada.send("roll")["outcome"] == "refused"
    assert ada.match["hints"]["footer"] is None
    while len(set(dice := teacher.do("roll")["lesson"]["roll"]["dice"])) < 3 or sum(dice) > 12:
        pass
    assert [each.look().match["dice"] for each in devices] == [dice] * 3
    assert ada.match["signs"] == ["+"]
    assert not ada.match["can_undo"]
    for device in (ada, emil):
        assert device.tap(sum(dice), [0, 1, 2])["outcome"] == "done"
    roll = teacher.do("hello")["lesson"]["roll"]
    assert (roll["done"], roll["playing"], roll["ways"]) == (2, 3, None)
    for place, face in enumerate(dice):
        nora.tap(face, [place])
    ways = teacher.do("show_ways")["lesson"]["roll"]["ways"]
    assert len(ways) == 5
    assert {len(line["parts"]): count for line, count in ways} == {1: 2, 2: 0, 3: 1}
    omar = join("Omar")
    assert omar.match["dice"] == dice
    omar.tap(dice[0], [0])
    assert teacher.do("hello")["lesson"]["roll"]["ways"] == ways, "he is not done"


def test_two_at_one_device_take_turns_at_a_roll_and_at_questions(teacher, join):
    shared = join("Ada")
    shared.share_with("Emil")
    shared.do("share", on=True)
    assert shared.claim("Nora")["outcome"] == "refused"
    shared.do("share", on=False)
    teacher.set("Emil", route="times")
    teacher.widget.activity = "together"
    teacher.do("roll")
    assert shared.look().players == ["Ada"]
    while shared.match["main"] == "done":
        shared.cross_something()
    assert not teacher.tile("Ada")["is_done"], "until she passes it on"
    shared.do("end_turn")
    assert shared.players == ["Emil"]
    teacher.do("roll")
    assert shared.look().players == ["Emil"]
    made = len(teacher.widget.tries)
    teacher.widget.activity = "practice"
    shared.look()
    for _ in range(8):
        shared.work_out()
    teacher.do("hello")
    assert [tried.player for tried in teacher.widget.tries[made:]] == ["Ada", "Emil"] * 2
    assert ["×" in tried.question for tried in teacher.widget.tries[made:]] == [False, True] * 2


def test_practice_starts_with_what_was_missed_in_a_game_in_an_earlier_lesson(teacher, join):
    teacher.widget.activity = "groups"
    ada = join("Ada")
    ada.do("roll")
    missed = ada.miss()
    teacher.widget.end_lesson()
    teacher.widget.activity = "practice"
    teacher.widget.start_lesson(port=0)
    assert teacher.widget.tries == ()
    assert question(type(ada)(teacher.widget.url, "Ada")) == missed


def test_three_misses_in_a_row_show_unasked_and_a_right_answer_clears_them(teacher, join):
    teacher.widget.activity = "practice"
    ada = join("Ada")
    for misses in (1, 2, 3):
        ada.work_out(right=False)
        wait_for(lambda n=misses: teacher.pushed["live"]["tiles"][0]["misses"] == n)
        assert teacher.tile("Ada")["is_stuck"] == (misses == 3)
    assert teacher.tile("Ada")["missed"] == question(ada)
    ((fact, missed, tried),) = teacher.state["live"]["missed"]
    assert (sorted(fact.split()), missed, tried) == (sorted(question(ada).split()), 1, 1)
    ada.work_out()
    tile = teacher.tile("Ada")
    assert (tile["is_stuck"], tile["missed"], tile["step"]) == (False, None, 1)
    assert [each.right for each in teacher.widget.tries] == [False, False, False, True]


def test_a_long_silence_is_stuck_only_on_ones_own_turn(teacher, join, monkeypatch):
    devices = [join("Ada"), join("Emil")]
    teacher.widget.activity = "groups"
    assert not any(teacher.tile(name)["is_stuck"] for name in ("Ada", "Emil"))
    monkeypatch.setattr(lesson_view, "STUCK_SECONDS", 0)
    for device in devices:
        is_up = device.look().match["main"] == "roll"
        assert teacher.tile(device.pupils[0])["is_stuck"] == is_up


def test_a_tile_shows_the_pupils_own_board(teacher, join):
    teacher.widget.activity = "practice"
    ada = join("Ada")
    ada.work_out(right=False)
    board = teacher.do("watch", pupil=teacher.id_of("Ada"))["live"]["board"]
    assert (board["state"]["screen"], board["personal"]["names"]) == (ada.screen, ["Ada"])
    assert teacher.do("watch", pupil=teacher.id_of("Emil"))["live"]["board"] is None
