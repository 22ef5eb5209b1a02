"""Columns that mark a row as an adult's or a leaver's."""

import re
from contextlib import suppress
from datetime import datetime

from ..._keys import TeacherKey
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


def marks(heading: str, values: set[str], has_adults: bool) -> dict[str, TeacherKey]:
    """Those of a column's values that leave a row out, each with its reason."""
    is_full, values = "" not in values, values - {""}
    if leavers := _leavers(heading, values):
        return dict.fromkeys(leavers, "row_leaver")
    return dict.fromkeys(_adults(heading, values, has_adults, is_full), "row_adult")


def _leavers(heading: str, values: set[str]) -> set[str]:
    if says(heading, STATUS):
        if {"A"} < {value.upper() for value in values} <= {"A", "I", "W"}:
            return values - {"A", "a"}  # Active, inactive, withdrawn.
        # PowerSchool's 0 is "active". Beside only 1, it could as well be "no".
        if says(heading, "enrollstatus") and "0" in values and values & {"-1", "2", "3", "4"}:
            return values - {"0"}
        # A date or a reason may follow the word.
        return {value for value in values if says(re.split(r"[(,:\d]| [–-] ", value)[0], LEFT)}
    if says(heading, _LEAVING_DATE):
        return _saying(values, _YES) | set(filter(_is_past, values))
    return _saying(values, _NO) if says(heading, _ACTIVE) else set()


def _adults(heading: str, values: set[str], has_adults: bool, is_full: bool) -> set[str]:
    if says(heading, f"{ADULT}(?:of|til)"):
        return values - _saying(values, f"{NOTHING}|{_NO}")
    if says(heading, f"(?:is|er){ADULT}"):
        return _saying(values, _YES)
    pupils, adults = _saying(values, _A_PUPIL), _saying(values, f"{ADULT}(?:enrollment)?")
    if pupils and (says(heading, ROLE) or pupils | adults == values):
        return values - _saying(values, f"|{_A_PUPIL}|{_ALSO_A_PUPIL}")
    if says(heading, _WHERE_STAFF_ARE_NAMED):
        return {v for v in values if any(len(p) > 2 and says(p, STAFF) for p in v.split("/"))}
    # In a list that names each pupil's guardians, the role is the guardian's.
    if has_adults or (says(heading, RELATION) and values == adults and is_full):
        return set()
    return adults if says(heading, f"{ROLE}|{STATUS}|{RELATION}") else set()


def _saying(values: set[str], words: str) -> set[str]:
    return {value for value in values if says(value, words)}


def _is_past(cell: str) -> bool:
    """Whether the date is in the past, whichever way round its day and month are read."""
    dates = []
    for pattern in _DATES:
        with suppress(ValueError):
            dates.append(datetime.strptime(re.split("[ T]", cell)[0], pattern))
    return bool(dates) and max(dates) < datetime.now()
