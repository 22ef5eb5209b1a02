"""Practice on routes, posed questions, going over misses, and help."""

import json

import pytest

from everest_widget import PracticeWidget, Route
from everest_widget._practice.practice import Practice
from everest_widget._rules.calculation import joined_by
from everest_widget._rules.dice import places_of
from everest_widget._storage.records import parse_record
from everest_widget._tables.practice_table import PracticeTable
from tests.rules.playing import SAMPLES
from tests.rules.routes import NAMED, random_route
from tests.support.client import TableClient, said, written
from tests.support.games import as_version_2, load_practice, text


def pupil(**options):
    table = PracticeTable("Ada", seed=1, **options)
    return TableClient(table), table.current.record


def solve(client, practice, miss=False):
    """Answer the open question, and go on. Returns what was asked."""
    asked = practice.now.question.calculation
    for wrong in [1] * miss + [0]:
        assert client.answer([practice.now.question.right_answer + wrong])["outcome"] == "done"
    client.do("next")
    return asked


def feedback(client):
    return " ".join(map(said, client.screen["exercise"]["feedback"]))


@pytest.mark.parametrize(
    ("route", "sign", "highest"),
    [
        ("ten", "+", 10),
        ("classic", "+", 18),
        ("teens", "+", 18),
        ("minus", "-", 12),
        ("times", "*", 100),
    ],
)
def test_it_follows_the_route_and_goes_from_two_dice_to_three(route, sign, highest):
    client, practice = pupil(route=route)
    assert practice.answers[-1] == highest
    asked = [solve(client, practice) for _ in range(60)]
    sizes = [len(each.terms) for each in asked]
    assert (set(sizes[:3]), 3 in sizes) == ({2}, True)
    assert sum(each.operation == sign for each in asked) > 40


def test_a_pupil_who_misses_gets_smaller_sums():
    def total(misses):
        client, practice = pupil()
        return sum(solve(client, practice, miss=misses and n % 2).value for n in range(40))

    assert total(True) < 0.8 * total(False)


@pytest.mark.parametrize("kind", ["make", "ways", "best"])
@pytest.mark.parametrize("route", [*NAMED, random_route(4, 12)])
def test_the_other_kinds_can_be_solved_and_saved_on_every_route(kind, route):
    client, practice = pupil(route=route, kind=kind)
    for _ in range(12):
        question, dice = practice.now.question, practice.now.question.dice
        if kind == "best":
            client.answer(list(question.answer), [])
        elif kind == "make":
            places = places_of(question.answer, dice, range(3))
            client.answer([question.calculation.value], places, question.calculation.signs)
        else:
            for places in ([], [0, 1], [0, 2], [1, 2], [0, 1, 2]):
                made = joined_by(practice.route.operations[0], [dice[p] for p in places]).value
                assert not places or made in practice.answers
                client.answer([made], places)
        client.do("next")
    assert text(parse_record(client.download(), "", [Practice])) == text(practice)


def test_a_route_with_no_questions_of_a_kind_says_so():
    with pytest.raises(ValueError, match="no questions of the kind 'best'"):
        PracticeWidget("Ada", kind="best", route=Route(numbers=[7]))


@pytest.mark.parametrize("missed", [{7}, {10}, {8, 9, 10}, set(range(1, 11))])
def test_a_round_ends_by_going_over_its_misses(missed):
    client, practice = pupil()
    asked = [solve(client, practice, miss=n in missed) for n in range(1, 11)]
    again = []
    while client.screen["exercise"]["results"]:
        assert feedback(client) == "Let’s try this one again."
        again.append(solve(client, practice, miss=True).fact)  # Another miss doesn't prolong it.
    assert len(again) == len(set(again))
    last_asked = {each.fact: n for n, each in enumerate(asked, 1)}
    assert set(again) == {fact for fact, n in last_asked.items() if n in missed}


def test_posed_questions_come_in_order_also_after_loading(tmp_path):
    posed, path = ["8 + 7", " 9-4 = ?", "4 x 6", "12×12"], tmp_path / "practice.json"
    client, practice = pupil(questions=posed, save_to=path)
    asked = [solve(client, practice, miss=n == 1) for n in range(3)]
    client, practice = pupil(questions=posed, save_to=path)
    assert client.screen["exercise"]["answers"] is None  # 144 is typed.
    asked += [solve(client, practice) for _ in range(3)]
    assert list(map(str, asked)) == ["8 + 7", "9 − 4", "4 × 6", "12 × 12", "9 − 4", "8 + 7"]
    with pytest.raises(ValueError, match=r"holds the sums practice \(8 \+ 7, "):
        pupil(questions=["1 + 1"], save_to=path)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("4 - 9", "below zero"),
        ("8 / 2", "two or three numbers"),
        ("7", "two or three numbers"),
        ("1 + 1 + 1 + 1", "two or three numbers"),
        ("8 + 7 = 16", "It makes 15"),
        ("? + ? = 15", "one number only"),
        ("0 x ? = 0", "Just one number"),
        ("8 + ? = 7", "Just one number"),
        ("2 + 3 x 4", "never mixes"),
        ("101 + 1", "from 0 to 100"),
        ("", "two or three numbers"),
        (15, "must be text"),
    ],
)
def test_a_bad_question_is_quoted(bad, cause):
    with pytest.raises((ValueError, TypeError), match=cause) as error:
        PracticeWidget("Ada", questions=["8 + 7", bad])
    assert repr(bad) in str(error.value)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"questions": "8 + 7"}, "a list"),
        ({"questions": []}, "1 to 1000"),
        ({"questions": ["1+1"], "kind": "make"}, "kind 'sums'"),
    ],
)
def test_bad_lists_of_questions(options, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        PracticeWidget(**options)


@pytest.mark.parametrize(
    ("question", "picture", "sentence"),
    [
        ("5 + 2", "count_on", "Start at 5, and count on."),
        ("2 + 5", "count_on", "Swap them round: 5 + 2. Start at 5, and count on."),
        ("4 + 4", "count_on", "It is a double! Start at 4, and count on."),
        ("4 + 6 + 3", "count_on", "4 and 6 make ten. Count on from there."),
        (
            "3 + 2 + 3",
            "count_on",
            "Swap them round: 3 + 3 + 2. Double 3 is 6. Count on from there.",
        ),
        (
            "6 + 5 + 3",
            "ten_frame",
            "First, 6 + 3 = 9. Split the 5 into parts: 9 and 1 make 10. Then add 4 more.",
        ),
        (
            "2 + 3 + 9",
            "ten_frame",
            "First, 2 + 3 = 5. Split the 5 into parts: 9 and 1 make 10. Then add 4 more.",
        ),
        ("? - 3 = 5", "count_on", "Add back what was taken (5 + 3). Start at 5, and count on."),
        ("6 + 6 + 5", "count_on", "Double 6 is 12. Count on from there."),
        ("8 + 7", "ten_frame", "8 and 2 make 10. Then add 5 more."),
        (
            "2 + 9",
            "ten_frame",
            "Swap them round: 9 + 2. 9 and 1 make 10. Then add 1 more.",
        ),
        ("17 - 9", "jump_up", "Jump from 9 to 10, and on to 17. How far is that?"),
        ("20 x 2", "array", "Swap them round: 2 × 20. It is 2 rows of 20. Count row by row."),
        ("9 - 4", "count_up", "Count up from 4 to 9. How many steps is it?"),
        (
            "9 + 4 - 7",
            "jump_up",
            "First, 9 + 4 = 13. Jump from 7 to 10, and on to 13. How far is that?",
        ),
        ("4 x 6", "array", "It is 4 rows of 6. Count row by row."),
        ("2 x 3 x 5", "array", "First, 2 × 3 = 6. It is 6 rows of 5. Count row by row."),
    ],
)
def test_help_fits_the_operation_and_keeps_the_order_or_says_so(question, picture, sentence):
    client, practice = pupil(questions=[question])
    client.answer([1])
    shown = client.screen["exercise"]["help"]
    assert (feedback(client), shown["picture"], shown["labelled"]) == (
        f"Not quite. {sentence}",
        picture,
        False,
    )
    client.answer([1])
    client.answer([practice.now.question.calculation.value])
    assert [tried.shown for tried in practice.log.tries] == [False, False, True]
    assert written(client.screen["exercise"]["equation"]).startswith(practice.log.tries[0].question)


@pytest.mark.parametrize(
    ("question", "sentence"),
    [
        ("12 x 12 x 3", "It is 3 rows of 144. Add 144 for each row."),
        ("7 - 7", "You have 7, and take them all away. How many are left?"),
    ],
)
def test_what_cannot_be_drawn_gets_words_alone(question, sentence):
    client, _ = pupil(questions=[question])
    client.answer([1])
    assert client.screen["exercise"]["help"] is None
    assert feedback(client).endswith(sentence)


def test_the_last_answer_button_is_not_the_answer():
    client, _ = pupil(questions=["12 + 11", "20 + 10"])
    assert client.screen["exercise"]["answers"][-1] == 40


def test_the_right_dice_with_the_wrong_sign_are_not_called_wrong_dice():
    client, practice = pupil(route="minus", kind="make")
    assert feedback(client) == "You can tap a + to make it a −."
    while (question := practice.now.question).calculation.operation != "-":
        client.answer(
            [question.calculation.value], places_of(question.answer, question.dice, range(3))
        )
        client.do("next")
    client.answer([question.calculation.value], places_of(question.answer, question.dice, range(3)))
    assert "Keep these dice" in feedback(client)


def test_another_sign_for_the_same_dice_is_not_called_the_same_way():
    client, practice = pupil(route="minus", kind="ways")
    dice = practice.now.question.dice
    places = sorted([0, 1], key=dice.__getitem__, reverse=True)
    client.answer([dice[0] + dice[1]], places)
    reply = client.answer([abs(dice[0] - dice[1])], places, ["-"])
    assert said(reply["note"]).startswith("You have used those dice together")


def test_the_version_2_sample_loads_whole_and_saves_whole():
    sample = SAMPLES.with_name("v2") / "practice-posed.json"
    practice = load_practice(sample)
    tries = [(tried.question, tried.right) for tried in practice.log.tries]
    assert tries == [("9 − 4", False), ("9 − 4", True), ("4 × 6", True)]
    assert (str(practice.now.question.calculation), practice.route.operations) == ("9 − 4", "+-")
    assert as_version_2(text(practice).encode()) == json.loads(sample.read_bytes())
