"""Progress over the weeks, and its workbook."""

import base64
import io
import json
import random
from datetime import datetime, timedelta, timezone
from itertools import product

import pytest
from openpyxl import load_workbook

from everest_widget import PracticeWidget
from everest_widget._classroom import tries
from everest_widget._classroom.progress import Score, trend
from tests.support.waiting import wait_for
from tests.support.weeks import FIRST_DAY, practice_file, weeks, work_of, zipped
from tests.widgets.view import View

RISING = (0.4, 0.5, 0.6, 0.75, 0.9, 1)


def test_one_who_improves_and_one_who_slips_are_told_apart(teacher, bring_in):
    skills = {"Ada": RISING, "Emil": RISING[::-1], "Nora": [0.8] * 6}
    assert bring_in("weeks.zip", zipped(weeks(skills)))["pupils"] == 3
    trends = [teacher.chart(name)["trend"] for name in ("Ada", "Emil", "Nora", "Omar")]
    assert trends == ["rising", "falling", "steady", None]
    right, tried = teacher.chart("Ada")["scores"][-1]
    assert right == tried == 30
    assert len(teacher.chart()["scores"]) == 6


def test_luck_alone_seldom_makes_a_trend():
    luck = random.Random(1)
    pupils = [[sum(luck.random() < 0.75 for _ in range(30)) for _ in range(6)] for _ in range(500)]
    assert sum(trend([Score(n, 30) for n in rights]) != "steady" for rights in pupils) <= 10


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


def test_a_fact_drops_off_when_it_is_known(teacher, bring_in):
    def hand_in(*answers):
        view = View(PracticeWidget("Ada", questions=["8 + 7", "7 + 8"]))
        for answer in answers:
            view.answer([answer])
            if view.screen["exercise"]["solved"]:
                view.do("next")
        bring_in("ada.json", view.download())
        return teacher.chart("Ada")["facts"]

    assert hand_in(14, 15, 15) == [["8 + 7", 1]]
    assert teacher.chart()["facts"] == [["7 + 8", 1]]
    assert hand_in(15) == []
    assert hand_in(15, 16) == [["7 + 8", 1]]


def test_tries_in_the_same_millisecond_keep_their_order(teacher, bring_in):
    questions = ["8 + 7", "7 + 8", "8 + 7", "2 + 3", "3 + 2", "2 + 3", "4 + 5"]
    view = View(PracticeWidget("Ada", questions=questions))
    for answer in (14, 15, 15, 15, 5, 5, 6, 4, 5, 8):
        view.answer([answer])
        if view.screen["exercise"]["solved"]:
            view.do("next")
    saved = json.loads(view.download())
    for tried in saved["tries"]:
        tried["time"] = FIRST_DAY.isoformat()
    bring_in("ada.json", json.dumps(saved).encode())
    assert teacher.chart("Ada")["facts"] == [["4 + 5", 1], ["2 + 3", 1]]


def test_the_workbook_holds_numbers_and_keeps_a_name_as_text(teacher, bring_in):
    bring_in("weeks.zip", zipped(weeks({"Ada": (0.5, 1)})))
    teacher.do("rename", pupil=teacher.id_of("Ada"), name="=1+1")
    (right, tried), _ = teacher.chart("=1+1")["scores"]
    download = teacher.do("workbook")["download"]
    assert download["name"] == "3B.xlsx"
    scores, counts, _ = load_workbook(io.BytesIO(base64.b64decode(download["base64"])))
    assert [cell.value for cell in scores[3]] == ["=1+1", pytest.approx(right / tried), 1]
    assert scores["A3"].data_type == "s"
    assert scores["B1"].value.year == FIRST_DAY.year
    assert [cell.value for cell in counts[2]][2:] == [tried, right]


@pytest.mark.parametrize("wrong_clock", ["the file's", "ours"])
def test_right_answers_clear_a_missed_fact_whatever_a_clock_says(
    teacher, bring_in, join, monkeypatch, wrong_clock
):
    def hand_in(answers, ahead):
        view = View(PracticeWidget("Ada", questions=["8 + 7", "7 + 8"]))
        for answer in answers:
            view.answer([answer])
            if view.screen["exercise"]["solved"]:
                view.do("next")
        saved = json.loads(view.download())
        for tried in saved["tries"]:
            tried["time"] = (datetime.now(timezone.utc) + ahead).isoformat()
        bring_in("ada.json", json.dumps(saved).encode())
        return teacher.chart("Ada")["facts"]

    with monkeypatch.context() as patch:
        ahead = timedelta(days=3653) if wrong_clock == "the file's" else timedelta(hours=1)
        if wrong_clock == "ours":
            later = tries.to_milliseconds(datetime.now(timezone.utc) + ahead)
            patch.setattr(tries, "now", lambda: later)
        assert hand_in([14], ahead) == [["8 + 7", 1]]
    teacher.widget.activity = "practice"
    join("Emil").work_out()
    assert hand_in([15, 15], timedelta()) == []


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
    bring_in("alone.json", practice_file("Ada", FIRST_DAY + timedelta(days=50), 1, 20, 1))
    assert teacher.chart()["are_few"] == [False] * 6 + [True]
