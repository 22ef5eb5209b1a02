"""The ways to share dice out into groups, and what a group can make."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations

from .calculation import Calculation, calculations
from .dice import Dice, check_dice, without
from .errors import IllegalMoveError
from .route import CLASSIC, Route

Split = tuple[Dice, ...]

# Places in the sorted dice, in the order that the hint panel and the docs list the splits.
_PATTERNS: dict[int, list[list[list[int]]]] = {
    0: [],
    1: [[[0]]],
    2: [[[0], [1]], [[0, 1]]],
    3: [[[0], [1], [2]], [[0, 1], [2]], [[0], [1, 2]], [[1], [0, 2]], [[0, 1, 2]]],
}


@lru_cache(maxsize=4096)
def splits(dice: Dice) -> tuple[Split, ...]:
    """Each distinct way to use all the dice: five at most, and fewer when faces repeat."""
    faces = sorted(dice)
    found: dict[Split, Split] = {}
    for pattern in _PATTERNS[len(faces)]:
        split = tuple(tuple(faces[place] for place in group) for group in pattern)
        found.setdefault(tuple(sorted(split)), split)
    return tuple(found.values())


@lru_cache(maxsize=4096)
def groups(dice: Dice) -> tuple[Dice, ...]:
    """Each distinct choice of one or more of the dice, fewest dice first."""
    sizes = range(1, len(dice) + 1)
    return tuple(dict.fromkeys(g for size in sizes for g in combinations(sorted(dice), size)))


def ways_to_make(number: int, dice: Dice, route: Route = CLASSIC) -> tuple[Calculation, ...]:
    """A calculation for each choice of the dice that makes `number`, fewest dice first."""
    every = (each for group in groups(dice) for each in calculations(group, route.operations))
    return tuple(calculation for calculation in every if calculation.value == number)


def can_calculate(numbers: Sequence[int], dice: Dice, route: Route = CLASSIC) -> bool:
    """Whether two or more of the dice make one of the numbers."""
    every = (each for group in groups(dice) for each in calculations(group, route.operations))
    return any(calculation.signs and calculation.value in numbers for calculation in every)


def nearest_calculation(numbers: Sequence[int], dice: Dice, route: Route) -> Calculation:
    """The calculation of two or three dice whose answer is nearest to any of the numbers."""
    every = (each for group in groups(dice) for each in calculations(group, route.operations))
    return min(
        (each for each in every if each.signs and each.value),
        key=lambda each: (
            min(abs(number - (each.value or 0)) for number in numbers),
            each.value not in route.numbers,
        ),
    )


def calculation_for(
    number: int, at_hand: Dice, picked: Iterable[int] | None, route: Route = CLASSIC
) -> Calculation:
    """How the dice make `number`: those picked if they can, or else the fewest that can."""
    if picked is None:
        if ways := ways_to_make(number, at_hand, route):
            return ways[0]
        raise IllegalMoveError(f"{number} can't be made from the dice left: {list(at_hand)}.")
    ways = calculations(check_dice(picked, faces=route.faces), route.operations)
    calculation = next((way for way in ways if way.value == number), ways[0])
    if len(ways) > 1 and calculation.value != number:
        made = " or ".join(str(way.value) for way in ways)
        raise IllegalMoveError(f"{list(calculation.terms)} make {made}, not {number}.")
    check_answer(calculation, number, at_hand, route)
    return calculation


def check_calculation(calculation: Calculation, at_hand: Dice, route: Route) -> int:
    """Its value, if the dice and the route allow it."""
    if without(at_hand, calculation.terms) is None:
        left = list(at_hand)
        raise IllegalMoveError(f"{list(calculation.terms)} is not among the dice left: {left}.")
    if not set(calculation.signs) <= set(route.operations):
        raise IllegalMoveError(f"This route has no calculation such as {calculation}.")
    if calculation.value is None:
        raise IllegalMoveError(f"{calculation} goes below zero.", "below_zero")
    return calculation.value


def check_answer(
    calculation: Calculation, number: int, at_hand: Dice, route: Route = CLASSIC
) -> None:
    if (value := check_calculation(calculation, at_hand, route)) != number:
        message = f"{calculation} makes {value}, not {number}."
        if not calculation.signs:
            raise IllegalMoveError(message, "wrong_face", number=value, answer=number)
        raise IllegalMoveError(message, "not_quite")
