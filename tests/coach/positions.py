"""Seeded positions to test on, and facts about dice that owe nothing to the package."""

import random
from collections import Counter
from itertools import combinations, product

from everest_widget import Sheet

THROWS = list(product(range(1, 7), repeat=3))


def sums(dice):
    return {sum(group) for size in (1, 2, 3) for group in combinations(dice, size)}


WAYS = Counter(number for dice in THROWS for number in sums(dice))


def positions(count, seed=0):
    """Sheets at every stage of a game, most with three dice and some with fewer."""
    whim = random.Random(seed)
    for _ in range(count):
        sheet = Sheet.with_open(whim.sample([*range(1, 13)] * 2, whim.randint(1, 24)))
        yield sheet, whim.choice(THROWS)[: whim.choice([1, 2, 3, 3, 3, 3])]


def leftover(dice, move):
    return list((Counter(dice) - Counter(sum(move.groups, ()))).elements())
