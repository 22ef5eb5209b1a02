"""Help after a miss: a way in that fits the operation."""

from itertools import combinations
from typing import Literal, NamedTuple

from .._keys import BoardKey
from .._rules.calculation import Calculation, joined_by
from .._rules.dice import Dice, without

Picture = Literal["count_on", "ten_frame", "count_up", "array"]

_TEN = 10


class Strategy(NamedTuple):
    key: BoardKey  # The sentence that explains it.
    picture: Picture
    start: Dice  # What to start from. Never the whole answer.
    rest: Dice
    swapped: Calculation | None = None  # The order that it uses, if that isn't the question's.
    first_step: Calculation | None = None  # Worked out beforehand, for three dice.


def strategy_for(calculation: Calculation) -> Strategy:
    (first, second, *third), signs = calculation
    if third and calculation.operation == "+":
        return _three_added(calculation.terms)
    if third:
        step = Calculation((first, second), signs[:1])
        rest = strategy_for(Calculation((step.value or 0, *third), signs[1:]))
        return rest._replace(first_step=step)
    if signs == ("*",):
        return Strategy("help_array", "array", (first,), (second,))
    if signs == ("-",):
        return Strategy("help_count_up", "count_up", (second,), (first,))
    if first + second > _TEN > max(first, second):
        return Strategy("help_ten_frame", "ten_frame", (first,), (second,))
    key: BoardKey = "help_twice" if first == second else "help_count_on"
    swapped = joined_by("+", (second, first)) if 0 < first < second else None
    start, rest_ = (second, first) if swapped else (first, second)
    return Strategy(key, "count_on", (start,), (rest_,), swapped)


def _three_added(dice: Dice) -> Strategy:
    pairs = list(combinations(dice, 2))
    key: BoardKey = "help_count_on"
    start: Dice = (max(dice),)
    if tens := [pair for pair in pairs if sum(pair) == _TEN]:
        key, start = "help_ten", tens[0]
    elif doubles := [pair for pair in pairs if pair[0] == pair[1]]:
        key, start = "help_double", doubles[0]
    rest = without(dice, start) or ()
    swapped = None if start + rest == dice else joined_by("+", start + rest)
    return Strategy(key, "count_on", start, rest, swapped)
