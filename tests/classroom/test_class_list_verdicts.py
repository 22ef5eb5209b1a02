"""Every row is a name, or is left out with a reason."""

import io

import openpyxl
import pytest
from openpyxl.styles import Font

from everest_widget import read_class_list
from everest_widget._classroom.roster.verdicts import judge

pytestmark = pytest.mark.filterwarnings("error")


def read(text, **options):
    return read_class_list(io.StringIO(text), **options)


def left_out(data):
    verdicts = judge(data, None, None).verdicts
    return [(v.line, v.name, v.reason) for v in verdicts if v.reason not in (None, "row_heading")]


def test_a_column_of_numbers_gives_no_names_of_initials_alone():
    verdicts = judge("No,Last name,First name\n1,Hansen,Emma\n2,Olsen,Ida", 1, None).verdicts
    assert [(v.name, v.reason) for v in verdicts[1:]] == [("", "row_private")] * 2


@pytest.mark.parametrize("column", [None, 2])
def test_headings_with_a_systems_codes(column):
    text = "Login (LOGIN),Full name (NAME),Account type (TYPE)\n"
    text += "al,Ada Li,STUDENT\nkv,Kari Vik,FACILITY_ADMIN\nee,Emil Ek,STUDENT"
    assert read(text, column=column) == ("Ada Li", "Emil Ek")
    assert left_out(text) == [(3, "Kari Vik", "row_adult")]


@pytest.mark.parametrize(
    ("header", "date", "points"),
    [("Apellidos,Nombre,Sumas", "Fecha", "Puntos"), ("Прізвище,Ім’я,Суми", "Дата", "Бали")],
)
def test_labelled_rows_above_the_pupils(header, date, points):
    text = f"{header}\n{date},,12 sept 2026\n{points},,10\nRuiz,Ana,9\nSoto,Luis,7"
    with pytest.warns(UserWarning, match="row 2 was left out.*row 3 was left out"):
        assert read(text) == ("Ana", "Luis")
    assert left_out(text) == [(2, date, "row_label"), (3, points, "row_label")]


def test_a_surname_alone_among_the_pupils_is_not_dropped():
    with pytest.raises(ValueError, match=r"row 3 .*No first name"):
        read("Apellidos,Nombre,Sumas\nRuiz,Ana,9\nSoto,,7\nGil,Eva,8")


def test_a_row_for_each_subject():
    text = "Adno,Legal Surname,Legal Forename,Class\n"
    text += "004101,Okoro,Matilda,Maths\n004101,Okoro,Matilda,Art"
    assert read(text) == ("Matilda",)
    assert left_out(text) == [(3, "Matilda 2", "row_repeat")]


def test_equal_names_with_no_id_are_kept_with_a_warning():
    with pytest.warns(UserWarning, match="row 3 was kept .Two rows have this name"):
        assert read("Ada\nEmil\nAda") == ("Ada", "Emil", "Ada 2")


def test_a_class_in_which_nobody_is_active():
    text = "Name,Active\nAda,0\nEmil,0"
    assert left_out(text) == [(2, "Ada", "row_leaver"), (3, "Emil", "row_leaver")]
    with pytest.raises(ValueError, match=r"no pupils.*inactive"):
        read(text)


def test_a_name_that_is_struck_through_but_not_a_note():
    book = openpyxl.Workbook()
    for row in (["Name", "Note"], ["Ada", "away"], ["Per", "moved"], ["Emil"]):
        book.active.append(row)
    for cell in ("B2", "A3", "B3"):
        book.active[cell].font = Font(strike=True)
    book.save(file := io.BytesIO())
    assert read_class_list(io.BytesIO(file.getvalue())) == ("Ada", "Emil")
    assert left_out(file.getvalue()) == [(3, "Per", "row_struck")]


@pytest.mark.parametrize("names", [("Ada", "Emil", "Anne Marie"), ("Ada Li", "Emil Ek")])
def test_a_title_that_only_an_empty_line_gives_away(names):
    text = "\n".join(["Blue Whales", "", *names])
    with pytest.warns(UserWarning, match="row 1 was left out"):
        assert read(text) == names
    assert left_out(text) == [(1, "Blue Whales", "row_set_off")]


def test_a_top_line_that_is_like_the_names_is_not_dropped():
    assert read("Ada\n\nEmil\nIda") == ("Ada", "Emil", "Ida")
    assert read("Ada Li\n\nEmil Ek\n\nIda Moe") == ("Ada Li", "Emil Ek", "Ida Moe")


def test_a_row_that_is_left_out_shows_no_date_or_address():
    text = "Name\nAda 01.02.2018\nPer per@b.no\nEmil"
    assert left_out(text) == [(2, "Ada", "row_private"), (3, "Per", "row_private")]


def test_a_first_pupil_with_no_first_name_is_no_label():
    with pytest.raises(ValueError, match="row 2"):
        read("Last name,First name,Class\nOlsen,,3B\nLie,Ada,3B\nBerg,Emil,3B")


def test_a_row_that_is_left_out_has_a_name_of_its_own():
    text = "First name,Last name,Active\nEmma,Hansen,1\nEmma,,0"
    assert (read(text), left_out(text)) == (("Emma",), [(3, "Emma 2", "row_leaver")])
