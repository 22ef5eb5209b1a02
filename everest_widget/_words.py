"""The texts in `locales/`. A new file there is a new language."""

import json
from functools import cache
from pathlib import Path

from ._rules.checks import one_of

_LOCALES = Path(__file__).parent / "locales"
LANGUAGES = tuple(sorted(path.stem for path in _LOCALES.glob("*.json")))


def check_language(language: object) -> str:
    return one_of(language, "language", LANGUAGES)


@cache
def words(language: str, section: str) -> dict[str, str]:
    """One section's sentences, with named placeholders for `str.format`."""
    path = _LOCALES / f"{check_language(language)}.json"
    return dict(json.loads(path.read_text(encoding="utf-8"))[section])
