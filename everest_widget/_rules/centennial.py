"""The rules of Centennial: up to the highest number and back, one number at a time."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from .calculation import Calculation, joined_by
from .dice import Dice
from .match import Match, with_item
from .route import NUMBERS
from .sheet import Starts
from .splits import calculation_for, can_calculate

TRACK = (*NUMBERS, *reversed(NUMBERS[:-1]))


class Steps(NamedTuple):
    taken: tuple[int, ...]  # By seat.
    last: Dice = ()  # The dice of this turn's last step.


class CentennialMatch(Match[Steps]):
    game = "centennial"

    @property
    def step(self) -> int:
        """The place on the track that the player whose turn it is needs next."""
        return self.now.pieces.taken[self.seat]

    def advance(self, dice: Iterable[int] | None) -> None:
        roll = self.check_rolled()
        group = calculation_for(TRACK[self.step], roll, dice).terms
        taken = with_item(self.now.pieces.taken, self.seat, self.step + 1)
        self._move(["advance", group], Steps(taken, group))

    def missed_chances(self) -> Iterator[int]:
        for _, end in self.turns():
            step = end.pieces.taken[self.seat_of(end)]
            if can_calculate(TRACK[step : step + 1], end.dice):
                yield end.turn

    def calculations_made(self) -> Iterator[tuple[int, Calculation]]:
        for state in self.log.states:
            position = state.ended if state.ended and state.winners else state
            if position.pieces.last:
                yield self.seat_of(position), joined_by("+", position.pieces.last)

    def _first_pieces(self, names: Sequence[str], sheet: Starts) -> Steps:
        return Steps((0,) * len(names))

    def _winning_seats(self, pieces: Steps, turns_played: int) -> list[int]:
        return [seat for seat, steps in enumerate(pieces.taken) if steps == len(TRACK)]

    def _for_next_turn(self, pieces: Steps) -> Steps:
        return Steps(pieces.taken)

    def replay(self, action: list[Any]) -> None:
        match action:
            case ["advance", list(dice)]:
                self.advance(dice)
            case _:
                super().replay(action)
