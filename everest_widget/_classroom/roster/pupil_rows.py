"""Which rows below a header are pupils, going by their role, status and ID."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime

from .remarks import is_no_pupil
from .rows import Row
from .vocabulary import ADULT, BORN, EMAIL, IDENTITY, LEFT, PUPIL, ROLE, STATUS, says

_A_PUPIL = f"{PUPIL}(?:enrollment)?|members?|medlem"
_ALSO_A_PUPIL = f"(?!.*(?:view|teacher|lærer|parent))(?:.*{PUPIL}.*|.*rep|captain|monitor|guest)"
_ACTIVE = "(?:is)?(?:active|enabled(?:user)?|enrolled|onroll|aktiv)"
_LEAVING_DATE = (
    f"(?!disabled|suspended)(?:{LEFT}|exit|end|leave|leaving|withdrawal|slutt)(?:date|dato)?"
    "|dateofleaving"
)
_YES, _NO = "true|yes|y|1|ja|j|sann", "false|no|n|0|nei|usann"
_NONE = "|na|none|null|0|ukjent|unknown"
_DATES = ("%Y-%m-%d", "%d.%m.%Y", "%d.%m.%y", "%d/%m/%Y", "%m/%d/%Y")
_SYSTEMS_OWN = (
    f"(?:test|demo|sample){PUPIL}|{PUPIL}(?:test|demo|sample)"
    "|(?:max(?:imum)?|total|possible)(?:points|score)|points(?:possible)?|duedate"
    "|(?:class|overall|group|klasse)?(?:average|median|totals?|totalt|(?:gjennom)?snitt)"
    "|weight(?:ing)?|st(?:d|andard)dev(?:iation)?|(?:high|low)est(?:score)?|m(?:ax|in)imum|passrate"
    "|count|(?:mulige|maks)poeng|poengmulig|antall.*|vekt(?:ing)?|høyeste?|laveste?|standardavvik"
)


def pupil_rows(header: Row | None, body: list[Row], names: tuple[int, ...]) -> Iterator[Row]:
    """`names` are the columns of the name. A pupil with several rows comes once."""
    headings = header or Row(0, ())
    others = sorted(set(range(max(len(row.cells) for row in body))) - set(names))
    has_adults = any(says(cell, f"{ADULT}.*") for cell in headings.cells)
    values = {index: {row.cell(index) for row in body} - {""} for index in others}
    tests = {index: _test(headings.cell(index), values[index], has_adults) for index in others}
    # Beside guardians, an e-mail address is likely to be theirs.
    identities = [index for index in others if says(headings.cell(index), IDENTITY)]
    identities += [i for i in others if says(headings.cell(i), EMAIL) and not has_adults]
    born = next((index for index in others if says(headings.cell(index), BORN)), None)
    are_adults_wanted = says(headings.cell(names[0]), f"{ADULT}.*")
    seen: set[tuple[str | None, str]] = set()
    for row in body:
        written = " ".join(map(row.cell, names)).strip()
        name = written.casefold()
        if says(name, _SYSTEMS_OWN) or (is_no_pupil(written) and not are_adults_wanted):
            continue
        if any(test(row.cell(i)) for i, test in tests.items() if test):
            continue
        identity = next((each for each in map(row.cell, identities) if not says(each, _NONE)), None)
        if not (name or identity) and (identities or has_adults):
            continue  # It goes on from the row above.
        if not identity and has_adults and (" " in name or row.cell(born)):
            identity = row.cell(born)  # A row for each guardian, known by the whole name.
        if identity is None or (identity, name) not in seen:
            yield row
        seen.add((identity, name))


def _test(heading: str, values: set[str], has_adults: bool) -> Callable[[str], bool] | None:
    """For a cell of this column: whether its row is to be left out."""
    if says(heading, STATUS) and any(map(_has_left, values)):
        return _has_left
    # PowerSchool's 0 is "active". Beside only 1, it could as well be "no".
    if says(heading, "enrollstatus") and "0" in values and values & {"-1", "2", "3", "4"}:
        return lambda cell: cell not in ("", "0")
    if says(heading, f"{ADULT}(?:of|til)"):
        return lambda cell: not says(cell, f"{_NONE}|{_NO}")
    if says(heading, _ACTIVE):
        return lambda cell: says(cell, _NO)
    if says(heading, f"{_LEAVING_DATE}|(?:is|er){ADULT}"):
        return lambda cell: says(cell, _YES) or _is_past(cell)
    pupils = {value for value in values if says(value, _A_PUPIL)}
    adults = {value for value in values if says(value, f"{ADULT}(?:enrollment)?")}
    if pupils and (says(heading, ROLE) or pupils | adults == values):
        return lambda cell: not says(cell, f"|{_A_PUPIL}|{_ALSO_A_PUPIL}")
    # In a list that names each pupil's guardians, the role is the guardian's.
    return adults.__contains__ if says(heading, f"{ROLE}|{STATUS}") and not has_adults else None


def _has_left(status: str) -> bool:
    """A date or a reason may follow."""
    return says(re.split(r"[(,:\d]| [–-] ", status)[0], LEFT)


def _is_past(cell: str) -> bool:
    """However its day and month are read."""
    dates = []
    for pattern in _DATES:
        with suppress(ValueError):
            dates.append(datetime.strptime(re.split("[ T]", cell)[0], pattern))
    return bool(dates) and max(dates) < datetime.now()
