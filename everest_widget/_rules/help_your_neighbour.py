"""The rules of Help Your Neighbour: each die rids its face's owner of a counter."""

from collections.abc import Iterable, Mapping

from .dice import FACES, Dice
from .dice_game import DiceGame, Position
from .picture import counters_html
from .players import Player, check_players

COUNTERS = 10

Counters = tuple[int, ...]


class HelpYourNeighbour(DiceGame[Counters]):
    """A game of Help Your Neighbour for two to six players. `end_turn` moves the counters."""

    _kind = "help-your-neighbour"

    def __init__(self, players: Iterable[str | Player], *, seed: int | None = None) -> None:
        seated = check_players(players, self._fewest_players)
        super().__init__(seated, seed, Position((COUNTERS,) * len(seated)))

    @property
    def counters(self) -> Mapping[str, int]:
        """How many counters each player has left."""
        return self._by_name(self._now.pieces)

    def _owner(self, face: int) -> int | None:
        """The seat that owns a face, or `None` for a spare one."""
        seats = len(self._players)
        seat = (face - 1) // (len(FACES) // seats)
        return seat if seat < seats else None

    def _settle(self, dice: Dice) -> Counters:
        owners = [self._owner(face) for face in dice]
        return tuple(max(0, had - owners.count(seat)) for seat, had in enumerate(self._now.pieces))

    def _winning_seats(self, pieces: Counters, turns_played: int) -> list[int]:
        return [seat for seat, count in enumerate(pieces) if count == 0]

    def _seat_html(self, seat: int) -> str:
        return counters_html(self._now.pieces[seat])
