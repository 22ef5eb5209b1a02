"""The screen of a game."""

from typing import Literal, TypedDict

from ..._rules.calculation import Sign
from ..._rules.players import Climber, Level
from .parts import Choice, Equation, Help, Hints, Line, Note, RouteChoice, SheetView

GameName = Literal["everest", "centennial", "jackpot", "help-your-neighbour"]
# What the big button does. "answer": nothing until the child has answered. "next": end the turn
# and roll. "pass": end it for a player on another device. "watch" a computer, or "wait" for them.
Main = Literal["roll", "done", "answer", "next", "pass", "watch", "wait", "again"]
Picking = Literal["sum", "dice", "none"]


class EverestView(TypedDict):
    game: Literal["everest"]
    sheets: list[SheetView]


class CentennialView(TypedDict):
    game: Literal["centennial"]
    track: list[int]
    steps: list[int]


class Frequency(TypedDict):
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
    frequencies: list[Frequency]  # Filled in once the game is over.


class Neighbour(TypedDict):
    faces: list[int]
    counters: int
    subtraction: Equation | None


class NeighboursView(TypedDict):
    game: Literal["help-your-neighbour"]
    neighbours: list[Neighbour]
    pot: int


BoardView = EverestView | CentennialView | JackpotView | NeighboursView


class Moment(TypedDict):
    turn: int
    sheet: SheetView
    dice: list[int]
    played: list[int]
    choices: list[Choice]
    verdicts: list[Note]  # One for each choice.
    why: Note


class PlayerReview(TypedDict):
    climb: list[int]
    # To win, in per cent, at the start and after everyone's turns. None until it is worked out.
    chances: list[int] | None
    lucky: list[int]  # The places in `chances` that follow this player's luckiest rolls.
    verdicts: list[Note]
    moments: list[Moment]


class HowToPlay(TypedDict):
    rules: Note  # One on each line.
    sides: list[int] | None  # Of a die that isn't an ordinary one.
    dice: list[int]  # Of the example, if there is one.
    lines: list[Line]


class Seat(TypedDict):
    computer: Level | None
    climber: Climber


class Prompt(TypedDict):
    """What the board says, with the equation beside the dice and the picture to count on."""

    notes: list[Note]
    equation: Equation | None
    is_miss: bool
    help: Help | None


class Prompts(TypedDict):
    """Dice are picked without asking Python, so it gives the prompt for each case ahead."""

    no_dice: Prompt
    one_die: Note
    more_dice: Note
    tried: list[Prompt]  # In place of `more_dice`, when the picked dice are one of these equations.
    look_again: Note  # After a first tap on Done.


class MatchView(TypedDict):
    players: list[Seat]
    seat: int
    turn: int
    winners: list[int]
    climbs: list[tuple[int, int]]  # By seat: the steps taken, and the steps to the top.
    guided: bool  # It is this person's first turn.
    steps_left: int  # Of a computer's turn, so that the browser can pace it.
    rolled: bool
    faces: list[int]  # What each side of an ordinary die counts as.
    signs: list[Sign]  # Those that may stand between the dice.
    has_minus: bool  # For any player.
    dice: list[int]  # Before a roll: the last ones, or zeros.
    used: list[int]  # Places.
    picked: list[int]  # The places that a computer has picked, or that a question is about.
    picking: Picking
    asks_near: bool  # Nothing fits, so the prompt asks a calculation instead.
    answers: list[int]  # Buttons for that calculation, if the board has no box for its answer.
    main: Main
    can_undo: bool
    news: Note | None
    headline: Note
    prompts: Prompts
    hints: Hints | None
    how_to_play: HowToPlay | None  # Once it is asked for.
    can_review: bool
    review: list[PlayerReview] | None
    board: BoardView


class GameChoice(TypedDict):
    game: GameName
    levels: list[Level]
    fewest: int
    chooses_sheets: bool  # Whether there is a choice of length and routes.


class SetUpView(TypedDict):
    games: list[GameChoice]
    climbers: list[Climber]  # As many as there may be players.
    routes: list[RouteChoice]
    # What is suggested: the length, a route for each seat of the last match, and one for others.
    short: bool
    seat_routes: list[str]
    route: str


class GameScreen(TypedDict):
    kind: Literal["game"]
    may_start: bool  # Whether the viewer may choose who plays.
    set_up: SetUpView | None  # During a match, once it is asked for.
    match: MatchView | None
    settings: list[str]  # If it has any, only copies with one of them are offered.
