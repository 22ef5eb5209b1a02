"""The games and practice in a folder, each counted once."""

import os
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from ..._keys import ReportKey
from ..._practice.practice import Practice
from ..._rules.errors import Refusal
from ..._rules.games import MATCHES
from ..._rules.log import Try
from ..._rules.players import name_key
from ..._rules.record import Record
from ..._storage.files import PathLike
from ..._storage.records import read_record

_KINDS: tuple[type[Record[Any]], ...] = (*MATCHES, Practice)


class HandIn(NamedTuple):
    """What the report needs of one file. A whole record is too much to keep a thousand of."""

    setting: Hashable  # The game, its players, its seed and its start.
    is_practice: bool
    pupils: tuple[str, ...]
    actions: tuple[str, ...]
    tries: tuple[Try, ...]  # With `name_key` for the player, here and below.
    unused: Counter[str]


class Folder(NamedTuple):
    hand_ins: list[HandIn]
    copies: int
    skipped: list[tuple[str, ReportKey]]  # A file's name, and the key of the words for why.


def read_folder(folder: PathLike) -> Folder:
    root = Path(folder).expanduser()
    hand_ins: list[HandIn] = []
    skipped: list[tuple[str, ReportKey]] = []
    for path in _paths(root):
        try:
            # Opening a pipe would wait for ever.
            if not path.is_file():
                raise OSError
            hand_ins.append(_hand_in(read_record(path, _KINDS)))
        except (Refusal, OSError) as error:
            name = os.fsencode(path.relative_to(root).as_posix()).decode(errors="replace")
            skipped.append((name, getattr(error, "key", "file_unreadable")))
    distinct = _without_copies(hand_ins)
    return Folder(distinct, len(hand_ins) - len(distinct), skipped)


def _paths(folder: Path) -> Iterator[Path]:
    """Everything that isn't hidden. A subfolder that can't be entered is itself a path."""
    for path in sorted(folder.iterdir()):
        if path.name.startswith("."):
            continue
        try:
            yield from _paths(path) if path.is_dir() and not path.is_symlink() else [path]
        except OSError:
            yield path


def _hand_in(record: Record[Any]) -> HandIn:
    keys = {name: name_key(name) for name in record.names}
    seats = tuple((keys[player.name], player.level) for player in record.players)
    return HandIn(
        setting=(record.game, seats, record.seed, repr(record.start)),
        is_practice=isinstance(record, Practice),
        pupils=tuple(player.name for player in record.players if not player.level),
        actions=tuple(record.log.action_lines),
        tries=tuple(tried._replace(player=keys[tried.player]) for tried in record.log.tries),
        unused=Counter(seats[seat][0] for seat in record.missed_chances() if not seats[seat][1]),
    )


def _without_copies(hand_ins: list[HandIn]) -> list[HandIn]:
    """Drop each one that another starts with: by its tries, or with no tries by its actions.

    Tries tell best, since undo takes back actions and never a try. All beginnings share one tree,
    so that no two files need comparing.
    """
    tree: dict[tuple[Hashable, Hashable], int] = {}
    files = Counter(each.setting for each in hand_ins)

    def grows_tree(setting: Hashable, steps: Iterable[Hashable]) -> bool:
        size, node = len(tree), -1
        for step in (setting, *steps):
            node = tree.setdefault((node, step), len(tree))
        return len(tree) > size

    distinct = []
    for each in sorted(hand_ins, key=lambda h: (len(h.tries), len(h.actions)), reverse=True):
        if files[each.setting] == 1:
            distinct.append(each)
            continue
        new_tries = grows_tree(each.setting, each.tries)
        new_actions = grows_tree(each.setting, each.actions)
        if new_tries or (new_actions and not each.tries):
            distinct.append(each)
    return distinct
