"""Each reason is held against its own sentence, with facts worked out apart from the coach."""

from collections import Counter
from string import Formatter

import pytest

from everest_widget import Sheet, expected_turns
from everest_widget._coach.advice import advise
from everest_widget._words import LANGUAGES, words
from tests.coach.positions import WAYS, positions, sums


def fitting(sheet, dice):
    return sums(dice) & set(sheet.open)


def why_win(sheet, dice, best):
    assert sheet.after(best).open == ()


def why_only(sheet, dice, best):
    assert len(best) == 1
    assert fitting(sheet, dice) == set(best)


def why_all(sheet, dice, best):
    assert len(best) > 1
    assert fitting(sheet, dice) == set(best)


def why_rare(sheet, dice, best, number, count):
    assert number in best
    assert number == min(fitting(sheet, dice), key=WAYS.get)
    assert abs(WAYS[number] / 216 - count / 10) <= 0.05
    assert 2 <= count <= 4  # The sentence says "only".


def why_pair(sheet, dice, best, number, other):
    assert number != other
    assert {number, other} <= set(best)
    assert max(WAYS[number], WAYS[other]) < 108


def why_most(sheet, dice, best, count):
    assert count == len(best) > 1
    assert [m.numbers for m in sheet.legal_moves(dice) if len(m.numbers) >= count] == [best]


def why_harder(sheet, dice, best, number, other):
    assert number in best
    assert other in fitting(sheet, dice) - set(best)
    assert WAYS[number] < WAYS[other]


def why_twice(sheet, dice, best, number, other):
    assert number in best
    assert other in fitting(sheet, dice) - set(best)
    assert (sheet.open.count(number), sheet.open.count(other)) == (2, 1)


def why_dice(sheet, dice, best, number, other):
    assert number in best
    assert other in fitting(sheet, dice) - set(best)
    assert other <= 6 < number


def why_plain(sheet, dice, best):
    turns = [expected_turns(sheet.after(move)) for move in sheet.legal_moves(dice)]
    assert expected_turns(sheet.after(best)) <= min(turns) + 1e-9


CLAIMS = {name: check for name, check in globals().items() if name.startswith("why_")}


@pytest.fixture(scope="module")
def advised():
    cases = [(sheet, dice, advise(sheet, dice)) for sheet, dice in positions(20_000)]
    assert all((advice is None) == (not fitting(sheet, dice)) for sheet, dice, advice in cases)
    return [case for case in cases if case[2]]


@pytest.mark.parametrize("key", CLAIMS)
def test_the_reason_holds_wherever_it_is_given(advised, key):
    cases = [case for case in advised if case[2].key == key]
    assert len(cases) >= 50
    for sheet, dice, advice in cases:
        CLAIMS[key](sheet, dice, advice.best.numbers, **advice.values)


def test_every_reason_is_checked_and_the_plain_one_is_rare(advised):
    given = Counter(advice.key for _, _, advice in advised)
    assert set(given) == set(CLAIMS)
    assert given["why_plain"] < 0.05 * len(advised)


def test_good_moves_are_the_others_within_a_tenth_of_a_turn(advised):
    for sheet, dice, advice in advised[:2000]:
        turns = {move: expected_turns(sheet.after(move)) for move in sheet.legal_moves(dice)}
        best = turns.pop(advice.best)
        assert all(other >= best - 1e-9 for other in turns.values())
        assert set(advice.good) == {move for move in turns if turns[move] - best <= 0.1}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_reason_is_a_short_sentence_that_uses_its_values(advised, language):
    sentences = words(language, "board")
    assert {key for key in sentences if key.startswith("why_")} == {
        *CLAIMS,
        "why_rarest",
    }  # That one needs another route.
    for _, _, advice in advised:
        sentence = sentences[advice.key]
        sentence = sentence if isinstance(sentence, str) else sentence["other"]
        assert {part[1] for part in Formatter().parse(sentence)} - {None} == set(advice.values)
        assert len(sentence.format(**advice.values)) <= 75


def test_the_lesson_roll():
    advice = advise(Sheet(), [2, 3, 5])
    assert advice.best.numbers == (10,)
    assert [move.numbers for move in advice.good] == [(2, 8), (3, 7)]
    assert (advice.key, advice.values) == ("why_rare", {"number": 10, "count": 3})


def test_seven_goes_before_a_rarer_number_that_one_die_can_make():
    advice = advise(Sheet.with_open([2, 7, 9]), [2, 2, 3])
    assert (advice.key, advice.values) == ("why_dice", {"number": 7, "other": 2})
