"""The shortest names that tell the pupils of a class apart."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ..._rules.players import LONGEST_NAME, name_key


class Name(NamedTuple):
    first: str
    last: str = ""


def short_names(names: Sequence[Name]) -> tuple[str, ...]:
    surnames: dict[str, set[str]] = defaultdict(set)
    for first, last in names:
        surnames[name_key(first)].add(last.lower()[:LONGEST_NAME])
    starts = {first: _starts(lasts) for first, lasts in surnames.items() if len(lasts) > 1}
    return numbered([_shortened(name, starts.get(name_key(name.first))) for name in names])


def _starts(surnames: set[str]) -> Counter[str]:
    """For each prefix, how many of the surnames begin with it."""
    return Counter(last[:size] for last in surnames for size in range(1, len(last) + 1))


def _shortened(name: Name, starts: Counter[str] | None) -> str:
    first, last = name
    if starts is None or not (first and last):
        return first
    for size in range(1, len(last)):
        if starts[last.lower()[:size]] <= 1:
            return _fitted(f"{first} {last[:size]}", ".")
    return _fitted(f"{first} {last}", "")


def numbered(names: list[str]) -> tuple[str, ...]:
    """The second Ada is Ada 2, unless the list has an Ada 2 of its own."""
    taken = set(map(name_key, names))
    counts: Counter[str] = Counter()
    result = []
    for name in names:
        key, unique = name_key(name), name
        counts[key] += 1
        while name and counts[key] > 1:
            unique = _fitted(name, f" {counts[key]}")
            if name_key(unique) not in taken:
                break
            counts[key] += 1
        taken.add(name_key(unique))
        result.append(unique)
    return tuple(result)


def _fitted(name: str, ending: str) -> str:
    return name[: LONGEST_NAME - len(ending)].rstrip() + ending
