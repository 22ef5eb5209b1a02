"""The texts in `locales/`. A new file there is a new language."""

import json
from functools import cache
from pathlib import Path
from typing import Any, Literal, overload

from ._keys import BoardKey, PaperKey, ReportKey, SiteKey, TeacherKey
from ._rules.checks import one_of

Sentence = str | dict[str, str]  # One text, or one for each plural form of its {count}.

_LOCALES = Path(__file__).parent / "locales"
LANGUAGES = tuple(sorted(path.stem for path in _LOCALES.glob("*.json")))


def check_language(language: object) -> str:
    return one_of(language, "language", LANGUAGES)


@overload
def words(language: str, section: Literal["board"]) -> dict[BoardKey, Sentence]: ...
@overload
def words(language: str, section: Literal["paper"]) -> dict[PaperKey, str]: ...
@overload
def words(language: str, section: Literal["report"]) -> dict[ReportKey, str]: ...
@overload
def words(language: str, section: Literal["site"]) -> dict[SiteKey, str]: ...
@overload
def words(language: str, section: Literal["teacher"]) -> dict[TeacherKey, Sentence]: ...
def words(language: str, section: str) -> dict[Any, Any]:
    """One section's sentences, with named placeholders for `str.format`."""
    return _section(check_language(language), section)


def with_fallbacks(language: str) -> list[str]:
    """The language, followed by the languages that supply any text it lacks."""
    if language == "en":
        return ["en"]
    return [
        language,
        *with_fallbacks(_locale(language).get("about", {}).get("falls_back_to", "en")),
    ]


def teachers_language(language: str) -> str:
    """The language, or its nearest fallback, that has the teacher's screen and the report."""
    return next(
        each for each in with_fallbacks(check_language(language)) if "teacher" in _locale(each)
    )


@cache
def _section(language: str, section: str) -> dict[Any, Any]:
    locales = map(_locale, reversed(with_fallbacks(language)))
    return {key: text for locale in locales for key, text in locale.get(section, {}).items()}


@cache
def _locale(language: str) -> dict[str, dict[Any, Any]]:
    return dict(json.loads((_LOCALES / f"{language}.json").read_text(encoding="utf-8")))
