"""The answers that pupils give."""

import os
from dataclasses import dataclass
from datetime import datetime, timezone
from typing import Any, NamedTuple

from .calculation import Calculation

HIGHEST_ANSWER = 9999


@dataclass(frozen=True)
class Try:
    """An answer that a pupil tapped, right or wrong. `pandas.DataFrame(game.tries)` works.

    `question` is text such as "9 − 4". `shown` is whether its answer was on screen. `time` is an
    aware datetime, or `None` for a try from a version 1 file.
    """

    player: str
    question: str
    answer: int
    right: bool
    shown: bool
    time: datetime | None


class TryEntry(NamedTuple):
    """A try as the log keeps it. One from a version 1 file has no time, id or turn."""

    player: str
    calculation: Calculation
    answer: int
    shown: bool
    time: datetime | None = None
    id: str | None = None  # The same in every file that holds this try.
    turn: int | None = None  # From 0. In a practice, the question.

    @property
    def right(self) -> bool:
        return self.calculation.value == self.answer

    def public(self) -> Try:
        question = str(self.calculation)
        return Try(self.player, question, self.answer, self.right, self.shown, self.time)

    def saved(self) -> dict[str, Any]:
        terms, signs = self.calculation
        fields = {"player": self.player, "dice": terms, "answer": self.answer, "shown": self.shown}
        if self.time is None:
            return fields
        time = self.time.isoformat(timespec="milliseconds")
        return fields | {"signs": "".join(signs), "time": time, "id": self.id, "turn": self.turn}


def new_try(player: str, calculation: Calculation, answer: int, shown: bool, turn: int) -> TryEntry:
    now = datetime.now(timezone.utc)
    now = now.replace(microsecond=now.microsecond // 1000 * 1000)  # As a file has it.
    return TryEntry(player, calculation, answer, shown, now, os.urandom(6).hex(), turn)
