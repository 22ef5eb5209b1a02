"""What games and practice share: players, a seed and a log, saved and loaded by replay."""

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from copy import deepcopy
from reprlib import repr as brief
from typing import Any, ClassVar, Generic, TypeVar

from . import file_format
from .checks import whole_number
from .dice import check_dice, check_seed
from .errors import Refusal
from .files import PathLike, read_at_most, write_atomically
from .log import Log, Position, Try, atomic
from .players import Player

R = TypeVar("R", bound="Record[Any]")


class Record(ABC, Generic[Position]):
    _kind: ClassVar[str]  # The name in a saved file.

    def __init__(self, players: tuple[Player, ...], seed: int | None, start: Position) -> None:
        self._players = players
        self._seed = check_seed(seed)
        self._log = Log(start)

    @property
    def seed(self) -> int:
        """The number that decides the dice."""
        return self._seed

    @atomic
    def save(self, path: PathLike) -> None:
        """Write everything so far to `path` as JSON, atomically."""
        write_atomically(path, file_format.encode(self._text()))

    @classmethod
    def load(cls: type[R], path: PathLike) -> R:
        """Replay a saved file. If it is not sound, a `ValueError` names the file and the cause."""
        return read_record(path, [cls])

    def __copy__(self: R) -> R:
        # A shallow copy would share the log, so that a move tried in it changed the real game.
        return deepcopy(self)

    @classmethod
    @abstractmethod
    def _begin(cls: type[R], players: Sequence[Player], seed: int, start: Any) -> R:
        """A record with no actions yet, from the head of a file."""

    def _start(self) -> object:
        """What `_begin` needs besides the players and the seed, as JSON."""
        return None

    @abstractmethod
    def _replay(self, action: list[Any]) -> None:
        """Do an action from a file again, through the rules."""

    @abstractmethod
    def _place(self) -> str:
        """How far things have come, for an error: "turn 3"."""

    def _text(self) -> str:
        players = [{"name": player.name, "computer": player.level} for player in self._players]
        head = {"game": self._kind, "players": players, "seed": self._seed, "start": self._start()}
        return file_format.dump(head, self._log.action_lines, self._log.try_lines)

    def _continues(self, earlier: "Record[Any]") -> bool:
        """Whether this is `earlier`, at the same point or further on."""
        heads = [(r._kind, r._players, r._seed, r._start()) for r in (self, earlier)]
        ours, theirs = self._log, earlier._log
        return (
            heads[0] == heads[1]
            and ours.action_lines[: len(theirs.action_lines)] == theirs.action_lines
            and ours.tries[: len(theirs.tries)] == theirs.tries
        )

    @atomic
    def _become(self: R, other: R) -> None:
        """Go on as `other`, which has the same players, and tell those who listen."""
        other._log.listeners = self._log.listeners
        self._seed, self._log = other._seed, other._log
        self._log.tell()


def read_record(path: PathLike, kinds: Sequence[type[R]]) -> R:
    return parse_record(read_at_most(path, file_format.LARGEST), os.fspath(path), kinds)


def parse_record(data: bytes, file_name: str, kinds: Sequence[type[R]]) -> R:
    """The record in `data`, which must be of one of the `kinds`."""
    try:
        return _replayed(file_format.parse(data), kinds)
    except (ValueError, TypeError) as error:
        key = getattr(error, "key", "")
        message = f"Can't load {file_name}: {str(error).rstrip('.')}."
        raise Refusal(message, key if key.startswith("file_") else "file_damaged") from None


def _replayed(saved: file_format.SavedFile, kinds: Sequence[type[R]]) -> R:
    by_name = {kind._kind: kind for kind in kinds}
    if not re.fullmatch("[a-z-]+", saved["game"]):
        raise ValueError(f"file.game must be a name such as 'everest', not {brief(saved['game'])}")
    if saved["game"] not in by_name:
        wanted = " or ".join(map(_title, by_name))
        raise Refusal(f"it holds {brief(_title(saved['game']))}, not {wanted}", "file_other")
    players = [Player(player["name"], player["computer"]) for player in saved["players"]]
    record = by_name[saved["game"]]._begin(players, saved["seed"], saved["start"])
    for action in saved["actions"]:
        try:
            record._replay(action)
        except (ValueError, TypeError) as error:
            raise ValueError(f"{record._place()} holds an illegal move. {error}") from None
    for tried in saved["tries"]:
        if Player(tried["player"]) not in players:
            raise ValueError(f"it has a try by {brief(tried['player'])}, who is no pupil in it")
        dice, answer = check_dice(tried["dice"], 2), whole_number(tried["answer"], "A try", 1, 18)
        record._log.add_try(Try(tried["player"], dice, answer, tried["shown"]))
    return record


def _title(kind: str) -> str:
    return kind.replace("-", " ").title()
