"""Traits that check their values as the rest of the package does."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from traitlets import HasTraits, TraitError, TraitType

from .._rules.checks import one_of

T = TypeVar("T")


class SettingError(TraitError, ValueError):
    """Traitlets expects the one, and callers of this package the other."""


@contextmanager
def as_setting_error() -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError) as error:
        raise SettingError(str(error)) from None


class Setting(TraitType[T, T]):
    def __init__(self, default: T, check: Callable[[object], T], help: str = "") -> None:
        super().__init__(default, help=help)
        self._check = check

    def validate(self, obj: Any, value: object) -> T:
        with as_setting_error():
            return self._check(value)


def switch(name: str) -> Setting[bool]:
    return Setting(False, lambda value: one_of(value, name, (True, False)))


def checked(widget: type[HasTraits], **settings: object) -> dict[str, Any]:
    """The values as the traits would take them. A bad one must fail before a file is touched."""
    return {name: getattr(widget, name).validate(None, value) for name, value in settings.items()}


def accepted(widget: HasTraits, written: dict[str, Any]) -> dict[str, Any]:
    """Of what the browser has written, the settings that it shares, if their values are good."""
    settings = {}
    for name, trait in widget.traits(sync=True).items():
        if name in written and isinstance(trait, Setting):
            with suppress(TraitError):
                trait.validate(widget, written[name])
                settings[name] = written[name]
    return settings
