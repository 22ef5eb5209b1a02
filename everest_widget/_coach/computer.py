"""Computer players."""

from collections.abc import Iterable
from dataclasses import dataclass
from reprlib import repr as brief

from .._rules.checks import one_of
from .._rules.dice import check_dice
from .._rules.move import Move
from .._rules.players import LEVELS, Level, Player, check_name
from .._rules.sheet import Sheet, require_sheet
from .odds import full_moves
from .ranking import most_crosses, rank_moves
from .strategy import Strategy, numbers_chosen


@dataclass(frozen=True, init=False, repr=False)
class Computer(Player):
    """A player whose moves the computer chooses. It rolls the same fair dice as everyone else.

    `level` is "easy", "medium" or "best". Only "best" needs the solver. Given a `strategy`, a
    function `(sheet, dice) -> move` as for `simulate`, it plays that, and its level is "own".
    """

    level: Level

    def __init__(
        self, name: str, *, level: Level = "medium", strategy: Strategy | None = None
    ) -> None:
        level = one_of(level, "level", LEVELS)
        if strategy is not None and not callable(strategy):
            raise TypeError(
                f"strategy must be a function (sheet, dice) -> move, not {brief(strategy)}."
            )
        if strategy is not None and level != "medium":
            raise ValueError("Give a computer a level or a strategy, and not both.")
        super().__init__(check_name(name), level if strategy is None else "own", strategy)

    def choose(self, sheet: Sheet, dice: Iterable[int]) -> Move | None:
        """The move for one to three dice, or `None` if nothing fits.

        A level's depends on the sheet and the faces alone, so a reloaded game goes on as before.
        """
        rolled = check_dice(dice, faces=require_sheet(sheet).route.faces)
        moves = sheet.legal_moves(faces := tuple(sorted(rolled)))
        if not moves:
            return None
        if self.strategy is not None:
            numbers = numbers_chosen(self.strategy, sheet, rolled)
            return next((move for move in moves if move.numbers == numbers), None)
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
        if self.strategy is not None:
            return f"Computer({self.name!r}, strategy={getattr(self.strategy, '__name__', '...')})"
        return f"Computer({self.name!r}, level={self.level!r})"
