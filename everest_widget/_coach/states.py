"""A sheet as one number: its place in the solution."""

from collections.abc import Iterable
from functools import lru_cache

from .._rules.route import Route


@lru_cache(maxsize=64)
def halves_of(route: Route) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The route's numbers as a low half and a high half, of at most six each.

    The low half has all that one die can make. A move has at most one number that takes several
    dice, and so at most one from the high half.
    """
    numbers = sorted(route.numbers, key=lambda number: number not in route.faces)
    return tuple(numbers[: len(route.faces)]), tuple(numbers[len(route.faces) :])


@lru_cache(maxsize=64)
def _places(route: Route) -> dict[int, int]:
    return {number: 3**digit for digit, number in enumerate(sum(halves_of(route), ()))}


def state_of(route: Route, numbers: Iterable[int]) -> int:
    """In base 3, each digit counts the boxes with one number. The low half comes first."""
    return sum(map(_places(route).__getitem__, numbers))
