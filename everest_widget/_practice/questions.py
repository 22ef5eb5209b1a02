"""The questions of each kind of practice."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement, islice
from typing import NamedTuple

from .._coach.odds import full_moves
from .._coach.ranking import rank_moves
from .._pupil.facts import LEVELS, taught_on
from .._rules.calculation import (
    Calculation,
    Sign,
    calculations,
    from_saved,
    joined_by,
    missing_number,
    question_text,
)
from .._rules.checks import whole_number
from .._rules.dice import (
    ANY_TERM,
    DICE_COUNT,
    HIGHEST_SUM,
    Dice,
    check_dice,
    dice_of_turn,
    draw,
    without,
)
from .._rules.move import Move, numbers_of
from .._rules.route import CLASSIC, Route, name_of
from .._rules.sheet import Sheet
from .._rules.splits import groups, ways_to_make
from .kinds import Kind

_CLEAR_LEAD = 0.25  # In expected turns, over the second best move.
_POSITIONS = 60
_MOST_LOOKED_AT = 5000  # A teacher's own route may have no position with a clear best move.


class Question(NamedTuple):
    dice: Dice
    answer: tuple[int, ...] = ()  # "make": dice that make the number. "best": the best move.
    open: tuple[int, ...] = ()  # "best": the sheet.
    signs: tuple[Sign, ...] = ()  # Of its calculation, unless that is plain addition.
    missing: int | None = None  # "sums": the term that is asked for, if it isn't the result.
    item: int | None = None  # Its place in a task.

    @property
    def text(self) -> str:
        return question_text(self.calculation, self.missing)

    @property
    def right_answer(self) -> int:
        return (self.calculation.value or 0) if self.missing is None else self.dice[self.missing]

    @property
    def calculation(self) -> Calculation:
        """What is asked in "sums", and what is looked for in "make"."""
        terms = self.answer or self.dice
        return Calculation(terms, self.signs) if self.signs else joined_by("+", terms)

    def choices(self, route: Route = CLASSIC) -> list[Move]:
        return full_moves(Sheet.with_open(self.open, route=route).legal_moves(sorted(self.dice)))

    @property
    def has_order(self) -> bool:
        return ("-" in self.signs and not self.answer) or self.missing is not None

    def fact(self) -> "Question":
        """The same question, whatever order its dice lie in."""
        return self if self.has_order else self._replace(dice=tuple(sorted(self.dice)))


def question_of(calculation: Calculation, roll: Dice = ()) -> Question:
    """A question that asks for the answer or, given a `roll`, for the dice that make it."""
    signs = () if calculation.operation == "+" else calculation.signs
    return (
        Question(roll, calculation.terms, (), signs)
        if roll
        else Question(calculation.terms, signs=signs)
    )


@lru_cache(maxsize=32)
def pool(kind: Kind, seed: int, route: Route = CLASSIC) -> tuple[Question, ...]:
    """Every question that may be asked. Only "best" depends on the seed."""
    if kind == "best":
        return tuple(dict.fromkeys(islice(_clear_positions(seed, route), _POSITIONS)))
    pairs, rolls = (list(_rolls(route, size)) for size in (2, DICE_COUNT))
    if kind == "ways":
        return tuple(Question(roll) for roll in rolls if _suited(roll, route)) or tuple(
            map(Question, rolls)
        )
    if kind == "sums":
        asked = [each for group in pairs + rolls for each in _suited(group, route)]
        asked = [each for each in asked if not _cancels(each)]
        if name := name_of(route):
            levels = {LEVELS.index(name), *([0] if name == "classic" else [])}
            asked += [each for level in sorted(levels) for each in taught_on(level)]
        facts = (each.fact for each in asked or calculations(pairs[0], route.operations))
        return tuple(map(question_of, dict.fromkeys(facts)))
    # Only these dice may make the number. If a single die did, there would be nothing to work out.
    return tuple(
        question_of(calculation, roll)
        for roll in rolls
        for group in groups(roll)
        for calculation in _suited(group, route)
        if len(group) > 1 and ways_to_make(calculation.value or 0, roll, route) == (calculation,)
    )


def _rolls(route: Route, size: int) -> Iterator[Dice]:
    return combinations_with_replacement(sorted(set(route.faces)), size)


def _suited(group: Dice, route: Route) -> list[Calculation]:
    """The calculations of these dice whose answers are about as large as the route's."""
    limit = HIGHEST_SUM if route == CLASSIC else route.numbers[-1]
    if route.operations != "+-":  # Every fact of two dice belongs to the route.
        limit = max(limit, calculations(route.faces[-1:] * 2, route.operations)[0].value or 0)
    return [
        each for each in calculations(group, route.operations) if 0 < (each.value or 0) <= limit
    ]


def _cancels(calculation: Calculation) -> bool:
    """As 6 + 5 − 6 does, which leaves nothing to work out."""
    return calculation.signs == ("+", "-") and calculation.value in calculation.terms


def _clear_positions(seed: int, route: Route) -> Iterator[Question]:
    for index in range(_MOST_LOOKED_AT):
        luck, numbered = draw(seed, f"sheet {index}"), enumerate(route.numbers, 1)
        boxes = [
            n for place, n in numbered for _ in range((0, 0, 0, 1, 1, 2)[luck // 6**place % 6])
        ]
        dice = tuple(sorted(dice_of_turn(seed, index, DICE_COUNT, route.faces)))
        question = Question(dice, (), tuple(boxes))
        choices = question.choices(route)
        if len(choices) > 1:
            ranked = rank_moves(Sheet.with_open(boxes, route=route), dice)
            best, second, *_ = (rank for rank in ranked if rank.move in choices)
            if second.expected_turns - best.expected_turns >= _CLEAR_LEAD:
                yield question._replace(answer=best.move.numbers)


def check_question(
    kind: Kind, route: Route, dice: list[int], answer: list[int], boxes: list[int], *signs: object
) -> Question:
    """Check a question from a file. A "sums" question may be a teacher's own, off the route."""
    if kind == "best":
        sheet = Sheet.with_open(boxes, route=route)
        faces = check_dice(dice, DICE_COUNT, faces=route.faces)
        question = Question(faces, numbers_of(answer, route), sheet.open)
        is_sound = not signs and question.answer in [m.numbers for m in question.choices(route)]
    elif kind == "sums":
        calculation = from_saved(check_dice(dice, 2, faces=ANY_TERM), signs)
        question = question_of(calculation)
        is_sound = not answer and not boxes and calculation.value is not None
    elif kind == "make":
        faces = check_dice(dice, DICE_COUNT, faces=route.faces)
        calculation = from_saved(check_dice(answer, 0, faces=ANY_TERM), signs)
        question = question_of(calculation, faces)
        is_among = without(faces, answer) is not None and set(calculation.signs) <= set(
            route.operations
        )
        is_sound = is_among and bool(calculation.value) and not boxes
    else:
        question = Question(check_dice(dice, DICE_COUNT, faces=route.faces))
        is_sound = not (answer or boxes or signs)
    if not is_sound:
        raise ValueError(f"That is no question of the kind {kind!r}.")
    return question


def with_missing(question: Question, kind: Kind, *places: object) -> Question:
    """Check a missing number from a file."""
    asked = question.calculation
    place = whole_number(places[0], "A missing number's place", 0, len(asked.signs))
    if kind != "sums" or len(places) > 1 or not missing_number(asked, place, asked.value or 0):
        raise ValueError(f"{asked} can't be asked with that number missing.")
    return question._replace(missing=place)
