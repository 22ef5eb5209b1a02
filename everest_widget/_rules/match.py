"""A match is one game being played. Turns, dice and undo are the same in every game."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from reprlib import repr as brief
from typing import Any, ClassVar, Generic, TypeVar

from .dice import DICE_COUNT, Dice, check_dice, dice_of_turn, listed, next_seed
from .errors import IllegalMoveError
from .move import Move
from .players import Player, check_players
from .record import Record
from .sheet import Sheet

Pieces = TypeVar("Pieces")
M = TypeVar("M", bound="Match[Any]")
V = TypeVar("V")


@dataclass(frozen=True)
class Position(Generic[Pieces]):
    pieces: Pieces  # The game's own part: sheets, steps or counters.
    turn: int = 0
    dice: Dice = ()
    winners: tuple[int, ...] = ()  # Seats.
    ended: Position[Pieces] | None = None  # Until the next roll: how the last turn ended.


class Match(Record[Position[Pieces]]):
    progress_key = "copy_turn"
    dice_count: ClassVar[int] = DICE_COUNT
    fewest_players: ClassVar[int] = 2
    has_sheets: ClassVar[bool] = False

    def __init__(
        self, players: Iterable[str | Player], seed: int | None = None, sheet: Sheet | None = None
    ) -> None:
        """Everyone starts from `sheet`, in a game that has sheets."""
        seated = check_players(players, self.fewest_players)
        super().__init__(seated, seed, Position(self._first_pieces(len(seated), sheet)))

    # What each game fills in.

    @abstractmethod
    def _first_pieces(self, seats: int, sheet: Sheet | None) -> Pieces: ...

    @abstractmethod
    def _winning_seats(self, pieces: Pieces, turns_played: int) -> Iterable[int]: ...

    def _after_turn(self, dice: Dice) -> Pieces:
        """The pieces once a turn with these dice has ended."""
        return self.now.pieces

    def _for_next_turn(self, pieces: Pieces) -> Pieces:
        """The pieces without what they remember of one turn."""
        return pieces

    @property
    def sheets(self) -> tuple[Sheet, ...]:
        """By seat. Empty in a game without sheets."""
        return ()

    @property
    def start_sheet(self) -> Sheet | None:
        return None

    def legal_moves(self) -> tuple[Move, ...]:
        """The moves that the unused dice allow on a sheet."""
        return ()

    def restore_used(self, places: Sequence[int]) -> None:
        """Of equal dice, count those at `places` as the used ones. No rule depends on which."""

    # The same in every game.

    @property
    def seat(self) -> int:
        """The seat whose turn it is."""
        return self.seat_of(self.now)

    def seat_of(self, position: Position[Pieces]) -> int:
        return position.turn % len(self.players)

    @property
    def current_player(self) -> str | None:
        return None if self.is_over else self.players[self.seat].name

    @property
    def dice(self) -> Dice:
        """This turn's roll. Empty before it."""
        return self.now.dice

    @property
    def winners(self) -> tuple[str, ...]:
        return tuple(self.players[seat].name for seat in self.now.winners)

    @property
    def is_over(self) -> bool:
        return bool(self.now.winners)

    def roll(self, dice: Iterable[int] | None = None) -> Dice:
        self._check_not_over()
        now, count = self.now, self.dice_count
        if now.dice:
            raise IllegalMoveError(
                f"{self.current_player} has already rolled {listed(now.dice)}. End the turn first."
            )
        if dice is None:
            dice = dice_of_turn(self.seed, now.turn, count)
        faces = check_dice(dice, count, count)
        self.log.add(["roll", faces], Position(now.pieces, now.turn, faces))
        return faces

    def end_turn(self) -> None:
        self._finish(["end_turn"], self._after_turn(self.check_rolled()))

    def undo(self) -> None:
        if not self.log.action_lines:
            raise IllegalMoveError("There is nothing to undo.", "no_undo")
        self.log.undo()

    def check_rolled(self) -> Dice:
        self._check_not_over()
        if not self.dice:
            raise IllegalMoveError(f"{self.current_player} must roll first.", "roll_first")
        return self.dice

    def turns(self) -> Iterator[tuple[Pieces, Position[Pieces]]]:
        """For each finished turn, the pieces before it and the position that it ended in."""
        before = self.log.states[0].pieces
        for position in self.log.states:
            if position.ended:
                yield before, position.ended
                before = position.pieces

    def rematch(self: M) -> M:
        return self.from_start(self.players, next_seed(self.seed), self.start)

    @classmethod
    def from_start(cls: type[M], players: Sequence[Player], seed: int, start: Any) -> M:
        if start is not None:
            raise ValueError(f"this game has no start position, but got {brief(start)}")
        return cls(players, seed)

    def replay(self, action: list[Any]) -> None:
        match action:
            case ["roll", list(dice)]:
                self.roll(dice)
            case ["end_turn"]:
                self.end_turn()
            case _:
                raise ValueError(f"{brief(action)} is no action of this game.")

    @property
    def progress(self) -> int:
        return (self.now.turn - self.is_over) // len(self.players) + 1

    def whereabouts(self) -> str:
        return f"turn {self.now.turn + 1}"

    def _check_not_over(self) -> None:
        if self.is_over:
            raise IllegalMoveError(f"The game is over: {' and '.join(self.winners)} won.")

    def _move(self, action: list[object], pieces: Pieces) -> None:
        """Log a move within the turn. A winning one ends the turn, since a win is immediate."""
        if list(self._winning_seats(pieces, self.now.turn + 1)):
            self._finish(action, pieces)
        else:
            self.log.add(action, replace(self.now, pieces=pieces))

    def _finish(self, action: list[object], pieces: Pieces) -> None:
        turns, ended = self.now.turn + 1, replace(self.now, pieces=pieces)
        winners = tuple(self._winning_seats(pieces, turns))
        self.log.add(action, Position(self._for_next_turn(pieces), turns, (), winners, ended))


def with_item(items: tuple[V, ...], index: int, item: V) -> tuple[V, ...]:
    return (*items[:index], item, *items[index + 1 :])
