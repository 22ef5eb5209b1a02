"""Which columns of a class list hold the names."""

import re
from collections import Counter
from typing import NamedTuple

from ..._rules.players import LONGEST_NAME
from ..._teacher_error import TeacherError
from .headings import is_wordy, role, same
from .rows import Row
from .vocabulary import FIRST, NAME, PUPIL, RELATION, says

_ENOUGH_TO_TELL = 200  # Rows, to see which columns hold words.


class Columns(NamedTuple):
    names: int
    surnames: int | None = None


class UnclearColumn(TeacherError):
    """`columns` are the number, from 1, and the heading of each. A heading may be empty."""

    def __init__(self, columns: dict[int, str], column: str | int | None, matches: int) -> None:
        cause = TeacherError("list_no_column")
        if column:
            cause = TeacherError(
                "list_column_matches", matches=matches or "no", column=repr(column)
            )
        listed = (
            f"{number} ({text!r})" if text else str(number) for number, text in columns.items()
        )
        super().__init__("list_choose_column", cause=cause, columns=", ".join(listed))
        self.columns = columns


def find_columns(header: Row | None, body: list[Row], column: str | int | None) -> Columns:
    used = sorted({index for row in body for index, cell in enumerate(row.cells) if cell})
    headings = dict(enumerate(header.cells)) if header else {}
    roles = {index: role(cell) for index, cell in headings.items()}
    looks = Counter[int]()
    for row in body[:_ENOUGH_TO_TELL]:
        looks.update({i: 1 if is_wordy(cell) else -1 for i, cell in enumerate(row.cells) if cell})
    wordy = [index for index in used if looks[index] > 0]

    if isinstance(column, str):
        found = [index for index, cell in headings.items() if same(cell, column)]
    elif column:
        found = [index for index in used if index == column - 1]
    elif (own := _beside_guardians(headings, body)) is not None:
        return Columns(own)
    elif any(roles.values()):
        found = [index for index in roles if roles[index] == "first"]
        found = found or [index for index in roles if roles[index] == "name"]
        if len(found) > 1:
            found = [index for index in found if index in wordy]
        elif header and len(header.filled) == 1 and not set(found) & set(used):
            found = wordy  # The "header" was a title above another column.
    else:
        found = used if len(used) == 1 else [] if header else wordy

    if len(found) != 1:
        raise UnclearColumn(_headings(header or body[0], used), column, len(found))
    surnames = [index for index in roles if roles[index] == "last" and index != found[0]]
    return Columns(found[0], min(surnames, key=lambda i: abs(i - found[0]), default=None))


def _beside_guardians(headings: dict[int, str], body: list[Row]) -> int | None:
    """In "Student, First name, Last name, Relationship", only the first column is the pupil's."""
    if not any(says(cell, RELATION) for cell in headings.values()):
        return None
    own = next((i for i, cell in headings.items() if says(cell, f"{PUPIL}{NAME}?")), None)
    first = next((i for i, cell in headings.items() if says(cell, FIRST)), None)
    if own is None or first is None or not is_wordy(body[0].cell(own)):
        return None
    return None if all(row.cell(first) in row.cell(own) for row in body) else own


def _headings(top: Row, used: list[int]) -> dict[int, str]:
    """Label each column by its top cell. That may be a pupil's data, so hide digits and e-mails."""
    shown = {i: cell for i, cell in enumerate(top.cells) if cell and not re.search(r"[\d@]", cell)}
    return {i + 1: shown.get(i, "")[:LONGEST_NAME] for i in sorted({*used, *shown})[:20]}
