"""What a link such as `game/?language=nb&short=1` asks for. It is only ever read as data."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, get_args
from urllib.parse import parse_qsl

from .._keys import SiteKey
from .._tables.messages.parts import HintLevel
from .._words import LANGUAGES, words

_SWITCH = {"1": True, "0": False, "true": True, "false": False}
_CHOICES: dict[str, dict[str, Any]] = {
    "language": {language: language for language in LANGUAGES},
    "hints": {level: level for level in get_args(HintLevel)},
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


def read_link(query: str) -> tuple[Link, list[str]]:
    """The settings, and a note for each that was left out.

    No note repeats the link's own text, so nobody can use a link to put words on a child's screen.
    """
    settings: dict[str, Any] = {}
    faults: dict[str, SiteKey] = {}
    # A blank value is what a form sends for a field that was left empty, and parse_qsl drops it.
    for name, value in parse_qsl(query):
        value = value.strip().lower()
        if name == "seed" and re.fullmatch(r"[0-9]{1,100}", value):
            settings[name] = int(value)
        elif name == "seed":
            faults[name] = "bad_number"
        elif name in _CHOICES and value in _CHOICES[name]:
            settings[name] = _CHOICES[name][value]
        elif name in _CHOICES:
            faults[name] = "bad_choice"
        # Mail programs and learning platforms add words of their own, which deserve no note.
        elif meant := get_close_matches(name.lower(), ["seed", *_CHOICES], cutoff=0.65):
            faults[meant[0]] = "misspelt"
    link = Link(**settings)
    text = words(link.language, "site")
    return link, [
        text[fault].format(name=name, choices=", ".join(_CHOICES.get(name, ())))
        for name, fault in faults.items()
    ]
