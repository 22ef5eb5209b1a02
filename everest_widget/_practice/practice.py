"""One pupil's practice: the questions asked, and the answers given."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from reprlib import repr as brief
from typing import Any

from .._rules.checks import one_of, whole_number
from .._rules.dice import HIGHEST_SUM, Dice, check_dice, next_seed, without
from .._rules.errors import IllegalMoveError
from .._rules.log import Try
from .._rules.move import numbers_of
from .._rules.players import Player, check_players
from .._rules.record import Record
from .._rules.splits import splits
from .questions import KINDS, Kind, Question, check_question
from .schedule import Schedule

ROUND = 10
_MISSES_BEFORE_ANSWER = 2


@dataclass(frozen=True)
class Progress:
    """How far the pupil has come with one question."""

    number: int = 0  # Counted from 1, over all rounds.
    question: Question | None = None
    missed: bool = False
    misses: int = 0  # In a row.
    last: Dice = ()  # The dice of the last miss.
    found: tuple[Dice, ...] = ()  # The dice of each right answer.
    solved: bool = False

    @property
    def answer_shown(self) -> bool:
        return self.misses >= _MISSES_BEFORE_ANSWER


class Practice(Record[Progress]):
    """A file holds the questions themselves, so that how they are chosen is free to improve."""

    game = "practice"
    progress_key = "copy_question"

    def __init__(self, name: str | Player, kind: str = "sums", seed: int | None = None) -> None:
        super().__init__(check_players([name], 1), seed, Progress())
        if self.players[0].level:
            raise ValueError("A practice belongs to a pupil, not to a computer.")
        self.kind: Kind = one_of(kind, "kind", KINDS)
        self._schedule = Schedule(self.kind, self.seed)

    @property
    def name(self) -> str:
        return self.players[0].name

    @property
    def title(self) -> str:
        return f"{self.kind} practice"

    @property
    def was_played(self) -> bool:
        return len(self.log.action_lines) > 1  # The first question is asked without a tap.

    @property
    def results(self) -> Sequence[tuple[Question, bool]]:
        """Each solved question, and whether it went without a miss."""
        return self._schedule.results

    def sequel(self) -> Practice:
        """A new practice that goes on from this one, with the question that is open, if any."""
        practice = Practice(self.players[0], self.kind, next_seed(self.seed))
        practice.ask(None if self.now.solved else self.now.question)
        return practice

    def ask(self, question: Question | None = None) -> None:
        if self.now.question and not self.now.solved:
            raise IllegalMoveError("The last question has no right answer yet.")
        question = question or self._schedule.next_question()
        self.log.add(["ask", *question], Progress(self.now.number + 1, question))

    def answer_sum(self, dice: Iterable[int], number: int, *, record: bool = True) -> bool:
        """Say that these dice make `number`, and learn whether they do.

        In "ways" the dice not named stand alone, and no dice at all is the split with no sum.
        """
        question, group = self._open_question(), check_dice(dice, 0)
        number = whole_number(number, "An answer", 0, HIGHEST_SUM)
        self._check_sum(question, group, number)
        right = sum(group) == number
        if record and len(group) > 1:
            self.log.add_try(Try(self.name, group, number, self._shows(group)))
        wanted = len(splits(question.dice)) if self.kind == "ways" else 1
        self._judge(["sum", group, number], right, tuple(sorted(group)), wanted)
        return right

    def answer_move(self, numbers: Iterable[int]) -> bool:
        """Choose a move, and learn whether it is the best."""
        question, chosen = self._open_question(), numbers_of(numbers)
        if chosen not in [move.numbers for move in question.choices()]:
            raise IllegalMoveError(f"{brief(list(chosen))} is not one of the moves to choose from.")
        self._judge(["move", chosen], chosen == question.answer, (), 1)
        return chosen == question.answer

    def missed_dice(self) -> Dice:
        """The dice to help with: those of the last answer, if that was wrong."""
        return self.now.last if self.now.misses else ()

    def _shows(self, group: Dice) -> bool:
        helped = self._open_question().answer if self.kind == "make" else self.missed_dice()
        return self.now.answer_shown and tuple(sorted(group)) == helped

    def _open_question(self) -> Question:
        if self.now.solved or not self.now.question:
            raise IllegalMoveError("There is no question to answer.")
        return self.now.question

    def _check_sum(self, question: Question, group: Dice, number: int) -> None:
        fits = {
            "sums": len(group) == len(question.dice) and number > 0,
            "make": len(group) > 0 and number == sum(question.answer),
            "ways": len(group) != 1 and bool(group) == bool(number),
            "best": False,
        }
        if without(question.dice, group) is None or not fits[self.kind]:
            raise IllegalMoveError(f"{list(group)} and {number} don't answer this question.")
        if tuple(sorted(group)) in self.now.found:
            raise IllegalMoveError("That way is already found.", "found_already")

    def _judge(self, action: list[object], right: bool, group: Dice, wanted: int) -> None:
        now = self.now
        if right:
            found = (*now.found, group)
            progress = replace(now, misses=0, found=found, solved=len(found) == wanted)
        else:
            # In "ways" each sum is a question of its own, and gets its own help.
            earlier = 0 if self.kind == "ways" and group != now.last else now.misses
            progress = replace(now, missed=True, misses=earlier + 1, last=group)
        if progress.solved:
            self._schedule.add(self._open_question(), right=not progress.missed)
        self.log.add(action, progress)

    @property
    def start(self) -> str:
        return self.kind

    @classmethod
    def from_start(cls, players: Sequence[Player], seed: int, start: Any) -> Practice:
        if len(players) != 1:
            raise ValueError("a practice belongs to one pupil")
        return cls(players[0], start, seed)

    def replay(self, action: list[Any]) -> None:
        match action:
            case ["ask", list(dice), list(answer), list(boxes)]:
                self.ask(check_question(self.kind, dice, answer, boxes))
            case ["sum", list(dice), number]:
                self.answer_sum(dice, number, record=False)  # The file lists the tries itself.
            case ["move", list(numbers)]:
                self.answer_move(numbers)
            case _:
                raise ValueError(f"{brief(action)} is no action of a practice.")

    @property
    def progress(self) -> int:
        return max(self.now.number, 1)

    def whereabouts(self) -> str:
        between = self.now.solved or not self.now.question
        return f"question {self.now.number + between}"
