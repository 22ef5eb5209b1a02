"""What several screens draw: sentences, equations, sheets and hints."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from ..._keys import BoardKey
from ..._rules.move import NUMBERS
from ..._rules.sheet import Sheet, open_lists

HintLevel = Literal["all", "ask", "reveal", "off", "best"]
Mark = Literal["best", "good"] | None
Sign = Literal["+", "-"]


class Equation(TypedDict):
    terms: list[int]
    signs: list[Sign]  # One between each two terms.
    answer: int | None  # None while it is the child's to find.


Value = str | int | list[int] | Equation


class Note(TypedDict):
    """A sentence from `locales/`, for the browser to fill in. `count` chooses its plural form."""

    key: BoardKey
    values: dict[str, Value]


class SheetView(TypedDict):
    numbers: list[int]  # The top row's boxes. The bottom row has them in reverse.
    open: list[list[int]]  # By row.


class Part(TypedDict):
    equation: Equation
    places: list[int]  # What a tap on it picks.
    blocked: Note | None  # Why it can't be used.
    owner: str | None  # Who gets the die, where that is the answer.


class Line(TypedDict):
    parts: list[Part]
    mark: Mark


class Hints(TypedDict):
    title: Note
    lines: list[Line]
    hidden: int  # Lines still to reveal.
    footer: Note | None


class Choice(TypedDict):
    """A whole move to choose, in the review and in practice."""

    numbers: list[int]
    line: Line


def note(key: BoardKey, /, **values: Value) -> Note:
    return {"key": key, "values": values}


def addition(dice: Sequence[int], *, solved: bool = True) -> Equation:
    signs: list[Sign] = ["+"] * (len(dice) - 1)
    return {"terms": list(dice), "signs": signs, "answer": sum(dice) if solved else None}


def sheet_view(sheet: Sheet) -> SheetView:
    return {"numbers": list(NUMBERS), "open": open_lists(sheet)}
