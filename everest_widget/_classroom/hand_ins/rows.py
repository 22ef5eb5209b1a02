"""One saved game or practice as rows of the store. Its rows are the same in every copy of it."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any

from ..._practice.practice import Practice
from ..._practice.task_practice import TaskPractice
from ..._rules.dice import DICE_COUNT
from ..._rules.match import Match
from ..._rules.players import name_key
from ..._rules.record import Record
from ..._rules.tries import TryEntry, to_milliseconds
from ..tasks import in_task, puzzle_rows
from ..tries import SeatRow, TryRow, routes_text, try_row

_LOOKED_BACK = 20  # How many tries to look back. The limit keeps reading a file linear in time.


class FileRows:
    """`saved` stands for the time of version 1 tries, which have none."""

    def __init__(self, record: Record[Any], saved: int) -> None:
        self._record, self._saved = record, saved
        head = record.head()
        for player in head["players"]:
            player["name"] = name_key(player["name"])
        self.setting = _digest(repr(head))  # The game, its players, its seed and its start.
        self.try_ids = list(self._try_ids())
        self.id = self.try_ids[0] if self.try_ids else self.setting

    def tries(self, pupils: dict[str, int]) -> Iterator[TryRow]:
        """`pupils` gives each name's id. A try is sorted after those before it in the file."""
        record, entries = self._record, self._record.log.entries
        repeats = _repeats(record) if isinstance(record, Match) else frozenset()
        times = (to_milliseconds(each.time) if each.time else self._saved for each in entries)
        in_order = list(accumulate(times, max))
        for at, (entry, time) in enumerate(zip(entries, in_order, strict=True)):
            if at not in repeats:
                row = in_task(try_row(entry._replace(turn=None)), entry, record)
                yield self._filled_in(row, self.try_ids[at], pupils[entry.player], time)
        for row in puzzle_rows(record) if isinstance(record, TaskPractice) else ():
            # It has no id or time of its own, and takes them from the tries before it.
            before = sum((each.turn or 0) <= (row.item or 0) for each in entries)
            key = _digest((self.setting, row.item, row.question, self.try_ids[:before][:1]))
            time = (in_order or [self._saved])[max(before - 1, 0)]
            yield self._filled_in(row, key, pupils[record.names[0]], time)

    def seats(self, pupils: dict[str, int]) -> Iterator[SeatRow]:
        """A row for each pupil, and one for each turn that left a sum unused."""
        record, is_practice = self._record, isinstance(self._record, Practice)
        routes = {name: routes_text([record.route_of(at)]) for at, name in enumerate(record.names)}
        rows = [(_digest((self.id, name_key(name))), name, 0) for name in pupils]
        for key, name, unused in (*rows, *self._unused()):
            if name in pupils:
                yield SeatRow(key, self.id, pupils[name], is_practice, routes[name], unused)

    def _filled_in(self, row: TryRow, key: str, pupil: int, time: int) -> TryRow:
        return row._replace(id=key, record=self.id, made_by=pupil, pupil=pupil, sort_time=time)

    def _unused(self) -> Iterator[tuple[str, str, int]]:
        """A turn is known by all that led up to its end."""
        match, lines = self._record, self._record.log.action_lines
        if not isinstance(match, Match):
            return
        ends = {state.ended.turn: at for at, state in enumerate(match.log.states) if state.ended}
        first = next((each for each in match.log.entries if each.id), None)
        before, start = self.setting, 0
        for turn in match.missed_chances():
            before, start = _digest((before, lines[start : ends[turn]])), ends[turn]
            first_try = first.id if first and (first.turn or 0) <= turn else None
            yield _digest((before, first_try)), match.names[turn % len(match.names)], 1

    def _try_ids(self) -> Iterator[str]:
        """A version 1 try has no id of its own, so the tries before it identify it."""
        before = self.setting
        for entry in self._record.log.entries:
            unnamed = entry.id or (
                before,
                name_key(entry.player),
                str(entry.calculation),
                entry.answer,
            )
            yield (before := _digest(unnamed))


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:16]


def _repeats(match: Match[Any]) -> frozenset[int]:
    """The indexes of right tries that version 1 recorded a second time after an undo.

    Version 1 has no turn numbers. So a repeat is a try that follows an equal try within one roll,
    where the game has fewer moves than tries with that fact.
    """
    entries = match.log.entries
    twins = [at for at, each in enumerate(entries) if each.right and _has_twin(entries, at)]
    if not twins:
        return frozenset()
    spare = Counter((each.player, each.calculation.fact) for each in entries if each.right)
    spare -= Counter((match.names[seat], made.fact) for seat, made in match.calculations_made())
    repeats = set()
    for at in twins:
        if spare[key := (entries[at].player, entries[at].calculation.fact)]:
            spare[key] -= 1
            repeats.add(at)
    return frozenset(repeats)


def _has_twin(entries: Sequence[TryEntry], at: int) -> bool:
    """Whether an equal right try from version 1 comes earlier, in what could be the same roll."""
    tried = entries[at]
    dice = Counter(tried.calculation.terms)
    for earlier in reversed(entries[max(at - _LOOKED_BACK, 0) : at]):
        if earlier.id or earlier.player != tried.player:
            return False
        dice |= Counter(earlier.calculation.terms)
        if dice.total() > DICE_COUNT:
            return False
        if earlier.right and earlier.calculation.fact == tried.calculation.fact:
            return True
    return False
