"""A match is one game being played. Turns, dice and undo are the same in every game."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from reprlib import repr as brief
from typing import Any, ClassVar, Generic, TypeVar

from .calculation import Calculation
from .dice import DICE_COUNT, Dice, check_dice, dice_of_turn, listed, next_seed
from .errors import IllegalMoveError
from .move import Move
from .players import Climber, Player, check_players
from .record import Head, Record, players_of
from .route import Route
from .sheet import Sheet, Starts, open_rows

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
        self, players: Iterable[str | Player], seed: int | None = None, sheet: Starts = None
    ) -> None:
        """`sheet` counts only in a game that has sheets."""
        seated = check_players(players, self.fewest_players)
        if not self.has_sheets and any(player.level == "own" for player in seated):
            raise ValueError("A computer with a strategy can play only Everest.")
        names = [player.name for player in seated]
        super().__init__(seated, seed, Position(self._first_pieces(names, sheet)))
        self.climbers: tuple[Climber | None, ...] = (None,) * len(seated)  # If they were chosen.
        # A position, and what a player's own function chose in it. It is asked once for each roll.
        self.intended: tuple[object, tuple[int, ...]] = (None, ())

    # What each game fills in.

    @abstractmethod
    def _first_pieces(self, names: Sequence[str], sheet: Starts) -> Pieces: ...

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
    def start_sheets(self) -> tuple[Sheet, ...]:
        return ()

    def calculations_made(self) -> Iterator[tuple[int, Calculation]]:
        """The seat and the calculation of each move that has not been undone."""
        return iter(())

    def missed_chances(self) -> Iterator[int]:
        """Each turn that ended while two or three dice made a number that its player needed."""
        return iter(())

    def legal_moves(self) -> tuple[Move, ...]:
        """The moves that the unused dice allow on a sheet."""
        return ()

    def restore_used(self, places: Sequence[int]) -> None:
        """Among equal dice, mark those at `places` as used. No rule depends on which are used."""

    # The same in every game.

    @property
    def seat(self) -> int:
        """The seat whose turn it is."""
        return self.seat_of(self.now)

    @property
    def route(self) -> Route:
        """The route of the player whose turn it is."""
        return self.route_of(self.seat)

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
            dice = dice_of_turn(self.seed, now.turn, count, self.route.faces)
        faces = check_dice(dice, count, count, self.route.faces)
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
        """The same players and sheets, with new dice from the first turn."""
        return self.from_head(self.head() | {"seed": next_seed(self.seed), "rolls": []})

    def head(self) -> Head:
        head = super().head()
        for player, climber in zip(head["players"], self.climbers, strict=True):
            player.update({"climber": climber} if climber else {})
        return head

    @classmethod
    def from_head(cls: type[M], head: Head) -> M:
        match = cls._from_head(head)
        match.climbers = tuple(player.get("climber") for player in head["players"])
        return match

    @classmethod
    def _from_head(cls: type[M], head: Head) -> M:
        if head["start"] is not None:
            raise ValueError(f"this game has no start position, but got {brief(head['start'])}")
        return cls(players_of(head), head["seed"])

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


def starts_of(match: Match[Any]) -> Starts:
    """The `sheet` argument that would start this match again."""
    sheets = match.start_sheets
    if len({(sheet, len(open_rows(sheet))) for sheet in sheets}) > 1:
        return dict(zip(match.names, sheets, strict=True))
    return sheets[0] if sheets else None
