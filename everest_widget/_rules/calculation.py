"""Dice with signs between them, such as 9 + 4 − 7."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import permutations, product
from typing import Literal, NamedTuple, cast, get_args

from .dice import ANY_TERM, Dice

Sign = Literal["+", "-", "*"]
SIGNS: tuple[Sign, ...] = get_args(Sign)
WRITTEN = {"+": "+", "-": "−", "*": "×"}


class Calculation(NamedTuple):
    terms: Dice
    signs: tuple[Sign, ...] = ()  # One between each two terms.

    @property
    def value(self) -> int | None:
        """Worked from left to right. `None` if it goes below zero on the way."""
        total = self.terms[0] if self.terms else 0
        for sign, term in zip(self.signs, self.terms[1:], strict=True):
            total = total * term if sign == "*" else total + term if sign == "+" else total - term
            if total < 0:
                return None
        return total

    @property
    def operation(self) -> Sign:
        """A calculation with both plus and minus counts as minus."""
        return "*" if "*" in self.signs else "-" if "-" in self.signs else "+"

    @property
    def fact(self) -> "Calculation":
        """3 + 5 and 5 + 3 are one fact. With minus the order matters."""
        if self.operation == "-":
            return self
        return Calculation(tuple(sorted(self.terms)), self.signs)

    @property
    def in_order(self) -> "Calculation":
        """One form for all orders: to know the answer to 9 − 4 + 5 is to know 5 + 9 − 4."""
        if self.operation != "-":
            return self.fact
        signs, terms = zip(*sorted(zip(("+", *self.signs), self.terms, strict=True)), strict=True)
        return Calculation(terms, signs[1:])

    def __str__(self) -> str:
        signs = ["", *(f" {WRITTEN[sign]} " for sign in self.signs)]
        return "".join(f"{sign}{term}" for sign, term in zip(signs, self.terms, strict=False))


def joined_by(sign: Sign, terms: Iterable[int]) -> Calculation:
    faces = tuple(terms)
    return Calculation(faces, (sign,) * (len(faces) - 1))


def check_signs(terms: Dice, signs: object) -> Calculation:
    """`signs` is text or a list from outside, such as "+-"."""
    given = tuple(signs) if isinstance(signs, str | list | tuple) else (signs,)
    if len(given) != max(len(terms) - 1, 0) or not all(sign in SIGNS for sign in given):
        raise ValueError(f"{len(terms)} dice need one of +, - and * between each two of them.")
    if "*" in given and len(set(given)) > 1:
        raise ValueError("Times never mixes with plus or minus.")
    return Calculation(terms, cast(tuple[Sign, ...], given))


@lru_cache(maxsize=4096)
def question_text(calculation: Calculation, missing: int | None = None) -> str:
    """Such as "8 + 7", or with the second term missing "8 + ? = 15"."""
    if missing is None:
        return str(calculation)
    parts = str(calculation).split()
    parts[2 * missing] = "?"
    return f"{' '.join(parts)} = {calculation.value}"


def with_answer(question: str, answer: int | None) -> str:
    """Such as "8 + 7 = 15", or for a missing number "8 + [7] = 15"."""
    given = "?" if answer is None else answer
    return question.replace("?", f"[{given}]") if "?" in question else f"{question} = {given}"


@lru_cache(maxsize=4096)
def from_question(text: str) -> tuple[Calculation, int | None]:
    """What `question_text` was given."""
    asked, _, result = text.partition(" = ")
    parts, signs = asked.split(), {written: sign for sign, written in WRITTEN.items()}
    terms = tuple(0 if term == "?" else int(term) for term in parts[::2])
    calculation = check_signs(terms, [signs.get(each) for each in parts[1::2]])
    if not result:
        return calculation, None
    missing = parts[::2].index("?")
    return missing_number(calculation, missing, int(result)) or calculation, missing


def from_text(text: str) -> Calculation:
    return from_question(text)[0]


def missing_number(calculation: Calculation, missing: int, value: int) -> Calculation | None:
    """With the term at `missing` that gives it this value, if just one does."""
    terms, signs = calculation
    tried = (Calculation((*terms[:missing], n, *terms[missing + 1 :]), signs) for n in ANY_TERM)
    found = [each for each in tried if each.value == value]
    return found[0] if len(found) == 1 else None


def signs_to_save(calculation: Calculation) -> list[str]:
    """The last item of an action in a file. Plain addition has none, as in version 1."""
    return [] if calculation.operation == "+" else ["".join(calculation.signs)]


def from_saved(terms: Dice, signs: Sequence[object]) -> Calculation:
    if len(signs) > 1:
        raise ValueError("The action has too many items.")
    return check_signs(terms, signs[0]) if signs else joined_by("+", terms)


@lru_cache(maxsize=4096)
def calculations(group: Dice, operations: str) -> tuple[Calculation, ...]:
    """One calculation for each number that all these dice can make, the highest first."""
    if operations != "+-":
        return (joined_by(cast(Sign, operations), group),)
    found: dict[int, Calculation] = {}
    # The plainest of each comes first: plus before minus, and large dice before small ones.
    for signs in product(SIGNS[:2], repeat=len(group) - 1):
        for terms in permutations(sorted(group, reverse=True)):
            if (value := Calculation(terms, signs).value) is not None:
                found.setdefault(value, Calculation(terms, signs))
    return tuple(found[value] for value in sorted(found, reverse=True))
