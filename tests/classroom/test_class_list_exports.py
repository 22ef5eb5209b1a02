"""Lists as school systems export them: not every row is a pupil."""

import io
import zipfile

import openpyxl
import pytest

from everest_widget import read_class_list

pytestmark = pytest.mark.filterwarnings("ignore:Check ")


def read(text, **options):
    return read_class_list(io.StringIO(text), **options)


def saved(book):
    book.save(file := io.BytesIO())
    return io.BytesIO(file.getvalue())


def book_of(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


@pytest.mark.parametrize(
    "text",
    [
        "role,givenName,familyName\nteacher,Kari,Li\nstudent,Ada,Li\nproctor,Per,Li\nstudent,Emil,Li",
        "Navn;Rolle\nKari;Kontaktlærer\nAda;Elev\nEmil;elev\nOla;Foresatt",
        "Name,Kind\nKari,Teacher\nAda,Pupil\nEmil,Pupil",
        "Name,Role\nKari,Teacher\nAda,\nEmil,",
        "Name,Type\nAda,StudentEnrollment\nEmil,StudentEnrollment\nPer,StudentViewEnrollment",
        "Display name,Role\nKari,Owner\nAda,Member\nEmil,Member",
        "Name,Status\nAda,Active\nPer,Withdrawn\nEmil,Absent",
        "Navn;Status\nAda;Aktiv\nPer;Sluttet\nEmil;",
        "Name,enabledUser\nAda,true\nPer,FALSE\nEmil,",
        "Name,Exit date\nAda,\nPer,2020-01-31\nEmil,01.02.2999",
        "Name,Enroll_Status\nAda,0\nPer,2\nEmil,0\nLiv,-1",
        "Name,Enroll_Status\nAda,1\nEmil,0",
        "Name,Status\nAda,A\nPer,I\nEmil,a\nLiv,W",
        "Name,Status\nAda,I\nEmil,II",
        "Student ID,First name,Last name\n1,Ada,Li\n2,Emil,Ek\n1,Ada Marie,Li-Berg",
        'Name,ID\nAda,1\nEmil,2\n"Li, Ada",1',
        "Name,Status\nAda,Transferred in\nPer,Left 2024\nLiv,Withdrawn (moved)\nEmil,",
        "Name,Team\nMrs Lee,Red\nAda,Red\nKari (lærer),Red\nEmil,Blue",
        "Name,Parent of\nAda,N/A\nKari,Ada\nEmil,-",
        "Student,First name,Last name,Relationship\nAda,Kim,Li,Mother\nEmil,Liv,Ek,Mother",
        "Student,First name,Last name,Relationship\nAda Li,Ada,Li,Mother\nEmil Ek,Emil,Ek,",
        "Name,Relationship\nAda,\nKim,Mother\nEmil,Self\nTom,Father",
        "Name,Relationship,Phone\nAda,Mother,1\nEmil,Father,2",
        'Name,Emergency contact\n"Li, Ada",Kim\n"Li, Ada",Tom\n"Ek, Emil",Liv',
        "Navn;Pårørende\nLi, Ada;Kim\nLi, Ada;Tom\nEk, Emil;Liv",
        "Student,ID,Sums\nOut of,,10\nAda,1,9\nEmil,2,7\nMean,,8",
        "Last name,First name,Email,Quiz\nDate,,,1 May\nLi,Ada,a@b.no,9\nEk,Emil,e@b.no,7",
        "Name,Class\nKari,Staff\nAda,TA\nEmil,3B",
        "Name,Org Unit Path\nKari,/Staff/Maths\nAda,/Students/3B\nEmil,/Students/3B",
        "Name,Class\n(required),(optional)\nAda,3B\nEmil,3B",
        "First,Last,Date of\nname,name,birth\nAda,Li,1.2.2018\nEmil,Ek,3.4.2018",
        "Autumn Term 2026\nRed table\nAda\nBlue table\nEmil\nTal på elevar: 2\nSigned ____",
        "1  Li, Ada      3B\n2  Ek, Emil     3B",
        "Klassen består av Ada og Emil.",
        "In our class we have Ada and Emil this year.",
        "Ada and Emil are in my class.",
        "Name,Score\nAda,3\nEmil,4\nMean,3.5\nMedian,3.5",
        "Navn;Rolle;Morsmål;Table\nKari;Lærer;;\nAda;;norsk;1\nEmil;;polsk;2",
        "Name,Hand\nAda,Left\nEmil,Right",
        "Student ID,Name,Guardian\n1,Ada,Kari\n2,Emil,Ola\n1,Ada,Per",
        "Elevnr;Navn;Foresatt;Rolle\n1;Ada;Kari;Mor\n1;Ada;Per;Far\n2;Emil;Ola;Far",
        "Name,Guardian\nAda,Kari\n,Per\nEmil,Ola",
        "Name,ID\nAda,\nEmil,7",
        'Student,ID,Sums\n,,Manual Posting\n Points Possible,,9\n"Li, Ada",1,9\n"Ek, Emil",2,8',
        "First name,Last name,Score\nAda,Li,3\nEmil,Ek,4\nTest,Student,\nClass average,,3.5",
        "Teachers\nKari\nPer\nStudents\nAda\nEmil",
        "Ada\nEmil\n\nStaff:\nKari\nPer",
        "Mrs Lee\nAda\nEmil\nKari Li (lærer)",
        "Class 3A\nAda\nPage 1 of 2\n\fClass 3B\nEmil\n- 2 -\nPrinted on 1 May 2026",
        "Vik skole\nNavn;Klasse\nAda;3A\nUtskrift 01.05.2026;Side 1 av 2\n"
        "Vik skole\nNAVN;KLASSE\nEmil;3A",
        "Name,,Born\nLast,First,\nLi,Ada,1.2.2018\nEk,Emil,3.4.2018",
        "Guardian,,Pupil,\nFirst name,Last name,First name,Last name\n"
        "Kari,Li,Ada,Li\nOla,Ek,Emil,Ek",
        "Teacher\nKari Hansen\nName,Class\nAda,3B\nEmil,3B",
        "Class 3B\nLærer:\nKari Nordmann\nAda\nEmil",
        "Navn;Rolle\nAda;Elev\nEmil;Elevrådsrepresentant\nKari;Lærerstudent",
        "Elev;Foresatt;Rolle\nAda;Kari;Forelder\nEmil;Ola;Verge",
        "Name,Disabled,Left,Current\nAda,Yes,x,0\nEmil,No,,1",
        "First name,Last name,Age\nAda,Page,8\nEmil,Side,9",
        "Ada and Emil.",
        "The pupils in 3B are Ada and Emil.",
        "Elevene i 3B er Ada og Emil.",
        'Student,Contact,Phone\n"Li, Ada",Kari,1\n"Li, Ada",Per,2\n"Ek, Emil",Ola,3',
        "Elev;Født;Foresatt\nAda;1.2.2018;Kari\nAda;1.2.2018;Per\nEmil;3.4.2018;Ola",
        "Name,Is teacher\nKari,Yes\nAda,No\nEmil,No",
        "Name,Score\nWeight,2\nAda,3\nEmil,4\nStd dev,1\nAntall levert,2",
        "Name    Gender  Reg\n-----   ------  ---\nAda     F       3B\nEmil    M       3B",
        "1. Ada      2. Emil\nBoys: 1  Girls: 1\nConfidential\nEnd of report",
        "Ada\nPer (sluttet)\nEmil",
        "ПІБ;Роль\nKari;Вчитель\nAda;Учениця\nEmil;Учень",
        "Прізвище;Ім’я\nLi;Ada\nEk;Emil",
    ],
)
def test_only_the_pupils_are_read(text):
    assert read(text) == ("Ada", "Emil")


def test_two_pupils_of_one_name_and_two_ids_are_two():
    assert read("School ID,Pupil ID,Name\n7,1,Ada\n7,2,Ada") == ("Ada", "Ada 2")
    assert read("Name,ID,Email\nAda,1,a@b.no\nAda,2,a@b.no") == ("Ada", "Ada 2")
    assert read("Name,ID\nAda,n/a\nAda,n/a") == ("Ada", "Ada 2")


@pytest.mark.parametrize(
    "text",
    [
        "Name,Class,Roll no\nAda Li,3A,1\nEmil Li,3B,1",
        "Name,Class,Roll no\nAda,3A,1\nAdam,3B,1",
        "Name,Email\nAda Li,li@b.no\nAdam Li,li@b.no",
        "Name,Guardian\nAda Li,Kari\nAda Marie Li,Per",
        "Name,Born,Guardian\nAda Li,1.2.2018,Kari\nAdam Li,1.2.2018,Kari",
    ],
)
def test_two_pupils_who_have_much_in_common_stay_two(text):
    assert len(read(text)) == 2


def test_a_column_of_adults_is_read_when_it_is_asked_for():
    assert read("Name,Teacher\nAda,Mrs Lee", column="Teacher") == ("Mrs Lee",)


def test_a_pupil_without_an_id_is_still_a_pupil():
    assert read("Name,ID\nMax,\nMin,\nMean,3") == ("Max", "Min", "Mean")


def test_surnames_first_on_one_line():
    assert read("Olsen, Mari; Hansen, Per; Lie, Ida") == ("Mari", "Per", "Ida")


@pytest.mark.parametrize(
    "text",
    [
        "in our class we find ada, emil and ida.",
        "Please add Ada, Emil and Ida. Thanks!",
        "Ada, Emil, Ida. Omar and Liv start on Monday.",
    ],
)
def test_other_words_of_a_sentence_never_become_part_of_a_name(text):
    with pytest.raises(ValueError, match="Other words beside the name"):
        read(text)


def test_a_sentence_may_be_wrapped_inside_a_whole_name():
    assert read("Ada Li, Emil\nEk, Ida Moe and\nBo Dahl.") == (
        "Ada Li",
        "Emil Ek",
        "Ida Moe",
        "Bo Dahl",
    )
    with pytest.raises(ValueError, match="no column is clearly"):
        read("Ada, Emil, Ida\nBo, Nora and Omar.")


def test_a_name_in_a_sentence_keeps_its_small_words():
    names = ("Anna van der Berg", "Omar al-Amin", "Inês de Sá")
    assert read("We welcome {}, {} and {}.".format(*names)) == names


def test_a_list_of_only_adults_says_so():
    with pytest.raises(ValueError, match="holds no pupils"):
        read("Name,Role\nKari,Teacher\nPer,Assistant")


@pytest.mark.parametrize(
    "text",
    [
        "Ada, Anne Marie, Emil H. and Bo.",
        "Ada, Anne Marie,\nEmil H., and Bo",
        "Klasse 3B: Ada, Anne Marie, Emil H. og\nBo.",
        "Our class:\nAda, Anne Marie, Emil H.,\nBo",
        "Ada; Anne Marie; Emil H.; Bo",
    ],
)
def test_names_in_a_sentence(text):
    assert read(text) == ("Ada", "Anne Marie", "Emil H.", "Bo")


@pytest.mark.parametrize("column", [None, 2, "First", "Name"])
def test_a_header_of_two_rows_is_no_pupil_however_the_column_is_chosen(column):
    book = book_of(["Name", None, "Born"], ["Last", "First"], ["Li", "Ada", 1], ["Ek", "Emil", 2])
    book.active.merge_cells("A1:B1")
    assert read_class_list(saved(book), column=column) == ("Ada", "Emil")


@pytest.mark.parametrize("header", ["Climber,Colour", "Climber,Shoe size", "Known as name,Hut"])
def test_an_unknown_heading_is_no_pupil_when_chosen_by_number(header):
    second = "31" if "size" in header else "Red"
    assert read(f"{header}\nAda,{second}\nEmil,{second}", column=1) == ("Ada", "Emil")


def test_hidden_rows_are_left_out():
    book = book_of(["Name"], ["Per"], ["Ada"], ["Liv"], ["Emil"])
    book.active.row_dimensions[2].hidden = True
    book.active.row_dimensions.group(4, hidden=True)
    assert read_class_list(saved(book)) == ("Ada", "Emil")


def test_a_million_formatted_empty_rows():
    assert read("Name,Team\nAda,Red\nEmil,Red\n" + ",\n" * 1_000_000) == ("Ada", "Emil")
    empty = b"".join(b'<row r="%d" s="0" customFormat="1"/>' % row for row in range(3, 2**20))
    with (
        zipfile.ZipFile(saved(book_of(["Ada"], ["Emil"]))) as small,
        zipfile.ZipFile(large := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as parts,
    ):
        for name in small.namelist():
            parts.writestr(name, small.read(name).replace(b"</sheetData>", empty + b"</sheetData>"))
    with pytest.raises(ValueError, match=r"formatted empty rows\. Copy just the pupils’ rows"):
        read_class_list(io.BytesIO(large.getvalue()))


@pytest.mark.parametrize("piece", ["Ada,", "Ada ", "a;", "\t"])
def test_one_huge_line_is_refused_before_it_is_split(piece):
    with pytest.raises(ValueError, match="row 1 is far too long"):
        read(piece * (4_900_000 // len(piece)))
