"""Files that are brought into a class."""

from pathlib import Path

import pytest

from everest_widget import class_report
from everest_widget._classroom.teacher import work as work_upload
from tests.support.weeks import weeks, work_of, zipped

SAVED = Path(__file__).parents[1] / "rules/samples"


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
    assert len(bring_in("second.json", second)["unmatched"]) == 1
    teacher.do("assign", name="Ada", pupil=teacher.id_of("Ada L."))
    teacher.undo()
    teacher.do("assign", name="Ada", pupil=teacher.id_of("Ada S."))
    assert teacher.chart("Ada L.")["scores"] == teacher.chart("Ada S.")["scores"] == [[4, 4]]


def test_bringing_in_can_be_undone_and_the_name_is_then_asked_about(
    teacher, bring_in, path, restart
):
    bring_in("all.zip", zipped([("a.json", work_of("Ada")), ("b.json", work_of("Emmy", 2))]))
    teacher.do("assign", name="Emmy", pupil=0)
    assert teacher.state["undo"][""]["kind"] == "undo_bring_in"
    work = teacher.undo()["work"]
    assert ([each["name"] for each in work["unmatched"]], work["tries"]) == (["Emmy"], 4)
    assert "Emmy" not in teacher.widget.pupils
    teacher.do("assign", name="Emmy", pupil=teacher.id_of("Emil"))
    restart()
    teacher.undo()
    assert {tried.player for tried in class_report(path).tries} == {"Ada"}
    teacher.undo()
    assert "no saved games" in repr(class_report(path))


def test_a_large_zip_comes_in_steps_and_all_of_it_counts(teacher, path, monkeypatch):
    monkeypatch.setattr(work_upload, "_STEP_SECONDS", -1)
    files = [*weeks(dict.fromkeys(["Ada", "Per", "Siv"], (1,) * 25), 2), ("broken.json", b"{")]
    teacher.upload("work", "year.zip", zipped(files))
    read = []
    while not (work := teacher.do("read_work")["work"])["is_done"]:
        read.append(work["read"])
    assert (read[:76], work["files"]) == (list(range(1, 77)), 76)
    assert [(each["name"], each["tries"]) for each in work["unmatched"]] == [
        ("Per", 50),
        ("Siv", 50),
    ]
    assert (work["tries"], len(work["skipped"]), len(class_report(path).tries)) == (50, 1, 50)


def test_erasing_brings_up_no_question_about_work_that_is_stored(teacher, bring_in):
    bring_in("all.zip", zipped([("a.json", work_of("Ada")), ("b.json", work_of("Nora", 2))]))
    teacher.do("remove", pupil=(nora := teacher.id_of("Nora")))
    assert teacher.do("erase", pupil=nora)["work"]["unmatched"] == []


@pytest.mark.parametrize("closes", [False, True])
def test_the_same_zip_again_brings_nothing_and_asks_nothing(teacher, bring_in, closes):
    data = zipped([("a.json", work_of("Ada")), ("b.json", work_of("Per", 2)), ("c.json", b"{")])
    bring_in("all.zip", data)
    teacher.do("assign", name="Per", pupil=teacher.id_of("Nora"))
    if closes:
        teacher.do("drop_work")
    work = bring_in("all.zip", data)
    assert (work["tries"], work["unmatched"], len(work["skipped"])) == (0, [], 1)
    assert len(teacher.undo()["work"]["unmatched"]) == (not closes)


def test_two_called_emma_are_asked_about_apart(teacher, bring_in):
    teacher.do("add", names=["Emma", "Emma O."])
    files = [("emma.h/a.json", work_of("Emma")), ("emma.o/a.json", work_of("Emma", 2))]
    asked = bring_in("3B.zip", zipped(files))["unmatched"]
    assert [each["name"] for each in asked] == ["Emma (emma.h)", "Emma (emma.o)"]
