"""A route is a house rule: other dice, other boxes or another operation."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement
from reprlib import repr as brief
from typing import Any, Literal, TypedDict, cast

from .calculation import Sign, calculations
from .checks import one_of, sequence, whole_number
from .dice import DICE_COUNT, FACES, HIGHEST_FACE

MOST_BOXES = 12  # Boxes in a row. The coach's table holds 3 ** MOST_BOXES sheets.
NUMBERS = range(1, MOST_BOXES + 1)

RouteName = Literal["ten", "classic", "teens", "minus", "times"]


@dataclass(frozen=True, init=False, repr=False)
class Route:
    """The dice, boxes and operation of a sheet. `Route()` is Everest itself.

    `faces` is each die's six sides, from 1 to 12. `numbers` is one to twelve distinct boxes, which
    some roll must be able to make. `operations` is "+", "+-" (plus and minus) or "*" (times).
    """

    faces: tuple[int, ...]
    numbers: tuple[int, ...]
    operations: str

    def __init__(
        self,
        *,
        faces: Iterable[int] = tuple(FACES),
        numbers: Iterable[int] = NUMBERS,
        operations: str = "+",
    ) -> None:
        operations = one_of(operations, "operations", ("+", "+-", "*"))
        sides = sequence(faces, "faces", "[1, 2, 3, 4, 5, 6]")
        if len(sides) != len(FACES):
            raise ValueError(f"faces must be a die's {len(FACES)} sides, not {len(sides)}.")
        sides = tuple(sorted(whole_number(side, "A face", 1, HIGHEST_FACE) for side in sides))
        boxes = _check_boxes(numbers, _reachable(sides, operations))
        vars(self).update(faces=sides, numbers=boxes, operations=operations)

    def __repr__(self) -> str:
        return f"Route(faces={self.faces}, numbers={self.numbers}, operations={self.operations!r})"


RouteLike = Route | str


class SavedRoute(TypedDict):
    faces: list[int]
    numbers: list[int]
    operations: str


def _check_boxes(numbers: object, reachable: frozenset[int]) -> tuple[int, ...]:
    given = sequence(numbers, "numbers", "[2, 4, 6, 8]")
    if not 1 <= len(given) <= MOST_BOXES:
        raise ValueError(f"A route has 1 to {MOST_BOXES} numbers, not {len(given)}.")
    boxes = sorted(whole_number(number, "A box's number", 1) for number in given)
    if repeated := [number for number in boxes if boxes.count(number) > 1]:
        raise ValueError(f"The box {repeated[0]} is repeated. Give each number once.")
    if missing := [number for number in boxes if number not in reachable]:
        raise ValueError(f"No roll of these dice can make {', '.join(map(brief, missing))}.")
    return tuple(boxes)


def _reachable(faces: tuple[int, ...], operations: str) -> frozenset[int]:
    return frozenset(
        calculation.value or 0
        for size in range(1, DICE_COUNT + 1)
        for group in combinations_with_replacement(sorted(set(faces)), size)
        for calculation in calculations(group, operations)
    )


def _named(faces: Iterable[int], numbers: Iterable[int], operations: str = "+") -> Route:
    """Make a route without the checks, which would slow the import. A test runs them instead."""
    route = object.__new__(Route)
    vars(route).update(faces=tuple(faces), numbers=tuple(numbers), operations=operations)
    return route


CLASSIC = _named(FACES, NUMBERS)
ROUTES: Mapping[RouteName, Route] = {
    "ten": _named((1, 2, 3, 3, 4, 4), range(1, 11)),
    "classic": CLASSIC,
    "teens": _named(range(4, 10), range(7, 19)),
    "minus": _named(range(4, 10), NUMBERS, "+-"),
    "times": _named((2, 2, 3, 4, 5, 6), (2, 3, 4, 5, 6, 8, 10, 12, 20, 24, 30), "*"),
}


def check_route(route: object) -> Route:
    if isinstance(route, Route):
        return route
    if isinstance(route, str) and route in ROUTES:
        return ROUTES[cast(RouteName, route)]
    names = ", ".join(map(repr, ROUTES))
    raise ValueError(f"route must be a Route or one of {names}, not {brief(route)}.")


@lru_cache(maxsize=64)
def name_of(route: Route) -> RouteName | None:
    return next((name for name, named in ROUTES.items() if named == route), None)


def route_repr(route: Route) -> str:
    return repr(name_of(route) or route)


def signs_of(route: Route) -> list[Sign]:
    """The signs that may stand between its dice. The first is the one to start from."""
    return cast(list[Sign], list(route.operations))


def saved_route(route: Route) -> SavedRoute:
    return {
        "faces": list(route.faces),
        "numbers": list(route.numbers),
        "operations": route.operations,
    }


def loaded_route(player: Mapping[str, Any]) -> Route:
    """The route of a player in a file."""
    return Route(**player["route"]) if "route" in player else CLASSIC
