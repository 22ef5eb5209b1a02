"""Check JSON from outside, a saved file or a command, against the type that declares it."""

import logging
from functools import cache, reduce
from operator import or_
from types import UnionType
from typing import Any, TypeVar, Union, cast, get_args, get_origin, get_type_hints, is_typeddict

T = TypeVar("T")

_LONGEST_CAUSE = 200  # It may quote the value.

_logger = logging.getLogger("everest_widget")


def check_shape(value: Any, shape: Any, where: str) -> None:
    """Raise a `ValueError` that names the first place where `value` is not a `shape`."""
    import msgspec  # Not needed until the first tap or file.

    try:
        msgspec.convert(value, _strict(shape))
    except msgspec.ValidationError as error:
        cause, _, path = str(error).partition(" - at `$")
        raise ValueError(f"{where}{path.rstrip('`')}: {cause}"[:_LONGEST_CAUSE]) from None


def well_formed(message: object, shape: type[T]) -> T | None:
    """A widget's message, or `None` if it is to be ignored."""
    try:
        check_shape(message, shape, "message")
    except ValueError as error:
        _logger.warning("A malformed command was ignored: %s.", error)
        return None
    return cast(T, message)


@cache
def _strict(shape: Any) -> Any:
    """The type with a struct for each TypedDict, since only a struct refuses unknown fields."""
    from msgspec import defstruct

    origin, parts = get_origin(shape), get_args(shape)
    if origin in (Union, UnionType):
        return reduce(or_, map(_strict, parts))
    if origin is list:
        return origin[_strict(parts[0])]
    if not is_typeddict(shape):
        return shape
    fields: list[Any] = [
        (name, _strict(of)) if name in shape.__required_keys__ else (name, _strict(of), None)
        for name, of in get_type_hints(shape).items()
        if name != "do"
    ]
    # Commands are told apart by their field "do".
    tags = get_args(get_type_hints(shape).get("do")) or [None]
    options: dict[str, Any] = {"kw_only": True, "forbid_unknown_fields": True}
    return reduce(
        or_,
        (defstruct("Shape", fields, tag=tag, tag_field=tag and "do", **options) for tag in tags),
    )
