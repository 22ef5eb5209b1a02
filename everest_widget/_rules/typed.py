"""Reading a question as people type it, such as "8 + _ = 15"."""

import re
import unicodedata
from reprlib import Repr

from .calculation import Calculation, check_signs, missing_number
from .dice import ANY_TERM
from .tries import HIGHEST_ANSWER

_SIGNS = {"+": "+"} | dict.fromkeys("-−–—", "-") | dict.fromkeys("*xX×·⋅∙", "*")
_GAP = re.compile(r"[?؟□☐⬜]+|_+|\.\.\.+|\[ *\]")
QUOTE = Repr()
QUOTE.maxstring = 80


class BadItem(ValueError):
    """`key` names the cause for the teacher's screen."""

    def __init__(self, message: str, key: str, text: str = "") -> None:
        super().__init__(message)
        self.key, self.text = key, text


def read_typed(text: object) -> tuple[Calculation, int | None]:
    """The calculation, and the place of the term that is missing, if one is."""
    if not isinstance(text, str):
        raise TypeError(f"A question must be text such as '8 + 7', not {QUOTE.repr(text)}.")
    try:
        return _question(plain(text))
    except ValueError as error:
        key = error.key if isinstance(error, BadItem) else "item_unclear"
        raise BadItem(f"Can't ask {QUOTE.repr(text)}. {error}", key, text) from None


def plain(text: str) -> str:
    """Without the marks of direction that come along with pasted text, or wide letters."""
    if any(unicodedata.category(char) == "No" for char in text):  # 2² is not 22.
        return text
    return "".join(
        c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c) != "Cf"
    )


def _question(text: str) -> tuple[Calculation, int | None]:
    sides = [re.findall(r"\d{1,9}|\S", side) for side in _GAP.sub("?", text).split("=")]
    left, *right = sorted(sides, key=len, reverse=True)
    if len(sides) == 1 and left[-1:] == ["?"] and len(left) % 2 == 0:
        left.pop()
    terms, signs, result = left[::2], left[1::2], "".join(right[0]) if right else ""
    is_sound = len(left) in (3, 5) and len(right) < 2 and len(right[0] if right else ()) < 2
    numbers = [each for each in (*terms, result or "?") if each != "?"]
    if not is_sound or set(signs) - set(_SIGNS) or not all(map(str.isdecimal, numbers)):
        raise ValueError("Write two or three numbers with +, - or x between them, such as '8 + 7'.")
    if len(numbers) < len(terms):
        raise ValueError("Leave out one number only, as in '8 + ? = 15'.")
    if not all(int(term) in ANY_TERM for term in terms if term != "?"):
        raise BadItem(f"Each number must be from 0 to {ANY_TERM[-1]}.", "item_large")
    known = tuple(0 if term == "?" else int(term) for term in terms)
    calculation, missing = check_signs(known, [_SIGNS[sign] for sign in signs]), None
    if "?" in terms:
        missing = terms.index("?")
        if not (solved := missing_number(calculation, missing, int(result))):
            raise BadItem(f"Just one number from 0 to {ANY_TERM[-1]} must fit.", "item_no_answer")
        calculation = solved
    return _checked(calculation, missing, result)


def _checked(
    calculation: Calculation, missing: int | None, result: str
) -> tuple[Calculation, int | None]:
    if calculation.value is None:
        raise BadItem("It goes below zero.", "item_no_answer")
    if calculation.value > HIGHEST_ANSWER:
        raise BadItem(f"Its answer is over {HIGHEST_ANSWER}.", "item_large")
    if result.isdecimal() and int(result) != calculation.value:
        raise BadItem(f"It makes {calculation.value}.", "item_untrue")
    return calculation, missing
