"""What every public game class offers."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from copy import deepcopy
from typing import Any, ClassVar, Generic, TypeVar

from .._html import player_html
from .._lock import atomic
from .._rules.dice import Dice, listed
from .._rules.match import M, Match, starts_of
from .._rules.players import Player, needs_function
from .._rules.tries import Try
from .._storage.files import PathLike
from .._storage.records import read_record, save_record
from .read_only import ReadOnly

G = TypeVar("G", bound="DiceGame[Any]")
V = TypeVar("V")


class DiceGame(ABC, Generic[M]):
    _match_class: ClassVar[type[Match[Any]]]
    _match: M

    def __init__(self, players: Iterable[str | Player], *, seed: int | None = None) -> None:
        self._match = self._match_class(players, seed)  # type: ignore[assignment]

    @property
    def players(self) -> tuple[str, ...]:
        """The names, in turn order."""
        return self._match.names

    @property
    def seed(self) -> int:
        """The number that decides the dice."""
        return self._match.seed

    @property
    def current_player(self) -> str | None:
        """Whose turn it is, or `None` once the game is over."""
        return self._match.current_player

    @property
    def dice(self) -> Dice | None:
        """This turn's roll, or `None` before it."""
        return self._match.dice or None

    @property
    def winners(self) -> tuple[str, ...]:
        """The names of those who have won: none until the game is over."""
        return self._match.winners

    @property
    def is_over(self) -> bool:
        """Whether someone has won."""
        return self._match.is_over

    @property
    def tries(self) -> tuple[Try, ...]:
        """Every answer that was tapped on a board, oldest first. Undo erases none."""
        return tuple(self._match.log.tries)

    @atomic
    def roll(self, dice: Iterable[int] | None = None) -> Dice:
        """Roll for this turn and return the dice. Pass real or scripted ones to use those."""
        return self._match.roll(dice)

    @atomic
    def end_turn(self) -> None:
        """Hand the dice to the next player."""
        self._match.end_turn()

    @atomic
    def undo(self) -> None:
        """Take back the last action. The seed gives a turn the same dice every time."""
        self._match.undo()

    @atomic
    def save(self, path: PathLike) -> None:
        """Write everything so far to `path` as JSON, atomically."""
        save_record(self._match, path)

    @classmethod
    def load(cls: type[G], path: PathLike) -> G:
        """Replay a saved file. If it is not sound, a `ValueError` names the file and the cause."""
        return game_of(read_record(path, [cls._match_class]), [cls])

    def __copy__(self: G) -> G:
        # A shallow copy would share the match, so that a move tried in it changed the real game.
        return deepcopy(self)

    def __repr__(self) -> str:
        turn = f"{self._match.whereabouts()}, {self.current_player}"
        status = f"{turn} has rolled {listed(self.dice)}" if self.dice else f"{turn} to roll"
        if self.is_over:
            status = f"won by {' and '.join(self.winners)}"
        lacking = [p.name for p in self._match.players if needs_function(p) and not self.is_over]
        status += "".join(f"; {name} needs a function" for name in lacking)
        return f"<{type(self).__name__} of {', '.join(self.players)}: {status}>"

    def _repr_html_(self) -> str:
        notes = dict.fromkeys(self.winners, "🚩")
        if self.current_player:
            notes[self.current_player] = f"🎲 {listed(self._match.dice)}"
        return "".join(
            player_html(name, notes.get(name, ""), self._seat_html(seat))
            for seat, name in enumerate(self.players)
        )

    @abstractmethod
    def _seat_html(self, seat: int) -> str: ...

    def _by_name(self, values: Iterable[V]) -> Mapping[str, V]:
        return ReadOnly(zip(self.players, values, strict=True))


# Only these two functions convert between a public game and its match. They are not methods, since
# methods would be public.


def match_of(game: DiceGame[M]) -> M:
    return game._match  # noqa: SLF001


def game_of(match: Match[Any], classes: Iterable[type[G]]) -> G:
    """The match as the first of the classes that plays its game."""
    kind = next(kind for kind in classes if isinstance(match, kind._match_class))  # noqa: SLF001
    start: dict[str, Any] = {"sheet": starts_of(match)} if match.has_sheets else {}
    game = kind(match.players, seed=match.seed, **start)
    game._match = match  # noqa: SLF001
    return game
