"""A task as data: making it, printing it and sending it."""

import re
from urllib.parse import urlsplit

import pytest

from everest_widget import PracticeWidget, Puzzle, Route, Sheet, Task, printable_sheets
from everest_widget._practice.posed import item_text, read_items, read_question
from everest_widget._tables.demonstration import demonstration
from everest_widget._web.link import read_link
from tests.support.tasks import MIXED, WIN

BEST = Puzzle((2, 3, 5), Sheet.with_open([2, 3, 5, 10]), goal="best")
OWN = Puzzle((2, 2, 4), Sheet(route=Route(numbers=[2, 4, 6], faces=[2, 2, 2, 4, 4, 4])), goal=[6])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Puzzle((1, 1, 1), Sheet.with_open([12])), "can't be solved"),
        (lambda: Puzzle((2, 3, 5), Sheet(), goal=[5, 8]), "can't cross 5 and 8"),
        (lambda: Puzzle((1, 1, 1), Sheet.with_open([12]), goal="best"), "can't cross anything"),
        (lambda: Puzzle((2, 3, 5), Sheet(), goal="lose"), "goal must be"),
        (lambda: Task("A", []), "1 to 50 items"),
        (lambda: Task("A", "8 + 5"), "items"),
        (lambda: Task("A", ["8 + 5"], check="yes"), "True or False"),
        (lambda: MIXED.link("127.0.0.1"), "address must be like"),
        (lambda: PracticeWidget("Ada", task=MIXED, route="ten"), "own questions"),
    ],
)
def test_what_cannot_work_is_refused_when_it_is_made(make, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        make()


@pytest.mark.parametrize(
    "pasted",
    [
        "8 + 5\n8 + ? = 15\n[8 5 9] 9 13",
        "1\t8 + 5\n2\t8 + ? = 15\n3\t[8 5 9] 9 13",
        "1. 8+5=\r\n2. 8 + __ = 15\r\n\r\n3. [8, 5, 9] 13, 9 teens\r\n",
        "\ufeff8\u00a0+\u00a05 = ?\t15 = 8 + □\n• [8 5 9] 9 13 > win",
        "\u0668 + \u0665 = 13; \uff18 \uff0b ... = 15\n[8 5 9] 9 13",
    ],
)
def test_a_pasted_list_is_read_like_a_clean_one(pasted):
    assert tuple(read_items(pasted)) == MIXED.items


def test_a_puzzle_is_read_back_from_its_text():
    puzzles = [WIN, BEST, Puzzle((1, 2, 3), Sheet(route="ten"), goal=[1, 5])]
    assert read_items("\n".join(map(item_text, puzzles))) == puzzles


@pytest.mark.parametrize("address", ["", "/", "/game/", "/practice/index.html"])
def test_a_link_carries_the_whole_task(address):
    task = Task("Ærlig & <b>", ["0 + 100", WIN, BEST, OWN], check=True)
    url = urlsplit(task.link(f"https://school.example/everest{address}?language=nb&token=a"))
    link, notes = read_link(url.query, "practice")
    assert (url.path, link.task, link.language, notes) == ("/everest/practice/", task, "nb", [])
    assert "token=a" in url.query


def test_a_worksheet_has_a_key_only_when_asked():
    sheets = MIXED.worksheet(["Ada", "<i>"])._repr_html_()
    assert (sheets.count("8 + 5 ="), "8 + 5 = 13" in sheets, "<i>" in sheets) == (2, False, False)
    key = re.sub("<.*?>", "", MIXED.worksheet(answers=True, language="nb")._repr_html_())
    for answer in ("Navn:", "Fasit", "8 + 5 = 13", "8 + 7 = 15"):
        assert answer in key


def test_dice_to_cut_out_come_with_the_routes_that_need_them():
    html = printable_sheets(
        ["A", "B", "C"], route={"A": "teens", "B": "teens", "C": "classic"}
    )._repr_html_()
    faces = list(map(int, re.findall(r">(\d+)</text>", html)))
    assert faces == list(Sheet(route="teens").route.faces) * 3
    assert "<svg" not in printable_sheets(["A"])._repr_html_()


@pytest.mark.parametrize(
    ("question", "lines"),
    [
        ("8 + 5", "8 + 5 = 8 + 2 + 3 = 10 + 3 = 13"),
        ("5 + 8", "5 + 8 = 8 + 5 = 8 + 2 + 3 = 10 + 3 = 13"),
        ("34 + 25", "34 + 25 = 34 + 20 + 5 = 54 + 5 = 59"),
        ("3 + 5 + 7", "3 + 5 + 7 = 3 + 7 + 5 = 10 + 5 = 15"),
        ("6 + 5 + 3", "6 + 5 + 3 = 6 + 3 + 5 = 9 + 5 = 9 + 1 + 4 = 10 + 4 = 14"),
        ("8 + ? = 15", "8 + ? = 15 ? = 15 − 8 (8 → 10 → 15) ? = 2 + 5 ? = 7"),
        ("4 x ? = 24", "4 × ? = 24 ? = 6"),
    ],
)
def test_a_demonstration_goes_a_step_at_a_time(question, lines):
    first, last = (demonstration(read_question(question), step) for step in (0, 99))
    assert (first["lines"], first["is_done"]) == ([read_question(question).text], False)
    assert (" ".join(last["lines"]), last["is_done"]) == (lines, True)
