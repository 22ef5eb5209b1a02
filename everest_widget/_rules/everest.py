"""The rules of Everest."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from .checks import one_of
from .dice import Dice, listed, without
from .dice_game import DiceGame, Position, with_item
from .errors import IllegalMoveError
from .log import atomic
from .move import NUMBERS, Move, MoveLike, check_number, numbers_of
from .players import Player, check_players
from .shapes import check_shape
from .sheet import ROWS, Row, Sheet, check_sheet, crossed, open_lists, open_row, sheet_of
from .splits import group_for


@dataclass(frozen=True)
class Turn:
    """A finished turn: who rolled what, and the numbers that they crossed, sorted."""

    player: str
    dice: Dice
    numbers: tuple[int, ...]


class Sheets(NamedTuple):
    sheets: tuple[Sheet, ...]
    used: tuple[Dice, ...] = ()  # The dice of each cross in this turn.


class Game(DiceGame[Sheets]):
    """A game of Everest for one to six players, given in turn order.

    The dice of a turn depend on `seed` and the turn's number alone. Everyone starts from `sheet`.
    """

    _kind = "everest"
    _fewest_players = 1

    def __init__(
        self,
        players: Iterable[str | Player],
        *,
        seed: int | None = None,
        sheet: Sheet | None = None,
    ) -> None:
        seated = check_players(players, self._fewest_players)
        super().__init__(seated, seed, Position(Sheets((check_start(sheet),) * len(seated))))

    @property
    def sheets(self) -> Mapping[str, Sheet]:
        """Each player's sheet, by name."""
        return self._by_name(self._now.pieces.sheets)

    @property
    def unused_dice(self) -> Dice:
        """What is left of this turn's roll."""
        return unused(self._now)

    @property
    def history(self) -> tuple[Turn, ...]:
        """The finished turns, oldest first."""
        names = self.players
        return tuple(
            Turn(names[end.turn % len(names)], end.dice, tuple(sorted(map(sum, end.pieces.used))))
            for _, end in self._turns()
        )

    def legal_moves(self) -> tuple[Move, ...]:
        """Each distinct move for the unused dice."""
        dice = self.unused_dice
        return self._sheet.legal_moves(dice) if dice else ()

    @atomic
    def cross(
        self, number: int, *, dice: Iterable[int] | None = None, row: Row | None = None
    ) -> None:
        """Cross one box; the turn goes on. By default with the fewest dice, and top row first."""
        self._rolled()
        number = check_number(number)
        wanted = None if row is None else one_of(row, "row", ROWS)
        group = group_for(number, self.unused_dice, dice)
        row = open_row(self._sheet, number, wanted)
        pieces = self._with(crossed(self._sheet, number, row), (group,))
        self._move(["cross", number, group, row], pieces)

    @atomic
    def play(self, move: MoveLike) -> None:
        """Cross all of the move's numbers and end the turn. `play([])` passes."""
        self._rolled()
        numbers = numbers_of(move)
        sheet = self._sheet.after(numbers)
        groups = {legal.numbers: legal.groups for legal in self.legal_moves()} | {(): ()}
        if numbers not in groups:
            raise IllegalMoveError(
                f"{listed(numbers, ' and ')} can't be made from the dice left: "
                f"{list(self.unused_dice)}. No die counts twice."
            )
        self._finish(["play", numbers], self._with(sheet, groups[numbers]))

    @property
    def _sheet(self) -> Sheet:
        return self._now.pieces.sheets[self._seat]

    @property
    def _start_sheet(self) -> Sheet:
        return self._log.positions[0].pieces.sheets[0]

    def _with(self, sheet: Sheet, groups: tuple[Dice, ...]) -> Sheets:
        sheets, used = self._now.pieces
        return Sheets(with_item(sheets, self._seat, sheet), used + groups)

    def _winning_seats(self, pieces: Sheets, turns_played: int) -> list[int]:
        return [] if pieces.sheets[self._seat].open else [self._seat]

    def _cleared(self, pieces: Sheets) -> Sheets:
        return Sheets(pieces.sheets)

    def _seat_html(self, seat: int) -> str:
        return self._now.pieces.sheets[seat]._repr_html_()

    def _start(self) -> list[list[int]]:
        return open_lists(self._start_sheet)

    @classmethod
    def _begin(cls, players: Sequence[Player], seed: int, start: Any) -> Game:
        check_shape(start, list[list[int]], "file.start")
        sound = all(len(set(row) & set(NUMBERS)) == len(row) for row in start)
        if len(start) not in (1, 2) or not sound:
            raise ValueError("file.start must be one or two rows of distinct numbers from 1 to 12")
        bottom = start[1] if len(start) == 2 else ()
        return cls(players, seed=seed, sheet=sheet_of(start[0], bottom, rows=len(start)))

    def _replay(self, action: list[Any]) -> None:
        match action:
            case ["cross", number, list(dice), "top" | "bottom" as row]:
                self.cross(number, dice=dice, row=row)
            case ["play", list(numbers)]:
                self.play(numbers)
            case _:
                super()._replay(action)


def check_start(sheet: object) -> Sheet:
    start = check_sheet(sheet)
    if not start.open:
        raise ValueError("The sheet has no open box, so there is nothing to play for.")
    return start


def unused(position: Position[Sheets]) -> Dice:
    return without(position.dice, sum(position.pieces.used, ())) or ()
