"""What a link such as `game/?language=nb&short=1` asks for. It is only ever read as data."""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any
from urllib.parse import parse_qsl

from .._keys import SiteKey
from .._practice.kinds import KINDS, Kind
from .._practice.posed import read_questions
from .._practice.task import Task, task_in_link
from .._rules.route import ROUTES, RouteName
from .._tables.messages.parts import HintLevel, Sound
from .._tables.messages.session import PageName
from .._tables.viewer import HINT_LEVELS, SOUNDS
from .._words import LANGUAGES, words

SEED_PATTERN = "[0-9]{1,100}"
_MOST_WORDS = 50  # Looking for misspellings takes time.
_SWITCH = {"1": True, "0": False, "true": True, "false": False}
CHOICES: dict[str, dict[str, Any]] = {
    "language": {language: language for language in LANGUAGES},
    "hints": {level: level for level in HINT_LEVELS},
    "route": {name: name for name in ROUTES},
    "sound": {sound: sound for sound in SOUNDS},
    "short": _SWITCH,
    "locked": _SWITCH,
    "kind": {kind: kind for kind in KINDS},
}
_FAULTS: dict[str, SiteKey] = {
    "seed": "bad_number",
    "questions": "bad_questions",
    "task": "bad_task",
}
_WORDS = (*CHOICES, *_FAULTS)
# The front page hands all of its words to practice, which so names none of the game's.
NOT_FOR = {"game": ("kind", "questions", "task"), "practice": ()}
# By mail programs and learning platforms. `token` is the server's own.
_ADDED_ON_THE_WAY = re.compile(r"token|authuser|usp|ref|(utm|mc|lti|_ga)\w*|\w*clid")


@dataclass(frozen=True)
class Link:
    language: str = "en"
    hints: HintLevel = "all"
    seed: int | None = None
    short: bool = False
    locked: bool = False
    route: RouteName = "classic"
    sound: Sound = "off"
    kind: Kind = "sums"
    questions: tuple[str, ...] | None = None
    task: Task | None = None
    given: frozenset[str] = field(default=frozenset(), compare=False)  # The words that hold.


def read_link(query: str, page: PageName = "game") -> tuple[Link, list[str]]:
    """The settings, and a note for each word that was left out.

    A note repeats only a short plain word of the link, so that nobody can use one to put a message
    on a child's screen.
    """
    settings: dict[str, Any] = {}
    faults: dict[str, SiteKey] = {}
    for name, value in parse_qsl(query, keep_blank_values=True)[:_MOST_WORDS]:
        if name in _WORDS and not value and f"{name}=" in query:
            continue  # A form sends this for a field that was left empty.
        if name in NOT_FOR[page]:
            faults[name] = "other_page"
        elif name in _WORDS:
            try:
                settings[name] = _value(name, value)
            except (ValueError, KeyError):
                faults[name] = _FAULTS.get(name, "bad_choice")
        elif _ADDED_ON_THE_WAY.fullmatch(name):
            continue
        elif meant := get_close_matches(name.lower(), _WORDS, cutoff=0.65):
            faults[meant[0]] = "misspelt"
        elif "unknown_word" not in faults.values():
            faults[name if re.fullmatch("[A-Za-z0-9_-]{1,16}", name) else "…"] = "unknown_word"
    if posed := next((name for name in ("task", "questions") if name in settings), None):
        for name in {"questions", "kind", "route"}.intersection(settings) - {posed}:
            if settings.pop(name) not in ("sums", "classic"):
                faults[name] = "has_own_questions"
    link = Link(**settings, given=frozenset(settings))
    text = words(link.language, "site")
    return link, [
        text[fault].format(name=name, choices=", ".join(CHOICES.get(name, ())))
        for name, fault in faults.items()
    ]


def _value(name: str, value: str) -> object:
    if name == "task":
        return task_in_link(value.strip())
    if name == "questions":
        # In an address, a + stands for a space.
        typed = re.sub(r"(?<=[\d?_]) +(?=[\d?_])", "+", value).split(",")
        return tuple(each.text for each in read_questions(list(filter(str.strip, typed))))
    if name != "seed":
        return CHOICES[name][value.strip().lower()]
    if not re.fullmatch(SEED_PATTERN, value.strip()):
        raise ValueError("It is no seed.")
    return int(value)


def linked_language(query: str) -> str | None:
    """The language, if the link names one."""
    given = [value.strip().lower() for name, value in parse_qsl(query) if name == "language"]
    return next((code for code in reversed(given) if code in LANGUAGES), None)
