"""The screen of a practice."""

from typing import Literal, TypedDict

from ..._practice.questions import Kind
from .parts import Choice, Equation, Line, Note, SheetView


class Help(TypedDict):
    """Count on from `start`, one pip at a time."""

    start: list[int]
    start_total: int
    pips: list[int]
    labelled: bool


class Exercise(TypedDict):
    name: str
    kind: Kind
    number: int
    results: list[bool]  # This round's solved questions: whether each went without a miss.
    round: int
    dice: list[int]
    task: Note
    feedback: Note | None
    equation: Equation | None
    solved: bool
    missed: bool  # The last answer was wrong.
    highest: int
    target: int | None
    help: Help | None
    found: list[Line]
    ways: int
    sheet: SheetView | None
    choices: list[Choice]


class PracticeScreen(TypedDict):
    kind: Literal["practice"]
    kinds: list[Kind]  # Empty when the viewer may not choose who practises.
    suggested: Kind
    waiting: Note | None
    exercise: Exercise | None
