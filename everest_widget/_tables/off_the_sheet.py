"""Advice when the picked dice go below zero, or above the highest box."""

from collections.abc import Collection, Iterator
from itertools import permutations, product

from .._keys import BoardKey
from .._rules.calculation import Calculation
from .._rules.errors import Refusal
from .._rules.route import Route, signs_of
from .._rules.splits import ways_to_make
from .messages.parts import equation


def off_the_sheet(picked: Calculation, wanted: Collection[int], route: Route) -> Refusal:
    """A refusal with advice that always leads to one of the `wanted` numbers."""
    better = next((each for each in _rearranged(picked, route) if each.value in wanted), None)
    is_below, highest = picked.value is None, route.numbers[-1]
    message = f"{picked} is {'below zero' if is_below else f'above {highest}'}."
    key: BoardKey
    if better and better.terms == picked.terms:
        key = "below_zero_try" if is_below else "over_try"
    elif better:
        key = "below_zero_reorder" if is_below else "over_reorder"
    elif is_below:
        key = "below_zero_other"
    else:
        fewer_fit = any(ways_to_make(number, picked.terms, route) for number in wanted)
        key = "over" if fewer_fit else "over_other"
    return Refusal(message, key, highest=highest, terms=equation(better or picked, solved=False))


def _rearranged(picked: Calculation, route: Route) -> Iterator[Calculation]:
    """The same dice in every order and with all signs. Those that need fewest taps come first."""
    every_signs = product(signs_of(route), repeat=len(picked.signs))
    by_flips = sorted(every_signs, key=lambda signs: sum(map(str.__ne__, signs, picked.signs)))
    return (Calculation(terms, signs) for terms in permutations(picked.terms) for signs in by_flips)
