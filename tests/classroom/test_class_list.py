"""Which cells of a class list are the names, and what the names become."""

import io
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from everest_widget import Game, make_groups, read_class_list

pytestmark = pytest.mark.filterwarnings("ignore:Check ")

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))


def read(text, **options):
    return read_class_list(io.StringIO(text), **options)


@pytest.mark.parametrize("name", EXPECTED)
def test_samples(name):
    assert read_class_list(SAMPLES / name) == tuple(EXPECTED[name])


@pytest.mark.parametrize(
    "text",
    [
        "Ada\nEmil",
        "\n\n  Ada \t\n\n\u00a0Emil\u200b\n\n",
        "1. Ada\n2) Emil",
        "- Ada\n• Emil",
        "1\tAda\n2\tEmil",
        "Ada;01.02.2018\nEmil;03.04.2018",
        "3B,Ada\n3B,Emil",
        "Class 3B, Room 4\nAda,3B\nEmil,3B",
        "Ada, 3B\nEmil, 3B",
        "Lee, Ada\nBerg, Emil",
        '"Lee, Ada",3B\n"Berg, Emil",3B',
        "```csv\nAda\nEmil\n```",
        "Girls:\nAda\nBoys\nEmil",
        "Ada\nEmil\n\nTeacher: Ms Lee",
        "Ada\nEmil\nAntall elever: 2",
        "Name,Class\nAda,3B\nEmil,3B\nTotal,2",
        "Name,Class\nAda,3B\nName,Class\nEmil,3B",
        "| Name | Class |\n|---|---|\n| Ada | 3B |\n| Emil | 3B |",
        "Name,Role\nAda,Pupil\nEmil,Pupil",
        "Parent first name,Student name\nKari,Ada\nOla,Emil",
        "Navn foresatt;Navn\nKari;Ada\nOla;Emil",
        "Full name,First name\nAda Lee,Ada\nEmil Berg,Emil",
        "Name (last)\tName (first)\nLee\tAda\nBerg\tEmil",
        "Student Name (Last, First)\tID\nLee, Ada\t4\nBerg, Emil\t5",
        "Last, First\nLee, Ada\nBerg, Emil",
        "Oakwood\nBlue Whales\nName\nAda\nEmil",
        "Name|Notes\nLi, Ada|a; b\nEk, Emil|c; d",
        "Ada\t4\nEmil\t3,5\nPrinted 1 May, 2026",
        "Pupils\nNo.,Name\n1,Ada\n2,Emil",
    ],
)
def test_layouts(text):
    assert read(text) == ("Ada", "Emil")


@pytest.mark.parametrize("case", [str, str.lower, str.upper])
@pytest.mark.parametrize(
    "heading",
    ["Name", "Names:", "First name", "first_name", "Given name", "Christian name", "Pupil's name",
     "Student", "Preferred name", "Navn", "Fornavn", "For- og mellomnavn", "Elev", "Elevens navn",
     "Navn på elev", "Deltakere", "Førenamn"],
)  # fmt: skip
def test_headings_in_either_language_and_any_case(heading, case):
    assert read(f"{case(heading)}\nAda\nEmil") == ("Ada", "Emil")
    assert read(f"Colour;{case(heading)}\nRed;Ada\nBlue;Emil") == ("Ada", "Emil")


@pytest.mark.parametrize("body", ["Ada\nEmil", "Navn;Lag\nAda;Rød\nEmil;Blå", "1,Ada\n2,Emil"])
@pytest.mark.parametrize(
    "title",
    ["Class 3B", "3B", "3B 2025/26", "Klasseliste, 3. trinn", "Mattegruppa", "Autumn 2025",
     "Oakwood Primary\nDate: Monday"],
)  # fmt: skip
def test_a_title_is_no_pupil(title, body):
    assert read(f"{title}\n\n{body}") == ("Ada", "Emil")


@pytest.mark.parametrize("place", range(3))
@pytest.mark.parametrize(
    "name",
    ["Christian", "Given", "Anne Marie", "Nora Klassen", "O'Neil", "Ada H.", "Sam Lee, Jr.", "李明",
     "محمد", "Null", "=1+1", "<b>Per</b>"],
)  # fmt: skip
def test_a_single_column_is_kept_as_typed(name, place):
    names = ["Ada", "Emil"]
    names.insert(place, name)
    assert read("\n".join(["Name", *names])) == tuple(names)
    if "," not in name:
        assert read("\n".join(names)) == tuple(names)


def test_a_surname_that_is_also_a_heading_loses_nobody():
    assert read("Ada,Lee\nJulia,Child\nOmar,Khan", column=1) == ("Ada", "Julia", "Omar")


def test_names_on_one_line():
    assert read("Ada, Emil, Anne Marie") == ("Ada", "Emil", "Anne Marie")


@pytest.mark.parametrize(
    ("surnames", "expected"),
    [
        (["Hansen", "Olsen"], ["Emma H.", "Emma O."]),
        (["Hansen", "Haugen", "Olsen"], ["Emma Han.", "Emma Hau.", "Emma O."]),
        (["Berg", "Berge"], ["Emma Berg", "Emma Berge"]),
        (["Hansen", "Hansen"], ["Emma", "Emma 2"]),
        (["Hansen", ""], ["Emma H.", "Emma"]),
    ],
)
def test_as_little_of_the_surname_as_tells_pupils_apart(surnames, expected):
    rows = "".join(f"{surname};Emma\n" for surname in surnames)
    assert read(f"Etternavn;Fornavn\n{rows}Lie;Bjørn") == (*expected, "Bjørn")


def test_equal_names_get_a_number_that_is_free():
    assert read("Ada\nEmil\nAda") == ("Ada", "Emil", "Ada 2")
    assert read("Ada\nADA\nAda 2") == ("Ada", "ADA 3", "Ada 2")
    assert read("Åse\nA\u030ase") == ("Åse", "Åse 2")


def test_numbered_names_still_fit_in_a_game():
    names = read(f"{'A' * 40}\n{'A' * 40}")
    assert Game(names).players == ("A" * 40, "A" * 38 + " 2")


@pytest.mark.parametrize("column", ["Climber", " climber ", 2])
def test_column_chooses_by_heading_or_number(column):
    assert read("Team,Climber\nRed,Ada\nBlue,Emil", column=column) == ("Ada", "Emil")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "holds no names"),
        ("Name,Class\n", "no names below its title or header"),
        (
            "Team,Climber\nRed,Ada",
            r"no column is clearly .* 1 \('Team'\), 2 \('Climber'\).*column=",
        ),
        ("Mari\tOlsen\nOle\tBerg", "no column is clearly"),
        ("Name,Name\nAda,Emil", "no column is clearly"),
        ("Ada, F\nEmil, M", "no column is clearly"),
        ("Ada, Red\nEmil, Blue\nPer, Red\nLiv, Red", "no column is clearly"),
        ("Name,Class\nOlsen, Mari,3B", "row 2 .*More cells than headings"),
        ('Ada\n"Emil\nNora', "row 2 has a quotation mark"),
        ("First name,Last name\nAda,Lee\n,Berg", "row 3 .*No first name"),
        ("Ada\nEmil\nNora\nOmar\nName\nPer", "row 1 .*Above the headings"),
        ("Ada: away\nEmil", "row 1 .*Something other than one name"),
        ("Name\nAda\n#REF!", "row 3 .*Something other than one name"),
        ("Name\nAda, Emil, Nora", "row 2 .*Something other than one name"),
        ("Name\nBjørn".encode().decode("cp1252"), "row 2 .*Garbled or lost letters"),
        ("Ada\n" + "A" * 41, "row 2 .*Over 40 characters"),
    ],
)
def test_an_unclear_list_gets_its_cause_and_no_guess(text, cause):
    with pytest.raises(ValueError, match=cause):
        read(text)


@pytest.mark.parametrize("column", ["Nobody", 3, 0, True, 1.0])
def test_a_column_that_is_not_there(column):
    with pytest.raises(ValueError, match="column"):
        read("Name,Team\nAda,Red", column=column)


@pytest.mark.parametrize(
    "private", ["01.02.2018", "2018-02-01", "1 Feb 2018", "f. 2018", "010218 12345", "a@b.no"]
)
@pytest.mark.parametrize("layout", ["Name\nAda {}", "Name;Born\n{};Ada", "Ada\tLee\t{}\nPer\tLi"])
def test_private_details_reach_neither_the_names_nor_the_error(layout, private):
    with pytest.raises(ValueError, match="Can't read") as error:
        read(layout.format(private))
    assert private not in str(error.value)


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*',;\t\n\n"|: .1Å', "Ada", "ada", "Lee", "Name", "Etternavn"])))
def test_any_text_gives_names_fit_for_play_or_a_cause(pieces):
    try:
        outcome = read("".join(pieces))
    except ValueError as error:
        outcome = str(error)
    if isinstance(outcome, str):
        assert outcome.startswith("Can't read the class list: ")
    else:
        assert sorted(sum(make_groups(outcome), ())) == sorted(outcome)
