"""The HTML and the other files that `play` and `site` share."""

import hashlib
import json
from functools import cache
from pathlib import Path
from typing import Any

from tornado.template import Loader

from .._keys import BoardKey
from .._tables.messages.session import PageName
from .._words import LANGUAGES, words
from .link import CHOICES, NOT_FOR, SEED_PATTERN

PAGES: tuple[PageName, ...] = ("game", "practice")  # Those that need no class.

_HERE = Path(__file__).parent
_TEMPLATES = Loader(str(_HERE / "templates"), whitespace="single")
_FROM_THE_BOARD: tuple[BoardKey, ...] = (
    "language",
    "language_name",
    "direction",
    "everest",
    "hints",
    "short",
    "route",
    "sound",
)
_FAMILIES = ("hints_", "route_", "sound_")


@cache
def assets() -> dict[str, bytes]:
    """The scripts, styles and pictures, by their names under `assets/`."""
    paths = [*(_HERE.parent / "static").iterdir(), *(_HERE / "pictures").iterdir()]
    return {path.name: path.read_bytes() for path in sorted(paths)}


def render(template: str, language: str = "en", root: str = "", **config: Any) -> str:
    """A page in `language`, whose script gets `config`. `root` is the relative way to the top."""
    config |= {
        "texts": {code: _texts(code) for code in LANGUAGES},
        "choices": CHOICES,
        "not_for_game": NOT_FOR["game"],
        "seed_pattern": SEED_PATTERN,
        "version": _version(),
    }
    page = _TEMPLATES.load(template).generate(
        language=language,
        text=config["texts"][language],
        config=config,
        config_json=json.dumps(config, ensure_ascii=False).replace("<", "\\u003c"),
        root=root,
    )
    return page.decode()


def _texts(language: str) -> dict[str, object]:
    board = words(language, "board").items()
    settings = [(k, text) for k, text in board if k in _FROM_THE_BOARD or k.startswith(_FAMILIES)]
    return dict([*settings, *words(language, "site").items()])


@cache
def _version() -> str:
    """Goes into the assets' addresses, so that no browser mixes those of two releases."""
    return hashlib.sha256(b"".join(assets().values())).hexdigest()[:12]
