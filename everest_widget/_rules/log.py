"""What has happened in a game or a practice, and who wants to hear of it."""

import json
import threading
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, Generic, NamedTuple, ParamSpec, TypeVar

from .dice import Dice

Position = TypeVar("Position")
P = ParamSpec("P")
T = TypeVar("T")

# JupyterLab can deliver a click on another thread while a cell runs. Games and widgets call each
# other, so they share one lock: two could deadlock.
LOCK = threading.RLock()

to_json = json.JSONEncoder(ensure_ascii=False).encode


def atomic(function: Callable[P, T]) -> Callable[P, T]:
    @wraps(function)
    def locked(*args: P.args, **kwargs: P.kwargs) -> T:
        with LOCK:
            return function(*args, **kwargs)

    return locked


def call_all(calls: Iterable[Callable[[], object]]) -> None:
    """Make every call, even if some fail, and then raise the first error."""
    errors = []
    for call in calls:
        try:
            call()
        except Exception as error:
            errors.append(error)
    if errors:
        raise errors[0]


class Try(NamedTuple):
    """A sum that a pupil tried. `shown` is whether its answer was on screen at the time."""

    player: str
    dice: Dice
    answer: int
    shown: bool

    @property
    def right(self) -> bool:
        return sum(self.dice) == self.answer


class Log(Generic[Position]):
    """The actions so far, each with the immutable position that it led to.

    Actions and tries are kept as JSON too, so that saving late in a game costs little more than
    saving early.
    """

    def __init__(self, start: Position) -> None:
        self.positions = [start]
        self.action_lines: list[str] = []
        self.tries: list[Try] = []
        self.try_lines: list[str] = []
        self.listeners: list[Callable[[], None]] = []

    @property
    def now(self) -> Position:
        return self.positions[-1]

    def add(self, action: list[object], position: Position) -> None:
        self.action_lines.append(to_json(action))
        self.positions.append(position)
        self.tell()

    def take_back(self, count: int = 1) -> None:
        """Tries stay: a sum that was tried has been tried."""
        del self.action_lines[-count:], self.positions[-count:]
        self.tell()

    def add_try(self, tried: Try) -> None:
        self.try_lines.append(to_json(tried._asdict()))
        self.tries.append(tried)

    def tell(self) -> None:
        call_all(tuple(self.listeners))

    def __getstate__(self) -> dict[str, Any]:
        # A copy of a game is nobody's board.
        return {**vars(self), "listeners": []}
