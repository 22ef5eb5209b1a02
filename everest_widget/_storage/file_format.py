"""The JSON that games and practice are saved as. `docs/formats.md` describes it."""

import json
import re
from collections.abc import Mapping, Sequence
from itertools import accumulate
from reprlib import repr as brief
from typing import Any, Literal, TypedDict, cast

from .._rules.errors import Refusal
from .._rules.log import to_json
from .._rules.players import Climber, Level
from .._rules.route import SavedRoute
from .._shapes import check_shape

FORMAT = "everest-widget"
VERSION = 3  # The one that is written. Every earlier one is read too.
LARGEST = 1_000_000
SEPARATOR = ",\n  "  # Between the lines of a section.

_DEEPEST = 20  # A sound file has five levels.
_STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?')


class _FirstPlayer(TypedDict):
    name: str
    computer: Level | None


class _FirstTry(TypedDict):
    player: str
    dice: list[int]
    answer: int | None
    shown: bool


# Versions 2 and 3 only add fields, and each may be left out.
class SavedPlayer(_FirstPlayer, total=False):
    route: SavedRoute
    start: list[list[int]]
    climber: Climber


class SavedTry(_FirstTry, total=False):
    signs: str
    time: str
    id: str
    turn: int
    missing: int
    first: bool
    seconds: float


class _Puzzle(TypedDict):
    dice: list[int]
    sheet: list[list[int]]
    goal: Literal["win", "best"] | list[int]


class SavedPuzzle(_Puzzle, total=False):
    route: SavedRoute
    best: list[list[int]]


class SavedTask(TypedDict):
    name: str
    items: list[str | SavedPuzzle]
    check: bool


class _FirstFile(TypedDict):
    format: str
    version: int
    game: str
    players: list[SavedPlayer]
    seed: int
    start: Any  # Each game checks its own.
    actions: list[list[Any]]
    tries: list[SavedTry]


class SavedFile(_FirstFile, total=False):
    rolls: list[list[int]]
    questions: list[str]
    task: SavedTask


def head_of(fields: Mapping[str, object]) -> str:
    """The text before the actions."""
    named = {"format": FORMAT, "version": VERSION, **fields}
    return "{\n" + "".join(f' "{key}": {to_json(value)},\n' for key, value in named.items())


def sections(head: str, actions: list[str], tries: list[str]) -> list[list[str]]:
    """A file's text in five parts, each a list of lines. Only the actions and the tries grow."""
    (actions_start, actions_end), (tries_start, tries_end) = (
        ("[\n  ", "\n ]") if lines else ("[", "]") for lines in (actions, tries)
    )
    return [
        [f'{head} "actions": {actions_start}'],
        actions,
        [f'{actions_end},\n "tries": {tries_start}'],
        tries,
        [f"{tries_end}\n}}\n"],
    ]


def joined(parts: Sequence[Sequence[str]]) -> str:
    return "".join(map(SEPARATOR.join, parts))


def encode(text: str) -> bytes:
    data = text.encode()
    if len(data) > LARGEST:
        raise ValueError("This game is too long to save: a file over 1 MB would not load.")
    return data


def parse(data: bytes) -> SavedFile:
    """The content of a file in any Unicode encoding, or a `ValueError` that names the cause."""
    if len(data) > LARGEST:
        raise Refusal("it is over 1 MB, which no saved game is", "file_large")
    content = _decode(data)
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise Refusal("it is not a game saved by everest-widget", "file_foreign")
    version = content.get("version")
    if type(version) is int and version > VERSION:
        message = f"it is from a newer version (format {brief(version)}): upgrade everest-widget"
        raise Refusal(message, "file_newer")
    check_shape(content, SavedFile, "file")
    if content["version"] < 1:
        raise ValueError(f"there is no format version {brief(version)}")
    return cast(SavedFile, content)


def _decode(data: bytes) -> object:
    try:
        text = data.decode(json.detect_encoding(data)).strip()
    except UnicodeDecodeError:
        raise ValueError("it is cut short, or is not text in UTF-8 or UTF-16") from None
    if not text:
        raise ValueError("it is empty")
    if _is_too_deep(text):
        raise ValueError("it is nested too deeply to be a game")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_int=_number)
    except json.JSONDecodeError as error:
        if not text.startswith("{"):
            raise Refusal("it is not JSON, and so not a saved game", "file_foreign") from None
        raise ValueError(f"its JSON is cut short or damaged at line {error.lineno}") from None


def _is_too_deep(text: str) -> bool:
    """Checked before parsing: under a raised recursion limit, `json` would crash Python."""
    brackets = re.findall(r"[][{}]", _STRING.sub("", text))
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
    return any(depth > _DEEPEST for depth in depths)


def _number(digits: str) -> int:
    try:
        return int(digits)
    except ValueError:  # Python's own message would tell a teacher to raise its limit.
        raise ValueError(f"it holds a number of {len(digits)} digits") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields:
            raise ValueError(f"it has the field {brief(key)} twice")
        fields[key] = value
    return fields
