"""The state of a practice: how far the pupil has come with its question."""

from dataclasses import dataclass
from typing import NamedTuple

from .._rules.calculation import Calculation
from .._rules.sheet import Sheet
from .questions import Question

_MISSES_BEFORE_ANSWER = _GOES_BEFORE_A_SOLUTION = 2


@dataclass(frozen=True)
class Go:
    """One go at a puzzle."""

    sheet: Sheet
    used: tuple[int, ...] = ()  # The places of the dice.
    crosses: tuple[Calculation, ...] = ()
    has_failed: bool = False

    @property
    def numbers(self) -> list[int]:
        return [cross.value or 0 for cross in self.crosses]


class FirstAnswer(NamedTuple):
    is_right: bool
    text: str


@dataclass(frozen=True)
class Attempt:
    number: int = 0  # Counted from 1, over all rounds.
    question: Question | None = None
    missed: bool = False
    misses: int = 0  # In a row.
    last: Calculation | None = None  # Of the last miss.
    found: tuple[Calculation, ...] = ()  # Each right answer.
    solved: bool = False  # In a check: answered.
    is_repeat: bool = False  # It was missed earlier in the round.
    go: Go | None = None
    failed_goes: int = 0
    has_asked: bool = False  # The last miss was "I don't know".

    @property
    def answer_shown(self) -> bool:
        return self.misses >= _MISSES_BEFORE_ANSWER

    @property
    def solution_shown(self) -> bool:
        return self.failed_goes >= _GOES_BEFORE_A_SOLUTION
