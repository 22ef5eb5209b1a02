"""Which columns of a class list hold the names."""

import re
from collections import Counter

from ..._rules.players import LONGEST_NAME
from .headings import is_wordy, role, same
from .rows import Row
from .vocabulary import FIRST, NAME, PUPIL, RELATION, says

_ENOUGH_TO_TELL = 200  # Rows, to see which columns hold words.
_MOST_LABELS = 40


def find_columns(header: Row, body: list[Row], column: str | int | None) -> list[int]:
    """The names' column and then the surnames', if there is one. Empty if that is unclear."""
    used = _used(body)
    roles = [role(cell) for cell in header.cells]
    looks = Counter[int]()
    for row in body[:_ENOUGH_TO_TELL]:
        looks.update({i: 1 if is_wordy(cell) else -1 for i, cell in enumerate(row.cells) if cell})
    wordy = [index for index in used if looks[index] > 0]

    if isinstance(column, str):
        found = [index for index, cell in enumerate(header.cells) if same(cell, column)]
    elif column:
        found = [index for index in used if index == column - 1]
    elif (own := _beside_guardians(header, body)) is not None:
        return [own]
    elif any(roles):
        best = "first" if "first" in roles else "name"
        found = [index for index, each in enumerate(roles) if each == best]
        if len(found) > 1:
            found = [index for index in found if index in wordy]
        elif len(header.filled) == 1 and not set(found) & set(used):
            found = wordy  # The "header" was a title above another column.
    else:
        found = used if len(used) == 1 else [] if header.cells else wordy

    if len(found) != 1:
        return []
    surnames = [index for index, each in enumerate(roles) if each == "last" and index != found[0]]
    return found + sorted(surnames, key=lambda index: abs(index - found[0]))[:1]


def column_labels(header: Row, body: list[Row]) -> dict[int, str]:
    """By number from 1. The top cell may be a pupil's data, so digits and e-mails are hidden."""
    top = header if header.cells or not body else body[0]
    labels = {i + 1: top.cell(i)[:LONGEST_NAME] for i in _used(body)[:_MOST_LABELS]}
    return {number: "" if re.search(r"[\d@]", text) else text for number, text in labels.items()}


def _used(body: list[Row]) -> list[int]:
    return sorted({index for row in body for index, cell in enumerate(row.cells) if cell})


def _beside_guardians(header: Row, body: list[Row]) -> int | None:
    """In "Student, First name, Last name, Relationship", only the first column is the pupil's."""
    own, first, relation = (
        next((index for index, cell in enumerate(header.cells) if says(cell, words)), None)
        for words in (f"{PUPIL}{NAME}?", FIRST, RELATION)
    )
    if None in (first, relation) or all(row.cell(first) in row.cell(own) for row in body):
        return None
    return own if is_wordy(body[0].cell(own)) else None
