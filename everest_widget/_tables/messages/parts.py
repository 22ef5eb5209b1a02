"""What several screens draw: sentences, equations, sheets and hints."""

from typing import Literal, TypedDict

from ..._keys import BoardKey
from ..._practice.help import Picture
from ..._rules.calculation import Calculation, Sign
from ..._rules.sheet import Sheet, open_lists

HintLevel = Literal["all", "ask", "reveal", "off", "best"]
Sound = Literal["off", "effects", "speech"]
Mark = Literal["best", "good"] | None


class _Equation(TypedDict):
    terms: list[int]
    signs: list[Sign]  # One between each two terms.
    answer: int | None  # None while it is the child's to find.


class Equation(_Equation, total=False):
    missing: int  # The term that is the child's to find instead. It is -1 until then.


class Who(TypedDict):
    """Players in a sentence. The browser fills in their names."""

    seats: list[int]


Value = str | int | list[int] | Equation | Who


class Note(TypedDict):
    """A sentence from `locales/`, for the browser to fill in. `count` chooses its plural form."""

    key: BoardKey
    values: dict[str, Value]


class SheetView(TypedDict):
    numbers: list[int]  # The top row's boxes. The bottom row has them in reverse.
    open: list[list[int]]  # By row.


class _Way(TypedDict):
    equation: Equation
    places: list[int]  # What a tap on it picks, in the order of the terms.
    blocked: Note | None  # Why it can't be used.


class Way(_Way, total=False):
    advised: bool  # Of several ways, the one that earns its line's mark.


class _Part(TypedDict):
    ways: list[Way]  # Each calculation that its dice allow. Only minus gives more than one.


class Part(_Part, total=False):
    owner: int  # The seat that gets the die, where that is the answer.


class RouteChoice(TypedDict):
    id: str
    title: Note
    signs: list[Sign]


class Line(TypedDict):
    parts: list[Part]
    mark: Mark


class Hints(TypedDict):
    title: Note
    lines: list[Line]
    hidden: int  # Lines still to reveal.
    footer: Note | None


class Help(TypedDict):
    """Something to count, from `start`. In an array that is the rows, and `rest` the columns.

    On ten-frames `rest` is the two jumps: to ten, and on from there.
    """

    picture: Picture
    dice: list[int]  # The dice that make `start`, if any do.
    start: int
    rest: list[int]
    labelled: bool


class Demonstration(TypedDict):
    question: str
    step: int
    is_done: bool
    lines: list[str]  # So far.
    help: Help | None
    counted: int  # Of its picture.


class Choice(TypedDict):
    """A whole move to choose, in the review and in practice."""

    numbers: list[int]
    line: Line


def note(key: BoardKey, /, **values: Value) -> Note:
    return {"key": key, "values": values}


def who(*seats: int) -> Who:
    return {"seats": list(seats)}


def equation(
    calculation: Calculation, *, solved: bool = True, missing: int | None = None
) -> Equation:
    terms, signs = calculation
    if missing is not None:
        shown = [term if solved or at != missing else -1 for at, term in enumerate(terms)]
        return {
            "terms": shown,
            "signs": list(signs),
            "answer": calculation.value,
            "missing": missing,
        }
    answer = calculation.value if solved else None
    return {"terms": list(terms), "signs": list(signs), "answer": answer}


def sheet_view(sheet: Sheet) -> SheetView:
    return {"numbers": list(sheet.route.numbers), "open": open_lists(sheet)}
