"""What three dice are likely to give, and which moves are worth weighing."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import product

from .._rules.dice import DICE_COUNT, FACES, without
from .._rules.move import Move
from .._rules.splits import ways_to_make

THROWS = tuple(product(FACES, repeat=DICE_COUNT))  # All the ways in which three dice can fall.
ALL_WAYS = len(THROWS)
ROLLS = Counter(tuple(sorted(dice)) for dice in THROWS)  # Each distinct roll, and its ways.


@cache
def chance(number: int) -> float:
    """The chance that a roll can make `number`."""
    return sum(ways for dice, ways in ROLLS.items() if ways_to_make(number, dice)) / ALL_WAYS


def is_part(move: Move, whole: Move) -> bool:
    """Whether `whole` crosses all that `move` does."""
    return without(whole.numbers, move.numbers) is not None


def full_moves(moves: Sequence[Move]) -> list[Move]:
    """The moves that are not just a part of another."""
    return [move for move in moves if sum(is_part(move, other) for other in moves) == 1]
