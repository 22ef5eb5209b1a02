"""What a match and a practice share: players, a seed, and a log that can be replayed."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from .._keys import BoardKey
from .dice import seed_or_random
from .log import Log, State
from .players import Player

R = TypeVar("R", bound="Record[Any]")


class Record(ABC, Generic[State]):
    game: ClassVar[str]  # Its name in saved files and messages, such as "everest".
    progress_key: ClassVar[BoardKey]  # The sentence for its `progress`.

    def __init__(self, players: tuple[Player, ...], seed: int | None, start: State) -> None:
        self.players = players
        self.seed = seed_or_random(seed)
        self.log = Log(start)

    @classmethod
    @abstractmethod
    def from_start(cls: type[R], players: Sequence[Player], seed: int, start: Any) -> R:
        """A record with no actions yet. `start` comes from a file, and must be checked."""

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

    @property
    def start(self) -> object:
        """What `from_start` needs besides the players and the seed, as JSON."""
        return None

    @property
    def format_version(self) -> int:
        """The oldest version of the file format that can hold this record."""
        return 1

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
    def is_over(self) -> bool:
        return False

    @property
    def was_played(self) -> bool:
        return bool(self.log.action_lines or self.log.tries)

    def missed_chances(self) -> Iterator[int]:
        """The seat of each turn that ended while two or three dice made a number that it needed."""
        return iter(())

    def continues(self, earlier: "Record[Any]") -> bool:
        """Whether this is `earlier`, at the same point or further on."""
        heads = [(each.game, each.players, each.seed, each.start) for each in (self, earlier)]
        ours, theirs = self.log, earlier.log
        return (
            heads[0] == heads[1]
            and ours.action_lines[: len(theirs.action_lines)] == theirs.action_lines
            and ours.tries[: len(theirs.tries)] == theirs.tries
        )

    def replace_with(self: R, other: R) -> None:
        """Take over all of `other`, and keep our listeners. `other` must not be used again."""
        other.log.listeners = self.log.listeners
        vars(self).update(vars(other))
        self.log.notify("actions")
