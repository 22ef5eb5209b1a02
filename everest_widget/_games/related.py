"""The public classes of the three related games."""

from collections.abc import Iterable, Mapping

from .._html import boxes_html, counters_html
from .._lock import atomic
from .._rules.centennial import TRACK, CentennialMatch
from .._rules.help_your_neighbour import NeighboursMatch
from .._rules.jackpot import FIELDS, JackpotMatch
from .base import DiceGame
from .read_only import ReadOnly


class Centennial(DiceGame[CentennialMatch]):
    """Two to six players race from 1 to 12 and back, making each number with three dice.

        EverestWidget(Centennial(["Ada", "Emil"]))

    That shows it on the board. In Python, a turn is `roll`, `advance` and `end_turn`.
    """

    _match_class = CentennialMatch

    @property
    def positions(self) -> Mapping[str, int]:
        """The steps that each player has taken, from 0 to 23."""
        return self._by_name(self._match.now.pieces.taken)

    @atomic
    def advance(self, *, dice: Iterable[int] | None = None) -> None:
        """Take one step, by default with the fewest dice. The same dice may serve the next."""
        self._match.advance(dice)

    def _seat_html(self, seat: int) -> str:
        taken = self._match.now.pieces.taken[seat]
        return boxes_html([[(number, step < taken) for step, number in enumerate(TRACK)]])


class Jackpot(DiceGame[JackpotMatch]):
    """Two to six players add two dice, and lay or win counters on that field of a ring.

        EverestWidget(Jackpot(["Ada", "Emil"]))

    That shows it on the board. In Python, a turn is `roll` and `end_turn`.
    """

    _match_class = JackpotMatch

    @property
    def counters(self) -> Mapping[str, int]:
        """How many counters each player holds."""
        return self._by_name(self._match.now.pieces.counters)

    @property
    def ring(self) -> Mapping[int, int]:
        """How many counters lie on each field."""
        return ReadOnly(zip(FIELDS, self._match.now.pieces.ring, strict=True))

    def _seat_html(self, seat: int) -> str:
        return counters_html(self._match.now.pieces.counters[seat])


class HelpYourNeighbour(DiceGame[NeighboursMatch]):
    """Two to six players each own some faces, and lose a counter whenever one is rolled.

        EverestWidget(HelpYourNeighbour(["Ada", "Emil"]))

    That shows it on the board. In Python, a turn is `roll` and `end_turn`.
    """

    _match_class = NeighboursMatch

    @property
    def counters(self) -> Mapping[str, int]:
        """How many counters each player has left."""
        return self._by_name(self._match.now.pieces.counters)

    def _seat_html(self, seat: int) -> str:
        return counters_html(self._match.now.pieces.counters[seat])
