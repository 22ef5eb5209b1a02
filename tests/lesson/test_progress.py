"""Progress over the weeks, its workbook, and files that are brought in."""

import base64
import io
import json
import random
import zipfile
from pathlib import Path

import pytest
from openpyxl import load_workbook

from everest_widget import PracticeWidget, class_report
from everest_widget._classroom.progress import Score, trend
from tests.support.weeks import FIRST_DAY, practice_file, weeks
from tests.widgets.view import View

RISING = (0.4, 0.5, 0.6, 0.75, 0.9, 1)
SAVED = Path(__file__).parents[1] / "rules/samples"


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in files:
            archive.writestr(name, content)
    return data.getvalue()


def work_of(name, seed=1):
    return practice_file(name, FIRST_DAY, skill=1, tries=4, seed=seed)


@pytest.fixture
def bring_in(teacher):
    teacher.do("tab", tab="progress")

    def bring_in(name, data):
        teacher.upload("work", name, data)
        return teacher.state["work"]

    return bring_in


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


def test_names_are_matched_loosely_and_the_rest_wait_for_the_teacher(teacher, bring_in, path):
    teacher.do("add", names=["Emma D.", "Emma H."])
    files = [(f"{n}.json", work_of(name, n)) for n, name in enumerate(["emma d", "Emma", "Noraa"])]
    work = bring_in("all.zip", zipped(files))
    unmatched = [(each["name"], each["likely"]) for each in work["unmatched"]]
    assert unmatched == [("Emma", 0), ("Noraa", teacher.id_of("Nora"))]
    assert {tried.player for tried in class_report(path).tries} == {"Emma D."}
    teacher.do("assign", name="Emma", pupil=teacher.id_of("Emma H."))
    teacher.do("drop_work")
    assert {tried.player for tried in class_report(path).tries} == {"Emma D.", "Emma H."}
    assert b"Noraa" not in path.read_bytes()


def test_a_large_or_foreign_file_is_named_and_sinks_nothing(bring_in, path):
    bring_in("film.json", b"SECRET" * 2_000_000)
    bring_in("notes.txt", b"SECRET")
    bring_in("broken.zip", b"PK\x03\x04SECRET")
    inside = [("big.json", b"SECRET" * 2_000_000), ("ada.json", work_of("Ada"))]
    work = bring_in("all.zip", zipped(inside))
    named = [text.split()[0] for text in work["skipped"]]
    assert named == ["film.json", "notes.txt", "broken.zip", "all.zip/big.json"]
    assert work["tries"] == 4
    assert b"SECRET" not in path.read_bytes()


@pytest.mark.parametrize("version", ["v1", "v2"])
def test_files_count_once_and_as_the_report_counts_them(teacher, bring_in, path, version):
    files = [(file.name, file.read_bytes()) for file in sorted((SAVED / version).iterdir())]
    for name, data in [*files, ("again.zip", zipped(files))]:
        for unmatched in bring_in(name, data)["unmatched"]:
            teacher.do("assign", name=unmatched["name"], pupil=0)
    theirs, ours = (
        sorted((t.player, t.question, t.answer, t.shown) for t in class_report(source).tries)
        for source in (SAVED / version, path)
    )
    assert ours == theirs != []


def test_a_former_name_that_could_be_anothers_is_asked_about_and_can_be_put_right(
    teacher, bring_in
):
    teacher.do("rename", pupil=teacher.id_of("Ada"), name="Ada L.")
    assert bring_in("first.json", work_of("Ada"))["unmatched"] == []
    teacher.do("add", names=["Ada S."])
    second = work_of("Ada", seed=2)
    for chosen in ("Ada L.", "Ada S."):
        assert len(bring_in("second.json", second)["unmatched"]) == 1
        teacher.do("assign", name="Ada", pupil=teacher.id_of(chosen))
    assert teacher.chart("Ada L.")["scores"] == teacher.chart("Ada S.")["scores"] == [[4, 4]]
