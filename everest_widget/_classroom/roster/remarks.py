"""Lines of a class list that are about the list, and the adults whom such a line introduces."""

import re

from .headings import find_header, role
from .rows import Row
from .vocabulary import ADULT, LEFT, PUPIL, says

_RULE = r"[-=_:*~`'\".+| ]+"
_COMMENT = r"```\w+|# .*|[^:]*:|boys|girls|gutter|jenter"
_COUNT = "totalt?|sum|antall|i alt|count|number of|tal(et)? på"
_TOTAL = rf"({_COUNT})( {PUPIL})?:? \d+( {PUPIL})?|\d+ {PUPIL}"
_PAGE = (
    r"\W*(confidential|konfidensielt|end of \w+)\W*|((boys|girls|gutter|jenter|totalt?):? \d+\W*)+|"
    r"\W*(page|side) \d+\W*|.*\b(page|side) \d+ ?(of|av|/) ?\d+\W*|[-–] ?\d+ ?[-–]"
    r"|\W*(continued|fortsetter|forts)\W*"
    r"|([\w’']+ )?(signed|signature?|underskrift)[\W_]*|\(\D*\)"
    r"|(printed|generated|exported|created|updated|date|dato|utskr\w+|skrevet ut|oppdatert)\b.*\d.*"
)
# A subheading stands among the pupils, so this pattern must not match a pupil's name.
_SUBHEADING = (
    r"(class|klasse|(class ?|klasse|elev)liste?|grade|year|trinn|room|group|gruppe|table|bord)\b"
    r"\W*(\w|.*\d.*)|\d{1,2}\.? ?([a-z]|trinn|klasse)|\w+( \w+)* (school|\w*sk[ou]le)"
    r"|\w+ (table|group|gruppe|(?-i:bord)|primary|elementary|academy)"
)
_NO_PUPIL = rf"{ADULT}: .*|.* [(–-] ?({ADULT}|{LEFT})\)?|(?-i:M(rs?|s|iss|x))\.? .+"
_ALSO_A_NAME = "ta|mor|far|verge|eier|aide"
_PLURAL = ".*(s|ere|arar|tte|ne|dre)|staff"


def is_remark(row: Row) -> bool:
    """Whether the row is a count, a rule, a subheading, a page's foot, an adult or a leaver."""
    cells = [cell[:200] for cell in row.filled]
    if re.fullmatch(f"{_TOTAL}|{_RULE}", " ".join(cells), re.I):
        return True
    # Cell by cell, since Page is a surname too.
    is_numbered = re.match(r"(?i)(page|side) \d", cells[-1]) and _is_foot(cells[-1])
    if _is_foot(cells[0]) or is_numbered:
        return True
    alone = f"{_COMMENT}|{_SUBHEADING}|{_NO_PUPIL}"
    return len(set(cells)) == 1 and bool(re.fullmatch(alone, cells[0], re.I))


def is_no_pupil(name: str) -> bool:
    """As "Mrs Lee", or "Per (withdrawn)"."""
    return bool(re.fullmatch(_NO_PUPIL, name[:200], re.I))


def without_remarks(rows: list[Row], heading: str | None) -> list[Row]:
    """Drop the remarks, but keep the chosen column's `heading`, even "Teacher" or "Group 1"."""
    if not heading or find_header(rows, heading) is None:
        rows = _without_adults(rows)
    return [row for row in rows if not is_remark(row) or find_header([row], heading) == 0]


def _without_adults(rows: list[Row]) -> list[Row]:
    """The row under "Teacher" goes. So do those under "Teachers", up to a heading or a gap."""
    kept: list[Row] = []
    last: Row | None = None  # The latest row in a run of adults.
    is_first = is_plural = False
    for row in rows:
        alone = row.filled[0] if len(row.filled) == 1 else ""
        if says(alone, ADULT) and not says(alone, _ALSO_A_NAME):
            last, is_first, is_plural = row, True, says(alone, _PLURAL)
            continue
        follows = last and (is_first or (is_plural and row.line == last.line + 1))
        is_adult = follows and not (any(map(role, row.filled)) or _is_subheading(row))
        last, is_first = row if is_adult else None, False
        kept += [] if is_adult else [row]
    return kept


def _is_foot(cell: str) -> bool:
    return bool(re.fullmatch(_PAGE, cell, re.I))


def _is_subheading(row: Row) -> bool:
    return bool(re.fullmatch(f"{_COMMENT}|{_SUBHEADING}", row.filled[0][:200], re.I))
