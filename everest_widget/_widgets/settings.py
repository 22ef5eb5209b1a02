"""Traits that check their values as the rest of the package does."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from traitlets import HasTraits, TraitError, TraitType

from .._rules.checks import one_of
from .._tables.messages.parts import HintLevel
from .._tables.viewer import check_hints

T = TypeVar("T")


if TYPE_CHECKING:
    Trait = TraitType[T, T]
else:

    class Trait(TraitType, Generic[T]):
        """Colab's traitlets takes no type in brackets."""


class SettingError(TraitError, ValueError):
    """Traitlets expects the one, and callers of this package the other."""


@contextmanager
def as_setting_error() -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError) as error:
        raise SettingError(str(error)) from None


class Result(Trait[T]):
    """Read-only, for `observe` and `dlink`. It stays in Python."""

    def __init__(self, default: T, help: str) -> None:
        super().__init__(default, allow_none=True, read_only=True, help=help)


class Setting(Trait[T]):
    def __init__(self, default: T, check: Callable[[object], T], help: str) -> None:
        super().__init__(default, help=help)
        self._check = check

    def validate(self, obj: Any, value: object) -> T:
        with as_setting_error():
            return self._check(value)


def switch(name: str, help: str) -> Setting[bool]:
    return Setting(False, lambda value: one_of(value, name, (True, False)), help)


def hint_level() -> Setting[HintLevel]:
    about = "The hint panel: 'all', 'ask' (hide the answers), 'reveal', 'best' or 'off'."
    return Setting[HintLevel]("all", check_hints, about)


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
