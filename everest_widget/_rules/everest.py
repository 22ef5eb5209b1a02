"""The rules of Everest."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from .._shapes import check_shape
from .calculation import Calculation, from_saved, signs_to_save
from .checks import one_of, sequence
from .dice import DICE_COUNT, Dice, check_dice, listed, next_seed, places_of
from .errors import IllegalMoveError
from .match import Match, Position, with_item
from .move import Move, MoveLike, check_number, numbers_of
from .players import Player
from .record import Head, players_of
from .route import CLASSIC, Route, loaded_route, route_repr, saved_route
from .sheet import (
    ROWS,
    Row,
    Sheet,
    Starts,
    check_starts,
    crossed,
    is_fresh,
    loaded_sheet,
    moves_on,
    open_lists,
    open_row,
    setting_of,
)
from .splits import calculation_for, can_calculate, check_answer


@dataclass(frozen=True)
class Turn:
    """A finished turn: who rolled what, and the numbers that they crossed, sorted."""

    player: str
    dice: Dice
    numbers: tuple[int, ...]


class PlayedTurn(NamedTuple):
    """One player's finished turn. `turn` counts that player's turns, from 0."""

    turn: int
    sheet: Sheet  # As it was before.
    dice: Dice
    numbers: tuple[int, ...]
    was_skipped: bool = False


class Sheets(NamedTuple):
    sheets: tuple[Sheet, ...]
    crosses: tuple[Calculation, ...] = ()  # What made each cross in this turn.
    used: tuple[int, ...] = ()  # The places of their dice.

    @property
    def numbers(self) -> list[int]:
        return [cross.value or 0 for cross in self.crosses]


class EverestMatch(Match[Sheets]):
    game = "everest"
    fewest_players = 1
    has_sheets = True

    def __init__(
        self,
        players: Iterable[str | Player],
        seed: int | None = None,
        sheet: Starts = None,
        rolls: Iterable[Iterable[int]] = (),
    ) -> None:
        super().__init__(players, seed, sheet)
        given = sequence(rolls, "rolls", "[(2, 3, 5), (6, 6, 1)]")
        self.rolls = tuple(self._check_scripted(turn, dice) for turn, dice in enumerate(given))

    @property
    def sheets(self) -> tuple[Sheet, ...]:
        return self.now.pieces.sheets

    @property
    def sheet(self) -> Sheet:
        """The sheet of the player whose turn it is."""
        return self.sheets[self.seat]

    @property
    def start_sheets(self) -> tuple[Sheet, ...]:
        return self.log.states[0].pieces.sheets

    def route_of(self, seat: int) -> Route:
        return self.sheets[seat].route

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
            Turn(names[self.seat_of(end)], end.dice, tuple(sorted(end.pieces.numbers)))
            for _, end in self.turns()
        )

    def turns_of(self, seat: int) -> list[PlayedTurn]:
        return [
            PlayedTurn(
                end.turn // len(self.players),
                before.sheets[seat],
                end.dice,
                tuple(sorted(end.pieces.numbers)),
            )
            for before, end in self.turns()
            if self.seat_of(end) == seat
        ]

    def legal_moves(self) -> tuple[Move, ...]:
        dice = self.unused_dice
        return moves_on(self.sheet, dice) if dice else ()

    def roll(self, dice: Iterable[int] | None = None) -> Dice:
        is_scripted = dice is None and self.now.turn < len(self.rolls)
        return super().roll(self.rolls[self.now.turn] if is_scripted else dice)

    def cross(self, number: int, dice: Iterable[int] | None, row: Row | None) -> None:
        """Cross `number`, using whichever calculation of the dice makes it."""
        self.check_rolled()
        number = check_number(number, self.route)
        wanted = None if row is None else one_of(row, "row", ROWS)
        self.cross_with(number, calculation_for(number, self.unused_dice, dice, self.route), wanted)

    def cross_with(
        self, number: int, calculation: Calculation, row: Row | None, tapped: Sequence[int] = ()
    ) -> None:
        """Of two equal dice, one at a place that was `tapped` is used before the other."""
        self.check_rolled()
        number = check_number(number, self.route)
        check_answer(calculation, number, self.unused_dice, self.route)
        row = open_row(self.sheet, number, row)
        pieces = self._with(crossed(self.sheet, number, row), [calculation], tapped)
        self._move(["cross", number, calculation.terms, row, *signs_to_save(calculation)], pieces)

    def play(self, move: MoveLike) -> None:
        self.check_rolled()
        numbers = numbers_of(move, self.route)
        sheet = self.sheet.after(numbers)
        groups = {legal.numbers: legal.groups for legal in self.legal_moves()} | {(): ()}
        if numbers not in groups:
            raise IllegalMoveError(
                f"{listed(numbers, ' and ')} can't be made from the dice left: "
                f"{list(self.unused_dice)}. No die counts twice."
            )
        pairs = zip(numbers, groups[numbers], strict=True)
        crosses = [calculation_for(number, group, group, self.route) for number, group in pairs]
        self._finish(["play", numbers], self._with(sheet, crosses))

    def restore_used(self, places: Sequence[int]) -> None:
        pieces, tapped = self.now.pieces, [p for p in places if p in range(len(self.dice))]
        used = places_of(_dice_of(pieces.crosses), self.dice, [*tapped, *range(len(self.dice))])
        self.log.states[-1] = replace(self.now, pieces=pieces._replace(used=tuple(used)))

    def missed_chances(self) -> Iterator[int]:
        for _, end in self.turns():
            sheet = end.pieces.sheets[self.seat_of(end)]
            if can_calculate(sheet.open, _unused(end), sheet.route):
                yield end.turn

    def calculations_made(self) -> Iterator[tuple[int, Calculation]]:
        for position in (*(end for _, end in self.turns()), self.now):
            yield from ((self.seat_of(position), cross) for cross in position.pieces.crosses)

    def _with(self, sheet: Sheet, new: Sequence[Calculation], tapped: Sequence[int] = ()) -> Sheets:
        sheets, crosses, used = self.now.pieces
        places = places_of(_dice_of(new), self.dice, [*tapped, *self.free_places])
        return Sheets(with_item(sheets, self.seat, sheet), (*crosses, *new), (*used, *places))

    def _check_scripted(self, turn: int, dice: object) -> Dice:
        seat = turn % len(self.players)
        try:
            return check_dice(dice, DICE_COUNT, DICE_COUNT, self.route_of(seat).faces)
        except (ValueError, TypeError) as error:
            raise type(error)(f"In rolls[{turn}], for {self.names[seat]}: {error}") from None

    def _first_pieces(self, names: Sequence[str], sheet: Starts) -> Sheets:
        return Sheets(check_starts(sheet, names))

    def _winning_seats(self, pieces: Sheets, turns_played: int) -> list[int]:
        return [] if pieces.sheets[self.seat].open else [self.seat]

    def _for_next_turn(self, pieces: Sheets) -> Sheets:
        return Sheets(pieces.sheets)

    @property
    def title(self) -> str:
        routes = [sheet.route for sheet in self.start_sheets]
        named = "" if set(routes) == {CLASSIC} else f" (on {', '.join(map(route_repr, routes))})"
        return super().title + named

    @property
    def setting(self) -> str:
        return setting_of(self.start_sheets)

    def rematch(self) -> EverestMatch:
        """A posed position comes again with its dice."""
        if not self.rolls or all(map(is_fresh, self.start_sheets)):
            return super().rematch()
        again = self.from_head(self.head() | {"seed": next_seed(self.seed)})
        again.roll()
        return again

    def head(self) -> Head:
        """Leaves out a player's `start` if it equals the first player's, and a classic `route`."""
        head: Head = super().head() | {"start": open_lists(self.start_sheets[0])}
        for player, sheet in zip(head["players"], self.start_sheets, strict=True):
            if sheet.route != CLASSIC:
                player["route"] = saved_route(sheet.route)
            if open_lists(sheet) != head["start"]:
                player["start"] = open_lists(sheet)
        return head | ({"rolls": list(map(list, self.rolls))} if self.rolls else {})

    @classmethod
    def _from_head(cls, head: Head) -> EverestMatch:
        check_shape(head["start"], list[list[int]], "file.start")
        if any("start" in first for first in head["players"][:1]):
            raise ValueError("the first player has a start of their own, besides the file's")
        sheets = {each["name"]: _start_of(each, head["start"]) for each in head["players"]}
        return cls(players_of(head), head["seed"], sheets, head.get("rolls", ()))

    def replay(self, action: list[Any]) -> None:
        match action:
            case ["cross", number, list(dice), "top" | "bottom" as row, *signs]:
                terms = check_dice(dice, faces=self.route.faces)
                self.cross_with(number, from_saved(terms, signs), row)
            case ["play", list(numbers)]:
                self.play(numbers)
            case _:
                super().replay(action)


def _start_of(player: Mapping[str, Any], shared: list[list[int]]) -> Sheet:
    return loaded_sheet(player.get("start", shared), loaded_route(player), "file.start")


def _dice_of(crosses: Iterable[Calculation]) -> list[int]:
    return [face for cross in crosses for face in cross.terms]


def _unused(position: Position[Sheets]) -> Dice:
    return tuple(face for at, face in enumerate(position.dice) if at not in position.pieces.used)
