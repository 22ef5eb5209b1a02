"""Which rows below a header are pupils, and which of them are one pupil."""

import re

from ..._keys import TeacherKey
from .headings import role
from .remarks import no_pupil
from .rows import Row, sift
from .statuses import marks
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


def pupil_rows(header: Row, body: list[Row], names: list[int]) -> list[Row]:
    """`names` are the columns of the name. A pupil with several rows comes once."""
    others = [i for i in range(max((len(row.cells) for row in body), default=0)) if i not in names]

    def headed(words: str) -> list[int]:
        return [index for index in others if says(header.cell(index), words)]

    def name_in(row: Row) -> str:
        return " ".join(map(row.cell, names)).strip()

    has_more_names = any(role(header.cell(index)) for index in others)
    has_adults = bool(headed(ADULTS_HEADING) or (headed(RELATION) and has_more_names))
    marked = {i: marks(header.cell(i), {row.cell(i) for row in body}, has_adults) for i in others}
    # Beside guardians, an e-mail address is likely to be theirs.
    identities = headed(IDENTITY) + ([] if has_adults else headed(EMAIL))
    born = next(iter(headed(BORN)), None)
    is_from_a_system = identities or any(says(name_in(row), _SYSTEMS_OWN) for row in body)
    seen: dict[str, list[set[str]]] = {}  # The words of each name, by ID.

    def rule(row: Row) -> TeacherKey | None:
        name = name_in(row)
        identity = next((i for i in map(row.cell, identities) if not says(i, NOTHING)), None)
        if names[0] in row.struck:
            return "row_struck"
        if says(name, _SYSTEMS_OWN) or (
            is_from_a_system and not identity and says(name, _SYSTEMS_OWN_OR_A_NAME)
        ):
            return "row_note"
        reasons = [marked[index].get(row.cell(index)) for index in others]
        if not says(header.cell(names[0]), ADULTS_HEADING):  # Unless adults were asked for.
            reasons.append(no_pupil(name))
        if reason := next(filter(None, reasons), None):
            return reason
        if not (name or identity) and (identities or has_adults):
            return "row_repeat"  # It continues the row above.
        if not identity and has_adults and (" " in name or row.cell(born)):
            identity = f"{name.casefold()} {row.cell(born)}"  # There is a row for each guardian.
        if not (identity and name):
            return None
        # An ID alone won't do: numbers may start again in each class, and twins share an address.
        words, earlier = set(re.findall(r"\w+", name.casefold())), seen.setdefault(identity, [])
        if words in earlier or any(words <= first or first <= words for first in earlier[:1]):
            return "row_repeat"
        earlier.append(words)
        return None

    return sift(body, rule)
