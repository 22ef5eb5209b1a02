"""One class list, saved in the many ways that teachers' programs save it."""

import csv
import datetime
import io
import subprocess
import sys
import zipfile

import openpyxl
import pytest

from everest_widget import read_class_list

pytestmark = pytest.mark.filterwarnings("ignore:Check ")

ROWS = [
    ["Etternavn", "Fornavn", "Merknad"],
    ["Hansen", "Emma", "glasses, front row; left"],
    ["Sæther", " Åse ", ""],
    ["", "", ""],
    ["Olsen", "Emma", 'says "hei"\nand waves'],
]
NAMES = ("Emma H.", "Åse", "Emma O.")


def text_of(separator, newline="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(ROWS)
    return text.getvalue().replace("\n", newline)


def workbook(hidden=(), **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def with_part(archive, name, content):
    file = io.BytesIO(archive)
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as parts:
        parts.writestr(name, content)
    return file.getvalue()


def read(data, **options):
    return read_class_list(io.BytesIO(data), **options)


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_separators_line_ends_and_encodings(separator, newline, encoding):
    # chardet takes a lone CR for a sign of a Mac's code page.
    given = encoding if (encoding, newline) == ("cp1252", "\r") else None
    assert read(text_of(separator, newline).encode(encoding), encoding=given) == NAMES


@pytest.mark.parametrize("line", ["sep={}", "SEP={}", '"sep={}"'])
@pytest.mark.parametrize("separator", ",;\t^")
def test_a_sep_line(line, separator):
    assert read(f"{line.format(separator)}\r\n{text_of(separator)}".encode("utf-8-sig")) == NAMES


def test_a_workbook_with_a_title_a_margin_and_dates():
    born = datetime.date(2018, 2, 1)
    rows = [["Klasse 3B"], [], *([None, *row, born] if row[0] else [] for row in ROWS)]
    assert read(workbook(Ark1=rows)) == NAMES


def test_the_sheet_with_the_class_is_found():
    sheets = {"Empty": [], "Plan": [["Monday"]], "Old": [["Navn"], ["Per"]], "Class": ROWS}
    assert read(workbook(hidden=["Old"], **sheets)) == NAMES


def test_two_classes_in_a_workbook_are_not_guessed_between():
    with pytest.raises(ValueError, match="any of the sheets 'A', 'B'"):
        read(workbook(A=ROWS, B=ROWS))


@pytest.mark.parametrize("name", ["list.csv", "list.xlsx", "list"])
def test_the_content_tells_the_kind_and_not_the_extension(tmp_path, name):
    for content in (workbook(Ark1=ROWS), text_of(";").encode()):
        (tmp_path / name).write_bytes(content)
        assert read_class_list(tmp_path / name) == read_class_list(str(tmp_path / name)) == NAMES


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"%PDF-1.7", "a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old Excel"),
        (b"{\\rtf1 Ada}", "rich text"),
        (b"<html><table>", "HTML"),
        (b'["Ada", "Emil"]', "JSON"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "neither text nor"),
        ("Ada\nBjørn".encode("utf-16")[:-1], "Garbled"),
        (with_part(b"", "word/document.xml", "Ada"), "no Excel workbook"),
        (with_part(b"", "xl/workbook.xml", "Ada"), "damaged workbook"),
        (b"PK\x03\x04 cut short", "damaged workbook"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_named_with_what_they_are(tmp_path, content, cause):
    (tmp_path / "3b.csv").write_bytes(content)
    with pytest.raises(ValueError, match=rf"3b\.csv: .*{cause}"):
        read_class_list(tmp_path / "3b.csv")


@pytest.mark.parametrize("as_workbook", [False, True])
def test_two_thousand_pupils_are_the_most(as_workbook):
    def saved(pupils):
        rows = [["Name"], *[["Ada"]] * pupils]
        return workbook(Ark1=rows) if as_workbook else ("Name" + "\nAda" * pupils).encode()

    assert len(set(read(saved(2000)))) == 2000
    for pupils in (2001, 3000):
        with pytest.raises(ValueError, match="more than 2,000 pupils"):
            read(saved(pupils))


def test_a_huge_file_is_refused_without_being_read():
    file = io.BytesIO(b"Ada\n" * 2_000_000)
    with pytest.raises(ValueError, match="over 5 MB"):
        read_class_list(file)
    assert file.tell() == 5_000_001


def test_a_workbook_is_measured_unpacked():
    packed = with_part(workbook(Ark1=ROWS), "xl/media/image1.bmp", bytes(5_000_000))
    assert len(packed) < 20_000
    with pytest.raises(ValueError, match="unpacked, it is over 5 MB"):
        read(packed)


def test_without_openpyxl_the_error_says_what_to_install(monkeypatch):
    data = workbook(Ark1=ROWS)
    monkeypatch.setitem(sys.modules, "openpyxl.reader.excel", None)
    with pytest.raises(ImportError, match="pip install openpyxl"):
        read(data)


def test_sources_that_are_no_file(tmp_path):
    with pytest.raises(TypeError, match="StringIO"):
        read_class_list("Ada\nEmil")
    with pytest.raises(TypeError, match="a path or an open file"):
        read_class_list(["Ada"])
    with pytest.raises(FileNotFoundError, match="missing"):
        read_class_list(tmp_path / "missing.csv")
    with pytest.raises(ValueError, match="wrong encoding"):
        read_class_list(io.TextIOWrapper(io.BytesIO("Åse".encode("cp1252")), encoding="utf-8"))


def test_the_teachers_functions_load_no_large_library(tmp_path):
    script = """
import io, sys
from everest_widget import Game, class_report, make_groups, printable_sheets, read_class_list
names = read_class_list(io.StringIO("Ada"))
Game(make_groups(names)[0]).save("game.json")
printable_sheets(names)._repr_html_(), class_report(".")._repr_html_()
print({"chardet", "numpy", "openpyxl"} & set(sys.modules))
"""
    run = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert run.stdout.strip() == b"set()", run.stderr
