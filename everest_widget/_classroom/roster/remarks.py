"""Lines of a class list that are about the list, and the adults whom such a line introduces."""

import re

from .rows import Row
from .vocabulary import ADULT, PUPIL, says

_RULE_OR_COMMENT = r"[-=_:*~`'\".+| ]+|```\w+|# .*|[^:]*:|boys|girls|gutter|jenter"
_TOTAL = rf"(totalt?|sum|antall|i alt|count|number of)( {PUPIL})?:? \d+( {PUPIL})?|\d+ {PUPIL}"
_PAGE = (
    r".*\b(page|side) \d+( ?(of|av|/) ?\d+)?\W*|[-–] ?\d+ ?[-–]|\W*(continued|fortsetter|forts)\W*"
    r"|(printed|generated|exported|created|updated|date|dato|utskr\w+|skrevet ut|oppdatert)\b.*\d.*"
)
# Unlike the title at the top, it must not be mistaken for a pupil among pupils.
_SUBHEADING = (
    r"(class|klasse|(class ?|klasse|elev)liste?|grade|year|trinn|room|group|gruppe|table|bord)\b"
    r"\W*(\w|.*\d.*)|\d{1,2}\.? ?([a-z]|trinn|klasse)|\w+( \w+)* (school|\w*sk[ou]le)"
)
_AN_ADULT = rf"{ADULT}: .*|.* [(–-] ?{ADULT}\)?|(mrs?|ms|miss|mx)\.? .+"


def is_remark(row: Row) -> bool:
    """Whether the row is a count, a ruled line, a subheading, a page's foot or a named adult."""
    text = " ".join(row.filled)[:200]
    if re.fullmatch(f"{_TOTAL}|{_PAGE}", text, re.I):
        return True
    alone = f"{_RULE_OR_COMMENT}|{_SUBHEADING}|{_AN_ADULT}"
    return len(set(row.filled)) == 1 and bool(re.fullmatch(alone, row.filled[0][:200], re.I))


def without_adults(rows: list[Row]) -> list[Row]:
    """Those under "Teachers" go, as far as the next subheading or empty line."""
    kept: list[Row] = []
    adults: list[Row] = []
    for row in rows:
        alone = row.filled[0] if len(row.filled) == 1 else ""
        is_after_gap = len(adults) > 1 and row.line > adults[-1].line + 1
        if says(alone, ADULT):
            adults = [row]
        elif adults and not (is_after_gap or is_remark(row) or says(alone, PUPIL)):
            adults.append(row)
        else:
            adults = []
            kept.append(row)
    return kept
