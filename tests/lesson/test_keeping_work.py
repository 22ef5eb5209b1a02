"""No change by a teacher or a partner takes a child's work away."""

import pytest

from everest_widget import class_report
from everest_widget._classroom.lesson import room
from everest_widget._classroom.lesson.room import AWAY_SECONDS
from everest_widget._tables.session import Session
from tests.support.client import said
from tests.support.waiting import wait_for


def play(devices, turns=1000):
    """Until the game is won, or for so many turns."""
    for _ in range(turns):
        mover = next(each for each in devices if each.look().match["main"] != "wait")
        if mover.match["winners"]:
            return
        mover.play_turn()


def review(device):
    device.look().do("review")
    return whole_review(device)


def whole_review(device):
    wait_for(lambda: (view := device.look().match["review"]) and view[0]["chances"] is not None)
    return device.match["review"]


def crosses(device):
    return device.look().match["climbs"][device.players.index(device.pupils[0])][0]


def next_lesson(teacher, restart):
    teacher.widget.end_lesson()
    restart()
    teacher.widget.start_lesson(port=0)


@pytest.mark.parametrize("come_first", [False, True])
def test_the_same_pairs_are_offered_their_game_in_the_next_lesson(
    teacher, join, restart, come_first
):
    names = ("Ada", "Emil", "Nora", "Omar")
    devices = {name: join(name) for name in names}
    teacher.widget.activity = "groups"
    for name in names:
        play([devices[each] for each in devices[name].look().players], 1)
    before = {name: (set(each.look().players), each.sheet) for name, each in devices.items()}
    next_lesson(teacher, restart)
    teacher.widget.activity = "wait" if come_first else "groups"
    # One of each pair comes before their partners do.
    devices = {name: join(name) for name in sorted(names, key=lambda n: min(before[n][0]) != n)}
    teacher.widget.activity = "groups"
    assert {name: (set(d.look().players), d.sheet) for name, d in devices.items()} == before
    assert all("Here is the game from last time" in each.warnings for each in devices.values())
    ada, partner = (devices[name] for name in sorted(before["Ada"][0]))
    play([ada, partner], 1)
    assert (ada.look().warnings, partner.look().warnings) == ("", "")


def test_an_offered_game_is_dropped_only_if_both_want_a_new_one(teacher, pair, join, restart):
    play(pair, 2)
    next_lesson(teacher, restart)
    ada, emil = join("Ada"), join("Emil")
    teacher.widget.activity = "groups"
    had = emil.sheet
    ada.look().do("again")
    assert (ada.warnings, emil.sheet) == ("Waiting for Emil to want a new game too.", had)
    assert emil.warnings.endswith("Ada wants a new game.")
    emil.do("again")
    assert (crosses(ada), crosses(emil), ada.warnings) == (0, 0, "")


def test_one_who_misses_the_next_lesson_keeps_her_sheet(teacher, pair, join, restart):
    play(pair, 2)
    had = {each.pupils[0]: each.sheet for each in pair}
    next_lesson(teacher, restart)
    ada = join("Ada")
    teacher.widget.activity = "groups"
    assert ada.sheet == had["Ada"]
    play([ada])
    teacher.do("new_groups")
    next_lesson(teacher, restart)
    teacher.widget.activity = "groups"
    assert join("Emil").sheet == had["Emil"]


def test_a_round_of_practice_goes_on_in_the_next_lesson(teacher, join, restart):
    teacher.widget.activity = "practice"
    ada = join("Ada")
    for _ in range(6):
        ada.work_out()
    next_lesson(teacher, restart)
    teacher.widget.activity = "practice"
    assert join("Ada").screen == ada.screen


def test_a_new_route_waits_for_the_next_game(teacher, pair):
    teacher.do("short", on=True)
    play(pair, 4)
    pair[0].look().do("roll")
    before = [each.look().match for each in pair]
    ids = [teacher.id_of(name) for name in ("Ada", "Emil")]
    assert teacher.do("set", pupils=ids, setting="route", value="times")["off_route"] == ids
    assert [each.look().match for each in pair] == before
    play(pair)
    assert teacher.do("hello")["off_route"] == []
    pair[0].look().do("again")
    assert (pair[1].look().match["signs"], len(pair[1].sheet)) == (["*"], 1), "and it is short"


def test_a_route_that_is_started_now_can_be_undone_after_a_restart(teacher, pair, restart):
    first, second = pair
    play(pair, 3)
    second.look().do("roll")
    missed = second.miss()
    had, turn = first.sheet, {key: second.match[key] for key in ("dice", "used", "prompts")}
    teacher.set(first.pupils[0], route="times")
    teacher.do("new_routes")
    assert crosses(first) == 0
    restart(*pair)
    assert {key: second.match[key] for key in turn} == turn, "the partner keeps her roll and help"
    assert second.miss() == missed
    assert (
        teacher.chart(second.pupils[0])["scores"][0][1]
        == sum(tried.player == second.pupils[0] for tried in teacher.widget.tries) - 1
    ), "a second try is still no first one"
    second.do("end_turn")
    first.play_turn()
    teacher.do("tab", tab="pupils")
    teacher.undo()
    assert first.sheet == had


def test_a_new_route_waits_for_the_next_round_of_practice(teacher, join, restart):
    teacher.widget.activity = "practice"
    ada = join("Ada")
    ada.work_out()
    teacher.set("Ada", route="times")
    before = ada.look().screen
    teacher.do("new_routes")
    assert ada.look().screen["exercise"]["equation"]["signs"] == ["*"]
    restart(ada)
    teacher.undo()
    assert ada.look().screen == before
    teacher.set("Ada", route="times")
    signs = []
    for _ in range(10):
        ada.look().do("next")
        signs.append(ada.screen["exercise"]["equation"]["signs"][0])
        ada.work_out()
    assert signs == ["+"] * 9 + ["*"]


def test_undoing_a_removal_after_a_restart_brings_back_the_sheet_and_the_pair(
    teacher, pair, join, restart
):
    first, second = pair
    play(pair, 8)
    had, (name,) = first.sheet, first.pupils
    teacher.do("remove", pupil=teacher.id_of(name))
    restart(second)
    for _ in range(8):
        second.play_turn()
    teacher.undo()
    back = join(name)
    assert (back.sheet, sorted(back.players)) == (had, ["Ada", "Emil"])


def test_two_who_are_both_in_the_middle_of_a_turn_keep_their_dice_in_one_group(teacher, pair, join):
    first, nora = pair[0], join("Nora")
    for device in (first, nora):
        device.do("roll")
        device.tap(device.match["dice"][1], [1])
    before = [(each.match["dice"], each.sheet) for each in (nora, first)]
    teacher.do("move", pupil=teacher.id_of(first.pupils[0]), to=teacher.id_of("Nora"))
    assert (nora.look().match["dice"], nora.sheet) == before[0]
    assert first.sheet == before[1][1]
    nora.do("end_turn")
    first.look().do("roll")
    assert (first.match["dice"], first.match["used"]) == (before[1][0], [1])


def test_looking_back_shows_the_whole_climb_whatever_has_changed(teacher, pair, join, restart):
    first, second = pair
    play(pair, 6)
    teacher.do("computer", pupil=teacher.id_of("Ada"), on=True)
    teacher.do("computer", pupil=teacher.id_of("Ada"), on=False)
    restart(*pair)
    nora = join("Nora")
    teacher.do("move", pupil=teacher.id_of("Nora"), to=teacher.id_of("Ada"))
    play([first, second, nora])
    reviews, climbs = review(first), first.match["climbs"]
    assert [each["climb"][-1] for each in reviews] == [step for step, _ in climbs]
    assert max(each["climb"][-1] for each in reviews) == 24
    ours, hers = (reviews[first.players.index(d.pupils[0])]["climb"] for d in (first, nora))
    assert len(ours) - len(hers) in (3, 4)


def test_the_turns_of_one_who_is_away_are_not_judged(teacher, pair, path):
    first, second = pair
    for _ in range(4):
        first.play_turn()
        teacher.do("skip", pupil=teacher.id_of(second.pupils[0]))
        assert first.look().warnings == f"{second.pupils[0]}’s turn was skipped."
    play(pair)
    ours, his = (review(d)[d.players.index(d.pupils[0])] for d in pair)
    assert len(ours["climb"]) - len(his["climb"]) in (4, 5)
    assert all(moment["played"] for moment in his["moments"])
    assert said(his["verdicts"][0]).count(str(len(his["climb"]) - 1))
    assert "left unused: 0.\nEmil" in repr(class_report(path))


def test_a_partner_whose_tablet_sleeps_is_skipped_though_its_socket_is_open(pair, monkeypatch):
    first, second = pair
    monkeypatch.setattr(room, "AWAY_SECONDS", 1)
    wait_for(lambda: second.look().match["main"] == "roll")
    assert second.warnings == f"{first.pupils[0]}’s turn was skipped."


def test_a_silent_partner_is_waited_for_ten_seconds(teacher, pair, monkeypatch):
    first, second = pair
    asleep = teacher.widget._classroom.lesson.room.holders[teacher.id_of(first.pupils[0])]
    seconds = 9.5
    monkeypatch.setattr(Session, "silence", property(lambda device: seconds * (device is asleep)))
    monkeypatch.setattr(room, "AWAY_SECONDS", AWAY_SECONDS)
    assert teacher.tile(first.pupils[0])["presence"] == "here"
    seconds = 10.5
    wait_for(lambda: second.look().match["main"] == "roll")


@pytest.mark.parametrize(("is_short", "rows"), [(True, 1), (False, 2)])
def test_play_again_follows_the_short_game_box(teacher, join, is_short, rows):
    teacher.do("short", on=not is_short)
    pair = [join("Ada"), join("Emil")]
    teacher.widget.activity = "groups"
    play(pair)
    teacher.do("short", on=is_short)
    pair[0].look().do("again")
    assert [len(each.sheet) for each in pair] == [rows, rows]


@pytest.mark.parametrize("ending", ["again", "skip"])
def test_play_again_waits_for_one_who_is_looking_back(teacher, pair, restart, ending):
    first, second = pair
    play(pair)
    seen = review(second)
    assert first.look().send("undo")["outcome"] == "refused"
    first.do("again")
    restart(*pair)
    assert whole_review(second) == seen
    assert first.look().warnings == f"Waiting for {second.pupils[0]} to want a new game too."
    if ending == "again":
        second.do("again")
    else:
        teacher.do("skip", pupil=teacher.id_of(second.pupils[0]))
    assert (crosses(first), crosses(second)) == (0, 0)


def test_a_restart_turns_no_tile_yellow(teacher, pair, restart):
    first, _ = pair
    first.do("roll")
    for _ in range(3):
        first.miss()
    assert teacher.tile(first.pupils[0])["is_stuck"]
    first.tap(first.match["dice"][2], [2])
    restart(*pair)
    assert not teacher.tile(first.pupils[0])["is_stuck"]
