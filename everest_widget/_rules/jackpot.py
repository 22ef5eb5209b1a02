"""The rules of Jackpot: a counter on the sum of two dice, and a seven takes them all."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from .dice import Dice
from .dice_game import DiceGame, Position, ReadOnly, with_item
from .picture import counters_html
from .players import Player, check_players

JACKPOT = 7
FIELDS = tuple(field for field in range(2, 13) if field != JACKPOT)
COUNTERS = 10
ROUNDS = 10  # No more than COUNTERS, so nobody runs out before the end.


class Piles(NamedTuple):
    counters: tuple[int, ...]
    ring: tuple[int, ...] = (0,) * len(FIELDS)


class Jackpot(DiceGame[Piles]):
    """A game of Jackpot for two to six players. `end_turn` moves the counters."""

    _kind = "jackpot"
    _dice_count = 2

    def __init__(self, players: Iterable[str | Player], *, seed: int | None = None) -> None:
        seated = check_players(players, self._fewest_players)
        super().__init__(seated, seed, Position(Piles((COUNTERS,) * len(seated))))

    @property
    def counters(self) -> Mapping[str, int]:
        """How many counters each player holds."""
        return self._by_name(self._now.pieces.counters)

    @property
    def ring(self) -> Mapping[int, int]:
        """How many counters lie on each field."""
        return ReadOnly(zip(FIELDS, self._now.pieces.ring, strict=True))

    def _settle(self, dice: Dice) -> Piles:
        (counters, ring), seat = self._now.pieces, self._seat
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

    def _seat_html(self, seat: int) -> str:
        return counters_html(self._now.pieces.counters[seat])
