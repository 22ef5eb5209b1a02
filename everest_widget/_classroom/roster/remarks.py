"""Lines of a class list that are about the list, and the adults whom such a line introduces."""

import re

from ..._keys import TeacherKey
from .headings import role
from .rows import Row
from .vocabulary import ADULT, LEFT, PUPIL, says

_RULE = r"[-=_:*~`'\".+| ]+"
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
    r"```\w+|# .*|[^:]*:|boys|girls|gutter|jenter|"
    r"(class|klasse|(class ?|klasse|elev)liste?|grade|year|trinn|room|group|gruppe|table|bord)\b"
    r"\W*(\w|.*\d.*)|\d{1,2}\.? ?([a-z]|trinn|klasse)|\w+( \w+)* (school|\w*sk[ou]le)"
    r"|\w+ (table|group|gruppe|(?-i:bord)|primary|elementary|academy)"
)
_ALSO_A_NAME = "ta|mor|far|verge|eier|aide"
_PLURAL = ".*(s|ere|arar|tte|ne|dre)|staff"


def remark(row: Row) -> TeacherKey | None:
    """For a count, a rule, a subheading, a page's foot, or an adult or a leaver alone on a line."""
    cells = [cell[:200] for cell in row.filled]
    # Cell by cell, since Page is a surname too.
    foot = cells[-1] if re.match(r"(?i)(page|side) \d", cells[-1]) else cells[0]
    if _is(" ".join(cells), f"{_TOTAL}|{_RULE}") or _is(cells[0], _PAGE) or _is(foot, _PAGE):
        return "row_note"
    if len(set(cells)) > 1:
        return None
    return "row_title" if _is(cells[0], _SUBHEADING) else no_pupil(cells[0])


def no_pupil(name: str) -> TeacherKey | None:
    """For "Mrs Lee", or "Per (withdrawn)"."""
    if _is(name, rf"{ADULT}: .*|.* [(–-] ?{ADULT}\)?|(?-i:M(rs?|s|iss|x))\.? .+"):
        return "row_adult"
    return "row_leaver" if _is(name, rf".* [(–-] ?({LEFT})\)?") else None


def mark_adults(rows: list[Row]) -> None:
    """The row under "Teacher" is one. So are those under "Teachers", up to a heading or a gap."""
    is_plural, last = False, None  # The latest row in a run of adults.
    for row in rows:
        alone = row.filled[0] if len(row.filled) == 1 else ""
        if says(alone, ADULT) and not says(alone, _ALSO_A_NAME):
            row.reason, is_plural, last = "row_title", says(alone, _PLURAL), row
        elif (
            last
            and (last.reason == "row_title" or (is_plural and row.line == last.line + 1))
            and not (any(map(role, row.filled)) or _is(row.filled[0], _SUBHEADING))
        ):
            row.reason, last = "row_adult", row
        else:
            last = None


def _is(cell: str, pattern: str) -> bool:
    return bool(re.fullmatch(pattern, cell[:200], re.I))
