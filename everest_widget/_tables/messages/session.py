"""What a plain page and its session say to each other, in place of Jupyter's comm."""

from typing import Any, Literal, TypedDict

from .commands import Request
from .parts import HintLevel, Sound
from .state import Message, Receipt

PageName = Literal["game", "practice", "pupil", "teacher"]
# Why the server hung up. After "idle" the page waits for a tap, and after others it tries again.
# "moved" means that another page has its session. In a class, "moved" and "ended" are for good,
# and "paused" means that nothing can be saved just now.
Ending = Literal[
    "", "full", "idle", "moved", "no_token", "too_fast", "bad_message", "ended", "paused"
]


class Chosen(TypedDict, total=False):
    """The settings that a page may change."""

    language: str
    hints: HintLevel
    real_dice: bool
    sound: Sound


class Resume(TypedDict):
    """Where a visitor was when the connection broke. The copy comes as the message's file."""

    revision: int
    used: list[int]  # A file doesn't say which of two equal dice was used.
    revealed: int
    reviewing: bool
    settings: Chosen


class _Join(TypedDict):
    session: str  # A random name that the browser has made up, and that nobody else knows.


class Join(_Join, total=False):
    """The first message on a socket. All the others are requests."""

    leaves: str  # The session that this tab had before it followed a link.
    resume: Resume


class PageRequest(Request, total=False):
    settings: Chosen  # Those that were changed, until Python has confirmed them.


class PageMessage(Message, total=False):
    state: str  # The teacher's screen, as JSON.


class Update(TypedDict):
    reply: Receipt | None
    traits: dict[str, Any]  # As a widget has them. `_words` comes only when it changes.
    message: PageMessage
    notes: list[str]  # What was wrong with the link.
