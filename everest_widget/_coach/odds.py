"""What three dice are likely to give, and which moves are worth weighing."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from .._rules.dice import DICE_COUNT, FACES, Dice, without
from .._rules.move import Move
from .._rules.route import Route
from .._rules.splits import ways_to_make

ALL_WAYS: int = len(FACES) ** DICE_COUNT


@lru_cache(maxsize=16)
def throws_of(route: Route) -> tuple[Dice, ...]:
    """All the ways in which the dice can fall."""
    return tuple(product(route.faces, repeat=DICE_COUNT))


def rolls_of(route: Route) -> Counter[Dice]:
    """Each distinct roll, and its ways."""
    return Counter(tuple(sorted(dice)) for dice in throws_of(route))


@lru_cache(maxsize=256)
def chance(route: Route, number: int) -> float:
    """The chance that a roll can make `number`."""
    rolls = rolls_of(route)
    return sum(rolls[dice] for dice in rolls if ways_to_make(number, dice, route)) / ALL_WAYS


def is_part(move: Move, whole: Move) -> bool:
    """Whether `whole` crosses all that `move` does."""
    return without(whole.numbers, move.numbers) is not None


def full_moves(moves: Sequence[Move]) -> list[Move]:
    """The moves that are not just a part of another."""
    return [move for move in moves if sum(is_part(move, other) for other in moves) == 1]
