"""The rules of Everest."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from .._shapes import check_shape
from .checks import one_of
from .dice import Dice, listed, places_of
from .errors import IllegalMoveError
from .match import Match, Position, with_item
from .move import HIGHEST, NUMBERS, Move, MoveLike, check_number, numbers_of
from .players import Player
from .sheet import ROWS, Row, Sheet, check_start, crossed, moves_on, open_lists, open_row, sheet_of
from .splits import can_add_up_to, group_for


@dataclass(frozen=True)
class Turn:
    """A finished turn: who rolled what, and the numbers that they crossed, sorted."""

    player: str
    dice: Dice
    numbers: tuple[int, ...]


class Sheets(NamedTuple):
    sheets: tuple[Sheet, ...]
    crosses: tuple[Dice, ...] = ()  # The dice of each cross in this turn.
    used: tuple[int, ...] = ()  # Their places in the roll.


class EverestMatch(Match[Sheets]):
    game = "everest"
    fewest_players = 1
    has_sheets = True

    @property
    def sheets(self) -> tuple[Sheet, ...]:
        return self.now.pieces.sheets

    @property
    def sheet(self) -> Sheet:
        """The sheet of the player whose turn it is."""
        return self.sheets[self.seat]

    @property
    def start_sheet(self) -> Sheet:
        return self.log.states[0].pieces.sheets[0]

    @property
    def free_places(self) -> list[int]:
        return [place for place in range(len(self.dice)) if place not in self.now.pieces.used]

    @property
    def unused_dice(self) -> Dice:
        return _unused(self.now)

    @property
    def history(self) -> tuple[Turn, ...]:
        names = self.names
        return tuple(
            Turn(names[self.seat_of(end)], end.dice, tuple(sorted(map(sum, end.pieces.crosses))))
            for _, end in self.turns()
        )

    def legal_moves(self) -> tuple[Move, ...]:
        dice = self.unused_dice
        return moves_on(self.sheet, dice) if dice else ()

    def cross(
        self, number: int, dice: Iterable[int] | None, row: Row | None, tapped: Sequence[int] = ()
    ) -> None:
        """Of two equal dice, one at a place that was `tapped` is used before the other."""
        self.check_rolled()
        number = check_number(number)
        wanted = None if row is None else one_of(row, "row", ROWS)
        group = group_for(number, self.unused_dice, dice)
        row = open_row(self.sheet, number, wanted)
        pieces = self._with(crossed(self.sheet, number, row), (group,), tapped)
        self._move(["cross", number, group, row], pieces)

    def play(self, move: MoveLike) -> None:
        self.check_rolled()
        numbers = numbers_of(move)
        sheet = self.sheet.after(numbers)
        groups = {legal.numbers: legal.groups for legal in self.legal_moves()} | {(): ()}
        if numbers not in groups:
            raise IllegalMoveError(
                f"{listed(numbers, ' and ')} can't be made from the dice left: "
                f"{list(self.unused_dice)}. No die counts twice."
            )
        self._finish(["play", numbers], self._with(sheet, groups[numbers]))

    def restore_used(self, places: Sequence[int]) -> None:
        pieces, tapped = self.now.pieces, [p for p in places if p in range(len(self.dice))]
        used = places_of(sum(pieces.crosses, ()), self.dice, [*tapped, *range(len(self.dice))])
        self.log.states[-1] = replace(self.now, pieces=pieces._replace(used=tuple(used)))

    def missed_chances(self) -> Iterator[int]:
        for _, end in self.turns():
            if can_add_up_to(end.pieces.sheets[self.seat_of(end)].open, _unused(end)):
                yield self.seat_of(end)

    def _with(self, sheet: Sheet, groups: tuple[Dice, ...], tapped: Sequence[int] = ()) -> Sheets:
        sheets, crosses, used = self.now.pieces
        places = places_of(sum(groups, ()), self.dice, [*tapped, *self.free_places])
        return Sheets(with_item(sheets, self.seat, sheet), crosses + groups, (*used, *places))

    def _first_pieces(self, seats: int, sheet: Sheet | None) -> Sheets:
        return Sheets((check_start(sheet),) * seats)

    def _winning_seats(self, pieces: Sheets, turns_played: int) -> list[int]:
        return [] if pieces.sheets[self.seat].open else [self.seat]

    def _for_next_turn(self, pieces: Sheets) -> Sheets:
        return Sheets(pieces.sheets)

    @property
    def start(self) -> list[list[int]]:
        return open_lists(self.start_sheet)

    @classmethod
    def from_start(cls, players: Sequence[Player], seed: int, start: Any) -> EverestMatch:
        check_shape(start, list[list[int]], "file.start")
        sound = all(len(set(row) & set(NUMBERS)) == len(row) for row in start)
        if len(start) not in (1, 2) or not sound:
            raise ValueError(
                f"file.start must be one or two rows of distinct numbers from 1 to {HIGHEST}"
            )
        bottom = start[1] if len(start) == 2 else ()
        return cls(players, seed, sheet_of(start[0], bottom, rows=len(start)))

    def replay(self, action: list[Any]) -> None:
        match action:
            case ["cross", number, list(dice), "top" | "bottom" as row]:
                self.cross(number, dice, row)
            case ["play", list(numbers)]:
                self.play(numbers)
            case _:
                super().replay(action)


def _unused(position: Position[Sheets]) -> Dice:
    return tuple(face for at, face in enumerate(position.dice) if at not in position.pieces.used)
