"""Names that follow one another, as in a sentence."""

import re

from .headings import is_wordy, role
from .rows import Row, tidy

_AND = r"\s(?:and|og|&|та|\u0456|\u0439|\u0648)\s"
_TITLE = r"(.*:|[^,;\t\d\n]*\d[^,;\t\n]*)\n"
_LEAD_IN = r"^[^,;\t\n]*(:|\b(are|has|includes?|er|har)|\d\w?) (?=\w)"
_IN_A_NAME = "v[ao]n|d[aeiou][lnrs]?|l[ae]|[ae]l|bint?|ibn|af|te[nr]?|y|die|het|zu|ben"
_OTHER_WORD = rf"(?<!\S)(?!(?:{_IN_A_NAME}) )[a-zà-ÿ\u0430-\u0457]+(?!\S)"
# Two sentences, five words, or the Arabic "and", which is joined to the last name.
_NO_NAME = r"!|\? |\w{3}\. |( \S+){4}| \u0648"


def names_in_a_row(text: str) -> list[Row]:
    """A row for each, if the text is like "Ada, Emil and Ida"."""
    whole = "\n".join(filter(None, map(str.strip, text.replace("\u060c", ",").split("\n"))))
    title = re.match(_TITLE, whole)
    whole = whole[title.end() :] if title else whole
    is_sentence = bool(re.search(_AND, whole.rpartition(",")[2]))
    # If no list would be left, the names came before the verb.
    if re.search(f"[,;|\t]|{_AND}", led := re.sub(_LEAD_IN, "", whole)):
        whole = led
    between = r"[;|\t]" if re.search(r"[;|\t]", whole) else ","  # As in "Lie, Ada; Berg, Emil".
    # A full stop after an initial belongs to the name.
    parts = re.split(f"{between}|{_AND}", re.sub(r"(?<=\w\w)(?<! [JS]r)\.$", "", whole))
    names = [name for part in parts if (name := " ".join(part.split()).strip('"'))]
    # Two may be one pupil, surname first.
    if len(names) < (2 if is_sentence else 3) or not all(
        is_wordy(n) and not role(n) for n in names
    ):
        return []
    # Several lines could be a table, unless they are punctuated or wrapped as running text.
    if re.search(r"(?<!,)(?<!\band)(?<!\bog)(?<!&)\n(?!(and|og|&) )", whole):
        if not (is_sentence and all(name.count(" ") == 1 for name in names)):
            return []
    elif "\n" in whole and not is_sentence and (whole.count(", ") < 2 or whole.endswith(",")):
        return []
    no_name = _NO_NAME
    if is_sentence and whole.endswith((".", "!")) and any(name[0].isupper() for name in names[1:]):
        # In a whole sentence, names have capitals. Other words may stand before them or after.
        names[0] = re.sub(f"^.*{_OTHER_WORD} ", "", names[0])
        names[-1] = re.sub(f" {_OTHER_WORD}.*", "", names[-1])
        no_name += f"| {_OTHER_WORD}"
    rows = [Row(1, [title[1]], "row_title")] if title else []
    line = len(rows) + 1
    rows += [Row(line, [n], "row_running_text" if re.search(no_name, n) else None) for n in names]
    return tidy(rows)
