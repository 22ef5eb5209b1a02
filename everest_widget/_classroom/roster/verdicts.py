"""A verdict on every row of a class list: a pupil's name, or the reason to leave it out."""

import re
from collections import Counter
from itertools import pairwise, takewhile
from typing import NamedTuple

from ..._keys import TeacherKey
from ..._rules.players import LONGEST_NAME, name_key
from ..._teacher_error import TeacherError
from .columns import column_labels, find_columns
from .content import read_rows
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
from .pupil_rows import pupil_rows
from .remarks import mark_adults, remark
from .rows import MOST_PUPILS, Row, sift
from .short_names import Name, numbered, short_names

# The reasons that may well be wrong. With any other, a row is surely no pupil's.
DOUBTS: tuple[TeacherKey, ...] = (
    "row_above_header",
    "row_extra_cells",
    "row_garbled",
    "row_long",
    "row_no_name",
    "row_not_a_name",
    "row_private",
    "row_running_text",
)

_LIST_MARK = r"^(\d{1,4}[.)] ?|\d{1,4} |[-–•*] )(?=[^\W\d])"
_LONGEST_TITLE = 3  # Rows above the header that are as wide as it is.
_NO_LETTERS = (
    r"[?\ufffd\x7f-\xa9\xac-\xb3\xb5\xb6\xb8\xb9\xbc-\xbf×÷€†‡‰™\u2200-\u22ff\ud800-\udfff]|\w…\w"
)


class Verdict(NamedTuple):
    line: int
    name: str  # Of a row that is left out, the name that it would get.
    reason: TeacherKey | None
    is_namesake: bool


class Reading(NamedTuple):
    verdicts: list[Verdict]  # Empty while no column is clearly the names.
    column: int  # From 1, or 0.
    columns: dict[int, str]
    encoding: str  # Empty for a workbook, and for text.

    @property
    def names(self) -> list[str]:
        return [verdict.name for verdict in self.verdicts if not verdict.reason]

    @property
    def is_in_a_code_page(self) -> bool:
        """Whether some letters rest on an encoding that the file itself doesn't name."""
        is_ascii = all(verdict.name.isascii() for verdict in self.verdicts)
        return not (is_ascii or self.encoding.lower()[:3] in ("", "utf"))


def judge(data: bytes | str, column: str | int | None, encoding: str | None) -> Reading:
    heading = column if isinstance(column, str) else None
    rows, encoding = read_rows(data, heading, encoding)
    if not rows:
        raise TeacherError("list_empty")
    if column is None and len(rows) == 1:
        rows = _names_across(rows[0])
    header, body = _header_and_body(rows, heading)
    if heading and role(heading) and find_header([header], heading) is None:
        # It may stand above two other headings.
        column = None if find_header(rows, heading) is not None else column
    table = body or [row for row in rows if row.line > header.line]
    if not table:
        raise TeacherError("list_only_header")
    columns, labels = find_columns(header, table, column), column_labels(header, table)
    if not columns:
        return Reading([], 0, labels, encoding)

    body = pupil_rows(header, body, columns)
    # A gradebook has dates and points below its header, labelled in the first column.
    for row in takewhile(lambda row: not row.cell(columns[0]), body[:-1]):
        row.reason = "row_label" if row.cell(0) and any(map(is_private, row.cells)) else None
    if len(sift(body, lambda row: _fault(row, columns))) > MOST_PUPILS:
        raise TeacherError("list_many")
    return Reading(_verdicts(rows, columns), columns[0] + 1, labels, encoding)


def _names_across(row: Row) -> list[Row]:
    """Three names across a sheet are three pupils. Two may be one, surname first."""
    if len(row.filled) < 3 or not all(is_wordy(cell) and not role(cell) for cell in row.filled):
        return [row]
    cells = ((cell, [0] if i in row.struck else []) for i, cell in enumerate(row.cells) if cell)
    return [Row(row.line, [cell], row.reason, struck) for cell, struck in cells]


def _header_and_body(rows: list[Row], heading: str | None) -> tuple[Row, list[Row]]:
    """The header has no cells if there is none."""
    if not heading or find_header(rows, heading) is None:
        mark_adults([row for row in rows if not row.reason])
    # The chosen column's heading stays, even "Teacher" or "Group 1".
    rows = sift(rows, lambda row: None if find_header([row], heading) == 0 else remark(row))
    place = find_header(rows, heading)
    place = find_header(rows) if place is None else place
    if place is None:
        place = len(rows) - len(rest := without_title(rows))
        if not (rest and is_other_header(rest)):
            sift(rows[:place], lambda _: "row_title")
            _mark_lone_top(rest)
            return Row(0, []), [row for row in rest if not row.reason]
    wide = [
        row for row in without_title(rows[:place]) if len(row.filled) >= len(rows[place].filled)
    ]
    sift(wide, lambda _: "row_above_header" if len(wide) > _LONGEST_TITLE else "row_set_off")
    sift(rows[:place], lambda _: "row_title")
    last, header = with_two_rows(rows, place)
    sift(rows[: last + 1], lambda _: "row_heading")
    # A list of several pages repeats its title and header.
    top = {"".join(row.cells).casefold(): row.reason for row in rows[: last + 1]}
    return header, sift(rows[last + 1 :], lambda row: top.get("".join(row.cells).casefold()))


def _mark_lone_top(rows: list[Row]) -> None:
    """Several words, set off by an empty line from rows that have none between them."""
    gaps = [below.line > above.line + 1 for above, below in pairwise(rows[:3])]
    if gaps == [True, False] and len(rows[0].filled) == 1 and " " in rows[0].filled[0]:
        rows[0].reason = "row_set_off"


def _name(row: Row, columns: list[int]) -> Name:
    first, last = re.sub(_LIST_MARK, "", row.cell(columns[0])), "".join(map(row.cell, columns[1:]))
    surname, _, rest = (part.strip() for part in first.partition(","))
    is_turned = not last and is_first_name(rest) and not re.fullmatch(r"[JjSs]r\.?|I+", rest)
    return Name(rest, surname) if is_turned else Name(first, last)


def _fault(row: Row, columns: list[int]) -> TeacherKey | None:
    first, last = _name(row, columns)
    if not first:
        return "row_no_name" if last or len(row.filled) > 1 else "row_note"
    if any(is_private(row.cell(index)) for index in columns):
        return "row_private"
    if re.search(r"^#[A-Z/0]+[!?]?$|[;:|]|,(?! ?([JjSs]r\.?|I+)$)", first):  # "#REF!" is Excel's.
        return "row_not_a_name"
    if re.search(_NO_LETTERS, first + last):
        return "row_garbled"
    return "row_long" if len(first) > LONGEST_NAME else None


def _verdicts(rows: list[Row], columns: list[int]) -> list[Verdict]:
    pupils = [_name(row, columns) for row in rows if not row.reason]
    others = [_shown(row, columns) for row in rows if row.reason]
    # The others are told apart from the pupils, without lengthening the pupils' names.
    ticked = short_names(pupils)
    left_out = numbered([*ticked, *short_names(pupils + others)[len(pupils) :]])[len(pupils) :]
    names, spare = iter(ticked), iter(left_out)
    counts = Counter(name_key(" ".join(name)) for name in pupils)
    return [
        Verdict(row.line, next(spare), row.reason, False)
        if row.reason
        else Verdict(
            row.line, next(names), None, counts[name_key(" ".join(_name(row, columns)))] > 1
        )
        for row in rows
    ]


def _shown(row: Row, columns: list[int]) -> Name:
    """Enough to know a row by, without its dates, numbers and addresses."""
    first, last = _name(row, columns)
    if row.reason in ("row_title", "row_set_off", "row_heading"):
        first, last = ", ".join(row.filled[:3]), ""
    first = first or last or row.filled[0]
    if is_private(first):
        first = " ".join(word for word in first.split() if not re.search(r"[\d@]", word))
    return Name(first[: 2 * LONGEST_NAME], "" if is_private(last) else last)
