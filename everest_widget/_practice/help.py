"""Help after a miss: a way in that fits the operation."""

from itertools import combinations
from typing import Literal, NamedTuple

from .._keys import BoardKey
from .._rules.calculation import Calculation, joined_by
from .._rules.dice import Dice, without

Picture = Literal["count_on", "ten_frame", "count_up", "array"]

_TEN = 10
_FEW_ROWS, _MOST_ROWS, _MOST_COLUMNS = 6, 12, 20


class Strategy(NamedTuple):
    key: BoardKey  # The sentence that explains it.
    picture: Picture | None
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
    if signs == ("-",):
        if first == second:
            return Strategy("help_all_gone", None, (second,), (first,))
        return Strategy("help_count_up", "count_up", (second,), (first,))
    # A sum starts from its larger term. A product is swapped to give its array fewer rows.
    swaps = first > max(second, _FEW_ROWS) if signs == ("*",) else 0 < first < second
    start, rest_ = (second, first) if swaps else (first, second)
    swapped = Calculation((start, rest_), signs) if swaps else None
    if signs == ("*",):
        can_draw = start <= _MOST_ROWS and rest_ <= _MOST_COLUMNS
        key: BoardKey = "help_array" if can_draw else "help_rows"
        return Strategy(key, "array" if can_draw else None, (start,), (rest_,), swapped)
    if first + second > _TEN > start:
        return Strategy("help_ten_frame", "ten_frame", (start,), (rest_,), swapped)
    key = "help_twice" if first == second else "help_count_on"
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
