"""Check JSON from outside, a saved file or a command, against the type that declares it."""

from collections.abc import Callable
from functools import cache
from reprlib import repr as brief
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

Check = Callable[[Any, str], None]

_KINDS = {
    int: "a whole number",
    str: "text",
    bool: "true or false",
    list: "a list",
    dict: "an object",
    NoneType: "null",
}


def check_shape(value: Any, shape: Any, where: str) -> None:
    """Raise a `ValueError` that names the first place where `value` is not a `shape`."""
    _check_for(shape)(value, where)


@cache
def _check_for(shape: Any) -> Check:
    """Made once for each type, since looking into a type takes longer than checking a value."""
    origin, options = get_origin(shape), get_args(shape)
    if shape is Any:
        return lambda value, where: None
    if origin in (Union, UnionType):
        return _union(options)
    if origin is Literal:
        return _literal(options)
    if origin is list:
        return _list(_check_for(options[0]))
    return _object(shape) if is_typeddict(shape) else _plain(shape)


def _plain(kind: type) -> Check:
    def check(value: Any, where: str) -> None:
        if type(value) is not kind:
            raise ValueError(f"{where} must be {_KINDS[kind]}, not {brief(value)}")

    return check


def _literal(options: tuple[Any, ...]) -> Check:
    def check(value: Any, where: str) -> None:
        if value not in options or type(value) is not type(options[options.index(value)]):
            raise ValueError(f"{where} must be one of {list(options)}, not {brief(value)}")

    return check


def _list(check_item: Check) -> Check:
    check_list = _check_for(list)

    def check(value: Any, where: str) -> None:
        check_list(value, where)
        for index, item in enumerate(value):
            check_item(item, f"{where}[{index}]")

    return check


def _object(shape: Any) -> Check:
    fields = {key: _check_for(of) for key, of in get_type_hints(shape).items()}
    check_dict = _check_for(dict)

    def check(value: Any, where: str) -> None:
        check_dict(value, where)
        if missing := shape.__required_keys__ - value.keys():
            raise ValueError(f"{where} has no {min(missing)!r}")
        for key, item in value.items():
            if key not in fields:
                raise ValueError(f"{where} has the unknown field {brief(key)}")
            fields[key](item, f"{where}.{key}")

    return check


def _union(options: tuple[Any, ...]) -> Check:
    checks = [(set(getattr(each, "__required_keys__", ())), _check_for(each)) for each in options]

    def check(value: Any, where: str) -> None:
        # An object is tried first as the types that have just its fields.
        keys = value.keys() if type(value) is dict else None
        errors = []
        for _, check_option in sorted(checks, key=lambda option: option[0] != keys):
            try:
                return check_option(value, where)
            except ValueError as error:
                errors.append(error)
        raise errors[0]

    return check
