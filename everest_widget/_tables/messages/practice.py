"""The screen of a practice."""

from typing import Literal, TypedDict

from ..._practice.kinds import Kind
from ..._pupil.fact_table import FactTable
from ..._rules.calculation import Sign
from ..._rules.players import Climber
from .parts import Choice, Equation, Help, Line, Note, RouteChoice, SheetView


class ItemResult(TypedDict):
    is_right: bool
    answer: str  # The item with its right answer.
    given: str  # The pupil's first answer, if that was wrong.


class Exercise(TypedDict):
    kind: Kind | Literal["puzzle"]
    number: int
    results: list[bool | None]  # This round's: whether each had no miss. None: a check won't say.
    round: int
    extra: int  # How many missed questions the round asks again at its end.
    round_done: bool
    main: Literal["answer", "next", "done", "again"]  # What the big button is for.
    is_check: bool  # No verdict is shown, or heard.
    given: int | None  # In a check: the number that was answered.
    summary: list[ItemResult] | None  # At the end of a task.
    can_ask: bool | None  # Whether "I don't know" brings anything. None: it has no button.
    tables: list[FactTable]  # The pupil's own fact map, after a round.
    dice: list[int]  # None are shown for numbers that no die has.
    used: list[int]
    signs: list[Sign]
    task: Note
    feedback: list[Note]
    while_picking: list[Note]  # Replaces `feedback` once dice are picked.
    equation: Equation | None
    solved: bool
    missed: bool  # The last answer was wrong.
    answers: list[int] | None  # A button for each. None: the pupil types the digits.
    target: int | None
    help: Help | None
    found: list[Line]
    ways: int
    sheet: SheetView | None
    choices: list[Choice]


class BeginView(TypedDict):
    """The lists are empty when the teacher has posed the questions."""

    kinds: list[Kind]
    kind: Kind
    routes: list[RouteChoice]
    route: str


class PracticeScreen(TypedDict):
    kind: Literal["practice"]
    climber: Climber
    begin: BeginView | None  # None when the viewer may not choose who practises.
    waiting: Note | None
    exercise: Exercise | None
    settings: list[str]  # If it has any, only copies with one of them are offered.
