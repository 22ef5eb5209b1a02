"""A few simulated pupils. `benchmarks/pupil_model.py` has many, and the targets."""

import pytest

from benchmarks import pupil_model
from everest_widget import PracticeWidget
from everest_widget._pupil.facts import LEVELS
from tests.support.client import said
from tests.support.simulated import KINDS, Child
from tests.widgets.view import View


def test_most_are_placed_on_their_route():
    near, exact = pupil_model.placing(4)
    assert (near > 0.9, exact > 0.75) == (True, True)


def test_practice_asks_what_can_show_a_die_left_out():
    children = [Child(kind, 1, seed, "die left out") for kind in KINDS for seed in range(20)]
    assert sum("die left out" in pupil_model.named(each, "classic") for each in children) >= 54


@pytest.mark.parametrize("level", range(len(LEVELS)))
def test_practice_keeps_about_three_in_four_right(level):
    right = [
        Child("counter", level, seed, learns=0.3).practise(LEVELS[level], 80).score[0]
        for seed in range(4)
    ]
    assert 0.65 < sum(right) / 320 < 0.88


def test_practice_asks_missing_numbers_and_facts_that_no_dice_give():
    practices = (Child("guesser", 3, seed).practise("teens", 100) for seed in range(3))
    questions = {each.question for practice in practices for each in practice.log.tries}
    assert (any("?" in each for each in questions), bool({"9 + 2", "2 + 9"} & questions)) == (
        True,
        True,
    )


def test_how_long_an_answer_takes_changes_no_question():
    def questions(seconds):
        view = View(widget := PracticeWidget("Ada", seed=1))
        for number in range(1, 41):
            view.work_out(seconds=seconds)
            view.do("next")
            assert view.screen["exercise"]["number"] == number + 1
        assert {each.seconds for each in widget.tries} == {seconds}
        return [each.question for each in widget.tries]

    assert questions(1.5) == questions(20)


def test_i_dont_know_brings_the_help_with_no_reproach(tmp_path):
    def run_the_cell():
        return PracticeWidget("Ada", questions=["8 + 5"], save_to=tmp_path / "ada.json")

    (view := View(run_the_cell())).do("help")
    shown = view.screen["exercise"]
    assert (
        " ".join(map(said, shown["feedback"]))
        == "Let’s find out. 8 and 2 make 10. Then add 3 more."
    )
    assert (shown["missed"], shown["help"]["picture"]) == (False, "ten_frame")
    view.work_out(seconds=2)
    again = run_the_cell()
    assert ([(t.answer, t.first, t.seconds) for t in again.tries], again.score) == (
        [(None, True, None), (13, False, None)],
        (0, 1),
    )


def test_the_help_answers_a_pattern_and_the_map_comes_after_the_round():
    view = View(PracticeWidget("Ada", questions=["8 + 5", "9 + 7", "6 + 6"]))
    firsts = []
    for answer in (3, 6, 2):
        view.answer([answer])
        firsts.append(said(view.screen["exercise"]["feedback"][0]))
        view.work_out()
        view.do("next")
    assert firsts == ["Not quite.", "Not quite.", "The ones are right. Remember the ten."]
    while not view.screen["exercise"]["round_done"]:
        assert not view.screen["exercise"]["tables"]
        view.work_out()
    assert view.screen["exercise"]["tables"][0]["cells"][7][4] == ["8 + 5", 1, 1]


def first_sentences(answers):
    """Of the help after each of these wrong answers."""
    view, firsts = View(PracticeWidget("Ada", questions=list(answers))), []
    for answer in answers.values():
        view.answer([answer])
        firsts.append(said(view.screen["exercise"]["feedback"][0]))
        view.work_out()
        view.do("next")
    return firsts


def test_the_help_for_a_die_left_out_comes_also_when_that_die_is_a_one():
    firsts = first_sentences({"2 + 3 + 4": 5, "3 + 3 + 5": 6, "4 + 2 + 6": 6, "5 + 1 + 5": 10})
    assert firsts[2:] == ["That is two of them. Use all three."] * 2


def test_the_help_for_the_wrong_operation_does_not_point_to_a_sign_that_misleads():
    firsts = first_sentences({"9 - 3": 12, "8 - 2": 10, "7 - 4": 11, "? - 4 = 9": 5})
    assert firsts[2:] == ["Look at the sign first.", "Try your number in the sum. Does it fit?"]


def test_a_suspected_pattern_leaves_the_first_three_questions_plain():
    child = Child("guesser", 1, 0)
    child.note("2 + 3 + 4", 5, True, 5)
    assert [each.question.count("+") for each in child.practise("classic", 3).log.tries][-1] == 1
