"""The rules of Help Your Neighbour: each die rids its face's owner of a counter."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from .checks import whole_number
from .dice import FACES, Dice
from .errors import IllegalMoveError
from .match import Match
from .sheet import Starts

COUNTERS = 10


class Hands(NamedTuple):
    counters: tuple[int, ...]  # By seat, as they were when the turn began.
    handed: tuple[int, ...] = ()  # The places of the dice handed over in this turn.


class NeighboursMatch(Match[Hands]):
    """On a board the dice are handed over one by one. The counters move when the turn ends."""

    game = "help-your-neighbour"

    def owner(self, face: int) -> int | None:
        """The seat that owns a face, or `None` for a spare one."""
        seats = len(self.players)
        seat = (face - 1) // (len(FACES) // seats)
        return seat if seat < seats else None

    def to_hand_over(self) -> list[int]:
        """The places of the dice that are still to go to their owners."""
        return [
            place
            for place, face in enumerate(self.dice)
            if self.owner(face) is not None and place not in self.now.pieces.handed
        ]

    def hand_over(self, place: int) -> None:
        place = whole_number(place, "A die's place", 0, len(self.check_rolled()) - 1)
        if place not in self.to_hand_over():
            raise IllegalMoveError("That die has no owner, or is handed over already.")
        counters, handed = self.now.pieces
        self._move(["hand_over", place], Hands(counters, (*handed, place)))

    def counters_after(self, dice: Iterable[int]) -> tuple[int, ...]:
        owners = [self.owner(face) for face in dice]
        counters = self.now.pieces.counters
        return tuple(max(0, had - owners.count(seat)) for seat, had in enumerate(counters))

    def _first_pieces(self, names: Sequence[str], sheet: Starts) -> Hands:
        return Hands((COUNTERS,) * len(names))

    def _after_turn(self, dice: Dice) -> Hands:
        return Hands(self.counters_after(dice))

    def _winning_seats(self, pieces: Hands, turns_played: int) -> list[int]:
        return [seat for seat, count in enumerate(pieces.counters) if count == 0]

    def replay(self, action: list[Any]) -> None:
        match action:
            case ["hand_over", place]:
                self.hand_over(place)
            case _:
                super().replay(action)
