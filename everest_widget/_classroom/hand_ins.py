"""The games and practice in a folder, each counted once."""

import os
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from .._rules.centennial import TRACK, Centennial
from .._rules.errors import Refusal
from .._rules.everest import Game, unused
from .._rules.files import PathLike
from .._rules.games import GAMES
from .._rules.log import Try
from .._rules.players import name_key
from .._rules.record import Record, read_record
from .._rules.splits import groups
from .practice import Practice

_KINDS: tuple[type[Record[Any]], ...] = (*GAMES, Practice)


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
    skipped: list[tuple[str, str]]  # A file's name, and the key of the words for why.


def read_folder(folder: PathLike) -> Folder:
    root = Path(folder).expanduser()
    hand_ins, skipped = [], []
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
    keys = {player.name: name_key(player.name) for player in record._players}
    seats = tuple((keys[player.name], player.level) for player in record._players)
    return HandIn(
        setting=(record._kind, seats, record.seed, repr(record._start())),
        is_practice=isinstance(record, Practice),
        pupils=tuple(player.name for player in record._players if not player.level),
        actions=tuple(record._log.action_lines),
        tries=tuple(tried._replace(player=keys[tried.player]) for tried in record._log.tries),
        unused=Counter(seats[seat][0] for seat in _left_a_sum(record) if not seats[seat][1]),
    )


def _left_a_sum(record: Record[Any]) -> Iterator[int]:
    """The seat of each turn that ended while two or three dice added up to a number it needed."""
    if not isinstance(record, Game | Centennial):
        return  # The other games leave no choice.
    for _, end in record._turns():
        seat = end.turn % len(record.players)
        position: Any = end
        if isinstance(record, Game):
            dice, needed = unused(position), position.pieces.sheets[seat].open
        else:
            dice, needed = end.dice, TRACK[position.pieces[seat] :][:1]
        if any(len(group) > 1 and sum(group) in needed for group in groups(dice)):
            yield seat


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
