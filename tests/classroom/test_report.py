"""What the class report counts, and how it shows it."""

import re

import pytest

from everest_widget import Centennial, Computer, Game, HelpYourNeighbour, Jackpot, class_report
from everest_widget._practice.practice import Practice
from everest_widget._practice.questions import Question
from tests.classroom.handing_in import hand_in, hand_in_alone, rows, tried
from tests.support.games import plus

NOTHING = ["0", "0", "0", "", "", "0"]


@pytest.fixture
def lesson(tmp_path):
    """Ada tries seven sums in a game and a practice. Emil tries none."""
    game = Game(["Emil", "Ada", Computer("Robot")])
    tried(game, "Ada", (3, 5), 9)
    tried(game, "Ada", (5, 3), 7)
    tried(game, "Ada", (3, 5), 8, turn=1)
    tried(game, "Ada", (2, 2), 4, shown=True)
    tried(game, "Ada", (2, 1), 3)
    practice = Practice("ada")
    practice.ask(Question((6, 1, 4)))
    practice.answer_sum(plus((6, 1, 4)), 12)
    practice.answer_sum(plus((6, 1, 4)), 11)
    hand_in(tmp_path, game, practice)
    return tmp_path


def test_each_pupil_has_one_row_and_computers_have_none(lesson):
    assert rows(lesson) == {
        "Ada": ["7", "4", "1", "25.0", "5 + 3 = 8, 6 + 1 + 4 = 11", "0"],
        "Emil": NOTHING,
    }


def test_the_page_and_the_repr_show_the_same(lesson):
    report = class_report(lesson)
    for text in (report._repr_html_(), repr(report)):
        for part in ("Pupils: 2. Games: 1. Practice files: 1.", "1 of 4 (25%)", "6 + 1 + 4"):
            assert part in text
        assert "Robot" not in text


def test_the_report_in_norwegian(lesson):
    html = class_report(lesson, language="nb")._repr_html_()
    assert "1 av 4 (25 %)" in html
    assert 'lang="nb"' in html
    assert rows(lesson, "nb")["Ada"][3] == "25,0"


def test_the_page_shows_five_facts_and_the_csv_all(tmp_path):
    game = Game(["Ada"])
    for face in range(1, 7):
        tried(game, "Ada", (face, face), 1, times=face)
    hand_in(tmp_path, game)
    text = re.sub("<.*?>", "", class_report(tmp_path)._repr_html_())
    assert "6 + 6 5 + 5 4 + 4 3 + 3 2 + 2 and 1 more" in text
    assert rows(tmp_path)["Ada"][4].endswith("2 + 2 = 4, 1 + 1 = 2")


@pytest.mark.parametrize("kind", [Centennial, Jackpot, HelpYourNeighbour])
def test_the_related_games_count(tmp_path, kind):
    hand_in(tmp_path, tried(kind(["Ada", "Emil"]), "Ada", (4, 5), 8))
    assert rows(tmp_path) == {"Ada": ["1", "1", "0", "0.0", "4 + 5 = 9", "0"], "Emil": NOTHING}


@pytest.mark.parametrize(
    ("dice", "move", "unused"),
    [
        ((2, 3, 5), [], "1"),
        ((2, 3, 5), [2], "1"),  # 3 + 5 was left.
        ((2, 3, 5), [5, 5], "0"),
        ((2, 3, 5), [2, 3], "0"),  # One die is no sum.
    ],
)
def test_usable_sums_left_in_everest(tmp_path, dice, move, unused):
    game = Game(["Emil", Computer("Robot"), "Ada"])
    for turn in ([2, 3, 5], [], move):
        game.roll(dice)
        game.play(turn)
    game.roll(dice)  # A turn in progress has left nothing yet.
    hand_in(tmp_path, game)
    assert {name: row[-1] for name, row in rows(tmp_path).items()} == {"Ada": unused, "Emil": "0"}


def test_a_sum_that_fits_no_open_box_is_not_usable(tmp_path):
    game = Game(["Ada"])
    for move in ([2, 8], [2, 8], [5]):
        game.roll((4, 4, 2 if len(move) == 2 else 5))
        game.play(move)
    hand_in(tmp_path, game)
    assert rows(tmp_path)["Ada"][-1] == "0"


def test_usable_sums_left_in_centennial(tmp_path):
    game = Centennial(["Ada", "Emil"])
    for steps in (2, 6):  # Ada stops although 1 + 2 makes her next number.
        game.roll((1, 2, 3))
        for _ in range(steps):
            game.advance()
        game.end_turn()
    hand_in(tmp_path, game)
    assert [row[-1] for row in rows(tmp_path).values()] == ["1", "0"]


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("en", ["Ada", "Ada 2", "Ada 10", "Åse", "bo", "Émile", "Eva", "Zoë"]),
        ("nb", ["Ada", "Émile", "Eva", "Zoë", "Ægir", "Øystein", "Åse"]),
    ],
)
def test_pupils_stand_in_the_order_of_the_alphabet(tmp_path, language, names):
    hand_in_alone(tmp_path, *reversed(names))
    hand_in(tmp_path, tried(Game(["Eva"]), "Eva", (1, 1), 2))
    assert list(rows(tmp_path, language)) == names


@pytest.mark.parametrize(
    ("language", "start"), [("en", '"Pupil","Sums tried",'), ("nb", '"Elev";"Regnestykker prøvd";')]
)
def test_the_csv_is_as_excel_expects(lesson, language, start):
    class_report(lesson, language=language).to_csv(lesson / "report.csv")
    data = (lesson / "report.csv").read_bytes()
    assert data.startswith(start.encode("utf-8-sig"))
    assert data.count(b"\r\n") == data.count(b"\n") == 3


@pytest.mark.parametrize("language", ["en", "nb"])
def test_a_name_stays_text_in_the_csv(tmp_path, language):
    risky, plain = ["=1+1", "+47", "-1", "@A1", " =2", "007", "Jan 2", "Mai 2"], ['A;"b",=1', "Jan"]
    hand_in_alone(tmp_path, *risky, *plain)
    assert set(rows(tmp_path, language)) == {*plain, *(f"'{name}" for name in risky)}


def test_a_name_stays_text_on_the_page(tmp_path):
    hand_in_alone(tmp_path, "<img src=x>{0}")
    (tmp_path / "a&b{0}.json").write_text("?")
    html = class_report(tmp_path)._repr_html_()
    assert "&lt;img src=x&gt;{0}" in html
    assert "a&amp;b{0}.json" in html
