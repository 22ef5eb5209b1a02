"""Help after a miss: a way in that fits the operation."""

from itertools import combinations
from typing import Literal, NamedTuple

from .._keys import BoardKey
from .._rules.calculation import Calculation, Sign, joined_by
from .._rules.dice import FACES, HIGHEST_FACE, Dice, without

Picture = Literal["count_on", "ten_frame", "jump_up", "count_up", "array"]

_TEN = 10
_MOST_TO_COUNT = 20
_FEW_ROWS, _MOST_ROWS, _MOST_COLUMNS = 6, 12, 20


class Strategy(NamedTuple):
    key: BoardKey  # The sentence that explains it.
    picture: Picture | None
    start: Dice  # What to start from. Never the whole answer.
    rest: Dice
    swapped: Calculation | None = None  # The order that it uses, if that isn't the question's.
    first_step: Calculation | None = None  # Worked out beforehand, for three dice.
    in_steps: Calculation | None = None  # The same, with a number parted into tens and ones.


def strategy_for(calculation: Calculation) -> Strategy:
    (first, second, *third), signs = calculation
    if third and calculation.operation == "+" and _can_count(calculation.terms):
        return _across_ten(calculation.terms) or _three_added(calculation.terms)
    if third:
        step = Calculation((first, second), signs[:1])
        rest = strategy_for(Calculation((step.value or 0, *third), signs[1:]))
        return rest._replace(first_step=step)
    if not (first and second):
        return Strategy("help_zero", None, (first,), (second,))
    if signs == ("-",):
        return _taken_away(first, second)
    # A sum starts from its larger term. A product is swapped to give its array fewer rows.
    swaps = first > max(second, _FEW_ROWS) if signs == ("*",) else 0 < first < second
    start, rest_ = (second, first) if swaps else (first, second)
    swapped = Calculation((start, rest_), signs) if swaps else None
    if signs == ("*",):
        can_draw = start <= _MOST_ROWS and rest_ <= _MOST_COLUMNS
        key: BoardKey = "help_array" if can_draw else "help_rows"
        return Strategy(key, "array" if can_draw else None, (start,), (rest_,), swapped)
    if rest_ > HIGHEST_FACE or (rest_ >= _TEN and start > _MOST_TO_COUNT):
        return _in_tens(start, "+", rest_)._replace(swapped=swapped)
    if rest_ < _TEN and start % _TEN + rest_ > _TEN:
        to_ten = _TEN - start % _TEN
        picture: Picture | None = "ten_frame" if start < _TEN else None
        return Strategy("help_two_jumps", picture, (start,), (to_ten, rest_ - to_ten), swapped)
    key = "help_twice" if first == second else "help_count_on"
    return Strategy(key, "count_on", (start,), (rest_,), swapped)


def to_find(calculation: Calculation, missing: int) -> Calculation | None:
    """The calculation that gives a missing term. With times there is none, as that is division."""
    if calculation.operation == "*":
        return None
    signs = ("+", *calculation.signs)
    signed = [
        term if sign == "+" else -term for sign, term in zip(signs, calculation.terms, strict=True)
    ]
    others = [calculation.value or 0, *(-term for at, term in enumerate(signed) if at != missing)]
    parts = sorted(others if signs[missing] == "+" else [-term for term in others], reverse=True)
    between: list[Sign] = ["+" if part >= 0 else "-" for part in parts[1:]]
    return Calculation(tuple(map(abs, parts)), tuple(between))


def _taken_away(whole: int, part: int) -> Strategy:
    if whole == part:
        return Strategy("help_all_gone", None, (part,), (whole,))
    if part < _TEN < whole < _MOST_TO_COUNT:
        return Strategy("help_jump_up", "jump_up", (part,), (_TEN - part, whole - _TEN))
    if whole - part <= _MOST_TO_COUNT:
        return Strategy("help_count_up", "count_up", (part,), (whole,))
    if part < _TEN:
        return Strategy("help_count_back", None, (whole,), (part,))
    return _in_tens(whole, "-", part)


def _in_tens(start: int, sign: Sign, other: int) -> Strategy:
    if not (ones := other % _TEN):
        return Strategy("help_in_tens", None, (start,), (other,))
    in_steps = joined_by(sign, (start, other - ones, ones))
    return Strategy("help_tens_first", None, (start,), (other,), in_steps=in_steps)


def _can_count(dice: Dice) -> bool:
    """Large dice are added two at a time, unless a pair of them gives a start."""
    has_pair = any(sum(pair) == _TEN or pair[0] == pair[1] for pair in combinations(dice, 2))
    return all(0 < face <= (HIGHEST_FACE if has_pair else max(FACES)) for face in dice)


def _across_ten(dice: Dice) -> Strategy | None:
    """In two jumps from the pair that is nearest below ten, unless a pair makes ten."""
    pairs = [pair for pair in combinations(dice, 2) if sum(pair) <= _TEN < sum(dice)]
    if not pairs:
        return None
    pair = max(pairs, key=sum)
    rest = strategy_for(joined_by("+", (sum(pair), sum(dice) - sum(pair))))
    return rest._replace(first_step=joined_by("+", pair)) if rest.picture == "ten_frame" else None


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
