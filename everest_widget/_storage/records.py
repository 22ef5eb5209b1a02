"""A match or a practice as a saved file, and back again by replay."""

import os
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timezone
from reprlib import repr as brief
from typing import Any
from weakref import WeakKeyDictionary

from .._rules.calculation import check_signs, joined_by, missing_number
from .._rules.checks import whole_number
from .._rules.dice import ANY_TERM, HIGHEST_SUM, check_dice
from .._rules.errors import Refusal
from .._rules.log import Log
from .._rules.players import Player
from .._rules.record import Head, R, Record
from .._rules.route import loaded_route
from .._rules.tries import HIGHEST_ANSWER, LONGEST_SECONDS, TryEntry
from . import file_format
from .files import PathLike, read_at_most, write_atomically

_LONGEST_STEM = 60  # At four bytes a character, this fits the 255 that a disk allows.
_NOT_THE_HEAD = ("format", "version", "actions", "tries")
# Each log's first lines. Every tap needs them, and they never change.
_heads: "WeakKeyDictionary[Log[Any], str]" = WeakKeyDictionary()


def sections_of(record: Record[Any]) -> list[list[str]]:
    log = record.log
    if log not in _heads:
        _heads[log] = file_format.head_of(record.head())
    return file_format.sections(_heads[log], log.action_lines, log.try_lines)


def text_of(record: Record[Any]) -> str:
    return file_format.joined(sections_of(record))


def room_left(record: Record[Any]) -> int:
    """About how many bytes the record may grow by before its file is too large to load."""
    log = record.log
    separators = len(file_format.SEPARATOR) * (len(log.action_lines) + len(log.try_lines))
    return file_format.LARGEST - log.size - separators


def save_record(record: Record[Any], path: PathLike) -> None:
    write_atomically(path, file_format.encode(text_of(record)))


def file_name_of(record: Record[Any], game: str) -> str:
    """The game and as many whole names as fit, with nothing that a path or a shell would read."""
    stem = "-".join(game.lower().split())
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
        # JSON allows a lone surrogate, such as "\ud800".
        cause = "it holds half a character" if isinstance(error, UnicodeEncodeError) else str(error)
        message = f"Can't load {file_name}: {cause.rstrip('.')}."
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
    head = {key: value for key, value in saved.items() if key not in _NOT_THE_HEAD}
    record = by_name[saved["game"]].from_head(head)
    _check_nothing_is_ignored(head, record)
    for action in saved["actions"]:
        try:
            record.replay(action)
        except (ValueError, TypeError) as error:
            raise ValueError(f"{record.whereabouts()} holds an illegal move. {error}") from None
    for tried in saved["tries"]:
        if Player(tried["player"]) not in record.players:
            raise ValueError(f"it has a try by {brief(tried['player'])}, who is no pupil in it")
        entry = _try_entry(tried)
        if not entry.time and record.log.entries and record.log.entries[-1].time:
            raise ValueError("it has a try with no time after one that has a time")
        record.log.add_try(entry)
    ids = [entry.id for entry in record.log.entries if entry.time]
    if not all(ids) or len(set(ids)) < len(ids):
        raise ValueError("each try must have an id of its own")
    return record


def _check_nothing_is_ignored(head: Head, record: Record[Any]) -> None:
    """A field that this kind of record has no use for would be lost at the next save."""
    kept = record.head()
    for seat, player in enumerate(head["players"]):
        if loaded_route(player) != record.route_of(seat):
            raise ValueError(f"a {record.title} has no routes")
        if "start" in player and not isinstance(kept["start"], list):
            raise ValueError(f"a {record.title} has no sheets")
    if ignored := [key for key in head if head[key] and key not in kept]:
        raise ValueError(f"a {record.title} has no {ignored[0]}")


def _try_entry(tried: file_format.SavedTry) -> TryEntry:
    if not tried.keys() & file_format.SavedTry.__optional_keys__:
        calculation = joined_by("+", check_dice(tried["dice"], 2))
        answer = whole_number(tried["answer"], "A try", 1, HIGHEST_SUM)
        return TryEntry(tried["player"], calculation, answer, tried["shown"])
    if lacking := {"signs", "time", "id", "turn"} - tried.keys():
        raise ValueError(f"it has a try with no {min(lacking)!r}")
    calculation = check_signs(check_dice(tried["dice"], 2, faces=ANY_TERM), tried["signs"])
    whole_number(tried["answer"] or 0, "A try", 0, HIGHEST_ANSWER)
    if not 0 <= tried.get("seconds", 0) <= LONGEST_SECONDS:
        raise ValueError(f"a try's seconds must be from 0 to {LONGEST_SECONDS}")
    rest = (_time(tried["time"]), tried["id"], whole_number(tried["turn"], "A try's turn", 0))
    if (missing := tried.get("missing")) is not None:
        whole_number(missing, "A try's missing number", 0, len(calculation.signs))
        if not missing_number(calculation, missing, calculation.value or 0):
            raise ValueError(f"a try asks for a number that {calculation} doesn't decide")
    fields = (tried["player"], calculation, tried["answer"], tried["shown"], *rest, missing)
    return TryEntry(*fields, tried.get("first"), tried.get("seconds"))


def _time(text: str) -> datetime:
    with suppress(ValueError, OverflowError):
        if (time := datetime.fromisoformat(text.replace("Z", "+00:00"))).tzinfo:
            return time.astimezone(timezone.utc)
    raise ValueError(f"a try's time must be like 2026-03-02T09:15:00+00:00, not {brief(text)}")


def _title(game: str) -> str:
    return game.replace("-", " ").title()
