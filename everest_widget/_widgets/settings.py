"""Traits that check their values as the rest of the package does."""

from collections.abc import Callable
from typing import Any, TypeVar, get_args

from traitlets import TraitError, TraitType

from .._rules.checks import one_of
from .messages import HintLevel

T = TypeVar("T")


class SettingError(TraitError, ValueError):
    """Traitlets expects the one, and callers of this package the other."""


class Setting(TraitType[T, T]):
    def __init__(self, default: T, check: Callable[[object], T]) -> None:
        super().__init__(default)
        self._check = check

    def validate(self, obj: Any, value: object) -> T:
        try:
            return self._check(value)
        except (ValueError, TypeError) as error:
            raise SettingError(str(error)) from None


def check_hints(hints: object) -> HintLevel:
    levels: tuple[HintLevel, ...] = get_args(HintLevel)
    return one_of(hints, "hints", levels)


def switch(name: str) -> Setting[bool]:
    return Setting(False, lambda value: one_of(value, name, (True, False)))
