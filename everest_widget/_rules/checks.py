"""Checks of the values that callers pass in."""

from collections.abc import Iterable, Mapping
from numbers import Integral
from reprlib import repr as brief
from typing import Any, TypeVar

T = TypeVar("T")


def whole_number(value: object, what: str, low: int, high: int | None = None) -> int:
    """`value` as a plain int. NumPy integers pass; `True` and `2.0` do not."""
    if isinstance(value, Integral) and not isinstance(value, bool):
        number = int(value)
        if number >= low and (high is None or number <= high):
            return number
    span = f"from {low} up" if high is None else f"from {low} to {high}"
    raise ValueError(f"{what} must be a whole number {span}, not {brief(value)}.")


def one_of(value: object, what: str, choices: Iterable[T]) -> T:
    for choice in choices:
        if isinstance(value, type(choice)) and value == choice:
            return choice
    raise ValueError(f"{what} must be one of {', '.join(map(repr, choices))}, not {brief(value)}.")


def sequence(value: object, what: str, example: str) -> tuple[Any, ...]:
    """The items of `value`. Text and mappings can be looped over too, but never on purpose."""
    if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        raise TypeError(f"{what} must be a list such as {example}, not {brief(value)}.")
    return tuple(value)
