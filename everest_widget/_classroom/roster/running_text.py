"""Names that follow one another, as in a sentence."""

import re
from contextlib import suppress
from itertools import takewhile

from ..._teacher_error import TeacherError
from .headings import is_wordy, role
from .rows import LONGEST_LINE, Row, tidy

_AND = r"\s(?:and|og|&|та|\u0456|\u0439|\u0648)\s"
_LEAD_IN = r"^[^,;\t]*(:|\b(are|has|includes?|er|har)|\d\w?) (?=\w)"
_IN_A_NAME = "v[ao]n|d[aeiou][lnrs]?|l[ae]|[ae]l|bint?|ibn|af|te[nr]?|y|die|het|['’]t|zu|ben"
_MOST_WORDS = 4  # In one name.


def names_in_a_row(text: str) -> list[Row] | None:
    """A row for each, or `None` if the text is not like "Ada, Emil and Ida"."""
    if len(text) > LONGEST_LINE:
        return None
    lines = [
        (n, line.strip())
        for n, line in enumerate(text.replace("\u060c", ",").split("\n"), 1)
        if line.strip()
    ]
    if len(lines) > 1 and re.fullmatch(r".*:|[^,;\t\d]*\d[^,;\t]*", lines[0][1]):  # A title.
        del lines[0]
    if not lines:
        return None
    whole = "\n".join(line for _, line in lines)
    is_sentence = bool(re.search(_AND, whole.rpartition(",")[2]))
    # Over several lines it could be a table, unless it is punctuated as running text.
    runs_on = not re.search(r"(?<!,)(?<!\band)(?<!\bog)(?<!&)\n(?!(and|og|&) )", whole)
    is_punctuated = is_sentence or (whole.count(", ") > 1 and not whole.endswith(","))
    if len(lines) > 1 and not (runs_on and is_punctuated):
        return _wrapped_inside_names(whole) if is_sentence else None
    led = re.sub(_LEAD_IN, "", lines[0][1])
    # If no list is left, the names came before the verb and the line must stay whole.
    if len(lines) > 1 or re.search(f"[,;|\t]|{_AND}", led):
        lines[0] = (lines[0][0], led)
    # A full stop after an initial belongs to the name.
    lines[-1] = (lines[-1][0], re.sub(r"(?<=\w\w)(?<! [JS]r)\.$", "", lines[-1][1]))
    between = r"[;|\t]" if re.search(r"[;|\t]", whole) else ","  # As in "Lie, Ada; Berg, Emil".
    parts = ((n, part) for n, line in lines for part in re.split(f"{between}|{_AND}", f" {line} "))
    rows = tidy((number, [part.strip().strip('"')]) for number, part in parts)
    # Two may be one pupil, surname first.
    is_list = len(rows) > 2 or (len(rows) == 2 and is_sentence)
    are_names = all(is_wordy(row.cells[0]) and not role(row.cells[0]) for row in rows)
    if not (is_list and are_names):
        return None
    if is_sentence and whole.endswith((".", "!")):
        rows = _without_other_words(rows)
    # Refuse a name with other words stuck to it: a lead-in before the first name, or the Arabic
    # "and", which is joined to the last.
    if len(rows[0].cells[0].split()) > _MOST_WORDS or " \u0648" in rows[-1].cells[0]:
        raise TeacherError("list_running_text")
    return rows


def _wrapped_inside_names(sentence: str) -> list[Row] | None:
    """A line may end between a first name and a surname, if everyone has just those two."""
    with suppress(TeacherError):
        rows = names_in_a_row(sentence.replace("\n", " "))
        if rows and all(len(row.cells[0].split()) == 2 for row in rows):
            return rows
    return None


def _without_other_words(rows: list[Row]) -> list[Row]:
    """In a whole sentence, names have capitals. Other words may stand before them or after."""
    names = [row.cells[0].split() for row in rows]
    if not any(words[0][0].isupper() for words in names[1:]):
        return rows
    while any(map(_is_other_word, names[0][:-1])):
        del names[0][0]
    names[-1][1:] = takewhile(lambda word: not _is_other_word(word), names[-1][1:])
    texts = [" ".join(words) for words in names]
    is_unclear = any(_is_other_word(word) for words in names for word in words[1:])
    if is_unclear or any(re.search(r"[!?]|\w{3}\. ", text) for text in texts):
        raise TeacherError("list_running_text")
    return [Row(row.line, (text,)) for row, text in zip(rows, texts, strict=True)]


def _is_other_word(word: str) -> bool:
    return word.islower() and not re.fullmatch(_IN_A_NAME, word)
