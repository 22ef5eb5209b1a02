"""The rules of Centennial: up to 12 and back, one number at a time."""

from collections.abc import Iterable, Mapping
from typing import Any

from .dice_game import DiceGame, Position, with_item
from .log import atomic
from .picture import boxes_html
from .players import Player, check_players
from .splits import group_for

TRACK = (*range(1, 13), *range(11, 0, -1))

Steps = tuple[int, ...]


class Centennial(DiceGame[Steps]):
    """A game of Centennial for two to six players, given in turn order."""

    _kind = "centennial"

    def __init__(self, players: Iterable[str | Player], *, seed: int | None = None) -> None:
        seated = check_players(players, self._fewest_players)
        super().__init__(seated, seed, Position((0,) * len(seated)))

    @property
    def positions(self) -> Mapping[str, int]:
        """The steps that each player has taken, from 0 to 23."""
        return self._by_name(self._now.pieces)

    @atomic
    def advance(self, *, dice: Iterable[int] | None = None) -> None:
        """Take one step, by default with the fewest dice. The same dice may serve the next."""
        roll, steps = self._rolled(), self._now.pieces
        group = group_for(TRACK[steps[self._seat]], roll, dice)
        self._move(["advance", group], with_item(steps, self._seat, steps[self._seat] + 1))

    def _winning_seats(self, pieces: Steps, turns_played: int) -> list[int]:
        return [seat for seat, steps in enumerate(pieces) if steps == len(TRACK)]

    def _seat_html(self, seat: int) -> str:
        taken = self._now.pieces[seat]
        return boxes_html([[(number, step < taken) for step, number in enumerate(TRACK)]])

    def _replay(self, action: list[Any]) -> None:
        match action:
            case ["advance", list(dice)]:
                self.advance(dice=dice)
            case _:
                super()._replay(action)
