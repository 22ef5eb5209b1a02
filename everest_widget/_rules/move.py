"""A move in Everest: the numbers that one roll crosses off."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, product

from .calculation import calculations
from .checks import sequence, whole_number
from .dice import DICE_COUNT, Dice
from .errors import IllegalMoveError
from .route import CLASSIC, Route
from .splits import splits


@dataclass(frozen=True)
class Move:
    """A way to use a roll, as `legal_moves` gives it and `Game.play` takes it.

    Two moves are equal when their numbers are. `numbers` is sorted, and `groups` holds the fewest
    dice that make each of them.
    """

    numbers: tuple[int, ...]
    groups: tuple[Dice, ...] = field(compare=False)


MoveLike = Move | Iterable[int] | None


@lru_cache(maxsize=4096)
def moves_of(dice: Dice, route: Route) -> tuple[Move, ...]:
    """Every move that the dice allow if all boxes are open: each split, and each part of one."""
    choices = [
        sorted(zip(numbers, part, strict=True), key=lambda cross: (cross[0], len(cross[1])))
        for split in splits(dice)
        for size in range(1, len(split) + 1)
        for part in combinations(split, size)
        for numbers in product(*(_boxes_for(group, route) for group in part))
    ]
    moves = [Move(*map(tuple, zip(*choice, strict=True))) for choice in choices]
    # Of equal moves the dict keeps the first, which is the one with the fewest dice.
    distinct = dict.fromkeys(sorted(moves, key=_dice_used))
    return tuple(sorted(distinct, key=_dice_used, reverse=True))


def _boxes_for(group: Dice, route: Route) -> list[int]:
    values = (each.value for each in calculations(group, route.operations))
    return [value for value in values if value is not None and value in route.numbers]


def _dice_used(move: Move) -> int:
    return sum(map(len, move.groups))


@lru_cache(maxsize=16)
def example_roll(route: Route) -> Dice:
    """A roll that shows the route well: different faces, and many moves."""
    if route == CLASSIC:
        return (2, 3, 5)
    rolls = combinations_with_replacement(sorted(set(route.faces)), DICE_COUNT)
    return max(rolls, key=lambda dice: (len(moves_of(dice, route)), len(set(dice))))


def check_number(number: object, route: Route) -> int:
    try:
        box = whole_number(number, "A number to cross", route.numbers[0], route.numbers[-1])
    except ValueError as error:
        raise IllegalMoveError(str(error)) from None
    if box not in route.numbers:
        raise IllegalMoveError(f"This route has no box for {box}.")
    return box


def numbers_of(move: MoveLike, route: Route) -> tuple[int, ...]:
    """The sorted numbers of a move. `None`, a computer's answer when nothing fits, has none."""
    if move is None:
        return ()
    numbers = move.numbers if isinstance(move, Move) else sequence(move, "A move", "[3, 7]")
    return tuple(sorted(check_number(number, route) for number in numbers))
