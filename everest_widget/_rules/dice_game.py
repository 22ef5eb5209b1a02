"""Turns, dice and undo, which are the same in every game."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from reprlib import repr as brief
from typing import Any, ClassVar, Generic, TypeVar

from .dice import Dice, check_dice, dice_of_turn, listed, next_seed
from .errors import IllegalMoveError
from .log import atomic
from .picture import player_html
from .players import Player
from .record import Record

Pieces = TypeVar("Pieces")
G = TypeVar("G", bound="DiceGame[Any]")
K = TypeVar("K")
V = TypeVar("V")


@dataclass(frozen=True)
class Position(Generic[Pieces]):
    pieces: Pieces  # The game's own part: sheets, steps or counters.
    turn: int = 0
    dice: Dice = ()
    winners: tuple[str, ...] = ()
    ended: Position[Pieces] | None = None  # Until the next roll: how the last turn ended.


class ReadOnly(Mapping[K, V]):
    """Like `MappingProxyType`, but it prints as a plain dict and can be copied."""

    def __init__(self, pairs: Iterable[tuple[K, V]] = ()) -> None:
        self._items = dict(pairs)

    def __getitem__(self, key: K) -> V:
        return self._items[key]

    def __iter__(self) -> Iterator[K]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __repr__(self) -> str:
        return repr(self._items)


class DiceGame(Record[Position[Pieces]]):
    _dice_count: ClassVar[int] = 3
    _fewest_players: ClassVar[int] = 2

    @property
    def players(self) -> tuple[str, ...]:
        """The names, in turn order."""
        return tuple(player.name for player in self._players)

    @property
    def current_player(self) -> str | None:
        """Whose turn it is, or `None` once the game is over."""
        return None if self.is_over else self._players[self._seat].name

    @property
    def dice(self) -> Dice | None:
        """This turn's roll, or `None` before it."""
        return self._now.dice or None

    @property
    def winners(self) -> tuple[str, ...]:
        return self._now.winners

    @property
    def is_over(self) -> bool:
        return bool(self._now.winners)

    @atomic
    def roll(self, dice: Iterable[int] | None = None) -> Dice:
        """Roll for this turn and return the dice. Pass real or scripted ones to use those."""
        self._check_not_over()
        now, count = self._now, self._dice_count
        if now.dice:
            raise IllegalMoveError(
                f"{self.current_player} has already rolled {listed(now.dice)}. End the turn first."
            )
        if dice is None:
            dice = dice_of_turn(self._seed, now.turn, count)
        faces = check_dice(dice, count, count)
        self._log.add(["roll", faces], Position(now.pieces, now.turn, faces))
        return faces

    @atomic
    def end_turn(self) -> None:
        """Hand the dice to the next player."""
        self._finish(["end_turn"], self._settle(self._rolled()))

    @atomic
    def undo(self) -> None:
        """Take back the last action. The seed gives a turn the same dice every time."""
        if not self._log.action_lines:
            raise IllegalMoveError("There is nothing to undo.", "no_undo")
        self._log.take_back()

    def __repr__(self) -> str:
        if self.is_over:
            status = f"won by {' and '.join(self.winners)}"
        elif self.dice:
            status = f"{self._place()}, {self.current_player} has rolled {listed(self.dice)}"
        else:
            status = f"{self._place()}, {self.current_player} to roll"
        return f"<{type(self).__name__} of {', '.join(self.players)}: {status}>"

    def _repr_html_(self) -> str:
        notes = dict.fromkeys(self.winners, "🚩")
        if self.current_player:
            notes[self.current_player] = f"🎲 {listed(self._now.dice)}"
        return "".join(
            player_html(name, notes.get(name, ""), self._seat_html(seat))
            for seat, name in enumerate(self.players)
        )

    # What each game fills in.

    @abstractmethod
    def _winning_seats(self, pieces: Pieces, turns_played: int) -> Iterable[int]: ...

    @abstractmethod
    def _seat_html(self, seat: int) -> str: ...

    def _settle(self, dice: Dice) -> Pieces:
        """The pieces once a turn with these dice has ended."""
        return self._now.pieces

    def _cleared(self, pieces: Pieces) -> Pieces:
        """The pieces without what they remember of one turn."""
        return pieces

    # What the games, and the rest of the package, build on.

    @property
    def _now(self) -> Position[Pieces]:
        return self._log.now

    @property
    def _seat(self) -> int:
        return self._now.turn % len(self._players)

    def _by_name(self, values: Iterable[V]) -> Mapping[str, V]:
        return ReadOnly(zip(self.players, values, strict=True))

    def _check_not_over(self) -> None:
        if self.is_over:
            raise IllegalMoveError(f"The game is over: {' and '.join(self.winners)} won.")

    def _rolled(self) -> Dice:
        self._check_not_over()
        if not self._now.dice:
            raise IllegalMoveError(f"{self.current_player} must roll first.", "roll_first")
        return self._now.dice

    def _move(self, action: list[object], pieces: Pieces) -> None:
        """Log a move within the turn. A winning one ends the turn, since a win is immediate."""
        if list(self._winning_seats(pieces, self._now.turn + 1)):
            self._finish(action, pieces)
        else:
            self._log.add(action, replace(self._now, pieces=pieces))

    def _finish(self, action: list[object], pieces: Pieces) -> None:
        turns, ended = self._now.turn + 1, replace(self._now, pieces=pieces)
        winners = tuple(self._players[seat].name for seat in self._winning_seats(pieces, turns))
        self._log.add(action, Position(self._cleared(pieces), turns, (), winners, ended))

    def _turns(self) -> Iterator[tuple[Pieces, Position[Pieces]]]:
        """For each finished turn, the pieces before it and the position that it ended in."""
        before = self._log.positions[0].pieces
        for position in self._log.positions:
            if position.ended:
                yield before, position.ended
                before = position.pieces

    def _rematch(self: G) -> G:
        return self._begin(self._players, next_seed(self._seed), self._start())

    @classmethod
    def _begin(cls: type[G], players: Sequence[Player], seed: int, start: Any) -> G:
        if start is not None:
            raise ValueError(f"this game has no start position, but got {brief(start)}")
        return cls(players, seed=seed)  # type: ignore[arg-type, call-arg]

    def _replay(self, action: list[Any]) -> None:
        match action:
            case ["roll", list(dice)]:
                self.roll(dice)
            case ["end_turn"]:
                self.end_turn()
            case _:
                raise ValueError(f"{brief(action)} is no action of this game.")

    def _place(self) -> str:
        return f"turn {self._now.turn + 1}"


def with_item(items: tuple[V, ...], index: int, item: V) -> tuple[V, ...]:
    return (*items[:index], item, *items[index + 1 :])
