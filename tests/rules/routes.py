"""Routes to test on, and their rules worked out apart from the package."""

import random
from collections import Counter
from functools import cache
from itertools import permutations, product

from everest_widget import Route
from tests.support.moves import value_of

NAMED = ("ten", "classic", "teens", "minus", "times")


@cache
def values(dice, operations):
    """All that these dice make together."""
    every = product(permutations(dice), product(operations, repeat=len(dice) - 1))
    return {value_of(terms, signs) for terms, signs in every} - {None}


@cache
def every_move(dice, operations):
    """Each die goes in one of three cups, or none. A move is a number from each cup."""
    moves = set()
    for cups in product((None, 0, 1, 2), repeat=len(dice)):
        groups = [tuple(d for d, c in zip(dice, cups, strict=True) if c == cup) for cup in range(3)]
        moves |= set(product(*(values(group, operations) for group in groups if group)))
    return {tuple(sorted(move)) for move in moves if move}


def moves_on(boxes, dice, operations):
    every = every_move(tuple(sorted(dice)), operations)
    return {move for move in every if not Counter(move) - Counter(boxes)}


def random_route(seed, most=5):
    chance = random.Random(seed)
    faces = chance.choices(range(1, chance.choice([4, 7, 13])), k=6)
    operations = ("+", "+-", "*")[seed % 3]
    rolls = set(product(faces, repeat=3))
    made = sorted(
        {n for roll in rolls for move in every_move(roll, operations) for n in move} - {0}
    )
    numbers = chance.sample(made, min(len(made), chance.randint(max(most - 4, 1), most)))
    return Route(faces=faces, numbers=numbers, operations=operations)
