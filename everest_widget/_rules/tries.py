"""The answers that pupils give."""

import os
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from typing import Any, NamedTuple

from .calculation import Calculation, question_text

HIGHEST_ANSWER = 9999
LONGEST_SECONDS = 120  # After longer, the child was doing something else.

_EPOCH = datetime(1970, 1, 1, tzinfo=timezone.utc)
_MILLISECOND = timedelta(milliseconds=1)


@dataclass(frozen=True)
class Try:
    """An answer that a pupil tapped, right or wrong. `pandas.DataFrame(game.tries)` works.

    `question` is text such as "9 − 4". `shown` is whether its answer was on screen. `time` is an
    aware datetime, or `None` for a try from a version 1 file. `task` is the name of its task, and
    `first` is whether it was the first answer to its question, before any help. `seconds` is how
    long a posed question took. An `answer` of `None` is "I don't know".
    """

    player: str
    question: str
    answer: int | None
    right: bool
    shown: bool
    time: datetime | None
    task: str | None = None
    first: bool = True
    seconds: float | None = None


class TryEntry(NamedTuple):
    """A try as the log keeps it. One from a version 1 file has no time, id or turn."""

    player: str
    calculation: Calculation
    answer: int | None
    shown: bool
    time: datetime | None = None
    id: str | None = None  # The same in every file that holds this try.
    turn: int | None = None  # From 0. In a practice, the question.
    missing: int | None = None  # The term that was asked for, if it wasn't the result.
    first: bool | None = None  # `None` leaves it to the log.
    seconds: float | None = None

    @property
    def right(self) -> bool:
        asked = self.calculation
        right = asked.value if self.missing is None else asked.terms[self.missing]
        return self.answer is not None and self.answer == right

    @property
    def question(self) -> str:
        return question_text(self.calculation, self.missing)

    def public(self, task: str | None) -> Try:
        fields = (self.player, self.question, self.answer, self.right, self.shown, self.time)
        return Try(*fields, task, bool(self.first), self.seconds)

    def saved(self) -> dict[str, Any]:
        terms, signs = self.calculation
        fields = {"player": self.player, "dice": terms, "answer": self.answer, "shown": self.shown}
        if self.time is None:
            return fields
        time = self.time.isoformat(timespec="milliseconds")
        fields |= {"signs": "".join(signs), "time": time, "id": self.id, "turn": self.turn}
        rest = {"missing": self.missing, "first": self.first, "seconds": self.seconds}
        return fields | {key: value for key, value in rest.items() if value is not None}


def new_try(
    player: str, calculation: Calculation, answer: int | None, shown: bool, turn: int
) -> TryEntry:
    now = datetime.now(timezone.utc)
    now = now.replace(microsecond=now.microsecond // 1000 * 1000)  # As a file has it.
    return TryEntry(player, calculation, answer, shown, now, os.urandom(6).hex(), turn)


def to_milliseconds(time: datetime) -> int:
    return (time - _EPOCH) // _MILLISECOND


def from_milliseconds(time: int) -> datetime:
    return _EPOCH + time * _MILLISECOND
