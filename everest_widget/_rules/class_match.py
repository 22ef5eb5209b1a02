"""Everest in a class, where turns are skipped, and pupils take their sheets from group to group."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from .dice import Dice
from .everest import EverestMatch, PlayedTurn, Sheets
from .log import to_json
from .match import Position
from .players import Player
from .record import Head
from .sheet import Sheet, Starts

_SKIP = to_json(["skip"])


class ClassMatch(EverestMatch):
    """`earlier` has, for each seat, all that its player did before this match, as a solo match.

    A player who was in the middle of a turn goes on with it at their first roll here.
    """

    def __init__(
        self,
        players: Iterable[str | Player],
        seed: int | None = None,
        sheet: Starts = None,
        rolls: Iterable[Iterable[int]] = (),
        earlier: Sequence[ClassMatch] = (),
    ) -> None:
        self.earlier = tuple(earlier)
        super().__init__(players, seed, sheet, rolls)

    @property
    def start_sheets(self) -> tuple[Sheet, ...]:
        return tuple(each.start_sheets[0] for each in self.earlier) or super().start_sheets

    def solo(self, seat: int) -> ClassMatch:
        """All that one player has done, here and before."""
        solo = ClassMatch([self.players[seat]], sheet=self.start_sheets[seat])
        steps = zip(self.log.action_lines, self.log.states, strict=False)
        lines = [line for line, before in steps if self.seat_of(before) == seat]
        if self.earlier:
            has_rolled_twice = self.earlier[seat].dice and lines and lines[0] != _SKIP
            lines = self.earlier[seat].log.action_lines + lines[bool(has_rolled_twice) :]
        for line in lines:
            solo.replay(json.loads(line))
        if seat == self.seat and self.dice:
            solo.restore_used(self.now.pieces.used)
        return solo

    def earlier_turns(self, seat: int) -> int:
        return self.earlier[seat].now.turn if self.earlier else 0

    def roll(self, dice: Iterable[int] | None = None) -> Dice:
        is_first = self.now.turn < len(self.earlier) and not self.dice
        if not (is_first and (begun := self.earlier[self.seat].now).dice):
            return super().roll(dice)
        pieces = begun.pieces._replace(sheets=self.sheets)
        self.log.add(["roll", begun.dice], Position(pieces, self.now.turn, begun.dice))
        return begun.dice

    def skip(self) -> None:
        """End the turn for its player, who is not to blame for what it leaves unused."""
        self._check_not_over()
        if self.dice:
            self._finish(["skip"], self.now.pieces)
        else:
            self.log.add(["skip"], replace(self.now, turn=self.now.turn + 1, ended=None))

    def skipped(self) -> set[int]:
        """The turns that were skipped."""
        steps = zip(self.log.action_lines, self.log.states, strict=False)
        return {before.turn for line, before in steps if line == _SKIP}

    def turns_of(self, seat: int) -> list[PlayedTurn]:
        solo = self.solo(seat)
        skipped, turns = solo.skipped(), EverestMatch.turns_of(solo, 0)
        turns = [turn._replace(was_skipped=turn.turn in skipped) for turn in turns]
        return [turn for turn in turns if turn.numbers or not turn.was_skipped]

    def sums_left_by(self, seat: int) -> int:
        """How many of this player's turns, here and before, left a usable sum unused."""
        turns = set(self.missed_chances()) - self.skipped()
        before = self.earlier[seat].sums_left_by(0) if self.earlier else 0
        return before + sum(turn % len(self.players) == seat for turn in turns)

    def replay(self, action: list[Any]) -> None:
        if action == ["skip"]:
            self.skip()
        else:
            super().replay(action)

    def head(self) -> Head:
        earlier = [list(map(json.loads, each.log.action_lines)) for each in self.earlier]
        return super().head() | {"earlier": earlier}

    @classmethod
    def _from_head(cls, head: Head) -> ClassMatch:
        fresh, earlier = EverestMatch.from_head(head), []
        for player, sheet, actions in zip(
            fresh.players, fresh.sheets, head.get("earlier", ()), strict=False
        ):
            earlier.append(cls([player], sheet=sheet))
            for action in actions:
                earlier[-1].replay(action)
        sheets = dict(zip(fresh.names, fresh.sheets, strict=True))
        return cls(fresh.players, fresh.seed, sheets, earlier=earlier)

    def _first_pieces(self, names: Sequence[str], sheet: Starts) -> Sheets:
        if self.earlier:
            return Sheets(tuple(each.sheet for each in self.earlier))
        return super()._first_pieces(names, sheet)
