"""All that goes down to the browser."""

from typing import Literal, TypedDict

from ..._rules.calculation import Sign
from ..._words import Sentence
from .game import GameScreen
from .lobby import LobbyScreen
from .parts import Hints, Note, SheetView
from .practice import PracticeScreen

Outcome = Literal["done", "refused", "stale", "failed"]


class ProjectorScreen(TypedDict):
    kind: Literal["projector"]
    count: int  # Of the dice.
    faces: list[int]  # Of one die.
    signs: list[Sign]
    rolls: int
    sheet: SheetView | None
    hints: Hints | None


Screen = GameScreen | PracticeScreen | ProjectorScreen | LobbyScreen


class Receipt(TypedDict):
    view: str  # Every view of a widget sees every reply, and picks out its own.
    id: int
    revision: int
    outcome: Outcome


class Reply(Receipt):
    note: Note | None  # Why it was refused. A miss has none, since the screen has its help.


class Edit(TypedDict):
    """Keep the first lines of one section of the saved file, and add these."""

    section: int
    keep: int
    add: list[str]


class CopyUpdate(TypedDict):
    """What has changed in the saved file. The browser keeps a copy, and never reads it."""

    id: str  # Of the match or practice.
    base: int | None  # The serial of the update that this builds on. None: it is the whole file.
    serial: int
    edits: list[Edit]
    separator: str  # Between the lines of a section.
    game: str
    players: list[str]
    file_name: str
    title: str  # A checksum. Practices of different kinds, routes or questions differ in it.
    setting: str  # A checksum of what a link may fix: the route and the length, or the task.
    progress: Note
    played: bool
    finished: bool
    download_only: bool  # A finished check, whose answers the next child at a device must not see.
    untouched: bool  # Nobody has tapped since the cell made it, so an earlier one may be wanted.


class State(TypedDict):
    """It speaks of seats and holds nobody's text, so a notebook may save it."""

    id: str  # Of the table.
    record: str  # Of its match or practice.
    revision: int
    reply: Receipt | None  # To the latest request.
    screen: Screen


class Personal(TypedDict):
    """All that may hold a child's name. It goes with the state that has the same `record`."""

    record: str
    names: list[str]  # By seat.
    routes_by_name: list[tuple[str, str]]  # Those that the cell suggests for a new game.
    refusal: Note | None  # The note of the state's reply.
    warnings: list[Note]


class Message(TypedDict, total=False):
    """What travels beside the state, and is never saved with a notebook."""

    personal: Personal
    copy: CopyUpdate | None


class Words(TypedDict):
    """The words of the language in use. No other language is sent."""

    language: str
    # For lists and plurals: the language, then fallbacks for a browser that lacks it.
    locales: list[str]
    sentences: dict[str, Sentence]
    languages: list[tuple[str, str]]  # Each one's code, and its name for itself.
