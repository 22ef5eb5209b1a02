"""What the cells of a class list say about themselves, in English and Norwegian."""

import re
from typing import Literal

from .rows import TOP_ROWS, Row

Role = Literal["first", "last", "name"]

# The patterns stay text until used: compiling them all would slow the package's import.
_PUPIL = (
    "(?:(?:pupil|student|child|learner|participant|player)s?|children"
    "|(?:elev|deltaker|spiller)(?:er?|ens?|e?ne|ar)?|barn(?:ets?)?)"
)
_NAME = "(?:full|fullt)?(?:names?|navn|namn)"
_FIRST = f"(?:first|(?:first|given|fore|christian|for|føre){_NAME})"
_LAST = f"(?:last|(?:last|family|sur|etter|slekts){_NAME})"
_ROLES: dict[Role, str] = {
    "first": f"{_PUPIL}?(?:legal|{_NAME})?(?:{_FIRST}|(?:for|{_FIRST})ogmellomna[vm]n){_PUPIL}?",
    "last": f"{_PUPIL}?(?:legal|{_NAME})?{_LAST}{_PUPIL}?",
    "name": f"{_PUPIL}|{_PUPIL}?(?:preferred|nick|kalle)?{_NAME}(?:(?:of|på)?{_PUPIL})?"
    f"|{_PUPIL}?(?:{_NAME})?(?:{_LAST}{_FIRST}|(?:for|{_FIRST})(?:and|og)?{_LAST})",
}
_ALSO_A_NAME = ("child", "barn", "first", "last", "player", "spiller")
_OTHER_HEADING = (
    "no|nr|id|class|klasse|group|gruppe|team|lag|grade|trinn|age|alder|gender|kjønn|email|epost"
    "|born|født|dob|dateofbirth|birth(date|day)|fødselsdato|notes?|merknad|parent|foresatte?"
)
_TITLE = (
    r"(?i)\b(class|klasse|(class|klasse|elev|navne)?liste?|roster|register|grade|year|trinn|room"
    r"|group|\w*grupp[ea]|pupils|students|elever|teacher|\w*lærer|school|\w*skole|skoleår"
    r"|primary|elementary|academy|maths?|matematikk)\b"
    r"|^(date|dato|subject|fag|term):|^(spring|autumn|fall|vår|høst)(en)? 20\d\d$"
    r"|^\d{1,2}[a-z]\b|^\d{1,2}\.? ?[a-z]$|\b20\d\d[/–-](20)?\d\d$|^#|:$"
)
_REMARK = (
    r"(?i)[-=_:*~`'\".+| ]+|```\w+|# .*|[^:]*:|boys|girls|gutter|jenter|(teacher|\w*lærer)s?: .*"
)
_TOTAL = (
    rf"(?i)((totalt?|sum|antall|i alt|count|number of)( {_PUPIL})?:? \d+( {_PUPIL})?|\d+ {_PUPIL})"
)
_PRIVATE = (
    r"(?i)\d[./-] ?\d|\d{5}|\d \d\d \d|\w@\w|^[\d\W]*\d[\d\s.,:]*$(?<![=+]\d)"
    r"|\d\W{0,2}[a-z]{3,9}\W{1,2}\d\d|\b(19|20)\d\d\b"
)


def role(cell: str) -> Role | None:
    """Which names the column under this heading holds, if any."""
    letters = _letters(cell)
    return next((role for role, words in _ROLES.items() if re.fullmatch(words, letters)), None)


def find_header(rows: list[Row], column: str | None = None) -> int | None:
    """The place of the row that heads a column of names, or that holds the heading `column`."""
    top = rows[:TOP_ROWS]

    def is_heading(place: int, index: int, cell: str) -> bool:
        if not (same(cell, column) if column else role(cell)):
            return False
        width = len(top[place].filled)
        # Below other pupils, "Child" is a surname.
        could_be_name = not column and _letters(cell) in _ALSO_A_NAME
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


def is_other_header(rows: list[Row]) -> bool:
    """Whether the first row is a header, though none of its headings is known to mean names."""
    first, *rest = rows
    return any(
        (re.fullmatch(_OTHER_HEADING, _letters(cell)) and not re.search(r"\d", cell))
        or (cell.isalpha() and rest and all(row.cell(index)[:1].isdigit() for row in rest))
        for index, cell in enumerate(first.cells)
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


def is_remark(row: Row) -> bool:
    """Whether the row is a count of the pupils, a ruled line, a subheading or a comment."""
    text = " ".join(row.filled)
    return bool(
        re.fullmatch(_TOTAL, text)
        or (len(set(row.filled)) == 1 and re.fullmatch(_REMARK, row.filled[0]))
    )


def is_private(cell: str) -> bool:
    """Whether the cell holds a date, a telephone or pupil number, or an e-mail address."""
    return bool(re.search(_PRIVATE, cell[:200]))


def is_wordy(cell: str) -> bool:
    """Whether the cell could be a name, going by its looks."""
    return cell[:1].isalpha() and not is_private(cell)


def is_first_name(text: str) -> bool:
    """Whether what follows a comma could be a first name. "F" and "M" are more likely a column."""
    return is_wordy(text) and "," not in text and not (len(text) == 1 and text.isascii())


def same(cell: str, heading: str) -> bool:
    return cell.casefold() == " ".join(heading.split()).casefold()


def _letters(cell: str) -> str:
    return re.sub(r"[\W_]", "", cell[:80].casefold())
