"""The service on a real JupyterHub, by its sockets. tests/browser/test_hub.py has the logins."""

import json
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from urllib.parse import quote

import pytest

from everest_widget import ClassWidget, PracticeWidget, PupilWidget, class_report
from tests.support.hub import hub
from tests.support.lesson import Device
from tests.support.tasks import CHECK, answer_all
from tests.support.visitor import Ended
from tests.support.waiting import wait_for
from tests.widgets.view import View

CLASSES = ("home", "cell", "locked", "damaged", "sound", "leaving", "review")
GROUPS = {name: [f"{name}1", f"{name}2"] for name in CLASSES}
GROUPS |= {f"{name}-teachers": [f"miss-{name}"] for name in CLASSES}
GROUPS |= {"nbgrader-maths": ["kim"], "formgrade-maths": ["miss-cell"], "5C": ["lost"]}
LONG = "ص" * 110
for each in ("3Å (art)", LONG):
    GROUPS |= {each: ["two"], f"{each}-teachers": ["miss-two"]}


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    with hub(tmp_path_factory.mktemp("hub"), GROUPS) as school:
        yield school


@pytest.fixture
def kernel_of(school, monkeypatch):
    def kernel_of(login, *scopes, on=school):
        monkeypatch.setenv("EVEREST_HUB_URL", f"http://127.0.0.1:{on.port}/services/everest/")
        monkeypatch.setenv("JUPYTERHUB_API_TOKEN", on.token_of(login, *scopes))

    return kernel_of


def test_homework_has_a_day_and_she_sees_who_has_done_it(school, tmp_path):
    teacher, ada = school.teacher("miss-home", "home"), school.pupil("home1", "home")
    teacher.set("home1", route="ten")
    for due in ("", "2020-01-08"):
        assert teacher.send("homework", task="", rounds=2, due=due) == "refused"
    teacher.do("homework", task="", rounds=2, due="2127-01-08")
    assert ada.look().warnings == "Homework for 2127-01-08. Rounds done: 0 of 2."
    while not ada.screen["exercise"]["round_done"]:
        ada.work_out()
    assert teacher.do("hello")["hub"]["homework"]["done"] == [[1, 1], [2, 0]]

    typed = {"replaces": "", "name": "Two", "items": "8+5, 9+4", "check": True}
    task = (
        teacher.do("tab", tab="lesson") and teacher.do("keep_task", **typed)["tasks"]["seen"]["id"]
    )
    teacher.do("homework", task=task, rounds=1, due="2127-01-09")
    answer_all(ada.look(), 13, 12)
    assert (ada.warnings, ada.screen["exercise"]["summary"]) == ("Your homework is done!", None)
    teacher.do("homework", task="", rounds=0, due="")
    teacher.do("homework", task=task, rounds=1, due="2127-01-10")
    answer_all(ada.look(), 13, 12)  # It is new homework.
    teacher.do("homework", task=task, rounds=1, due="2127-01-11")
    for command in ({"do": "start", "ip": "", "port": 0}, {"do": "end"}):
        teacher.do(**command)
    assert not school.pupil("home1", "home").screen["exercise"]["is_check"], "it is not asked again"
    assert teacher.do("hello")["hub"]["homework"]["done"] == [[1, 1], [2, 0]]

    with closing(ClassWidget(shutil.copy(school.folder / "home.sqlite", tmp_path))) as on_a_laptop:
        assert (on_a_laptop.pupils, on_a_laptop.url) == (("home1", "home2"), None)
    assert class_report(tmp_path / "home.sqlite").results("Two")["home1"] == (True, False)


def test_a_review_leaves_out_the_chances(school):
    teacher = school.teacher("miss-review", "review")
    for name in ("review1", "review2"):
        teacher.set(name, route="ten")
    teacher.do("start", ip="", port=0)
    pupils = [school.pupil(f"review{n}", "review") for n in (1, 2)]
    teacher.do("short", on=True)
    teacher.do("activity", activity="groups")
    while not (match := pupils[0].look().match)["winners"]:
        pupils[pupils[0].players[match["seat"]] == "review2"].play_turn()
    pupils[0].do("review")
    review = wait_for(lambda: pupils[0].look().match["review"])
    assert [each["chances"] for each in review] == [[], []]


def test_a_teachers_cell_runs_her_class(school, kernel_of):
    kernel_of("miss-cell")
    with pytest.raises(ValueError, match="'cell', 'nbgrader-maths'"):
        ClassWidget.from_hub()
    with pytest.raises(ValueError, match="one of your classes"):
        ClassWidget.from_hub("home")
    with closing(ClassWidget.from_hub("maths")) as room:
        room.set_task(CHECK)
        seen = []
        room.observe(lambda _: seen.append((len(room.tries), room.fact_map())), "tries")
        answer_all(school.pupil("kim", "nbgrader-maths"), 12, 15)
        wait_for(lambda: seen and seen[-1][0] == 2)
        assert (room.pupils, room.activity, room.fact_map("Kim").to_practise) == (
            ("kim",),
            "task",
            ("9 + 4",),
        )
        room.activity = "notebook"
        assert (
            school.teacher("miss-cell", "nbgrader-maths").state["lesson"]["activity"] == "notebook"
        )
        room.end_lesson()
        assert room.activity == "wait"


def test_a_pupil_of_two_classes_hands_in_to_one_and_it_counts_as_homework(school, kernel_of):
    art, long = (school.teacher("miss-two", quote(each)) for each in ("3Å (art)", LONG))
    assert (art.state["name"], long.state["name"][:50]) == ("3Å (art)", LONG[:50])
    typed = {"replaces": "", "name": CHECK.name, "items": "9+4, 8+7, 6+8", "check": True}
    long.do(
        "homework",
        task=long.do("keep_task", **typed)["tasks"]["seen"]["id"],
        rounds=1,
        due="2127-01-08",
    )
    kernel_of("two")
    with closing(PupilWidget()) as me:
        wait_for(lambda: "PupilWidget('3Å (art)') or" in me._notice()["notice"])
        answer_all(view := View(me.hand_in(PracticeWidget("Two", task=CHECK))), 13)
        long.do("start", ip="", port=0)
        wait_for(lambda: me.name and me._outbox.is_empty)
        long.do("end")
        art.do("start", ip="", port=0)
        answer_all(view, 15, 14)
        wait_for(lambda: long.do("hello")["hub"]["homework"]["done"] == [[1, 1]])
    assert not class_report(school.folder / "3Å (art).sqlite").tries
    with closing(PupilWidget(LONG)) as me:
        wait_for(lambda: me.name)
        assert not art.do("hello")["lesson"]["here"]


def test_nobody_gets_into_anothers_place(school):
    for enter, login, group in [
        (school.teacher, "sound1", "sound"),
        (school.teacher, "miss-home", "sound"),
        (school.pupil, "home1", "sound"),
        (school.pupil, "sound1", "sound-teachers"),
    ]:
        with pytest.raises(Ended, match="no_token"):
            enter(login, group)
    with pytest.raises(Ended, match="no_token"):
        Device(f"{school.url}pupil-sound")
    first = school.pupil("sound1", "sound")
    second = Device(first.link[:-1], session=first.session, header=school._header("sound2"))
    work = {"record": "a", "player": "", "is_alone": True, "is_practice": True, "task": None}
    file = json.dumps(work | {"answers": {}, "unused": {}}).encode()
    for do in ("claim", "not_me", "hand_in"):
        assert second.send(do, pupil=1, file=file)["outcome"] == "refused"
    assert (first.look().pupils, second.pupils, "sound1" in "".join(second.heard)) == (
        ["sound1"],
        ["sound2"],
        False,
    )


def test_one_who_is_taken_out_loses_an_open_socket_and_gets_her_work_back(school):
    teacher, ada = school.teacher("miss-leaving", "leaving"), school.pupil("leaving1", "leaving")
    teacher.do("rename", pupil=1, name="Ada")
    ada.look().work_out()
    for group, login in (("leaving", "leaving1"), ("leaving-teachers", "miss-leaving")):
        school.api("DELETE", f"groups/{group}/users", {"users": [login]})
    for each in (ada, teacher):
        each.socket.settimeout(60)
        with pytest.raises(Ended, match="no_token"):
            list(iter(each.read, "never"))
    school.api("POST", "groups/leaving/users", {"users": ["leaving1"]})

    def is_back():
        try:
            return school.pupil("leaving1", "leaving").pupils == ["Ada"]
        except Ended:
            return False

    wait_for(is_back)
    assert len(class_report(school.folder / "leaving.sqlite").tries) == 1


def test_a_class_that_is_locked_or_damaged_stops_no_other(school):
    (school.folder / "damaged.sqlite").write_bytes(b"x" * 5000)
    with pytest.raises(Ended, match="paused"):
        school.pupil("damaged1", "damaged")
    waiting, other = school.pupil("locked1", "locked"), school.pupil("cell1", "cell")
    with (
        closing(sqlite3.connect(school.folder / "locked.sqlite")) as db,
        ThreadPoolExecutor() as pool,
    ):
        db.execute("BEGIN EXCLUSIVE")
        tap = pool.submit(waiting.work_out)
        assert ([other.work_out()["outcome"] for _ in range(4)], tap.done()) == (
            ["done"] * 4,
            False,
        )
        assert str(tap.exception()) == "paused"
        assert "locked.sqlite" in school.teacher("miss-locked", "locked").state["notices"][0]


def test_a_wrong_set_up_is_named(school, kernel_of, tmp_path):
    def cause():
        with pytest.raises(PermissionError) as error:
            ClassWidget.from_hub()
        return str(error.value)

    kernel_of("lost")
    assert "no group 5C-teachers" in cause()
    kernel_of("sound1", "users:activity!user=sound1")
    assert "access:services!service=everest" in cause()
    with closing(PupilWidget()) as me:
        wait_for(lambda: "server_token_scopes" in me._notice()["notice"])
    with hub(tmp_path, GROUPS, without='"list:groups", ') as other:
        kernel_of("miss-home", on=other)
        assert "lacks the scope list:groups" in cause()
