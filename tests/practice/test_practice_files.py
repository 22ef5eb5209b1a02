"""A saved practice comes back where it was, or is refused with the question that is wrong."""

import json

import pytest

from everest_widget import Game
from everest_widget._practice.kinds import KINDS
from everest_widget._practice.questions import Question
from tests.rules.playing import SAMPLES
from tests.support.games import load_practice, plus, save

# Which solved questions went without a miss, the open question, and how many tries there are.
PINNED = {
    "sums": ([True, False], Question((2, 1, 1)), 4),
    "make": ([True, False], Question((5, 1, 2), (1, 2, 5)), 2),
    "ways": ([True, False], Question((6, 2, 3)), 8),
    "best": ([True, False], Question((6, 3, 5), (11,), (1, 5, 6, 6, 7, 9, 11)), 0),
}
ASK = ["ask", [3, 5], [], []]
ASK_BEST = ["ask", [2, 3, 5], [10], [3, 7, 10]]
ADA = {"name": "Ada", "computer": None}


@pytest.mark.parametrize("kind", KINDS)
def test_a_version_1_sample_loads_and_saves_again_whole(kind, tmp_path):
    sample, again = SAMPLES / f"practice-{kind}.json", tmp_path / "again.json"
    practice = load_practice(sample)
    rights = [right for _, right in practice.results]
    assert (practice.names, practice.kind, practice.now.number) == (("Åse",), kind, 3)
    assert (rights, practice.now.question, len(practice.log.tries)) == PINNED[kind]
    save(practice, again)
    assert json.loads(again.read_bytes()) == json.loads(sample.read_bytes()) | {"version": 3}


def test_a_half_answered_question_keeps_its_ways_and_its_help(tmp_path):
    practice = load_practice(SAMPLES / "practice-ways.json")
    for number in (9, 7):
        practice.answer_sum(plus([6, 2]), number)
    save(practice, tmp_path / "practice.json")
    loaded = load_practice(tmp_path / "practice.json")
    assert (loaded.now.found, loaded.to_help_with().terms, loaded.now.answer_shown) == (
        (plus([]),),
        (6, 2),
        True,
    )


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"start": "times"}, "kind must be one of"),
        ({"players": []}, "one pupil"),
        ({"players": [ADA, ADA | {"name": "Emil"}]}, "one pupil"),
        ({"players": [ADA | {"computer": "best"}]}, "not to a computer"),
        ({"actions": [["sum", [3, 5], 8]]}, "question 1 .* no question to answer"),
        ({"actions": [ASK, ASK]}, "question 1 .* no right answer yet"),
        (
            {"actions": [ASK, ["sum", [3, 5], 8], ["ask", [3, 700], [], []]]},
            "question 2 .* not 700",
        ),
        ({"actions": [ASK, ["roll", [2, 3, 5]]]}, "no action of a practice"),
        ({"actions": [ASK_BEST]}, "no question of the kind 'sums'"),
        ({"start": "make", "actions": [["ask", [2, 3, 5], [2, 2], []]]}, "of the kind 'make'"),
        ({"start": "best", "actions": [["ask", [2, 3, 5], [8], [7]]]}, "of the kind 'best'"),
        ({"start": "best", "actions": [ASK_BEST, ["move", [2] * 500]]}, r"2, \.\.\.\] is not one"),
    ],
)
def test_an_unsound_practice_is_refused_with_the_cause(tmp_path, fields, cause):
    sound = json.loads((SAMPLES / "practice-sums.json").read_bytes())
    (tmp_path / "pupil.json").write_text(json.dumps(sound | fields))
    with pytest.raises(ValueError, match=rf"pupil\.json: .*{cause}"):
        load_practice(tmp_path / "pupil.json")


def test_a_practice_and_a_game_are_not_taken_for_each_other():
    with pytest.raises(ValueError, match="holds 'Practice', not Everest"):
        Game.load(SAMPLES / "practice-sums.json")
    with pytest.raises(ValueError, match="holds 'Everest', not Practice"):
        load_practice(SAMPLES / "everest-tries.json")
