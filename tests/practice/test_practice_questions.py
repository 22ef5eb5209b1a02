"""Which questions are asked, shown with simulated pupils."""

from collections import Counter
from itertools import combinations, pairwise

import pytest

from everest_widget import Sheet, expected_turns
from everest_widget._practice.kinds import KINDS
from everest_widget._practice.practice import Practice
from everest_widget._practice.questions import pool
from everest_widget._rules.route import ROUTES
from tests.rules.playing import brute_force
from tests.support.games import load_practice, plus, save

HARD = {(3, 5), (4, 5), (4, 6), (3, 4, 6), (5, 5, 6)}


def subsets(dice):
    return {group for size in (1, 2, 3) for group in combinations(sorted(dice), size)}


def answer(practice, miss):
    """Solve the open question, after one wrong answer if `miss`."""
    dice, wanted, *_ = question = practice.now.question
    if practice.kind == "best":
        wrong = next(move for move in question.choices() if move.numbers != wanted)
        for move in [wrong] * miss + [wanted]:
            practice.answer_move(move)
    elif practice.kind == "make":
        for group in [dice[:1]] * miss + [wanted]:
            practice.answer_sum(plus(group), sum(wanted))
    elif practice.kind == "sums":
        for wrong in [3] * miss + [0]:
            practice.answer_sum(question.calculation, question.right_answer + wrong)
    else:
        if miss:
            practice.answer_sum(plus(dice), sum(dice) - 1)
        ways = [(), *sorted(group for group in subsets(dice) if len(group) > 1)]
        for group in ways:
            practice.answer_sum(plus(group), sum(group))


def practise(practice, count, misses=lambda now: False):
    """The facts that a pupil is asked."""
    for _ in range(count):
        practice.ask()
        answer(practice, misses(practice.now))
    return [question._replace(missing=None).fact() for question, _ in practice.results]


def tries(practice):
    return [entry[:4] for entry in practice.log.entries]  # Without their times and ids.


def finds_hard(now):
    return tuple(sorted(now.question.dice)) in HARD


@pytest.mark.parametrize("kind", KINDS)
def test_the_same_seed_and_answers_give_the_same_questions(kind):
    def questions(name, seed, missed):
        practice = Practice(name, kind, seed)
        practise(practice, 20, lambda now: now.number == missed)
        return [question for question, _ in practice.results]

    assert questions("Ada", 1, 2) == questions("Emil", 1, 2)
    assert questions("Ada", 1, 2) != questions("Ada", 2, 2)
    assert questions("Ada", 1, 2) != questions("Ada", 1, None)


@pytest.mark.parametrize("kind", KINDS)
def test_saving_and_loading_between_answers_changes_no_question(kind, tmp_path):
    straight, resumed = Practice("Ada", kind, 1), Practice("Ada", kind, 1)
    practise(straight, 20, lambda now: now.number % 4 == 0)
    for number in range(1, 21):
        resumed.ask()
        save(resumed, tmp_path / "practice.json")
        resumed = load_practice(tmp_path / "practice.json")
        answer(resumed, number % 4 == 0)
    assert (resumed.results, tries(resumed)) == (straight.results, tries(straight))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("missed", [1, 2, 3])
def test_a_missed_fact_comes_back_soon_and_once_more_later(kind, missed):
    facts = practise(Practice("Ada", kind, 1), 20, lambda now: now.number == missed)
    first, second, third = (n for n, fact in enumerate(facts) if fact == facts[missed - 1])
    assert second - first in (3, 4)
    assert third - second in (10, 11)


def test_a_pupil_meets_the_facts_that_they_miss_far_more_often():
    def hard_questions(misses):
        runs = [practise(Practice("Ada", "sums", seed), 60, misses) for seed in range(20)]
        return sum(fact.dice in HARD for facts in runs for fact in facts)

    assert hard_questions(finds_hard) > 3 * hard_questions(lambda now: False)


def test_a_pupil_who_misses_nothing_is_taken_through_most_facts():
    assert len(set(practise(Practice("Ada", "sums", 1), 150))) > 0.7 * len(pool("sums", 0))


@pytest.mark.parametrize("kind", KINDS)
def test_a_bad_day_still_brings_new_questions_and_none_twice_running(kind):
    facts = practise(Practice("Ada", kind, 1), 400, lambda now: True)
    assert len(set(facts[:45])) >= 10  # Three rounds, each with its going over.
    assert sum(first == second for first, second in pairwise(facts)) == 0


def test_sums_are_of_two_or_three_dice_up_to_18():
    questions = pool("sums", 1)
    assert Counter(len(question.dice) for question in questions) == {2: 27, 3: 56}
    assert {sum(question.dice) for question in questions} == set(range(2, 19))


def test_make_has_one_right_answer_and_it_is_a_sum():
    assert len(pool("make", 1)) > 100
    for dice, wanted, *_ in pool("make", 1):
        assert [group for group in subsets(dice) if sum(group) == sum(wanted)] == [wanted]
        assert len(wanted) > 1


@pytest.mark.parametrize("seed", range(3))
def test_best_is_asked_only_where_one_move_is_clearly_best(seed):
    assert len(set(pool("best", seed))) >= 50
    for question in pool("best", seed):
        sheet, moves = Sheet.with_open(question.open), brute_force(question.open, question.dice)
        turns = {move: expected_turns(sheet.after(move)) for move in moves}
        others = {move.numbers for move in question.choices()} - {question.answer}
        assert turns[question.answer] == min(turns.values())
        assert min(turns[move] for move in others) >= turns[question.answer] + 0.25


def test_crossing_ten_asks_facts_that_its_dice_cannot_give():
    facts = practise(Practice("Ada", "sums", 1, ROUTES["teens"]), 150)
    assert {(2, 9), (3, 8), (3, 9)} <= {fact.dice for fact in facts}
