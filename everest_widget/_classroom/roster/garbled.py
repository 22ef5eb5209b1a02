"""Names that were read or saved in a wrong encoding."""

import re
from contextlib import suppress

from .short_names import Name

_SIGNS = (
    r"[\ufffd\x80-\x9f]|\w\?|\?[\w?]|^\?",  # Letters that were lost.
    r"[¡-©¬®-³µ¶\xb8¹¼-¿×÷€\u201aƒ†‡\u02c6‰\u2039\u203a\u02dc™]|\w[„“”«»…•]\w",  # No letters.
    r"[a-z][ŒŠŽŸ]|[A-CE-Z][ŠŽŸ][a-z]|Œ(?![A-Z])|œ\b|\w—[a-z]",  # Letters out of place.
    r"\b[À-ÿ]{2,}\b",  # A whole word of accented letters is from another alphabet.
)
# Other code pages put other letters at the same bytes as Windows-1252. Misread, they give these
# spellings, which no Western name has:
_SWAPPED = (
    r"\w\wõ\b|ñ(?![aeiouáéíóú])|iæ\b|ø[íá]|áø|(?<![smb])ì\w|è[aeiouák]|[ai]è\b"  # ő ń ć ř ě č
    r"|ã(?![oeis]|\b)|^ª|º[a-z]|[a-z]{2}º"  # ă ş
    r"|\bð|\wþ(?![aóöúrj])|ý\w*[ýþç]|ý[lkn]\b|\bý[bslp]"  # đ š ş ž ı
    r"|[bdfgj-nps-tv]š[bdfgj-npr-tv]|(?-i:[a-z][\u2018–](?![A-Z ]))"  # A Mac's ö, ë and ñ.
)
# These spellings may be a misread ė, ū, ī, ē, í, ğ, ş or ı. A few real names have them, but hardly
# three in one class.
_SELDOM = r"[^\Waeiouy]ë\b|û|[^\Wao]î|â[nr]?[ils]|ç[b-df-hj-np-tv]|[^\Waeiou]’[a-z]"
_ICELANDIC, _ICELANDIC_VOWELS = "[ðþý]", "[áíóúæ]"
_TOO_MANY = 3


def row_with_swapped_letters(names: list[tuple[int, Name]]) -> int | None:
    """For names, by row, that were read as Windows-1252, which turns Jiří into Jiøí."""

    def rows_with(signs: str) -> list[int]:
        return [row for row, name in names if any(re.search(signs, part, re.I) for part in name)]

    if sure := rows_with(_SWAPPED):
        return sure[0]
    seldom = rows_with(_SELDOM if rows_with(_ICELANDIC_VOWELS) else f"{_SELDOM}|{_ICELANDIC}")
    return seldom[0] if len(seldom) >= _TOO_MANY else None


def is_garbled(name: str) -> bool:
    with suppress(UnicodeError):  # UTF-8 that was read as Windows-1252.
        if name.encode("cp1252").decode() != name:
            return True
    return bool(re.search("|".join(_SIGNS), name))
