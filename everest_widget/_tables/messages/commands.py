"""All that comes up from the browser: what the user did."""

from typing import Literal, TypedDict

from ..._practice.kinds import Kind
from ..._rules.calculation import Sign
from ..._rules.players import Climber, Level

AUTOMATIC = ("hello", "copy", "step")  # The browser sends these by itself, with no tap.


class Ask(TypedDict):
    """These change nothing. "hello" asks for the state, and "copy" for the whole saved file."""

    do: Literal["hello", "copy"]


class Plain(TypedDict):
    do: Literal[
        "roll",
        "end_turn",
        "undo",
        "again",
        "reveal",
        "step",
        "hurry",
        "review",
        "how_to_play",
        "set_up",
        "next",
        "help",
        "fetch",
        "leave_work",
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
    signs: list[Sign]  # One between each two places.
    target: int
    row: Literal[0, 1]


class _NewSeat(TypedDict):
    name: str
    who: Literal["person"] | Level  # No null, which Pyodide would not turn into None.


class NewSeat(_NewSeat, total=False):
    route: str
    climber: Climber


class Start(TypedDict):
    do: Literal["start"]
    game: str
    players: list[NewSeat]
    youngest: int
    short: bool


class Open(TypedDict):
    """The file's bytes come beside the message."""

    do: Literal["open"]
    name: str


class Begin(TypedDict):
    do: Literal["begin"]
    name: str
    kind: Kind
    route: str


class _Answer(TypedDict):
    do: Literal["answer"]
    question: int
    places: list[int]
    signs: list[Sign]
    numbers: list[int]


class Answer(_Answer, total=False):
    seconds: float  # Since the question came, if it was in view all that time.


class Show(TypedDict):
    """On the projector: the class has found this hidden answer."""

    do: Literal["show"]
    terms: list[int]
    signs: list[Sign]


class Claim(TypedDict):
    """In a class: this pupil is at this device, or is not after all, or sends work beside this."""

    do: Literal["claim", "not_me", "hand_in"]
    pupil: int


class Share(TypedDict):
    """In a class: whether the device shows the names again, for a second pupil."""

    do: Literal["share"]
    on: bool


Command = Ask | Plain | Throw | Tap | Start | Open | Begin | Answer | Show | Claim | Share


class Request(TypedDict):
    view: str
    id: int
    revision: int  # The one that the user saw.
    command: Command
