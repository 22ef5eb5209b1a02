"""What a link such as `game/?language=nb&short=1` asks for. It is only ever read as data."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any
from urllib.parse import parse_qsl

from .._keys import SiteKey
from .._rules.route import ROUTES, RouteName
from .._tables.messages.parts import HintLevel, Sound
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
}


@dataclass(frozen=True)
class Link:
    language: str = "en"
    hints: HintLevel = "all"
    seed: int | None = None
    short: bool = False
    locked: bool = False
    route: RouteName = "classic"
    sound: Sound = "off"


def read_link(query: str) -> tuple[Link, list[str]]:
    """The settings, and a note for each that was left out.

    No note repeats the link's own text, so nobody can use a link to put words on a child's screen.
    """
    settings: dict[str, Any] = {}
    faults: dict[str, SiteKey] = {}
    # A blank value is what a form sends for a field that was left empty, and parse_qsl drops it.
    for name, value in parse_qsl(query)[:_MOST_WORDS]:
        value = value.strip().lower()
        if name == "seed" and re.fullmatch(SEED_PATTERN, value):
            settings[name] = int(value)
        elif name == "seed":
            faults[name] = "bad_number"
        elif name in CHOICES and value in CHOICES[name]:
            settings[name] = CHOICES[name][value]
        elif name in CHOICES:
            faults[name] = "bad_choice"
        # Mail programs and learning platforms add words of their own, which deserve no note.
        elif meant := get_close_matches(name.lower(), ["seed", *CHOICES], cutoff=0.65):
            faults[meant[0]] = "misspelt"
    link = Link(**settings)
    text = words(link.language, "site")
    return link, [
        text[fault].format(name=name, choices=", ".join(CHOICES.get(name, ())))
        for name, fault in faults.items()
    ]


def linked_language(query: str) -> str | None:
    """The language, if the link names one."""
    given = [value.strip().lower() for name, value in parse_qsl(query) if name == "language"]
    return next((code for code in reversed(given) if code in LANGUAGES), None)
