"""The questions that a teacher poses as text."""

import re
from reprlib import Repr

from .._rules.calculation import check_signs
from .._rules.checks import sequence
from .._rules.dice import ANY_TERM
from .questions import Question, question_of

MOST_QUESTIONS = 1000

_SIGNS = {"+": "+"} | dict.fromkeys("-−–—", "-") | dict.fromkeys("*xX×·⋅", "*")
_QUOTE = Repr()
_QUOTE.maxstring = 80


def read_questions(texts: object) -> tuple[Question, ...]:
    given = sequence(texts, "questions", '["8 + 7", "9 - 4", "4 x 6"]')
    if not 1 <= len(given) <= MOST_QUESTIONS:
        raise ValueError(f"questions must hold 1 to {MOST_QUESTIONS} questions, not {len(given)}.")
    return tuple(map(_read, given))


def _read(text: object) -> Question:
    if not isinstance(text, str):
        raise TypeError(f"A question must be text such as '8 + 7', not {_QUOTE.repr(text)}.")
    try:
        return _question(text)
    except ValueError as error:
        raise ValueError(f"Can't ask {_QUOTE.repr(text)}. {error}") from None


def _question(text: str) -> Question:
    parts = re.findall(r"[0-9]{1,9}|\S", text.strip().removesuffix("?").rstrip().removesuffix("="))
    terms, signs = parts[::2], parts[1::2]
    if len(parts) not in (3, 5) or not all(map(str.isdecimal, terms)) or set(signs) - set(_SIGNS):
        raise ValueError("Write two or three numbers with +, - or x between them, such as '8 + 7'.")
    if not all(int(term) in ANY_TERM for term in terms):
        raise ValueError(f"Each number is shown as a die, and must be from 1 to {ANY_TERM[-1]}.")
    calculation = check_signs(tuple(map(int, terms)), [_SIGNS[sign] for sign in signs])
    if calculation.value is None:
        raise ValueError("It goes below zero.")
    return question_of(calculation)
