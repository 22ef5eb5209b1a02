"""What a plain page and its Python say to each other, in place of Jupyter's comm."""

from typing import Any, Literal, TypedDict

from .._tables.messages.commands import Request
from .._tables.messages.parts import HintLevel, Sound
from .._tables.messages.state import Message

PageName = Literal["game", "practice"]
# Why the server hung up. After "idle" the page waits for a tap, and after others it tries again.
# "moved" means that another page has its table, so it takes a new one. In a class, "moved" and
# "ended" are for good, and "paused" means that nothing can be saved just now.
Ending = Literal["full", "idle", "moved", "no_token", "too_fast", "bad_message", "ended", "paused"]


class Chosen(TypedDict, total=False):
    """The settings that a page may change."""

    language: str
    hints: HintLevel
    real_dice: bool
    sound: Sound


class Resume(TypedDict):
    """Where a page was when it lost its connection. Its copy comes as the message's file."""

    received: int
    revision: int
    used: list[int]  # A file doesn't say which of two equal dice was used.
    revealed: int
    reviewing: bool
    settings: Chosen


class _Join(TypedDict):
    type: Literal["join"]
    table: str  # A random name that the page has made up, and that nobody else knows.
    load: str  # A random name for this loading of the page.
    attempt: int  # It rises with each socket of one load.
    leaves: str  # The table that this tab had before it followed a link, if any.


class Join(_Join, total=False):
    """The first message on a socket."""

    resume: Resume


class JoinClass(TypedDict):
    """The first message on a socket in a class."""

    type: Literal["join"]
    device: str  # A random name that the browser has made up and keeps, and that nobody else knows.
    load: str
    attempt: int


class Send(TypedDict):
    type: Literal["send"]
    number: int  # It rises, so that a message which is sent again is done once.
    request: Request


class Choose(TypedDict):
    type: Literal["choose"]
    number: int
    settings: Chosen


class Update(TypedDict):
    received: int  # The number of the last message that is done.
    traits: dict[str, Any]  # As a widget has them. `_words` comes only when it changes.
    message: Message
    notes: list[str]  # What was wrong with the link.
