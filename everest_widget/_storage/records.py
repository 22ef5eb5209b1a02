"""A match or a practice as a saved file, and back again by replay."""

import os
import re
import unicodedata
from collections.abc import Sequence
from reprlib import repr as brief
from typing import Any
from weakref import WeakKeyDictionary

from .._rules.checks import whole_number
from .._rules.dice import HIGHEST_SUM, check_dice
from .._rules.errors import Refusal
from .._rules.log import Log, Try
from .._rules.players import Player
from .._rules.record import R, Record
from . import file_format
from .files import PathLike, read_at_most, write_atomically

_LONGEST_STEM = 60  # At four bytes a character, this fits the 255 that a disk allows.
# Each log's version and head. Every tap needs the head, and it seldom changes.
_heads: "WeakKeyDictionary[Log[Any], tuple[int, str]]" = WeakKeyDictionary()


def sections_of(record: Record[Any]) -> list[list[str]]:
    log = record.log
    version = record.format_version
    if (known := _heads.get(log)) is None or known[0] != version:
        players = [{"name": player.name, "computer": player.level} for player in record.players]
        fields = {"game": record.game, "players": players, "seed": record.seed}
        head = file_format.head_of({"version": version, **fields, "start": record.start})
        known = _heads[log] = (version, head)
    return file_format.sections(known[1], log.action_lines, log.try_lines)


def text_of(record: Record[Any]) -> str:
    return file_format.joined(sections_of(record))


def room_left(record: Record[Any]) -> int:
    """About how many bytes the record may grow by before its file is too large to load."""
    log = record.log
    separators = len(file_format.SEPARATOR) * (len(log.action_lines) + len(log.try_lines))
    return file_format.LARGEST - log.size - separators


def save_record(record: Record[Any], path: PathLike) -> None:
    write_atomically(path, file_format.encode(text_of(record)))


def file_name_of(record: Record[Any]) -> str:
    """The game and as many whole names as fit, with nothing that a path or a shell would read."""
    stem = record.game
    for name in record.names:
        # Vowel signs and accents are marks, and joiners (Cf) lie within a word.
        kinds = [(char, unicodedata.category(char)) for char in name]
        letters = "".join(char if kind[0] in "LMN" else " " for char, kind in kinds if kind != "Cf")
        longer = "-".join([stem, *letters.split()])
        if len(longer) > _LONGEST_STEM:
            break
        stem = longer
    return f"{stem}.json"


def read_record(path: PathLike, kinds: Sequence[type[R]]) -> R:
    return parse_record(read_at_most(path, file_format.LARGEST), os.fspath(path), kinds)


def parse_record(data: bytes, file_name: str, kinds: Sequence[type[R]]) -> R:
    """The record in `data`, which must be of one of the `kinds`."""
    try:
        return _replayed(file_format.parse(data), kinds)
    except (ValueError, TypeError) as error:
        message = f"Can't load {file_name}: {str(error).rstrip('.')}."
        if isinstance(error, Refusal) and error.key.startswith("file_"):
            raise Refusal(message, error.key, file=file_name) from None
        raise Refusal(message, "file_damaged", file=file_name) from None


def _replayed(saved: file_format.SavedFile, kinds: Sequence[type[R]]) -> R:
    by_name = {kind.game: kind for kind in kinds}
    if not re.fullmatch("[a-z-]+", saved["game"]):
        raise ValueError(f"file.game must be a name such as 'everest', not {brief(saved['game'])}")
    if saved["game"] not in by_name:
        wanted = " or ".join(map(_title, by_name))
        raise Refusal(f"it holds {brief(_title(saved['game']))}, not {wanted}", "file_other")
    players = [Player(player["name"], player["computer"]) for player in saved["players"]]
    record = by_name[saved["game"]].from_start(players, saved["seed"], saved["start"])
    for action in saved["actions"]:
        try:
            record.replay(action)
        except (ValueError, TypeError) as error:
            raise ValueError(f"{record.whereabouts()} holds an illegal move. {error}") from None
    for tried in saved["tries"]:
        if Player(tried["player"]) not in players:
            raise ValueError(f"it has a try by {brief(tried['player'])}, who is no pupil in it")
        dice = check_dice(tried["dice"], 2)
        answer = whole_number(tried["answer"], "A try", 1, HIGHEST_SUM)
        record.log.add_try(Try(tried["player"], dice, answer, tried["shown"]))
    if record.format_version > saved["version"]:
        raise ValueError(f"it holds more than format version {saved['version']} allows")
    return record


def _title(game: str) -> str:
    return game.replace("-", " ").title()
