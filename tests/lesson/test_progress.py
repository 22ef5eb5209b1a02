"""Progress over the weeks, and its workbook."""

import base64
import io
from datetime import timedelta
from itertools import product

import pytest
from openpyxl import load_workbook

from everest_widget import PracticeWidget
from tests.support.tasks import answer_all
from tests.support.waiting import wait_for
from tests.support.weeks import FIRST_DAY, dated, practice_file, weeks, work_of, zipped
from tests.widgets.view import View


def weeks_work(name, week, route, right_in_five):
    view = View(PracticeWidget(name, route=route, seed=week))
    for number in range(40):
        if number % 5 >= right_in_five:
            view.work_out(right=False)
        view.work_out()
        view.do("next")
    return f"{name}{week}.json", dated(view.download(), FIRST_DAY + timedelta(weeks=week))


def test_a_question_that_comes_again_in_homework_counts_once(teacher, bring_in):
    view = View(PracticeWidget("Ada", questions=["9 + 4", "8 + 7", "6 + 8"]))
    answer_all(view, 12, 13, 15, 13, 15, 14, 13, 14)
    bring_in("ada.json", view.download())
    assert teacher.chart("Ada")["scores"] == [[1, 3]]


def test_only_first_tries_without_the_answer_showing_count(teacher, join):
    teacher.widget.activity = "practice"
    ada = join("Ada")
    for right in (False, False, True, True, True):  # The fourth goes on to the next question.
        ada.work_out(right=right)
    teacher.set("Ada", hints="all")
    teacher.widget.activity = "groups"
    ada.look().do("roll")
    ada.tap(sum(ada.match["dice"][:2]), [0, 1])
    assert teacher.chart("Ada")["scores"] == [[1, 2]]
    assert len(teacher.widget.tries) == 5


def test_the_workbook_holds_numbers_and_keeps_a_name_as_text(teacher, bring_in):
    bring_in("weeks.zip", zipped(weeks({"Ada": (0.5, 1)})))
    teacher.do("rename", pupil=teacher.id_of("Ada"), name="=1+1")
    (right, tried), _ = teacher.chart("=1+1")["scores"]
    download = teacher.do("workbook")["download"]
    assert download["name"] == "3B.xlsx"
    scores, counts, *_ = load_workbook(io.BytesIO(base64.b64decode(download["base64"])))
    assert [cell.value for cell in scores[3]] == ["=1+1", pytest.approx(right / tried), 1]
    assert scores["A3"].data_type == "s"
    assert scores["B1"].value.year == FIRST_DAY.year
    assert [cell.value for cell in counts[2]][2:] == [tried, right]


def test_progress_follows_a_lesson(teacher, join):
    teacher.widget.activity = "practice"
    ada = join("Ada")
    ada.work_out()
    assert teacher.chart()["scores"] == [[1, 1]]
    ada.do("next")
    ada.work_out(right=False)
    wait_for(lambda: teacher.pushed["progress"]["charts"][0]["scores"] == [[1, 2]])


def test_two_lessons_on_one_day_are_one_week_and_have_a_row_each(teacher, bring_in, join):
    bring_in("old.json", work_of("Ada"))
    for name in ("Ada", "Emil"):
        teacher.widget.start_lesson(port=0)
        teacher.widget.activity = "practice"
        join(name).work_out()
        teacher.widget.end_lesson()
    book = load_workbook(io.BytesIO(base64.b64decode(teacher.do("workbook")["download"]["base64"])))
    assert [cell.value.weekday() for cell in book.active[1][1:]] == [0, 0]
    assert [row[0] for row in book["By lesson"].values] == ["Pupil", "Ada", "Ada", "Emil"]


def test_homework_on_any_weekday_counts_in_its_week(teacher, bring_in):
    names = teacher.widget.pupils
    files = list(weeks(dict.fromkeys(names, [0.5] * 6)))
    for week, (day, name) in product(range(6), enumerate(names, 1)):
        time = FIRST_DAY + timedelta(days=7 * week + day)
        files.append((f"{name}{week}.json", practice_file(name, time, 1, 4, 99_000 + len(files))))
    bring_in("all.zip", zipped(files))
    scores = teacher.chart()["scores"]
    assert (len(scores), all(0.3 < right / tried < 0.8 for right, tried in scores)) == (6, True)


@pytest.mark.parametrize(("others", "own"), [(0.4, 1), (1, 0.4)])
def test_a_week_with_one_childs_work_does_not_swing_the_class(teacher, bring_in, others, own):
    skills = dict.fromkeys(teacher.widget.pupils, [others] * 2) | {"Ada": [own] * 3}
    bring_in("weeks.zip", zipped(weeks(skills)))
    _, (before, _), (after, _) = teacher.chart()["known"]
    assert after == pytest.approx(before, abs=3)
    assert [bool(tried) for _, tried in teacher.chart()["scores"]] == [True, True, False]


def test_a_child_who_moves_up_a_route_and_misses_more_is_not_falling(teacher, bring_in):
    trends = []
    for week, (route, right_in_five) in enumerate([("ten", 5)] * 3 + [("teens", 3)] * 3):
        bring_in(*weeks_work("Ada", week, route, right_in_five))
        trends.append(teacher.chart("Ada")["trend"])
    assert set(trends[1:]) <= {"rising", "steady"}


def test_a_child_who_stays_at_two_in_five_is_told_from_one_who_misses_nothing(teacher, bring_in):
    bring_in("weeks.zip", zipped(weeks({"Ada": [0.4] * 6, "Emil": [1] * 6})))
    assert teacher.chart("Ada")["trend"] == "struggling"
    assert teacher.chart("Emil")["trend"] in ("steady", "rising")
