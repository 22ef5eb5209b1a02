"""The class list on the teacher's screen."""

import io
import sqlite3
from contextlib import closing

import openpyxl
import pytest

from everest_widget import ClassWidget, class_report
from tests.support.weeks import FIRST_DAY, practice_file


def names(teacher):
    return [row["name"] for row in teacher.do("hello")["pupils"]]


def ticked(teacher):
    return [row["name"] for row in teacher.state["pupils_tab"]["class_list"]["names"]]


def left_out(teacher):
    groups = teacher.state["pupils_tab"]["class_list"]["left_out"]
    return {reason: [row["name"] for row in rows] for reason, rows in groups}


def all_bytes(path):
    return b"".join(file.read_bytes() for file in path.parent.iterdir() if "lock" not in file.name)


def test_a_list_is_checked_first_and_only_its_names_are_stored(open_class, path):
    teacher = open_class()
    assert teacher.state["tab"] == "pupils"
    text = "Last name;First name;Born\nHansen;Emma;01.02.2018\nOlsen;Emma;03.04.2018\nLie;Åse;"
    assert teacher.upload("list", "list", text.encode()) == "done"
    found = ticked(teacher)
    assert (found, teacher.widget.pupils) == (["Emma H.", "Emma O.", "Åse"], ())
    teacher.do("add", names=found)
    assert teacher.widget.pupils == tuple(found)
    assert not any(word in all_bytes(path) for word in (b"Hansen", b"2018", b"Lie"))


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Class 3B\nAda\nEmil", {"row_title": ["Class 3B"]}),
        ("Ada, Emil and Ida", {}),
        ("Mrs Lee\nAda\nPage 1 of 1", {"row_adult": ["Mrs Lee"], "row_note": ["Page 1 of 1"]}),
        (
            "Name,Active\nAda,0\nBo,0",
            {"row_heading": ["Name, Active"], "row_leaver": ["Ada", "Bo"]},
        ),
    ],
)
def test_the_check_lists_the_rows_that_were_left_out(open_class, text, rows):
    teacher = open_class()
    teacher.upload("list", "list", text.encode())
    assert left_out(teacher) == rows


def test_a_later_list_adds_nobody_twice(open_class):
    teacher = open_class()
    teacher.do("add", names=["Emma", "Ola L.", "Ida"])
    text = "First name,Last name\nEmma,Hansen\nEmma,Olsen\nOla,Lie\nIda,Moe\nPer,Ek"
    teacher.upload("list", "list", text.encode())
    assert ticked(teacher) == ["Per"]
    assert left_out(teacher)["row_maybe_known"] == ["Emma H.", "Emma O.", "Ola"]
    assert left_out(teacher)["row_known"] == ["Ida"]


def test_rows_that_a_filter_hides_are_listed_as_left_out(open_class):
    book = openpyxl.Workbook()
    for name in ("Name", "Ada", "Per", None, "Emil"):
        book.active.append([name])
    book.active.row_dimensions.group(3, 4, hidden=True)
    book.save(file := io.BytesIO())
    teacher = open_class()
    teacher.upload("list", "list", file.getvalue())
    assert left_out(teacher)["row_hidden"] == ["Per"]


@pytest.mark.parametrize(
    ("text", "encoding", "is_guessed"),
    [
        ("Ondřej", "cp1250", True),
        ("Ondřej", "utf-8", False),
        ("Navn;Lag\nAda;Rød", "cp1252", False),
    ],
)
def test_the_check_says_when_the_names_letters_were_guessed(open_class, text, encoding, is_guessed):
    teacher = open_class()
    teacher.upload("list", "list", text.encode(encoding))
    assert teacher.state["pupils_tab"]["class_list"]["is_guessed"] == is_guessed


def test_she_can_change_the_column_and_the_encoding(open_class):
    teacher = open_class()
    assert teacher.send("encoding", encoding="utf-8") == "refused"
    teacher.upload("list", "list", "Name;Called\nAndrew;Ondřej".encode("cp1250"))
    teacher.do("column", column=2)
    teacher.do("encoding", encoding="Windows-1252")
    assert ticked(teacher) == ["Ondøej"]
    teacher.do("encoding", encoding="Windows-1250")
    assert teacher.send("encoding", encoding="hex") == teacher.send("column", column=3) == "refused"
    assert ticked(teacher) == ["Ondřej"]


def test_an_unclear_list_asks_for_its_column_and_a_bad_one_is_named_in_her_language(open_class):
    teacher = open_class(language="nb")
    teacher.upload("list", "list", b"Team,Climber\nRed,Ada\nBlue,Emil")
    assert teacher.state["pupils_tab"]["class_list"]["columns"] == [[1, "Team"], [2, "Climber"]]
    teacher.do("column", column=2)
    assert ticked(teacher) == ["Ada", "Emil"]
    assert teacher.upload("list", "list.pdf", b"%PDF-1.7") == "refused"
    assert "PDF" in teacher.notices
    assert "Can’t" not in teacher.notices


def test_every_change_can_be_undone_in_turn(teacher):
    ada, emil, nora = map(teacher.id_of, ("Ada", "Emil", "Nora"))
    before = []
    for do, fields in [
        ("add", {"names": ["Ida"]}),
        ("rename", {"pupil": ada, "name": " Ada  L. "}),
        ("set", {"pupils": [ada, emil], "setting": "route", "value": "times"}),
        ("merge", {"pupil": emil, "to": ada}),
        ("remove", {"pupil": nora}),
        ("bring_back", {"pupil": nora}),
    ]:
        before.append(teacher.state["pupils"])
        assert teacher.do(do, **fields)["pupils"] != before[-1]
    assert names(teacher) == ["Ada L.", "Åse", "Ida", "Nora", "Omar"]
    while before:
        assert teacher.undo()["pupils"] == before.pop()


@pytest.mark.parametrize(
    ("name", "cause"),
    [("ada", "already a pupil"), (" ", "Write a name"), ("x" * 41, "too long"), ("a\0", "sign")],
)
def test_a_bad_name_is_refused_and_adds_nobody(teacher, name, cause):
    before = names(teacher)
    assert teacher.send("add", names=["Ida", name]) == "refused"
    assert cause in teacher.notices
    assert names(teacher) == before


def test_the_cell_adds_only_names_that_the_class_never_had(teacher, open_class):
    teacher.do("rename", pupil=teacher.id_of("Ada"), name="Ada L.")
    teacher.do("remove", pupil=teacher.id_of("Emil"))
    again = open_class(pupils=["Ada", "Emil", "Nora", "Ida"])
    assert again.widget.pupils == ("Ada L.", "Nora", "Omar", "Åse", "Ida")


@pytest.mark.parametrize("pupils", ["Ada", ["Ada", "ada"], [3], [""]])
def test_bad_pupils_make_no_file(path, pupils):
    with pytest.raises((TypeError, ValueError), match=r"name|pupils"):
        ClassWidget(path, pupils=pupils)
    assert not path.exists()


def test_work_follows_a_merge_and_its_undo(teacher, join):
    teacher.widget.activity = "practice"
    join("Ada").work_out()
    join("Emil").work_out()
    teacher.do("merge", pupil=teacher.id_of("Emil"), to=teacher.id_of("Ada"))
    assert [tried.player for tried in teacher.widget.tries] == ["Ada", "Ada"]
    assert teacher.chart("Ada")["scores"] == [[2, 2]]
    teacher.do("tab", tab="pupils")
    teacher.undo()
    assert teacher.chart("Ada")["scores"] == teacher.chart("Emil")["scores"] == [[1, 1]]


def test_erasing_leaves_no_trace_of_a_pupil_even_during_a_lesson(teacher, join, path):
    pupil = teacher.id_of("Nora")
    teacher.do("rename", pupil=pupil, name="Zebulina")
    teacher.widget.activity = "groups"
    nora, ada = join("Zebulina"), join("Ada")
    other = join("Emil")
    other.do("share", on=True)
    assert other.claim("Zebulina")["outcome"] == "refused"
    teacher.widget.activity = "practice"
    nora.look().work_out(right=False)
    ada.look().work_out()
    assert teacher.send("erase", pupil=pupil) == "refused", "only one who has been removed"
    teacher.do("remove", pupil=pupil)
    assert b"Zebulina" in all_bytes(path)
    with closing(sqlite3.connect(path)) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM pupils").fetchall()
        assert teacher.send("erase", pupil=pupil) == "refused"
    teacher.do("erase", pupil=pupil)
    assert b"Zebulina" not in all_bytes(path)
    assert b"Nora" not in all_bytes(path)
    assert teacher.widget._classroom.file.run("SELECT count(*) FROM tries").fetchone() == (1,)
    assert [tried.player for tried in class_report(path).tries] == ["Ada"]
    nora.connect()
    assert nora.pupils == []
    assert teacher.do("hello")["undo"] == {}


def test_paper_and_groups_follow_the_class(teacher):
    teacher.do("tab", tab="paper")
    teacher.do("rename", pupil=teacher.id_of("Ada"), name="<i>Ida")
    teacher.set("Emil", route="times", language="nb")
    paper = teacher.do("remove", pupil=teacher.id_of("Nora"))["paper"]
    grouped = sorted(name for group in paper["groups"] for name in group)
    assert grouped == ["<i>Ida", "Emil", "Omar", "Åse"]
    assert "&lt;i&gt;Ida" in paper["page"]
    assert not any(text in paper["page"] for text in ("<i>", "Ada", "Nora"))
    assert 'lang="nb"' in paper["page"]


def test_a_change_that_cannot_be_saved_leaves_undo_as_it_was(teacher, path):
    teacher.do("remove", pupil=teacher.id_of("Ada"))
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN").execute("SELECT * FROM pupils").fetchall()
        assert teacher.send("add", names=["Ida"]) == "refused"
    assert teacher.undo()["notices"] == []
    assert names(teacher) == ["Ada", "Åse", "Emil", "Nora", "Omar"]


def test_a_teacher_gets_the_nearest_language_that_has_her_texts_and_pupils_keep_theirs(open_class):
    state = open_class(language="nn").do("add", names=["Ada"])
    assert (state["language"], state["pupils"][0]["language"]) == ("nb", "nn")


def test_an_erased_pupil_stays_erased_when_the_cell_is_run_again(teacher, open_class, path):
    teacher.do("rename", pupil=(nora := teacher.id_of("Nora")), name="Zebulina")
    teacher.do("remove", pupil=nora)
    teacher.do("erase", pupil=nora)
    again = open_class(pupils=["Ada", "nora", "Ida"])
    assert again.widget.pupils == ("Ada", "Emil", "Omar", "Åse", "Ida")
    assert not any(name in all_bytes(path).lower() for name in (b"nora", b"zebulina"))
    again.do("add", names=["Nora"])
    assert "Nora" in again.widget.pupils


def test_an_undo_that_would_give_two_pupils_one_name_is_refused(teacher):
    change = teacher.do("rename", pupil=teacher.id_of("Ada"), name="Ida")["undo"]["v"]["id"]
    teacher.do("add", names=["Ada"])
    assert teacher.send("undo", change=change) == "refused"
    assert "already a pupil called Ada" in teacher.notices


def test_a_new_route_does_not_have_the_lessons_tries_read_again(teacher, join):
    teacher.widget.activity = "practice"
    join("Ada").work_out()
    tries = teacher.widget._classroom.lesson.tries
    before = tries.edition
    teacher.set("Emil", route="ten")
    assert tries.edition == before
    teacher.do("rename", pupil=1, name="Ada L.")
    assert [each.player for each in tries.public()] == ["Ada L."]


def test_a_new_name_reaches_the_list_of_names_unasked(teacher, join):
    device = join()
    teacher.do("rename", pupil=teacher.id_of("Ada"), name="Adele")
    while "Adele" not in [each["name"] for each in device.screen["names"]]:
        device.read()  # It fails when nothing comes.
    assert device.claim("Adele")["outcome"] == "done"


def test_a_merge_reaches_the_fact_map_on_a_pupils_screen_unasked(teacher, join, bring_in):
    bring_in("emil.json", practice_file("Emil", FIRST_DAY, 1, 60, 3))
    teacher.widget.activity = "practice"
    ada = join("Ada")
    while not (before := ada.screen["exercise"].get("tables")):
        ada.work_out()
    teacher.do("merge", pupil=teacher.id_of("Emil"), to=teacher.id_of("Ada"))
    ada.read()
    assert ada.screen["exercise"]["tables"] != before


def test_a_merge_takes_no_pupil_from_her_game(teacher, pair):
    first, _ = pair
    first.play_turn()
    had, (name,) = first.sheet, first.pupils
    hers, double = teacher.id_of(name), teacher.id_of("Nora")
    assert teacher.send("merge", pupil=hers, to=double) == "refused"
    assert f"merge Nora into {name}" in teacher.notices
    teacher.do("merge", pupil=double, to=hers)
    assert first.sheet == had


def test_an_entry_with_no_route_gets_the_route_of_one_that_is_merged_into_it(teacher):
    teacher.set("Ada", route="teens")
    teacher.do("add", names=["Ada B"])
    state = teacher.do("merge", pupil=teacher.id_of("Ada"), to=teacher.id_of("Ada B"))
    assert [row["route"] for row in state["pupils"] if row["name"] == "Ada B"] == ["teens"]


def test_undo_adding_takes_nobody_out_of_a_lesson(teacher, join):
    teacher.do("add", names=["Ida", "Liv"])
    liv, change = join("Liv"), teacher.do("hello")["undo"]["v"]["id"]
    assert teacher.send("undo", change=change) == "refused"
    assert "Liv is in the lesson" in teacher.notices
    assert liv.look().pupils == ["Liv"]
