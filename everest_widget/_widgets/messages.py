"""Everything that travels between Python and the browser, written once.

`scripts/message_types.py` turns these into `js/src/messages.ts`, and commands are checked against
them when they arrive. Dice are given by their faces; a "place" is a die's index in the roll.
"""

from typing import Literal, TypedDict

from .._classroom.questions import Kind
from .._rules.players import Level

HintLevel = Literal["all", "ask", "reveal", "off", "best"]
Mark = Literal["best", "good"] | None
Outcome = Literal["done", "refused", "stale", "failed"]
Rows = list[list[int]]  # A sheet: the open numbers of each row.
Main = Literal["roll", "done", "next", "answer", "watch", "again"]  # What the big button does.


class Note(TypedDict):
    """A sentence from `locales/`, for the browser to word in its language."""

    key: str
    values: dict[str, str | int]


def note(key: str, /, **values: str | int) -> Note:
    return {"key": key, "values": values}


# Down: what to draw.


class Part(TypedDict):
    dice: list[int]
    places: list[int]  # What a tap on it picks.
    answer: str | None  # None while it is hidden.
    blocked: str | None  # The key of the reason why it can't be used.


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


class Moment(TypedDict):
    turn: int
    sheet: Rows
    dice: list[int]
    played: list[int]
    choices: list[Choice]
    why: Note


class PlayerReview(TypedDict):
    climb: list[int]
    verdicts: list[Note]
    moments: list[Moment]


class EverestView(TypedDict):
    game: Literal["everest"]
    sheets: list[Rows]
    review: list[PlayerReview] | None


class CentennialView(TypedDict):
    game: Literal["centennial"]
    track: list[int]
    steps: list[int]


class Tally(TypedDict):
    total: int
    rolled: int
    expected: float


class JackpotView(TypedDict):
    game: Literal["jackpot"]
    counters: list[int]
    ring: list[tuple[int, int]]  # Each field, and the counters on it.
    jackpot: int
    round: int
    rounds: int
    tallies: list[Tally]  # Once the game is over.


class Neighbour(TypedDict):
    faces: list[int]
    counters: int
    subtraction: str


class NeighboursView(TypedDict):
    game: Literal["help-your-neighbour"]
    neighbours: list[Neighbour]
    pot: int


BoardView = EverestView | CentennialView | JackpotView | NeighboursView


class Seat(TypedDict):
    name: str
    computer: Level | None


class Table(TypedDict):
    players: list[Seat]
    seat: int
    turn: int
    winners: list[int]
    rolled: bool
    dice: list[int]  # Before a roll: the last ones, or zeros.
    used: list[int]  # Places.
    picked: list[int]  # Places that Python has picked, for a computer or by the rules.
    picking: Literal["sum", "dice", "none"]
    equation: str
    main: Main
    can_undo: bool
    news: list[Note]
    prompt: Note
    hints: Hints | None
    board: BoardView


class GameChoice(TypedDict):
    game: str
    fewest: int
    levels: list[Level]


class SetUp(TypedDict):
    games: list[GameChoice]
    most: int
    short: bool | None  # None when the cell has set a start position.


class GameScreen(TypedDict):
    widget: Literal["game"]
    set_up: SetUp | None  # None when the cell decides who plays.
    table: Table | None


class HintScreen(TypedDict):
    widget: Literal["hint"]
    rolls: int
    sheet: Rows | None
    hints: Hints | None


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
    equation: str
    solved: bool
    missed: bool  # The last answer was wrong.
    highest: int
    target: int | None
    help: Help | None
    found: list[Line]
    ways: int
    sheet: Rows | None
    choices: list[Choice]


class PracticeScreen(TypedDict):
    widget: Literal["practice"]
    kinds: list[Kind]  # Empty when the cell decides who practises.
    kind: Kind
    waiting: Note | None
    exercise: Exercise | None


Screen = GameScreen | HintScreen | PracticeScreen


class Reply(TypedDict):
    view: str  # Every view of a widget sees every reply, and picks out its own.
    id: int
    revision: int
    outcome: Outcome
    note: Note | None  # Why it was refused.


class State(TypedDict):
    id: str
    revision: int
    reply: Reply | None  # To the latest request.
    warnings: list[Note]
    screen: Screen


class Copy(TypedDict):
    """A saved game for the browser to keep. It never reads `text`."""

    id: str
    revision: int
    game: str
    players: list[str]
    unfinished: bool
    file_name: str
    text: str


# Up: what the user did.


class Quiet(TypedDict):
    """The view sends these by itself, and they change nothing."""

    do: Literal["hello", "copy"]


class Plain(TypedDict):
    do: Literal[
        "roll", "end_turn", "undo", "again", "reveal", "step", "review", "download", "next", "fetch"
    ]


class Throw(TypedDict):
    do: Literal["throw"]
    dice: list[int]


class Tap(TypedDict):
    """A tap on a game's own board: a box, a step, a field or a neighbour."""

    do: Literal["tap"]
    turn: int
    dice: list[int]  # As the child saw them: the tap may have waited behind a roll.
    places: list[int]
    target: int
    row: Literal[0, 1]


class NewSeat(TypedDict):
    name: str
    who: Literal["person"] | Level  # No null, which Pyodide would not turn into None.


class Start(TypedDict):
    do: Literal["start"]
    game: str
    players: list[NewSeat]
    youngest: int
    short: bool


class Open(TypedDict):
    """The file's bytes come as the message's buffer."""

    do: Literal["open"]
    name: str


class Begin(TypedDict):
    do: Literal["begin"]
    name: str
    kind: Kind


class Answer(TypedDict):
    do: Literal["answer"]
    question: int
    places: list[int]
    numbers: list[int]


Command = Quiet | Plain | Throw | Tap | Start | Open | Begin | Answer


class Request(TypedDict):
    view: str
    id: int
    revision: int  # The one that the user saw.
    command: Command
