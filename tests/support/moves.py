"""The one way in which tests choose a move in Everest. It shares no code with the rules."""

from collections.abc import Sequence
from itertools import permutations, product
from operator import add, mul, sub
from typing import Any


def value_of(terms: Sequence[int], signs: Sequence[str]) -> int | None:
    total = terms[0]
    for sign, term in zip(signs, terms[1:], strict=True):
        if (total := {"+": add, "-": sub, "*": mul}[sign](total, term)) < 0:
            return None
    return total


def highest_cross(
    dice: Sequence[int],
    free: Sequence[int],
    rows: Sequence[Sequence[int]],
    allowed: Sequence[str] = "+",
) -> tuple[int, tuple[int, ...], int, tuple[str, ...]] | None:
    """The highest open number that the free dice make, their places, its row, and the signs."""
    found = [
        (total, places, row, signs)
        for size in (3, 2, 1)
        for places in permutations(free, size)
        for signs in product(allowed, repeat=size - 1)
        for row, boxes in enumerate(rows)
        if (total := value_of([dice[place] for place in places], signs) or 0) in boxes
    ]
    return max(found, key=lambda cross: (cross[0], cross[2]), default=None)


def answer_to(equation: Any) -> int:
    """Its result, or else the number that is missing, which it has as -1."""
    terms, signs = equation["terms"], equation["signs"]
    if -1 not in terms:
        return value_of(terms, signs) or 0
    filled = ([n if term < 0 else term for term in terms] for n in range(101))
    return next(n for n, each in enumerate(filled) if value_of(each, signs) == equation["answer"])
