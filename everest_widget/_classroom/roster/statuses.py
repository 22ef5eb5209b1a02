"""Columns that mark a row as an adult's or a leaver's."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from .vocabulary import ADULT, LEFT, NOTHING, PUPIL, RELATION, ROLE, STAFF, STATUS, says

_A_PUPIL = f"{PUPIL}(?:enrollment)?|members?|medlem"
_ALSO_A_PUPIL = f"(?!.*(?:view|teacher|lærer|parent))(?:.*{PUPIL}.*|.*rep|captain|monitor|guest)"
_ACTIVE = "(?:is)?(?:active|enabled(?:user)?|enrolled|onroll|aktiv)"
_LEAVING_DATE = (
    f"(?!disabled|suspended)(?:{LEFT}|exit|end|leave|leaving|withdrawal|slutt)(?:date|dato)?"
    "|dateofleaving"
)
_YES, _NO = "true|yes|y|1|ja|j|sann", "false|no|n|0|nei|usann"
_DATES = ("%Y-%m-%d", "%d.%m.%Y", "%d.%m.%y", "%d/%m/%Y", "%m/%d/%Y")
_WHERE_STAFF_ARE_NAMED = "(?:job)?title|position|stilling|class|klasse|grade|trinn|orgunit(?:path)?"


def leaves_out(heading: str, values: set[str], has_adults: bool) -> Callable[[str], bool] | None:
    """A test of whether a cell in this column leaves its row out, or `None` if none does."""
    is_full, values = "" not in values, values - {""}
    if says(heading, STATUS) and any(map(_has_left, values)):
        return _has_left
    codes = {value.upper() for value in values}
    if says(heading, STATUS) and {"A"} < codes <= {"A", "I", "W"}:  # Active, inactive, withdrawn.
        return lambda cell: cell.upper() in ("I", "W")
    # PowerSchool's 0 is "active". Beside only 1, it could as well be "no".
    if says(heading, "enrollstatus") and "0" in values and values & {"-1", "2", "3", "4"}:
        return lambda cell: cell not in ("", "0")
    if says(heading, f"{ADULT}(?:of|til)"):
        return lambda cell: not says(cell, f"{NOTHING}|{_NO}")
    if says(heading, _ACTIVE):
        return lambda cell: says(cell, _NO)
    if says(heading, f"{_LEAVING_DATE}|(?:is|er){ADULT}"):
        return lambda cell: says(cell, _YES) or _is_past(cell)
    pupils = {value for value in values if says(value, _A_PUPIL)}
    adults = {value for value in values if says(value, f"{ADULT}(?:enrollment)?")}
    if pupils and (says(heading, ROLE) or pupils | adults == values):
        return lambda cell: not says(cell, f"|{_A_PUPIL}|{_ALSO_A_PUPIL}")
    if says(heading, _WHERE_STAFF_ARE_NAMED):
        return lambda cell: any(says(part, STAFF) and len(part) > 2 for part in cell.split("/"))
    # In a list that names each pupil's guardians, the role is the guardian's.
    if has_adults or (says(heading, RELATION) and values == adults and is_full):
        return None
    return adults.__contains__ if says(heading, f"{ROLE}|{STATUS}|{RELATION}") else None


def _has_left(status: str) -> bool:
    """Whether the status says that the pupil has left. A date or a reason may follow the word."""
    return says(re.split(r"[(,:\d]| [–-] ", status)[0], LEFT)


def _is_past(cell: str) -> bool:
    """Whether the date is in the past, whichever way round its day and month are read."""
    dates = []
    for pattern in _DATES:
        with suppress(ValueError):
            dates.append(datetime.strptime(re.split("[ T]", cell)[0], pattern))
    return bool(dates) and max(dates) < datetime.now()
