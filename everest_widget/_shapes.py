"""Check JSON from outside, a saved file or a command, against the type that declares it."""

from functools import cache
from reprlib import repr as brief
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

_KINDS = {
    int: "a whole number",
    str: "text",
    bool: "true or false",
    list: "a list",
    dict: "an object",
    NoneType: "null",
}

fields_of = cache(get_type_hints)


def check_shape(value: Any, shape: Any, where: str) -> None:
    """Raise a `ValueError` that names the first place where `value` is not a `shape`."""
    origin, options = get_origin(shape), get_args(shape)
    if shape is Any:
        return
    if origin in (Union, UnionType):
        _check_union(value, options, where)
    elif origin is Literal:
        if not any(type(value) is type(option) and value == option for option in options):
            raise ValueError(f"{where} must be one of {list(options)}, not {brief(value)}")
    elif origin is list:
        check_shape(value, list, where)
        for index, item in enumerate(value):
            check_shape(item, options[0], f"{where}[{index}]")
    elif is_typeddict(shape):
        check_shape(value, dict, where)
        if missing := shape.__required_keys__ - value.keys():
            raise ValueError(f"{where} has no {min(missing)!r}")
        for key, item in value.items():
            if key not in fields_of(shape):
                raise ValueError(f"{where} has the unknown field {brief(key)}")
            check_shape(item, fields_of(shape)[key], f"{where}.{key}")
    elif type(value) is not shape:
        raise ValueError(f"{where} must be {_KINDS[shape]}, not {brief(value)}")


def _check_union(value: Any, options: tuple[Any, ...], where: str) -> None:
    errors = []
    for option in options:
        try:
            return check_shape(value, option, where)
        except ValueError as error:
            errors.append(error)
    raise errors[0]
