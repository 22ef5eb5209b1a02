"""How each kind of practice judges answers and records tries."""

import pytest

from everest_widget import IllegalMoveError
from everest_widget._practice.practice import Practice
from everest_widget._practice.questions import Question
from everest_widget._rules.players import Player
from tests.support.games import plus, text

SUMS = Question((3, 5))
MAKE = Question((5, 2, 3), (2, 5))
WAYS = Question((2, 3, 5))
BEST = Question((2, 3, 5), (10,), (2, 3, 7, 10))


def asked(kind, question):
    practice = Practice("Ada", kind, 1)
    practice.ask(question)
    return practice


def tries(practice):
    return [(e.calculation.terms, e.answer, e.right, e.shown) for e in practice.log.entries]


def test_a_sum_that_is_right_at_once():
    practice = asked("sums", Question((6, 6, 6)))
    assert practice.answer_sum(plus([6, 6, 6]), 18)
    assert practice.results == [(Question((6, 6, 6)), True)]
    assert tries(practice) == [((6, 6, 6), 18, True, False)]


def test_one_miss_brings_help_but_not_the_answer():
    practice = asked("sums", SUMS)
    assert not practice.answer_sum(plus([3, 5]), 9)
    assert (practice.to_help_with().terms, practice.now.answer_shown) == ((3, 5), False)
    assert practice.results == []
    assert practice.answer_sum(plus([5, 3]), 8)
    assert tries(practice) == [((3, 5), 9, False, False), ((5, 3), 8, True, False)]
    assert (practice.to_help_with(), practice.results) == (None, [(SUMS, False)])


def test_two_misses_show_the_answer_until_the_next_question():
    practice = asked("sums", SUMS)
    for number in (9, 7, 6, 8):
        practice.answer_sum(plus([3, 5]), number)
    practice.ask(SUMS)
    practice.answer_sum(plus([3, 5]), 8)
    assert [tried.shown for tried in practice.log.tries] == [False, False, True, True, False]


def test_make_judges_the_dice_picked_and_one_die_is_no_sum():
    practice = asked("make", MAKE)
    verdicts = [practice.answer_sum(plus(dice), 7) for dice in ([5], [5, 3], [5, 2])]
    assert verdicts == [False, False, True]
    # What was missed is 2 + 5, which was to be found, and never the dice that were picked.
    assert tries(practice) == [
        ((2, 5), None, False, False),
        ((2, 5), None, False, False),
        ((5, 2), 7, True, True),
    ]
    assert practice.results == [(MAKE, False)]


@pytest.mark.parametrize(
    ("dice", "ways"),
    [
        ((2, 3, 5), [(), (2, 3), (3, 5), (2, 5), (2, 3, 5)]),
        ((6, 1, 6), [(6, 6), (6, 1), (6, 1, 6), ()]),
        ((4, 4, 4), [(4, 4, 4), (), (4, 4)]),
    ],
)
def test_ways_is_solved_when_every_split_is_found(dice, ways):
    practice = asked("ways", Question(dice))
    for way in ways:
        assert not practice.now.solved
        assert practice.answer_sum(plus(way), sum(way))
    assert practice.results == [(Question(dice), True)]
    assert [dice for dice, *_ in tries(practice)] == [way for way in ways if way]


def test_a_way_found_twice_counts_once_and_is_no_miss():
    practice = asked("ways", WAYS)
    practice.answer_sum(plus([2, 3]), 5)
    with pytest.raises(IllegalMoveError, match="already found"):
        practice.answer_sum(plus([3, 2]), 5)
    assert (len(practice.now.found), practice.now.missed, len(tries(practice))) == (1, False, 1)


def test_in_ways_the_answer_is_shown_only_for_the_sum_missed_twice():
    practice = asked("ways", WAYS)
    for dice, number in [([2, 3], 6), ([3, 5], 9), ([3, 5], 7), ([5, 3], 8), ([2, 3], 5)]:
        practice.answer_sum(plus(dice), number)
    assert [tried.shown for tried in practice.log.tries] == [False, False, False, True, False]


def test_best_judges_a_move_and_records_no_sum():
    practice = asked("best", BEST)
    assert [move.numbers for move in BEST.choices()] == [(3, 7), (10,), (2, 3)]
    assert [practice.answer_move(move) for move in ([7, 3], [10])] == [False, True]
    assert (practice.results, tries(practice)) == ([(BEST, False)], [])


@pytest.mark.parametrize(
    ("kind", "question", "answer", "cause"),
    [
        ("sums", SUMS, lambda p: p.answer_sum(plus([3, 4]), 7), "don't answer"),
        ("sums", SUMS, lambda p: p.answer_sum(plus([3]), 3), "don't answer"),
        ("sums", SUMS, lambda p: p.answer_sum(plus([3, 5]), 10_000), "not 10000"),
        ("sums", SUMS, lambda p: p.answer_sum(plus([3, 5]), True), "not True"),
        ("sums", SUMS, lambda p: p.answer_move([8]), "not one of the moves"),
        ("sums", SUMS, lambda p: p.ask(), "no right answer yet"),
        ("make", MAKE, lambda p: p.answer_sum(plus([3, 5]), 8), "don't answer"),
        ("make", MAKE, lambda p: p.answer_sum(plus([]), 7), "don't answer"),
        ("ways", WAYS, lambda p: p.answer_sum(plus([2]), 2), "don't answer"),
        ("ways", WAYS, lambda p: p.answer_sum(plus([2, 2]), 4), "not among the dice"),
        ("ways", WAYS, lambda p: p.answer_sum(plus([]), 4), "don't answer"),
        ("best", BEST, lambda p: p.answer_move([3]), "not one of the moves"),
        ("best", BEST, lambda p: p.answer_sum(plus([2, 3, 5]), 10), "don't answer"),
    ],
)
def test_what_is_no_answer_is_refused_and_changes_nothing(kind, question, answer, cause):
    practice = asked(kind, question)
    before = text(practice)
    with pytest.raises(ValueError, match=cause):
        answer(practice)
    assert (text(practice), tries(practice)) == (before, [])


def test_a_double_tap_on_the_right_answer_counts_once():
    practice = asked("sums", SUMS)
    practice.answer_sum(plus([3, 5]), 8)
    with pytest.raises(IllegalMoveError, match="no question"):
        practice.answer_sum(plus([3, 5]), 8)
    assert len(tries(practice)) == len(practice.results) == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("",), "empty"),
        (("Ada", "times"), "kind must be one of"),
        (("Ada", "sums", -1), "seed"),
        ((Player("Pip", "easy"),), "not to a computer"),
    ],
)
def test_a_bad_start_names_the_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Practice(*arguments)
