"""Which rows below a header are pupils, going by their role, status and ID."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime

from .rows import Row
from .vocabulary import ADULT, IDENTITY, PUPIL, ROLE, STATUS, says

_A_PUPIL = f"{PUPIL}(?:enrollment)?|members?|medlem"
_LEFT = (
    "inactive|(?:tobe)?deleted|removed|withdra?wn?|left(?:school)?|leaver|exited|former|moved|ended"
    "|transferred(?:out)?|dropped(?:out)?|graduated|archived|disabled|suspended|(?:un|not)enrolled"
    "|notcurrent|inaktiv|slette?[ta]|(?:av)?slutt(?:et|a)|(?:ut)?flytt(?:et|a)|utmeldt|deaktivert"
)
_ACTIVE = "(?:is)?(?:active|enabled(?:user)?|enrolled|current|onroll|aktiv)"
_LEAVING_DATE = f"(?:{_LEFT}|exit|end|leave|leaving|withdrawal|slutt)(?:date|dato)?|dateofleaving"
_YES, _NO = "true|yes|y|1|x|ja|j|sann", "false|no|n|0|nei|usann"
_DATES = ("%Y-%m-%d", "%d.%m.%Y", "%d.%m.%y", "%d/%m/%Y", "%m/%d/%Y")
_SYSTEMS_OWN = (
    f"(?:test|demo|sample){PUPIL}|{PUPIL}(?:test|demo|sample)"
    "|(?:max(?:imum)?|total|possible)(?:points|score)|points(?:possible)?|duedate"
    "|(?:class|overall|group|klasse)?(?:average|mean|median|totals?|totalt|(?:gjennom)?snitt)"
    "|(?:mulige|maks)poeng|poengmulig"
)


def pupil_rows(header: Row | None, body: list[Row], names: tuple[int, ...]) -> Iterator[Row]:
    """`names` are the columns of the name. A pupil with several rows comes once."""
    headings = header or Row(0, ())
    others = sorted(set(range(max(len(row.cells) for row in body))) - set(names))
    tests = {i: _test(headings.cell(i), {row.cell(i) for row in body} - {""}) for i in others}
    identities = [index for index in others if says(headings.cell(index), IDENTITY)]
    has_more_rows = identities or any(says(cell, f"{ADULT}.*") for cell in headings.cells)
    seen: set[tuple[int, str, str]] = set()
    for row in body:
        name = "".join(map(row.cell, names)).casefold()
        ids = {(index, row.cell(index), name) for index in identities if row.cell(index)}
        if says(name, _SYSTEMS_OWN) or any(test(row.cell(i)) for i, test in tests.items() if test):
            continue
        # With neither a name nor an ID, it goes on from the row above.
        if seen.isdisjoint(ids) and (name or ids or not has_more_rows):
            yield row
        seen |= ids


def _test(heading: str, values: set[str]) -> Callable[[str], bool] | None:
    """For a cell of this column: whether its row is to be left out."""
    if says(heading, STATUS) and any(says(value, _LEFT) for value in values):
        return lambda cell: says(cell, _LEFT)
    if says(heading, _ACTIVE):
        return lambda cell: says(cell, _NO)
    if says(heading, _LEAVING_DATE):
        return lambda cell: says(cell, _YES) or _is_past(cell)
    pupils = {value for value in values if says(value, _A_PUPIL)}
    adults = {value for value in values if says(value, f"{ADULT}(?:enrollment)?")}
    if pupils and (says(heading, ROLE) or pupils | adults == values):
        return lambda cell: bool(cell) and cell not in pupils
    # In a list with a row for each guardian, the role is the guardian's.
    is_relation = any(
        says(value, "mother|father|mor|far|parent|guardian|foresatt") for value in adults
    )
    return adults.__contains__ if says(heading, f"{ROLE}|{STATUS}") and not is_relation else None


def _is_past(cell: str) -> bool:
    """However its day and month are read."""
    dates = []
    for pattern in _DATES:
        with suppress(ValueError):
            dates.append(datetime.strptime(re.split("[ T]", cell)[0], pattern))
    return bool(dates) and max(dates) < datetime.now()
