"""Names that were read or saved in a wrong encoding."""

import re
from contextlib import suppress

_SIGNS = (
    r"[\ufffd\x80-\x9f]|\w\?|\?[\w?]|^\?",  # Letters that were lost.
    r"[¡-©¬®-³µ¶\xb8¹¼-¿×÷€\u201aƒ†‡\u02c6‰\u2039\u203a\u02dc™]|\w[„“”«»…•]\w",  # No letters.
    r"[a-z][ŒŠŽŸ]|[A-CE-Z][ŠŽŸ][a-z]|Œ(?![A-Z])|œ\b",  # Letters out of place.
    r"\b[À-ÿ]{2,}\b",  # A whole word of accented letters is from another alphabet.
)


def is_garbled(name: str) -> bool:
    with suppress(UnicodeError):  # UTF-8 that was read as Windows-1252.
        if name.encode("cp1252").decode() != name:
            return True
    return bool(re.search("|".join(_SIGNS), name))
