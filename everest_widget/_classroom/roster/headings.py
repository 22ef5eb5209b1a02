"""What the cells of a class list say about themselves, in English and Norwegian."""

import re
from typing import Literal

from .rows import TOP_ROWS, Row
from .vocabulary import ADULTS_HEADING, FIRST, LAST, NAME, OTHER_HEADING, PUPIL, says

Role = Literal["first", "last", "name"]

_ROLES: dict[Role, str] = {
    "first": f"{PUPIL}?(?:legal|{NAME})?(?:{FIRST}|(?:for|{FIRST})ogmellomna[vm]n){PUPIL}?",
    "last": f"{PUPIL}?(?:legal|{NAME})?{LAST}{PUPIL}?",
    "name": f"{PUPIL}|{PUPIL}?(?:preferred|nick|kalle|display)?{NAME}(?:(?:of|på)?{PUPIL})?"
    f"|{PUPIL}?(?:{NAME})?(?:{LAST}(?:та)?{FIRST}|(?:for|{FIRST})(?:and|og)?{LAST})",
}
_ALSO_A_NAME = "child|barn|first|last|player|spiller|nom"
_TITLE = (
    r"(?i)\b(class|klasse|(class|klasse|elev|navne)?liste?|roster|register|grade|year|trinn|room"
    r"|group|\w*grupp[ea]|pupils|students|elever|teacher|\w*lærer|school|\w*skole|skoleår"
    r"|primary|elementary|academy|maths?|matematikk)\b"
    r"|^(date|dato|subject|fag|term):"
    r"|^(spring|summer|autumn|fall|winter|vår|høst|haust)(en)?( ?term| ?semester)? 20\d\d$"
    r"|^\d{1,2}[a-z]\b|^\d{1,2}\.? ?[a-z]$|\b20\d\d[/–-](20)?\d\d$|^#|:$"
)
_PRIVATE = (
    r"(?i)\d[./-] ?\d|\d{5}|\d \d\d \d|\w@\w|^[\d\W]*\d[\d\s.,:]*$(?<![=+]\d)"
    r"|\d\W{0,2}[a-z]{3,9}\W{1,2}\d\d|\b(19|20)\d\d\b"
)


def role(cell: str) -> Role | None:
    """Which names the column under this heading holds, if any."""
    return next((role for role, words in _ROLES.items() if says(cell, words)), None)


def find_header(rows: list[Row], column: str | None = None) -> int | None:
    """The place of the row that heads a column of names, or that holds the heading `column`."""
    top = rows[:TOP_ROWS]

    def is_heading(place: int, index: int, cell: str) -> bool:
        if not (same(cell, column) if column else role(cell)):
            return False
        width = len(top[place].filled)
        # Below other pupils, "Child" is a surname.
        could_be_name = not column and says(cell, _ALSO_A_NAME)
        if could_be_name and any(len(row.filled) >= width for row in without_title(top[:place])):
            return False
        # "Pupil" on row after row is what they are, and no heading.
        near = top[max(place - 1, 0) : place] + top[place + 1 : place + 2]
        return width == 1 or all(row.cell(index) != cell for row in near)

    def headings(place: int) -> int:
        return sum(is_heading(place, i, cell) for i, cell in enumerate(top[place].cells) if cell)

    # A title such as "Pupils" may stand above the real header, which is then wider.
    found = [(count, len(top[p].filled), -p) for p in range(len(top)) if (count := headings(p))]
    return -max(found)[2] if found else None


def with_two_rows(rows: list[Row], place: int) -> tuple[int, Row]:
    """The last place of the header that is at `place`, and its headings as one row.

    "Name" or "Guardian" may stand above "First" and "Last".
    """
    below = rows[place + 1].filled if place + 1 < len(rows) else []
    if len(below) > 1 and below != rows[place].filled and _is_all_headings(below):
        place += 1
    elif not (
        place and len(rows[place - 1].filled) > 1 and _is_all_headings(rows[place - 1].filled)
    ):
        return place, rows[place]
    upper, lower, group, cells = rows[place - 1], rows[place], "", []
    for index in range(max(len(upper.cells), len(lower.cells))):
        group, cell = upper.cell(index) or group, lower.cell(index) or upper.cell(index)
        if role(wrapped := f"{upper.cell(index)} {lower.cell(index)}") in ("first", "last"):
            cell = wrapped.strip()
        cells.append(
            f"{group} {cell}" if lower.cell(index) and says(group, ADULTS_HEADING) else cell
        )
    return place, Row(lower.line, cells)


def _is_all_headings(cells: list[str]) -> bool:
    """Whether most of the cells are known headings. No list of words could know them all."""
    known = sum(bool(role(cell)) or says(cell, OTHER_HEADING) for cell in cells)
    return 2 * known > len(cells) and any(map(role, cells)) and not any(map(is_private, cells))


def is_other_header(rows: list[Row]) -> bool:
    """Whether the first row is a header, though none of its headings is known to mean names."""
    first, *rest = rows

    def heads_numbers(index: int) -> bool:
        below = [cell for row in rest if (cell := row.cell(index))]
        return bool(below) and all(cell[0].isdigit() or is_private(cell) for cell in below)

    return any(
        says(cell, OTHER_HEADING) or re.search(r"(?i)\b(name|navn)\b", cell) or heads_numbers(index)
        for index, cell in enumerate(first.cells)
        if cell[:1].isalpha() and not re.search(r"[\d@]", cell)
        if all(row.cell(index) != cell for row in rest[:1])
    )


def without_title(rows: list[Row]) -> list[Row]:
    """The rows from the first that is not a title such as "Class 3B"."""
    for place, row in enumerate(rows):
        # In a row as wide as those below, "3B" may be one pupil's class.
        fits = any(len(other.filled) >= len(row.filled) for other in rows[place + 1 : place + 4])
        if not all(re.search(_TITLE, cell) for cell in (row.filled if fits else row.filled[:1])):
            return rows[place:]
    return []


def is_private(cell: str) -> bool:
    """Whether the cell holds a date, a telephone or pupil number, or an e-mail address."""
    return bool(re.search(_PRIVATE, cell[:200]))


def is_wordy(cell: str) -> bool:
    """Whether the cell could be a name, going by its looks."""
    return (cell[:1].isalpha() or cell[:1] in ("?", "\ufffd")) and not is_private(cell)


def is_first_name(text: str) -> bool:
    """Whether what follows a comma could be a first name. "F" and "M" are more likely a column."""
    return is_wordy(text) and "," not in text and not (len(text) == 1 and text.isascii())


def same(cell: str, heading: str) -> bool:
    return cell.casefold() == " ".join(heading.split()).casefold()
