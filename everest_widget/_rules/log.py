"""What has happened in a game or a practice, and who is told when more happens."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, Generic, Literal, TypeVar

from .tries import Try, TryEntry

State = TypeVar("State")
Change = Literal["actions", "tries"]

to_json = json.JSONEncoder(ensure_ascii=False).encode


class Log(Generic[State]):
    """The actions so far, each with the immutable state that it led to, and the tries.

    Both are kept as lines of JSON too, so that nothing is encoded twice. `size` is their bytes.
    """

    def __init__(self, start: State) -> None:
        self.states = [start]
        self.action_lines: list[str] = []
        self.entries: list[TryEntry] = []
        self.tries: list[Try] = []  # The same, as users get them.
        self.try_lines: list[str] = []
        self.size = 0
        self.task: str | None = None  # The name of the task that the tries belong to.
        self.repeated_turns: set[int] = set()  # Those that ask a missed question again.
        self._tried: set[object] = set()
        self.listeners: list[Callable[[Change], None]] = []

    @property
    def now(self) -> State:
        return self.states[-1]

    def add(self, action: list[object], state: State) -> None:
        self._append(self.action_lines, action)
        self.states.append(state)
        self.notify("actions")

    def add_try(self, entry: TryEntry) -> None:
        """Nobody is told: a try and the action that it leads to are one change. See `trying`."""
        is_first = self._is_first(entry)
        entry = entry._replace(first=is_first) if entry.first is None else entry
        self._append(self.try_lines, entry.saved())
        self.entries.append(entry)
        self.tries.append(entry.public(self.task))

    @contextmanager
    def trying(self, entry: TryEntry) -> Iterator[None]:
        """Add a try, and tell the listeners of it if no action follows within the block."""
        before = self.now
        self.add_try(entry)
        try:
            yield
        finally:
            if self.now is before:
                self.notify("tries")

    def undo(self, count: int = 1) -> None:
        """Take back actions. Tries stay: a sum that was tried has been tried."""
        self.size -= sum(len(line.encode()) for line in self.action_lines[-count:])
        del self.action_lines[-count:], self.states[-count:]
        self.notify("actions")

    def notify(self, change: Change) -> None:
        call_all([partial(listener, change) for listener in self.listeners])

    def _is_first(self, entry: TryEntry) -> bool:
        """Whether it is the first answer to its question, before any help. Scores count only those.

        Version 1 has no turn numbers, so there a run of misses counts as one turn.
        """
        last = self.entries[-1] if self.entries else None
        if entry.turn is None and last and (last.right or last.player != entry.player):
            self._tried.clear()
        key = (entry.turn, entry.calculation.in_order)
        is_new = key not in self._tried and entry.turn not in self.repeated_turns
        self._tried.add(key)
        return is_new and not entry.shown

    def _append(self, lines: list[str], value: object) -> None:
        lines.append(to_json(value))
        self.size += len(lines[-1].encode())

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "listeners": []}  # Moves in a copy must not reach the boards.


def shared_start(before: list[str], now: list[str]) -> int:
    """How many first lines are unchanged. A log changes only at its end, so search from there."""
    count = min(len(before), len(now))
    while count and before[count - 1] is not now[count - 1]:
        count -= 1
    return count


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
