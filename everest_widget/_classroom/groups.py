"""Who plays with whom."""

from collections.abc import Iterable
from math import ceil

from .._rules.checks import sequence, whole_number
from .._rules.dice import draw, seed_or_random
from .._rules.players import MOST_PLAYERS, check_name, name_key


def make_groups(
    names: Iterable[str], *, size: int = 2, seed: int | None = None
) -> tuple[tuple[str, ...], ...]:
    """Random groups of about `size`, with nobody left out or alone, and none above six.

    The same names and seed give the same groups.
    """
    size = whole_number(size, "size", 2, MOST_PLAYERS)
    luck = seed_or_random(seed)
    pupils: dict[str, str] = {}
    for name in map(check_name, sequence(names, "The names", "['Ada', 'Emil']")):
        if name_key(name) in pupils:
            raise ValueError(f"Two pupils have the same name: {name!r}.")
        pupils[name_key(name)] = name
    shuffled = tuple(pupils[key] for key in sorted(pupils, key=lambda key: draw(luck, key)))
    nearest = min(round(len(pupils) / size), len(pupils) // 2)
    count = max(nearest, ceil(len(pupils) / MOST_PLAYERS))
    return tuple(shuffled[start::count] for start in range(count))
