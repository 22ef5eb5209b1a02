"""One pupil's work on a teacher's task: its items in order, and then once more those missed."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from .._rules.calculation import Calculation, from_saved, signs_to_save
from .._rules.checks import one_of, whole_number
from .._rules.dice import listed
from .._rules.errors import IllegalMoveError
from .._rules.move import check_number
from .._rules.players import Player
from .._rules.record import Head
from .._rules.sheet import ROWS, Row, crossed, open_row
from .._rules.splits import check_answer, check_calculation
from .attempt import Attempt, Go
from .posed import read_question
from .practice import Practice
from .puzzle import Puzzle, is_solved
from .questions import Question
from .rounds import Rounds
from .task import Task, saved_task, task_id


class TaskPractice(Practice):
    def __init__(self, name: str | Player, task: Task, seed: int | None = None) -> None:
        self._items = [
            (read_question(each) if isinstance(each, str) else Question(each.dice))._replace(
                item=at
            )
            for at, each in enumerate(task.items)
        ]
        sums = [self._items[at] for at, each in enumerate(task.items) if isinstance(each, str)]
        super().__init__(name, "sums", seed, posed=sums)
        self.task, self.is_check, self.log.task = task, task.check, task.name
        self.rounds = Rounds(len(task.items), length=len(task.items), goes_over=not task.check)

    @cached_property
    def title(self) -> str:
        return f"task {self.task.name!r} ({task_id(self.task)[:6]})"

    @cached_property
    def setting(self) -> str:
        return task_id(self.task)

    @property
    def is_over(self) -> bool:
        return self.rounds.is_done

    @property
    def puzzle(self) -> Puzzle | None:
        """The item that is open, if it is one."""
        item = self.now.question and self.task.items[self.now.question.item or 0]
        return item if isinstance(item, Puzzle) else None

    def ask(self, question: Question | None = None) -> None:
        if self.is_over or (self.now.question and not self.now.solved):
            raise IllegalMoveError("There is no next item yet, or no more.")
        rounds = self.rounds
        question = rounds.to_go_over[0] if rounds.is_going_over else self._items[rounds.asked]
        item = self.task.items[question.item or 0]
        self._begin(["next"], question, Go(item.sheet) if isinstance(item, Puzzle) else None)

    def sequel(self) -> Practice:
        raise IllegalMoveError("The task's file is full.")

    def cross(
        self,
        number: int,
        places: Sequence[int],
        signs: Sequence[object],
        row: Row,
        *,
        record: bool = True,
    ) -> None:
        """Say that the dice at these places make `number`, and cross it if they do."""
        puzzle, go = self._open_go()
        free = set(range(len(puzzle.dice))) - set(go.used)
        if not places or len(free.intersection(places)) != len(places):
            raise IllegalMoveError("Those dice are not free.")
        route, terms = puzzle.sheet.route, tuple(puzzle.dice[place] for place in places)
        number, made = check_number(number, route), from_saved(terms, signs)
        if not made.signs:
            check_answer(made, number, terms, route)  # One die is no sum, and so no miss.
        is_right = check_calculation(made, terms, route) == number
        if is_right:
            open_row(go.sheet, number, one_of(row, "row", ROWS))
        if record and not (is_right and self._has_found(made)):
            self._add_try(made, number)
        action: list[object] = ["cross", number, list(places), row, *signs_to_save(made)]
        if not is_right:
            self._judge(action, False, made, f"{made} = {number}")
            return
        go = Go(crossed(go.sheet, number, row), (*go.used, *places), (*go.crosses, made))
        left = [face for place, face in enumerate(puzzle.dice) if place not in go.used]
        is_reached = puzzle.goal != "best" and is_solved(puzzle, go.numbers)
        if is_reached or not (left and go.sheet.legal_moves(left)):
            self._end_go(action, puzzle, go)
        else:
            self._log(action, replace(self.now, go=go, misses=0))

    def end_go(self) -> None:
        self._end_go(["done"], *self._open_go())

    def go_again(self) -> None:
        """Take back the crosses. Before the verdict, that costs nothing."""
        now = self.now
        if not (self.puzzle and now.go and (now.go.crosses or now.go.has_failed)) or now.solved:
            raise IllegalMoveError("There is nothing to take back.", "no_undo")
        self._log(["again"], replace(now, go=Go(self.puzzle.sheet), misses=0))

    def _open_question(self) -> Question:
        if self.puzzle:
            raise IllegalMoveError("This item is a puzzle.")
        return super()._open_question()

    def _open_go(self) -> tuple[Puzzle, Go]:
        puzzle, go = self.puzzle, self.now.go
        if not puzzle or not go or go.has_failed or self.now.solved:
            raise IllegalMoveError("No puzzle is open.")
        return puzzle, go

    def _has_found(self, made: Calculation) -> bool:
        """In an earlier go at this puzzle. A right sum counts once, as in a game."""
        tries = (each for each in self.log.entries if each.turn == self.now.number - 1)
        return any(each.right and each.calculation.in_order == made.in_order for each in tries)

    def _end_go(self, action: list[object], puzzle: Puzzle, go: Go) -> None:
        now, is_right = self.now, is_solved(puzzle, go.numbers)
        attempt: Attempt = replace(now, go=go, misses=0, solved=is_right or self.is_check)
        if not is_right:
            go = replace(go, has_failed=True)
            attempt = replace(attempt, go=go, missed=True, failed_goes=now.failed_goes + 1)
        self._log(action, attempt, listed(sorted(go.numbers)) or "–")

    def head(self) -> Head:
        head = super().head()
        head.pop("questions", None)
        return head | {"task": saved_task(self.task)}

    def replay(self, action: list[Any]) -> None:
        match action:
            case ["next"]:
                self.ask()
            case ["cross", number, list(places), row, *signs]:
                places = [whole_number(place, "A die's place", 0) for place in places]
                self.cross(number, places, signs, one_of(row, "row", ROWS), record=False)
            case ["done"]:
                self.end_go()
            case ["again"]:
                self.go_again()
            case ["sum", *_] | ["help"]:
                super().replay(action)
            case _:
                raise ValueError("That is no action of a task.")
