"""The games and practice that were handed in, with each try counted once."""

import os
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ..._keys import ReportKey
from ..._practice.practice import Practice
from ..._rules.dice import DICE_COUNT
from ..._rules.errors import Refusal
from ..._rules.games import MATCHES
from ..._rules.match import Match
from ..._rules.players import name_key
from ..._rules.record import Record
from ..._rules.route import Route
from ..._rules.tries import TryEntry
from ..._storage.files import PathLike
from ..._storage.records import parse_record
from ..._words import words
from .sources import File, Unusable, files_in

_KINDS: tuple[type[Record[Any]], ...] = (*MATCHES, Practice)
_LOOKED_BACK = 20  # How many tries to look back. The limit keeps reading a file linear in time.


class Unused(NamedTuple):
    """A turn that left a sum unused."""

    player: str
    actions: int  # The number of actions by the end of the turn.
    first_try: str | None  # The id of the game's first try, if it was made by then.


class HandIn(NamedTuple):
    """What the report needs of one file. A whole record is too much to keep a thousand of."""

    setting: Hashable  # The game, its players, its seed and its start.
    is_practice: bool
    pupils: tuple[str, ...]
    routes: frozenset[Route]
    actions: tuple[str, ...]
    tries: tuple[TryEntry, ...]  # With `name_key` for the player, here and below.
    repeats: frozenset[int]  # The indexes of tries that only repeat a try after an undo.
    unused: tuple[Unused, ...]


class Folder(NamedTuple):
    hand_ins: list[HandIn]  # Each holds only the tries and turns that no earlier one has.
    copies: int
    skipped: list[tuple[str, ReportKey]]  # A file's name, and the key of the words for why.
    class_list: Sequence[str] = ()  # Pupils to list, whether or not a file names them.


def read_folder(source: PathLike) -> Folder:
    skipped: list[tuple[str, ReportKey]] = []
    try:
        hand_ins = [each for each, _ in read_files(files_in(Path(source).expanduser()), skipped)]
    except Unusable as error:
        cause = words("en", "report")[error.key].format(file=os.fspath(source))
        raise ValueError(f"{cause} Give a folder, or a zip of one.") from None
    distinct = _counted_once(hand_ins)
    return Folder(distinct, len(hand_ins) - len(distinct), skipped)


def read_files(
    files: Iterable[File], skipped: list[tuple[str, ReportKey]]
) -> Iterator[tuple[HandIn, File]]:
    """Read each file as a hand-in. Files that can't be used are added to `skipped`."""
    for file in files:
        try:
            yield _hand_in(parse_record(file.read(), file.name, _KINDS)), file
        except (Refusal, Unusable, OSError) as error:
            skipped.append((file.name, getattr(error, "key", "file_unreadable")))


def _hand_in(record: Record[Any]) -> HandIn:
    keys = {name: name_key(name) for name in record.names}
    head = record.head()
    for player in head["players"]:
        player["name"] = keys[player["name"]]
    return HandIn(
        setting=repr(head),
        is_practice=isinstance(record, Practice),
        pupils=tuple(player.name for player in record.players if not player.level),
        routes=frozenset(map(record.route_of, range(len(keys)))),
        actions=tuple(record.log.action_lines),
        tries=tuple(each._replace(player=keys[each.player]) for each in record.log.entries),
        repeats=_repeats(record) if isinstance(record, Match) else frozenset(),
        unused=tuple(_unused(record)) if isinstance(record, Match) else (),
    )


def _unused(match: Match[Any]) -> Iterator[Unused]:
    ends = {state.ended.turn: count for count, state in enumerate(match.log.states) if state.ended}
    first = next((each for each in match.log.entries if each.id), None)
    for turn in match.missed_chances():
        if not (player := match.players[turn % len(match.players)]).level:
            first_try = first.id if first and (first.turn or 0) <= turn else None
            yield Unused(name_key(player.name), ends[turn], first_try)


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


def _counted_once(hand_ins: list[HandIn]) -> list[HandIn]:
    """Count each try once, by its id. A version 1 try has none, so earlier tries identify it.

    A file is a copy if it has no new try or, when it has no tries at all, no new action. All the
    files go into one prefix tree, so that no two files need comparing.
    """
    tree: dict[tuple[int, Hashable], int] = {}
    files = Counter(each.setting for each in hand_ins)
    seen: set[Hashable] = set()

    def nodes(setting: Hashable, steps: Iterable[Hashable]) -> list[int]:
        path = [tree.setdefault((-1, setting), len(tree))]
        for step in steps:
            path.append(tree.setdefault((path[-1], step), len(tree)))
        return path

    def is_new(identity: Hashable) -> bool:
        return identity not in seen and not seen.add(identity)  # type: ignore[func-returns-value]

    distinct = []
    for each in sorted(hand_ins, key=lambda h: (len(h.tries), len(h.actions)), reverse=True):
        path = nodes(each.setting, [tried for tried in each.tries if not tried.id])
        ids = [tried.id or path[at + 1] for at, tried in enumerate(each.tries)]
        new = [at for at, identity in enumerate(ids) if is_new(identity)]
        size = len(tree)
        actions = nodes(("actions", each.setting), each.actions if files[each.setting] > 1 else ())
        if new or (not each.tries and len(tree) > size):
            tries = tuple(each.tries[at] for at in new if at not in each.repeats)
            unused = tuple(
                turn
                for turn in each.unused
                if files[each.setting] == 1 or is_new((actions[turn.actions], turn.first_try))
            )
            distinct.append(each._replace(tries=tries, unused=unused))
    return distinct
