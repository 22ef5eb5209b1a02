"""The public class of Everest."""

from collections.abc import Iterable, Mapping

from .._html import sheet_html
from .._lock import atomic
from .._rules.dice import Dice
from .._rules.everest import EverestMatch, Turn
from .._rules.move import Move, MoveLike
from .._rules.players import Player
from .._rules.sheet import Row, Sheet
from .base import DiceGame

# How a notebook shows a sheet. It is added here so that the rules need no HTML.
Sheet._repr_html_ = sheet_html  # type: ignore[attr-defined]


class Game(DiceGame[EverestMatch]):
    """A game of Everest for one to six players, given in turn order.

    The dice of a turn depend on `seed` and the turn's number alone. `sheet` is one start for all,
    or a mapping from every name to a sheet, and each player rolls the dice of their sheet's route.
    `rolls` is the dice of the first turns, before the seed takes over.
    """

    _match_class = EverestMatch

    def __init__(
        self,
        players: Iterable[str | Player],
        *,
        seed: int | None = None,
        sheet: Sheet | Mapping[str, Sheet] | None = None,
        rolls: Iterable[Iterable[int]] = (),
    ) -> None:
        self._match = EverestMatch(players, seed, sheet, rolls)

    @property
    def sheets(self) -> Mapping[str, Sheet]:
        """Each player's sheet, by name."""
        return self._by_name(self._match.sheets)

    @property
    def unused_dice(self) -> Dice:
        """What is left of this turn's roll."""
        return self._match.unused_dice

    @property
    def history(self) -> tuple[Turn, ...]:
        """The finished turns, oldest first."""
        return self._match.history

    def legal_moves(self) -> tuple[Move, ...]:
        """Each distinct move for the unused dice."""
        return self._match.legal_moves()

    @atomic
    def cross(
        self, number: int, *, dice: Iterable[int] | None = None, row: Row | None = None
    ) -> None:
        """Cross one box; the turn goes on. By default with the fewest dice, and top row first."""
        self._match.cross(number, dice, row)

    @atomic
    def play(self, move: MoveLike) -> None:
        """Cross all of the move's numbers and end the turn. `play([])` passes."""
        self._match.play(move)

    def _seat_html(self, seat: int) -> str:
        return sheet_html(self._match.sheets[seat])
