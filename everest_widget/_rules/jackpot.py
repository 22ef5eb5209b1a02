"""The rules of Jackpot: a counter on the sum of two dice, and a seven takes them all."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from .calculation import Calculation, joined_by
from .dice import FACES, Dice
from .match import Match, with_item
from .sheet import Starts

JACKPOT = 7
THROWS = tuple(product(FACES, repeat=2))  # All the ways in which the dice can fall.
FIELDS = tuple(sorted({sum(dice) for dice in THROWS} - {JACKPOT}))
COUNTERS = 10
ROUNDS = 10  # No more than COUNTERS, so nobody runs out before the end.


class Piles(NamedTuple):
    counters: tuple[int, ...]
    ring: tuple[int, ...] = (0,) * len(FIELDS)


class JackpotMatch(Match[Piles]):
    game = "jackpot"
    dice_count = len(THROWS[0])

    def calculations_made(self) -> Iterator[tuple[int, Calculation]]:
        return ((self.seat_of(end), joined_by("+", end.dice)) for _, end in self.turns())

    def _first_pieces(self, names: Sequence[str], sheet: Starts) -> Piles:
        return Piles((COUNTERS,) * len(names))

    def _after_turn(self, dice: Dice) -> Piles:
        (counters, ring), seat = self.now.pieces, self.seat
        if sum(dice) == JACKPOT:
            return Piles(with_item(counters, seat, counters[seat] + sum(ring)))
        field = FIELDS.index(sum(dice))
        return Piles(
            with_item(counters, seat, counters[seat] - 1), with_item(ring, field, ring[field] + 1)
        )

    def _winning_seats(self, pieces: Piles, turns_played: int) -> list[int]:
        counters = pieces.counters
        if turns_played < ROUNDS * len(counters):
            return []
        return [seat for seat, count in enumerate(counters) if count == max(counters)]
