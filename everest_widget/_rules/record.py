"""What a match and a practice share: players, a seed, and a log that can be replayed."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic, TypeVar

from .._keys import BoardKey
from .dice import seed_or_random
from .log import Log, State
from .players import Player
from .route import CLASSIC, Route

R = TypeVar("R", bound="Record[Any]")
Head = dict[str, Any]  # The fields of a saved file that say how a record starts.


class Record(ABC, Generic[State]):
    game: ClassVar[str]  # Its name in saved files and messages, such as "everest".
    progress_key: ClassVar[BoardKey]  # The sentence for its `progress`.
    is_check = False  # Whether the first answer ends a question, with no verdict.

    def __init__(self, players: tuple[Player, ...], seed: int | None, start: State) -> None:
        self.players = players
        self.seed = seed_or_random(seed)
        self.log = Log(start)

    @classmethod
    @abstractmethod
    def from_head(cls: type[R], head: Head) -> R:
        """A record with no actions yet. The head comes from a file, and must be checked."""

    @abstractmethod
    def replay(self, action: list[Any]) -> None:
        """Do an action from a file again, through the rules."""

    @abstractmethod
    def whereabouts(self) -> str:
        """How far it has come, for an error message: "turn 3"."""

    @property
    @abstractmethod
    def progress(self) -> int:
        """The round or the question that it has come to, from 1."""

    def head(self) -> Head:
        players = [{"name": player.name, "computer": player.level} for player in self.players]
        return {"game": self.game, "players": players, "seed": self.seed, "start": None}

    def route_of(self, seat: int) -> Route:
        return CLASSIC

    @property
    def now(self) -> State:
        return self.log.now

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def title(self) -> str:
        """What it is, for an error message. Records with different titles never share a file."""
        return f"{self.game} game"

    @property
    def setting(self) -> str:
        """What a link fixes. A page offers no copy that has another."""
        return ""

    @property
    def is_over(self) -> bool:
        return False

    @property
    def was_played(self) -> bool:
        return bool(self.log.action_lines or self.log.tries)

    def continues(self, earlier: "Record[Any]") -> bool:
        """Whether this is `earlier`, at the same point or further on."""
        ours, theirs = self.log, earlier.log
        return (
            self.head() == earlier.head()
            and ours.action_lines[: len(theirs.action_lines)] == theirs.action_lines
            and ours.try_lines[: len(theirs.try_lines)] == theirs.try_lines
        )

    def replace_with(self: R, other: R) -> None:
        """Take over all of `other`, and keep our listeners. `other` must not be used again."""
        other.log.listeners = self.log.listeners
        vars(self).update(vars(other))
        self.log.notify("actions")


def players_of(head: Head) -> list[Player]:
    return [Player(player["name"], player["computer"]) for player in head["players"]]
