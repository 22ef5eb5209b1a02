"""What the class does with the model: placing, proposals, groups, maps and pages for home."""

import json
from datetime import timedelta

import pytest

from everest_widget import PracticeWidget, class_report
from everest_widget._classroom.learning import Week
from everest_widget._classroom.progress import trend
from everest_widget._pupil.knowledge import Knowledge
from tests.lesson.files import run_sql
from tests.support.client import written
from tests.support.weeks import FIRST_DAY, practice_file, weeks, zipped
from tests.widgets.view import View


def route_of(teacher, name):
    return next(row["route"] for row in teacher.do("hello")["pupils"] if row["name"] == name)


def loses_tens(name):
    view = View(PracticeWidget(name, questions=["8 + 5", "9 + 7", "6 + 6", "7 + 7"]))
    for answer in (3, 6, 2, 4):
        view.answer([answer])
        view.work_out()
        view.do("next")
    return view.download()


@pytest.mark.parametrize(
    ("cannot", "route"), [("+−", "ten"), ("−", "minus"), ("×", "minus"), ("", "times")]
)
def test_a_new_pupils_first_practice_finds_their_route(teacher, join, restart, cannot, route):
    teacher.do("add", names=["New", "Chosen"])
    teacher.set("Chosen", route="classic")
    teacher.widget.activity = "practice"
    for name in ("New", "Chosen"):
        device, asked = join(name), 0
        while asked < 20 and route_of(teacher, name) == "classic":
            shown = device.look().screen["exercise"]
            if not shown["solved"] and any(sign in written(shown["equation"]) for sign in cannot):
                device.work_out(right=False)
            device.work_out()
            asked += 10 * device.screen["exercise"]["round_done"]
            if name == "New" and shown["number"] == 3:
                restart(device)
    assert (route_of(teacher, "New"), route_of(teacher, "Chosen")) == (route, "classic")


def test_a_first_practice_outlasts_a_restart_whatever_was_answered(teacher, join, restart):
    teacher.do("add", names=["New"])
    teacher.widget.activity = "practice"
    offered = (device := join("New")).look().screen["exercise"]["answers"]
    for answer in (offered[0], offered[-1]):
        device.answer([answer])
    before = device.screen["exercise"]
    restart(device)
    assert (device.look().screen["exercise"], teacher.do("hello")["news"]) == (before, [])


def test_routes_are_proposed_with_a_reason_and_accepted_at_once(teacher, bring_in):
    bring_in(
        "weeks.zip", zipped(weeks({"Ada": [1] * 2, "Emil": [0.2] * 2, "Nora": [0.75] * 2}, 60))
    )
    found = teacher.do("tab", tab="pupils")["pupils_tab"]["proposals"]
    assert [(p["pupil"], p["route"], p["right"] == p["tried"]) for p in found] == [
        (1, "teens", True),
        (2, "ten", False),
    ]
    assert not teacher.do("routes", routes=[[p["pupil"], p["route"]] for p in found])["pupils_tab"][
        "proposals"
    ]
    assert [route_of(teacher, name) for name in ("Ada", "Emil")] == ["teens", "ten"]
    assert teacher.undo()["pupils_tab"]["proposals"] == found


def test_a_fact_missed_three_times_in_a_game_comes_next_though_practice_has_asked_it(teacher, join):
    teacher.widget.activity = "practice"
    ada = join("Ada")
    while len(dice := ada.screen["exercise"]["dice"]) != 2 or max(dice) > 6:
        ada.work_out()
    first, second = dice
    for _ in range(4):
        ada.work_out()
    teacher.do("own_roll", dice=f"{first} {second} 1", boxes="", route="classic")
    for _ in range(3):
        ada.look().miss()
    teacher.widget.activity = "practice"
    ada.look().work_out()
    ada.do("next")
    assert ada.screen["exercise"]["dice"] == [first, second]


def test_so_does_the_fact_that_practice_asked_last(teacher, join):
    teacher.widget.activity = "practice"
    ada = join("Ada")
    while len(dice := ada.screen["exercise"]["dice"]) != 2 or max(dice) > 6:
        ada.work_out()
    if not ada.screen["exercise"]["solved"]:
        ada.work_out()
    teacher.do("own_roll", dice=f"{dice[0]} {dice[1]} 1", boxes="", route="classic")
    for _ in range(3):
        ada.look().miss()
    teacher.widget.activity = "practice"
    ada.look().do("next")
    assert ada.screen["exercise"]["dice"] == dice


def test_the_screen_the_report_the_map_and_the_page_for_home_agree(teacher, bring_in, path):
    for name in ("Ada", "Emil"):
        bring_in(f"{name}.json", loses_tens(name))
    facts = ("7 + 7", "6 + 6", "9 + 7", "8 + 5")
    progress = teacher.do("fact_map", pupil=1, day="")["progress"]
    assert (
        progress["shown"]["why"][0]
        .replace("\u00a0", " ")
        .endswith("8 + 5 = 3, 9 + 7 = 6, 6 + 6 = 2, 7 + 7 = 4")
    )
    assert [(ids, "ten-frames" in advice) for ids, advice in progress["groups"]] == [([1, 2], True)]
    assert (
        tuple(fact for fact, _ in teacher.chart("Ada")["facts"])
        == teacher.widget.fact_map("ada").to_practise
        == facts
    )
    assert ", ".join(facts) in repr(report := class_report(path))
    assert "ten-frames" in report._repr_html_()
    assert [each.name for each in teacher.widget.fact_map().patterns] == ["ten lost"] * 2
    teacher.set("Ada", language="nb")
    teacher.do("tab", tab="paper")
    page = teacher.do("paper", what="home", has_key=False)["paper"]["page"].replace("\u00a0", " ")
    assert (f"øve litt på: <b>{', '.join(facts)}" in page, page.count("What your child knows")) == (
        True,
        4,
    )
    with pytest.raises(ValueError, match="no pupil called 'Zoe'"):
        teacher.widget.fact_map("Zoe")


def test_the_map_can_be_seen_as_it_was_on_any_day(teacher, bring_in):
    bring_in("weeks.zip", zipped(weeks({"Ada": [1] * 2})))

    def seen(days):
        day = str((FIRST_DAY + timedelta(days)).date())
        (table,) = teacher.do("fact_map", pupil=1, day=day)["progress"]["shown"]["tables"]
        return sum(cell[1] > 0 for row in table["cells"] for cell in row)

    assert 0 == seen(-2) < seen(2) < seen(9)
    assert teacher.send("fact_map", pupil=1, day="9999-12-31") == "refused"


@pytest.mark.parametrize(
    ("by_week", "shown"),
    [
        ([(24, 10), (24, 20), (24, 30)], "rising"),
        ([(30, 40), (30, 40), (30, 40)], "steady"),
        ([(12, 8), (12, 9), (12, 8)], "struggling"),
        ([(30, 40), (30, 40), (20, 39)], "steady"),
        ([(30, 40), (20, 34), (18, 28)], "falling"),
        ([(30, 40)], None),
        ([(3, 0)], "struggling"),
    ],
)
def test_the_trend_is_of_facts_known(by_week, shown):
    assert trend([Week(right, 30, known, 0) for right, known in by_week]) == shown


def test_stored_learning_is_the_same_as_reading_every_try(
    teacher, bring_in, restart, path, monkeypatch
):
    def progress():
        return json.dumps(teacher.do("tab", tab="progress")["progress"])

    bring_in("weeks.zip", zipped(weeks({"Ada": [0.7] * 3, "Emil": [0.5] * 3})))
    older = practice_file("Ada", FIRST_DAY - timedelta(9), 0.5, 20, 77)
    for change in (
        lambda: bring_in("older.json", older),
        lambda: teacher.do("merge", pupil=2, to=1),
        lambda: teacher.do("bring_back", pupil=2),
    ):
        restart()
        before = progress()
        change()
        kept = progress()
        teacher.widget.close()
        run_sql(path, "UPDATE learning SET state = 'damaged'")
        restart()
        assert progress() == kept != before
    bring_in("more.json", practice_file("Ada", FIRST_DAY + timedelta(30), 0.5, 20, 78))
    kept = progress()
    restart()
    monkeypatch.delattr(Knowledge, "add")
    assert progress() == kept, "no try is read again"


def test_a_route_that_was_found_under_a_wrong_name_follows_the_child(teacher, join):
    teacher.do("add", names=["Wrong", "Real"])
    teacher.widget.activity = "practice"
    device = join("Wrong")
    while route_of(teacher, "Wrong") == "classic":
        device.look().work_out()
    device.not_me()
    device.claim("Real")
    rows = {row["name"]: (row["route"], row["is_placed"]) for row in teacher.do("hello")["pupils"]}
    assert (rows["Wrong"], rows["Real"]) == (("classic", False), ("times", True))


def test_closing_stores_nothing_of_tries_that_the_file_has_lost(teacher, bring_in, restart, path):
    older = path.read_bytes()
    bring_in("ada.json", loses_tens("Ada"))
    assert teacher.chart("Ada")["facts"]
    path.write_bytes(older)
    restart()
    assert teacher.chart("Ada")["facts"] == []
