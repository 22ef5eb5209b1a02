"""Names that were read or saved in a wrong encoding."""

import re
from contextlib import suppress

_SIGNS = (
    r"[\ufffd\x80-\x9f]|\w\?|\?[\w?]|^\?",  # Letters that were lost.
    r"[¡-©¬®-³µ¶\xb8¹¼-¿×÷€\u201aƒ†‡\u02c6‰\u2039\u203a\u02dc™]|\w[„“”«»…•]\w",  # No letters.
    r"[a-z][ŒŠŽŸ]|[A-CE-Z][ŠŽŸ][a-z]|Œ(?![A-Z])|œ\b|\w—[a-z]",  # Letters out of place.
    r"\b[À-ÿ]{2,}\b",  # A whole word of accented letters is from another alphabet.
)
_CONSONANT = "[b-df-hj-np-tv-xz]"
# Other code pages have other letters at these bytes. Each stands where no Western name has it.
_SWAPPED = (
    r"\w\wõ\b|ñ(?![aeiouáéíóú])|iæ\b|ø[íá]|áø|ì(?!nh)\w|è[aeiouák]|iè\b",  # For ő, ń, ć, ř, ě, č.
    r"ã(?![oeis]|\b)|\bª|(?-i:º[a-z]|[a-z]{2}º)",  # For ă and ş.
    rf"{_CONSONANT}ë\b|(?<![aeor])û|[^ao\W]î|\wç{_CONSONANT}",  # For ė, ū, ī and ē.
    rf"(?!r){_CONSONANT}š{_CONSONANT}",  # For a Mac's ö.
)
# For đ, š, ş, ž and ı, unless the list is Icelandic.
_NOT_ICELANDIC = r"(?<![aeiouyýæøörfg])ð|\wþ(?![örj])|ý(?!r?\b|mir)"


def row_with_swapped_letters(text: str) -> int | None:
    """For text that was read as Windows-1252, which turns Jiří into Jiøí."""
    text = re.sub(r"\b[a-zß-ÿ]\w*", "", text)  # Only words with a capital may be names.
    signs = _SWAPPED if re.search("(?i)[áíóú]", text) else (*_SWAPPED, _NOT_ICELANDIC)
    found = re.search("|".join(signs), text, re.I)
    return text.count("\n", 0, found.start()) + 1 if found else None


def is_garbled(name: str) -> bool:
    with suppress(UnicodeError):  # UTF-8 that was read as Windows-1252.
        if name.encode("cp1252").decode() != name:
            return True
    return bool(re.search("|".join(_SIGNS), name))
