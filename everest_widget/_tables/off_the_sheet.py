"""Advice when the picked dice go below zero, or above the highest box."""

from collections.abc import Collection, Iterator
from itertools import permutations, product

from .._rules.calculation import Calculation
from .._rules.errors import Refusal
from .._rules.route import Route, signs_of
from .._rules.splits import ways_to_make
from .messages.parts import equation


def off_the_sheet(picked: Calculation, wanted: Collection[int], route: Route) -> Refusal:
    """A refusal with advice that always leads to one of the `wanted` numbers."""
    better = next((each for each in _rearranged(picked, route) if each.value in wanted), None)
    terms = {"terms": equation(better, solved=False)} if better else {}
    if picked.value is None:
        message = f"{picked} goes below zero."
        return Refusal(message, "below_zero_try" if better else "below_zero_other", **terms)
    highest = route.numbers[-1]
    message = f"{picked} is above {highest}."
    if better:
        return Refusal(message, "over_try", highest=highest, **terms)
    fewer_fit = any(ways_to_make(number, picked.terms, route) for number in wanted)
    return Refusal(message, "over" if fewer_fit else "over_other", highest=highest)


def _rearranged(picked: Calculation, route: Route) -> Iterator[Calculation]:
    """The same dice in every order and with all signs. Those that need fewest taps come first."""
    every_signs = product(signs_of(route), repeat=len(picked.signs))
    by_flips = sorted(every_signs, key=lambda signs: sum(map(str.__ne__, signs, picked.signs)))
    return (Calculation(terms, signs) for terms in permutations(picked.terms) for signs in by_flips)
