"""Answers stay in their order and their weeks, whatever a clock says."""

from datetime import datetime, timedelta, timezone

import pytest

from everest_widget import PracticeWidget, Task
from everest_widget._classroom import tries
from tests.support.tasks import MIXED, answer_all, cross
from tests.support.weeks import FIRST_DAY, dated, weeks, zipped
from tests.widgets.view import View

NOW = FIRST_DAY + timedelta(weeks=10)
MINUTE, HOUR, WEEK, YEAR = (timedelta(minutes=each) for each in (1, 60, 10_080, 525_600))


@pytest.fixture
def set_clock(monkeypatch):
    """Stops the class's clock, so long after `NOW`."""

    def set_clock(after):
        class Stopped(datetime):
            now = staticmethod(lambda _: NOW + after)

        monkeypatch.setattr(tries, "datetime", Stopped)

    return set_clock


def to_practise(teacher):
    facts = [fact for fact, _ in teacher.chart("Ada")["facts"]]
    assert facts == list(teacher.widget.fact_map("Ada").to_practise)
    return facts


def mondays(teacher):
    return teacher.do("tab", tab="progress")["progress"]["weeks"]


def day(after):
    return str((NOW + after).astimezone(timezone.utc).date())


@pytest.mark.parametrize(
    ("hers", "ours"), [(10 * YEAR, 0 * HOUR), (HOUR, HOUR), (10 * YEAR, 10 * YEAR)]
)
def test_right_answers_clear_a_fact_that_was_missed_while_a_clock_was_ahead(
    teacher, bring_in, set_clock, hers, ours
):
    def hand_in(answer, hers, ours):
        set_clock(ours)
        (view := View(PracticeWidget("Ada", questions=["8 + 7"]))).answer([answer])
        bring_in("ada.json", dated(view.download(), NOW + hers))
        return to_practise(teacher)

    assert hand_in(14, hers, ours) == hand_in(15, 5 * MINUTE, 5 * MINUTE) == ["8 + 7"]
    hand_in(15, 10 * MINUTE, 10 * MINUTE)
    assert hand_in(15, 15 * MINUTE, 15 * MINUTE) == []


@pytest.fixture
def work(teacher, join, restart, set_clock, monkeypatch):
    """Ada answers at each of these times."""
    ada = join("Ada")
    teacher.widget.activity = "practice"

    def work(*times, restarts=True):
        for after in times:
            set_clock(after)
            monkeypatch.setattr("everest_widget._rules.tries.datetime", tries.datetime)
            if restarts:
                restart(ada)
            ada.look().work_out()
            ada.work_out()

    return work


def test_a_lesson_with_the_clock_a_year_ahead_moves_no_later_work(teacher, work):
    work(YEAR, 0 * WEEK, WEEK)
    assert mondays(teacher) == [day(0 * WEEK), day(WEEK)]


def test_later_weeks_stay_apart_after_several_lessons_with_the_clock_ahead(teacher, work):
    work(52 * WEEK, 53 * WEEK, 0 * WEEK, WEEK, 2 * WEEK)
    assert mondays(teacher) == [day(n * WEEK) for n in (52, 53, 54, 55)]


def test_a_flat_battery_moves_no_work_and_neither_does_setting_the_clock_right(teacher, work):
    work(0 * WEEK, -20 * YEAR)
    work(-20 * YEAR + 20 * MINUTE, 15 * MINUTE, restarts=False)
    assert mondays(teacher) == [day(0 * WEEK)]


def test_a_clock_that_is_years_behind_moves_no_earlier_work(
    teacher, join, bring_in, restart, set_clock
):
    set_clock(0 * WEEK)
    bring_in("weeks.zip", zipped(weeks({"Emil": [1] * 3})))
    ada = join("Ada")
    teacher.widget.set_task(MIXED)  # It ends in a puzzle, whose result has no time of its own.
    answer_all(ada.look(), 13, 7)
    set_clock(MINUTE)
    cross(ada, 9, 2)
    ada.do("end_turn")
    before = mondays(teacher)
    set_clock(-20 * YEAR)
    restart(ada)
    for number, answer in enumerate([14, 15, 15, 15]):
        set_clock(-20 * YEAR + 5 * number * MINUTE)
        teacher.widget.set_task(Task(f"Go {number}", ["8 + 7"]))
        ada.look().answer([answer])
        assert number or to_practise(teacher) == ["8 + 7"]
    assert (to_practise(teacher), mondays(teacher)) == ([], before)


def test_weeks_of_files_stay_apart_after_the_clock_is_set_back(teacher, join, bring_in, set_clock):
    ada = join("Ada")
    teacher.widget.activity = "practice"
    for after in (HOUR, 0 * HOUR):
        set_clock(after)
        ada.look().work_out()
        ada.work_out()
    bring_in("weeks.zip", zipped(weeks({"Emil": [1] * 3})))
    assert sum(bool(tried) for _, tried in teacher.chart("Emil")["scores"]) == 3
