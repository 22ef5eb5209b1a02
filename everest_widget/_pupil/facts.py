"""The facts to learn: how hard each is, its route, and its place in the tables."""

from functools import cache, lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from .._rules.calculation import SIGNS, Calculation, Sign, from_question, joined_by
from .._rules.dice import FACES
from .._rules.route import ROUTES, RouteName

LEVELS: tuple[RouteName, ...] = tuple(ROUTES)  # The easiest first.
SIDES: dict[Sign, range] = {"+": range(1, 10), "-": range(1, 10), "*": range(2, 11)}

_TEN = 10
_MISSING_IS_HARDER = 0.7


class Asked(NamedTuple):
    """All that the model needs of one question."""

    fact: str  # The same for 8 + 7, 7 + 8 and 8 + ? = 15.
    calculation: Calculation
    missing: int | None
    answer: int | None  # The right one. `None` below zero.
    level: int  # In `LEVELS`.
    skills: tuple[str, ...]  # From the widest.
    difficulty: float
    family: str  # The sum that a subtraction undoes.


@lru_cache(maxsize=8192)
def asked(question: str) -> Asked:
    calculation, missing = from_question(question)
    answer = calculation.value if missing is None else calculation.terms[missing]
    level, terms = level_of(calculation), calculation.terms
    skills = ("", calculation.operation, LEVELS[level], f"{len(terms)} {missing is None}")
    difficulty = _difficulty(calculation) + _MISSING_IS_HARDER * (missing is not None)
    undone = joined_by("+", (terms[1], calculation.value or 0)).fact
    family = str(undone) if calculation.signs == ("-",) else ""
    return Asked(
        str(calculation.fact), calculation, missing, answer, level, skills, difficulty, family
    )


def level_of(calculation: Calculation) -> int:
    """The route that teaches it."""
    value = calculation.value or 0
    name: RouteName = "teens"
    if calculation.operation != "+":
        name = "minus" if calculation.operation == "-" else "times"
    elif value <= _TEN:
        name = "ten"
    elif value <= ROUTES["classic"].numbers[-1] and max(calculation.terms) in FACES:
        name = "classic"
    return LEVELS.index(name)


@cache
def in_table(sign: Sign, row: int, column: int) -> Calculation:
    """In the table of subtraction, the row is taken away and the column is left."""
    return (
        Calculation((row + column, row), ("-",)) if sign == "-" else joined_by(sign, (row, column))
    )


@cache
def table_facts() -> dict[str, Calculation]:
    cells = (in_table(s, row, column) for s in SIGNS for row in SIDES[s] for column in SIDES[s])
    return {str(cell.fact): cell.fact for cell in cells}


@cache
def taught_on(level: int) -> tuple[Calculation, ...]:
    """With those that the route's dice can't give, such as 9 + 2 for crossing ten."""
    dice = combinations_with_replacement(FACES, 3)
    three = [joined_by("+", each) for each in dice if LEVELS[level] == "classic"]
    return tuple(each for each in (*table_facts().values(), *three) if level_of(each) == level)


def _difficulty(calculation: Calculation) -> float:
    """In log-odds. Large numbers and crossing ten are hard, and doubles and ones are easy."""
    terms, value = calculation.terms, min(calculation.value or 0, 24)
    small, large = min(*terms, _TEN), min(max(terms), 20)
    easy = 0.5 * (small <= 1) + 0.5 * (len(set(terms)) == 1)
    extra = 0.5 * (len(terms) - 2) - easy
    if calculation.operation == "*":
        return (
            1.6 + 0.2 * small + 0.1 * min(large, _TEN) - 0.6 * bool({2, 5, 10} & set(terms)) + extra
        )
    if calculation.operation == "-":
        return 1.2 + 0.07 * large + 0.06 * small + 0.4 * (value < _TEN < large) + extra
    return 0.1 * value + 0.1 * small + 0.5 * (large < _TEN < value) + extra
