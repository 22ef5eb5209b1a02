"""The ways to share dice out into sums."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations

from .dice import Dice, check_dice, listed, without
from .errors import IllegalMoveError

Split = tuple[Dice, ...]

# Places in the sorted dice, in the order that the hint panel and the docs list the splits.
_PATTERNS: dict[int, list[list[list[int]]]] = {
    0: [],
    1: [[[0]]],
    2: [[[0], [1]], [[0, 1]]],
    3: [[[0], [1], [2]], [[0, 1], [2]], [[0], [1, 2]], [[1], [0, 2]], [[0, 1, 2]]],
}


@cache
def splits(dice: Dice) -> tuple[Split, ...]:
    """Each distinct way to use all the dice: five at most, and fewer when faces repeat."""
    faces = sorted(dice)
    found: dict[Split, Split] = {}
    for pattern in _PATTERNS[len(faces)]:
        split = tuple(tuple(faces[place] for place in group) for group in pattern)
        found.setdefault(tuple(sorted(split)), split)
    return tuple(found.values())


@cache
def groups(dice: Dice) -> tuple[Dice, ...]:
    """Each distinct choice of one or more of the dice, fewest dice first."""
    sizes = range(1, len(dice) + 1)
    return tuple(dict.fromkeys(g for size in sizes for g in combinations(sorted(dice), size)))


def ways_to_make(number: int, dice: Dice) -> tuple[Dice, ...]:
    return tuple(group for group in groups(dice) if sum(group) == number)


def can_add_up_to(numbers: Sequence[int], dice: Dice) -> bool:
    """Whether two or more of the dice add up to one of the numbers."""
    return any(len(group) > 1 and sum(group) in numbers for group in groups(dice))


def group_for(number: int, at_hand: Dice, picked: Iterable[int] | None) -> Dice:
    """The dice that make `number`: those picked if they do, or else the fewest that can."""
    if picked is None:
        if ways := ways_to_make(number, at_hand):
            return ways[0]
        raise IllegalMoveError(f"{number} can't be made from the dice left: {list(at_hand)}.")
    group = check_dice(picked)
    if without(at_hand, group) is None:
        raise IllegalMoveError(f"{list(group)} is not among the dice left: {list(at_hand)}.")
    if sum(group) != number:
        message = f"{listed(group, ' + ')} makes {sum(group)}, not {number}."
        raise IllegalMoveError(message, "wrong_sum" if len(group) > 1 else "wrong_face")
    return group
