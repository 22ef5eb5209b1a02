"""A move in Everest: the numbers that one roll crosses off."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations

from .checks import sequence, whole_number
from .dice import Dice
from .errors import IllegalMoveError
from .splits import splits

HIGHEST = 12
NUMBERS = tuple(range(1, HIGHEST + 1))


@dataclass(frozen=True)
class Move:
    """Made by `legal_moves`. Two moves are equal when their numbers are.

    `numbers` is sorted, and `groups` holds the fewest dice that make each of them.
    """

    numbers: tuple[int, ...]
    groups: tuple[Dice, ...] = field(compare=False)


MoveLike = Move | Iterable[int] | None


@cache
def moves_of(dice: Dice) -> tuple[Move, ...]:
    """Every move that the dice allow on a fresh sheet: the splits, and then their parts."""
    choices = [
        sorted(part, key=lambda group: (sum(group), len(group)))
        for split in splits(dice)
        for size in range(1, len(split) + 1)
        for part in combinations(split, size)
        if all(sum(group) <= HIGHEST for group in part)
    ]
    moves = [Move(tuple(map(sum, choice)), tuple(choice)) for choice in choices]
    # Of equal moves the dict keeps the first, which is the one with the fewest dice.
    distinct = dict.fromkeys(sorted(moves, key=_dice_used))
    return tuple(sorted(distinct, key=_dice_used, reverse=True))


def _dice_used(move: Move) -> int:
    return sum(map(len, move.groups))


def check_number(number: object) -> int:
    try:
        return whole_number(number, "A number to cross", 1, HIGHEST)
    except ValueError as error:
        raise IllegalMoveError(str(error)) from None


def numbers_of(move: MoveLike) -> tuple[int, ...]:
    """The sorted numbers of a move. `None`, a computer's answer when nothing fits, has none."""
    if move is None:
        return ()
    numbers = move.numbers if isinstance(move, Move) else sequence(move, "A move", "[3, 7]")
    return tuple(sorted(map(check_number, numbers)))
