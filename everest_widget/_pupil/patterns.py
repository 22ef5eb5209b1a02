"""Why a pupil misses: a kind of wrong answer that comes far more often than chance gives it."""

from collections.abc import Iterator
from functools import lru_cache
from math import comb
from typing import Literal

from .._rules.calculation import SIGNS, Calculation
from .facts import asked
from .knowledge import Knowledge, Miss

PatternName = Literal["one off", "wrong operation", "die left out", "ten lost", "neighbour"]

# The share of misses that would fit each, where it is possible, for a pupil who has no pattern.
_BY_CHANCE: dict[PatternName, float] = {
    "one off": 0.2,
    "ten lost": 0.07,
    "wrong operation": 0.05,
    "die left out": 0.1,
    "neighbour": 0.2,
}
_LARGEST_LUCK, _SUSPECT_LUCK = 0.01, 0.6  # The chance of so many by luck alone.
_FEWEST_FACTS = 3  # One fact that is remembered wrongly is no pattern.
_FADES_AFTER = 200  # Answers.
_TEN = 10


def patterns(knowledge: Knowledge) -> dict[PatternName, list[Miss]]:
    """Each with the misses that show it. The surest comes first."""
    return {name: hits for luck, name, hits in sorted(_tested(knowledge)) if _is_sure(luck, hits)}


def suspected(knowledge: Knowledge) -> PatternName | None:
    """The likeliest that a few more questions could settle. Any sum can show "one off"."""
    for luck, name, hits in sorted(_tested(knowledge)):
        if name != "one off" and luck < _SUSPECT_LUCK and not _is_sure(luck, hits):
            return name
    return None


def can_show(question: str, name: PatternName) -> bool:
    """Whether it gives wrong answers that no other pattern does, and no others."""
    return bool(_answers(question)[name]) and _answers(question)[name] == _wrong(question)[name]


def _tested(knowledge: Knowledge) -> Iterator[tuple[float, PatternName, list[Miss]]]:
    misses = [each for each in knowledge.misses if each.number > knowledge.answers - _FADES_AFTER]
    for name, share in _BY_CHANCE.items():
        possible = [each for each in misses if _is_evidence(each, name)]
        hits = [each for each in possible if each.answer in _answers(each.question)[name]]
        yield _luck(len(hits), len(possible), share), name, hits


def _is_sure(luck: float, hits: list[Miss]) -> bool:
    return luck < _LARGEST_LUCK and len({asked(m.question).fact for m in hits}) >= _FEWEST_FACTS


def _is_evidence(miss: Miss, name: PatternName) -> bool:
    """For or against. A 1 that is left out is taken for one off, and so is neither."""
    own = _answers(miss.question)[name]
    return bool(own) and miss.answer not in _wrong(miss.question)[name] - own


def fitting(question: str, answer: int | None) -> set[PatternName]:
    return {name for name, answers in _wrong(question).items() if answer in answers}


@lru_cache(maxsize=4096)
def _luck(hits: int, count: int, share: float) -> float:
    return sum(
        comb(count, n) * share**n * (1 - share) ** (count - n) for n in range(hits, count + 1)
    )


@lru_cache(maxsize=2048)
def _answers(question: str) -> dict[PatternName, set[int]]:
    """An answer that fits two patterns is taken for the first."""
    found, taken = {}, set[int]()
    for name, answers in _wrong(question).items():
        found[name] = answers - taken
        taken |= answers
    return found


@lru_cache(maxsize=2048)
def _wrong(question: str) -> dict[PatternName, set[int]]:
    """The wrong answers that each pattern would give."""
    about = asked(question)
    (terms, signs), right, value = (
        about.calculation,
        about.answer or 0,
        about.calculation.value or 0,
    )
    is_times, is_plain = about.calculation.operation == "*", about.missing is None
    wrong: dict[PatternName, list[int | None]] = {name: [] for name in _BY_CHANCE}
    if not is_times:
        wrong["one off"] = [right - 1, right + 1]
    if len(terms) == 2:
        given = (value, terms[1 - (about.missing or 0)]) if not is_plain else terms
        both = (max(given), min(given))
        wrong["wrong operation"] = [Calculation(both, (sign,)).value for sign in SIGNS]
    elif is_plain:
        pairs = ((terms[:2], signs[:1]), (terms[::2], signs[1:]), (terms[1:], signs[1:]))
        wrong["die left out"] = [Calculation(*pair).value for pair in pairs]
    if is_plain and about.calculation.operation == "+" and sum(t % _TEN for t in terms) > _TEN:
        wrong["ten lost"] = [right - _TEN]
    if is_times and len(terms) == 2:
        wrong["neighbour"] = [
            right + way * step for way in (-1, 1) for step in (terms if is_plain else (1,))
        ]
    return {
        name: {each for each in answers if each is not None and each != right}
        for name, answers in wrong.items()
    }
