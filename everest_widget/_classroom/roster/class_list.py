"""The pupils' names, from a class list as a teacher saved it."""

import os
import re
from typing import NamedTuple

from ..._keys import TeacherKey
from ..._rules.checks import whole_number
from ..._rules.errors import Refusal
from ..._rules.players import LONGEST_NAME, check_name
from ..._teacher_error import TeacherError
from .columns import Columns, find_columns
from .content import Source, Text, read_content
from .garbled import is_garbled, row_with_swapped_letters
from .headings import (
    find_header,
    is_first_name,
    is_other_header,
    is_private,
    is_wordy,
    role,
    with_two_rows,
    without_title,
)
from .layout import rows_of
from .pupil_rows import pupil_rows
from .remarks import without_remarks
from .rows import MOST_PUPILS, Row
from .short_names import Name, short_names

_LIST_MARK = r"^(\d{1,4}[.)] ?|\d{1,4} |[-–•*] )(?=[^\W\d])"
_LONGEST_TITLE = 3  # The most rows above the header that could be pupils.


class ClassList(NamedTuple):
    names: tuple[str, ...]
    left_out: int = 0  # Hidden rows, and those below the header or title that gave no name.
    is_guessed: bool = False  # Whether some letters rest on a guess at the encoding.


def read_class_list(source: Source, *, column: str | int | None = None) -> tuple[str, ...]:
    """The names in a text, CSV, TSV or xlsx file, given as a path or a file object.

    Where no column is clearly the names, `column` chooses one by its heading, or by its number
    from 1. Every other column is dropped. A `ValueError` says why a list can't be read.
    """
    if isinstance(column, str):
        column = column.strip() or None
    elif column is not None:
        column = whole_number(column, "column, if not a heading,", 1)
    try:
        return class_list_in(source, column).names
    except ValueError as error:
        what = os.fspath(source) if isinstance(source, str | os.PathLike) else "the class list"
        raise ValueError(f"Can't read {what}: {error}.") from None


def class_list_in(source: Source, column: str | int | None) -> ClassList:
    """A `TeacherError` says why a list can't be read."""
    content = read_content(source)
    every_row, hidden = rows_of(content, column)
    rows = without_remarks(every_row, column if isinstance(column, str) else None)
    header, body = _header_and_body(rows, column)
    if not body:
        raise TeacherError("list_only_header" if rows else "list_empty")
    if (
        header
        and isinstance(column, str)
        and role(column)
        and find_header([header], column) is None
    ):
        # `column` may name a heading that stands above two others.
        column = None if find_header(rows, column) is not None else column
    names = _names(header, body, column)
    is_guessed = isinstance(content, Text) and content.is_guessed
    if is_guessed and (row := row_with_swapped_letters(names)):
        raise TeacherError("list_garbled", row=row)
    top = header.line if header else 0
    below = without_title([row for row in every_row if row.line > top])
    short = short_names([name for _, name in names])
    left_out = max(len(below) - len(names), 0) + hidden
    return ClassList(short, left_out, is_guessed and not "".join(short).isascii())


def _names(header: Row | None, body: list[Row], column: str | int | None) -> list[tuple[int, Name]]:
    """Each with its row's number."""
    if not header and column is None and _is_one_row_of_names(body):
        body = [Row(body[0].line, (cell,)) for cell in body[0].filled]
    columns = find_columns(header, body, column)
    pupils = list(pupil_rows(header, body, tuple(each for each in columns if each is not None)))
    names = [(row.line, name) for row in pupils if (name := _name(row, columns))]
    if not names:
        raise TeacherError("list_empty_column" if pupils else "list_no_pupils")
    if len(names) > MOST_PUPILS:
        raise TeacherError("list_many")
    return names


def _header_and_body(rows: list[Row], column: str | int | None) -> tuple[Row | None, list[Row]]:
    place = find_header(rows, column) if isinstance(column, str) else None
    if place is None:
        place = find_header(rows)
    if place is None:
        rows = without_title(rows)
        if not rows or not is_other_header(rows):
            return None, rows
        place = 0
    top = rows[place]
    above = [row for row in without_title(rows[:place]) if len(row.filled) >= len(top.filled)]
    if len(above) > _LONGEST_TITLE:
        raise TeacherError("list_low_header", row=top.line)
    last, header = with_two_rows(rows, place)
    # A list of several pages repeats its title and header.
    repeated = {"".join(row.filled).casefold() for row in rows[: last + 1]}
    body = rows[last + 1 :]
    return header, [row for row in body if "".join(row.filled).casefold() not in repeated]


def _is_one_row_of_names(body: list[Row]) -> bool:
    """Three names across a sheet are three pupils. Two may be one, surname first."""
    return len(body) == 1 and len(body[0].filled) > 2 and all(map(is_wordy, body[0].filled))


def _name(row: Row, columns: Columns) -> Name | None:
    """Errors give the row and never its text, which may be anything."""
    first, last = re.sub(_LIST_MARK, "", row.cell(columns.names)), row.cell(columns.surnames)
    if not first:
        if last or len(row.filled) > 1:
            raise TeacherError("list_no_first_name" if last else "list_no_name", row=row.line)
        return None
    if is_private(row.cell(columns.names)) or is_private(last):
        raise TeacherError("list_private", row=row.line)
    if re.search(r"^#[A-Z/0]+[!?]?$", first):  # A formula's error.
        raise TeacherError("list_not_a_name", row=row.line)
    if is_garbled(first) or is_garbled(last):
        raise TeacherError("list_garbled", row=row.line)
    if re.search("[;:|]", first):
        raise TeacherError("list_not_a_name", row=row.line)
    if "," in first and not last and not re.search(r", ?([JjSs]r\.?|I+)$", first):
        last, _, first = (part.strip() for part in first.partition(","))
        if not is_first_name(first):
            raise TeacherError("list_comma", row=row.line)
    try:
        check_name(first)
        check_name(last[:LONGEST_NAME] or first)
    except Refusal as error:
        key: TeacherKey = "list_long_name" if error.key == "name_long" else "list_odd_name"
        raise TeacherError(key, row=row.line, most=LONGEST_NAME) from None
    return Name(first, last)
