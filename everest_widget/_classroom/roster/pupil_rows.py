"""Which rows below a header are pupils, and which of them are one pupil."""

import re
from collections.abc import Iterator

from .headings import role
from .remarks import is_no_pupil
from .rows import Row
from .statuses import leaves_out
from .vocabulary import ADULTS_HEADING, BORN, EMAIL, IDENTITY, NOTHING, PUPIL, RELATION, says

_SYSTEMS_OWN = (
    f"(?:test|demo|sample){PUPIL}|{PUPIL}(?:test|demo|sample)"
    "|(?:max(?:imum)?|total|possible)(?:points|score)|points(?:possible)?|duedate"
    "|(?:class|overall|group|klasse)?(?:average|median|totals?|totalt|(?:gjennom)?snitt)"
    "|weight(?:ing)?|st(?:d|andard)dev(?:iation)?|(?:high|low)est(?:score)?|m(?:ax|in)imum|passrate"
    "|count|outof|category|(?:gjennom)?snittklassen?"
    "|(?:mulige|maks)poeng|poengmulig|antall.*|vekt(?:ing)?|høyeste?|laveste?|standardavvik"
)
_SYSTEMS_OWN_OR_A_NAME = "mean|mode|date|dato|sum"


def pupil_rows(header: Row | None, body: list[Row], names: tuple[int, ...]) -> Iterator[Row]:
    """`names` are the columns of the name. A pupil with several rows comes once."""
    headings = header or Row(0, ())
    others = sorted(set(range(max(len(row.cells) for row in body))) - set(names))

    def headed(words: str) -> list[int]:
        return [index for index in others if says(headings.cell(index), words)]

    def name_in(row: Row) -> str:
        return " ".join(map(row.cell, names)).strip()

    has_more_names = any(role(headings.cell(index)) for index in others)
    has_adults = bool(headed(ADULTS_HEADING) or (headed(RELATION) and has_more_names))
    tests = {
        index: test
        for index in others
        if (test := leaves_out(headings.cell(index), {r.cell(index) for r in body}, has_adults))
    }
    rows = [row for row in body if not says(name_in(row), _SYSTEMS_OWN)]
    is_from_a_system = len(rows) < len(body)
    rows = [row for row in rows if not any(test(row.cell(i)) for i, test in tests.items())]
    # Drop adults, unless the chosen column is a column of adults.
    if not says(headings.cell(names[0]), ADULTS_HEADING):
        rows = [row for row in rows if not is_no_pupil(name_in(row))]

    # Beside guardians, an e-mail address is likely to be theirs.
    identities = headed(IDENTITY) + ([] if has_adults else headed(EMAIL))
    born = next(iter(headed(BORN)), None)
    seen: set[tuple[str | None, str]] = set()
    first_with: dict[str, str] = {}
    for row in rows:
        name = name_in(row).casefold()
        identity = next((i for i in map(row.cell, identities) if not says(i, NOTHING)), None)
        if not (name or identity) and (identities or has_adults):
            continue  # This row continues the row above.
        if not identity and (identities or is_from_a_system) and says(name, _SYSTEMS_OWN_OR_A_NAME):
            continue
        if identity and _is_same_name(name, first := first_with.setdefault(identity, name)):
            name = first
        if not identity and has_adults and (" " in name or row.cell(born)):
            # A pupil has a row for each guardian, so match the rows by full name and birth date.
            identity = row.cell(born)
        if identity is None or (identity, name) not in seen:
            yield row
        seen.add((identity, name))


def _is_same_name(one: str, other: str) -> bool:
    """Whether two names match, allowing for another word order or extra words.

    An ID alone won't do: numbers may start again in each class, and twins share an address.
    """
    fewer, more = sorted((set(re.findall(r"\w+", name)) for name in (one, other)), key=len)
    return fewer <= more
