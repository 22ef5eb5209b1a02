"""The pupils' names in a class list, for a cell, where nobody checks them first."""

import os
import warnings

from ..._rules.checks import whole_number
from ..._teacher_error import TeacherError
from .content import Source, read_source
from .verdicts import DOUBTS, Reading, judge


def read_class_list(
    source: Source, *, column: str | int | None = None, encoding: str | None = None
) -> tuple[str, ...]:
    """The names in a text, CSV, TSV or xlsx file, given as a path or a file object.

    Where no column is clearly the names, `column` chooses one by its heading, or by its number
    from 1. Every other column is dropped. `encoding` is that of a text file, and is detected if
    left out. A `ValueError` says why a list can't be read, and a warning names each guess.
    """
    if isinstance(column, str):
        column = column.strip() or None
    elif column is not None:
        column = whole_number(column, "column, if not a heading,", 1)
    try:
        "".encode("utf-8" if encoding is None else encoding)
    except (LookupError, TypeError):
        raise ValueError(f"encoding must be a name such as 'cp1252', not {encoding!r}.") from None
    what = os.fspath(source) if isinstance(source, str | os.PathLike) else "the class list"
    try:
        reading = judge(read_source(source), column, encoding)
        _check(reading, column)
    except ValueError as error:
        raise ValueError(f"Can't read {what}: {error}.") from None
    guesses = [
        f"row {line} {'was left out' if reason else 'was kept'} "
        f"({TeacherError(reason or 'row_namesake')})"
        for line, _, reason, is_namesake in reading.verdicts
        if is_namesake or reason in ("row_set_off", "row_label")
    ][:5]
    if reading.is_in_a_code_page and not encoding:
        guesses.append(f"it was read as {reading.encoding}, so pass encoding= if letters are wrong")
    if guesses:
        warnings.warn(f"Check {what}: {'; '.join(guesses)}.", stacklevel=2)
    return tuple(reading.names)


def _check(reading: Reading, column: str | int | None) -> None:
    """An error gives a row's number and never its text, which may be anything."""
    if not reading.column:
        cause = (
            f"no single column matches column={column!r}"
            if column
            else "no column is clearly the names"
        )
        labels = (f"{n} ({text!r})" if text else str(n) for n, text in reading.columns.items())
        raise ValueError(
            f"{cause}. The columns are {', '.join(labels)}. Choose one with column=, "
            "by its heading or its number"
        )
    for line, _, reason, _ in reading.verdicts:
        if reason and reason in DOUBTS:
            remedy = "Correct that row, or delete it"
            if reason == "row_garbled":
                remedy = "Pass the right encoding=, or save the list again as CSV UTF-8 or .xlsx"
            raise ValueError(f"row {line} is unclear ({TeacherError(reason)}). {remedy}")
    if not reading.names:
        reasons = dict.fromkeys(str(TeacherError(v.reason)) for v in reading.verdicts if v.reason)
        raise ValueError(f"it holds no pupils, as every row is left out ({'; '.join(reasons)})")
