"""Help after a miss: where to start counting."""

from itertools import combinations
from typing import NamedTuple

from .._keys import BoardKey
from .._rules.dice import Dice, without


class Strategy(NamedTuple):
    key: BoardKey  # The sentence that explains it.
    start: Dice  # The dice to start from. Never all of them, which would be the answer.
    rest: Dice  # The dice to count on with, largest first.


def strategy_for(dice: Dice) -> Strategy:
    """The easiest way into a sum of two or three dice."""
    key: BoardKey = "help_count_on"
    start: Dice = (max(dice),)
    pairs = list(combinations(sorted(dice, reverse=True), 2))
    tens = [pair for pair in pairs if sum(pair) == 10]
    doubles = [pair for pair in pairs if pair[0] == pair[1]]
    if len(dice) == 2:
        key = "help_twice" if doubles else key
    elif tens:
        key, start = "help_ten", tens[0]
    elif doubles:
        key, start = "help_double", doubles[0]
    return Strategy(key, start, tuple(sorted(without(dice, start) or (), reverse=True)))
