"""A position with a goal."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from reprlib import repr as brief
from typing import Any, Literal

from .._coach.ranking import TINY_LOSS, rank_moves
from .._html import dice_html, sheet_html
from .._rules.dice import Dice, check_dice, listed, without
from .._rules.move import numbers_of
from .._rules.route import CLASSIC, loaded_route, saved_route
from .._rules.sheet import Sheet, check_start, loaded_sheet, open_lists, require_sheet
from .._rules.splits import calculation_for
from .._shapes import check_shape
from .._storage.file_format import SavedPuzzle

Numbers = tuple[int, ...]


@dataclass(frozen=True, init=False, repr=False)
class Puzzle:
    """Dice, a sheet and a goal, for a `Task`. One that can't be solved is a `ValueError`.

        Puzzle((8, 5, 9), Sheet.with_open([9, 13], route="teens"))

    `goal` is "win" (cross every open box), "best" (find the best move), or the numbers to cross.
    """

    dice: Dice
    sheet: Sheet
    goal: Literal["win", "best"] | Numbers
    _solutions: tuple[Numbers, ...] = field(compare=False)

    def __init__(
        self, dice: Iterable[int], sheet: Sheet, *, goal: str | Iterable[int] = "win"
    ) -> None:
        self._pose(dice, sheet, goal, ())

    def _pose(self, dice: object, sheet: object, goal: Any, best: Iterable[Iterable[int]]) -> None:
        sheet = check_start(require_sheet(sheet))
        dice = check_dice(dice, faces=sheet.route.faces)
        if isinstance(goal, str) and goal not in ("win", "best"):
            raise ValueError(f"goal must be 'win', 'best' or numbers to cross, not {brief(goal)}.")
        if goal is None or not (
            goal := goal if isinstance(goal, str) else numbers_of(goal, sheet.route)
        ):
            raise ValueError("goal must have a number to cross.")
        legal = [move.numbers for move in sheet.legal_moves(dice)]
        solutions: list[Any]
        if goal != "best":
            solutions = [sheet.open if goal == "win" else goal]
        elif not (solutions := [numbers_of(each, sheet.route) for each in best]):
            ranked = rank_moves(sheet, dice)
            limit = ranked[0].expected_turns + TINY_LOSS if ranked else 0
            solutions = [each.move.numbers for each in ranked if each.expected_turns <= limit]
        if not solutions or not set(solutions) <= set(legal):
            wanted = listed(solutions[0], " and ") if solutions else "anything"
            raise ValueError(
                f"The puzzle can't be solved: the dice {listed(dice)} can't cross {wanted} when "
                f"the open boxes are {listed(sheet.open)}."
            )
        vars(self).update(dice=dice, sheet=sheet, goal=goal, _solutions=tuple(solutions))

    def __repr__(self) -> str:
        goal = "" if self.goal == "win" else f", goal={self.goal!r}"
        return f"Puzzle({self.dice}, {self.sheet!r}{goal})"

    def _repr_html_(self) -> str:
        goal = self.goal if isinstance(self.goal, str) else listed(self.goal)
        return f"{dice_html(self.dice)}{sheet_html(self.sheet)}<p>🚩 {goal}</p>"


# These are functions, since methods would be public.


def solutions_of(puzzle: Puzzle) -> tuple[Numbers, ...]:
    return puzzle._solutions  # noqa: SLF001


def is_solved(puzzle: Puzzle, crossed: Iterable[int]) -> bool:
    numbers = tuple(sorted(crossed))
    if puzzle.goal == "best":
        return numbers in solutions_of(puzzle)
    return without(numbers, solutions_of(puzzle)[0]) is not None


def solution_text(puzzle: Puzzle) -> str:
    """Such as "9; 8 + 5 = 13"."""
    moves, route = puzzle.sheet.legal_moves(puzzle.dice), puzzle.sheet.route
    move = next(move for move in moves if move.numbers == solutions_of(puzzle)[0])
    ways = (
        calculation_for(n, dice, dice, route)
        for n, dice in zip(move.numbers, move.groups, strict=True)
    )
    return "; ".join(f"{way} = {way.value}" if way.signs else str(way) for way in ways)


def saved_puzzle(puzzle: Puzzle) -> SavedPuzzle:
    """The best moves are saved too, so that loading it needs no coach."""
    goal = puzzle.goal if isinstance(puzzle.goal, str) else list(puzzle.goal)
    saved: SavedPuzzle = {
        "dice": list(puzzle.dice),
        "sheet": open_lists(puzzle.sheet),
        "goal": goal,
    }
    if puzzle.sheet.route != CLASSIC:
        saved["route"] = saved_route(puzzle.sheet.route)
    if goal == "best":
        saved["best"] = list(map(list, solutions_of(puzzle)))
    return saved


def loaded_puzzle(saved: Any) -> Puzzle:
    check_shape(saved, SavedPuzzle, "puzzle")
    if (saved["goal"] == "best") != bool(saved.get("best")):
        raise ValueError("a puzzle lists its best moves if, and only if, its goal is 'best'")
    sheet = loaded_sheet(saved["sheet"], loaded_route(saved), "its sheet")
    puzzle = object.__new__(Puzzle)
    puzzle._pose(saved["dice"], sheet, saved["goal"], saved.get("best", ()))
    return puzzle
