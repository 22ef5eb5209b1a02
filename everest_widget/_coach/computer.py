"""Computer players."""

from collections.abc import Iterable
from dataclasses import dataclass

from .._rules.checks import one_of
from .._rules.dice import check_dice
from .._rules.move import Move
from .._rules.players import LEVELS, Level, Player, check_name
from .._rules.sheet import Sheet, require_sheet
from .odds import full_moves
from .ranking import most_crosses, rank_moves


@dataclass(frozen=True, init=False, repr=False)
class Computer(Player):
    """A player whose moves the computer chooses. It rolls the same fair dice as everyone else.

    `level` is "easy", "medium" or "best". Only "best" needs the solver.
    """

    level: Level

    def __init__(self, name: str, *, level: Level = "medium") -> None:
        super().__init__(check_name(name), one_of(level, "level", LEVELS))

    def choose(self, sheet: Sheet, dice: Iterable[int]) -> Move | None:
        """The move for one to three dice, or `None` if nothing fits.

        It depends on the sheet and the faces alone, so a game that is reloaded goes on as before.
        """
        faces = tuple(sorted(check_dice(dice, faces=require_sheet(sheet).route.faces)))
        moves = sheet.legal_moves(faces)
        if not moves:
            return None
        if self.level == "best":
            return rank_moves(sheet, faces)[0].move
        if self.level == "medium":
            return max(moves, key=most_crosses)
        # It overlooks nothing, but takes small numbers first and is left waiting for the big ones.
        return min(full_moves(moves), key=lambda move: move.numbers[::-1])

    def __call__(self, sheet: Sheet, dice: Iterable[int]) -> Move | None:
        """The same as `choose`, so that a computer is a strategy for `simulate`."""
        return self.choose(sheet, dice)

    def __repr__(self) -> str:
        return f"Computer({self.name!r}, level={self.level!r})"
