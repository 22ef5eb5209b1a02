"""Every sentence that the code names exists, and no other does."""

import ast
import json
import re
from pathlib import Path
from typing import get_args

import pytest

from everest_widget import _words
from everest_widget._classroom.lesson.activities import ACTIVITIES
from everest_widget._classroom.progress import Trend
from everest_widget._classroom.teacher.commands import Tab
from everest_widget._practice.kinds import KINDS
from everest_widget._pupil.knowledge import STATES
from everest_widget._pupil.patterns import PatternName
from everest_widget._rules.players import CLIMBERS, LEVELS
from everest_widget._rules.route import ROUTES
from everest_widget._tables.messages.game import GameName
from everest_widget._tables.viewer import HINT_LEVELS, SOUNDS
from everest_widget._web.pages import PAGES
from everest_widget._words import LANGUAGES, teachers_language, words

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "everest_widget"

PATTERNS = [name.replace(" ", "_") for name in get_args(PatternName)]
# Keys that the code puts together, by how they start.
FAMILIES = {
    "about_": get_args(GameName),
    "rules_": get_args(GameName),
    "hints_": HINT_LEVELS,
    "kind_": KINDS,
    "route_": tuple(ROUTES),
    "title_": PAGES,
    "level_": (*LEVELS, "own"),
    "climber_": CLIMBERS,
    "sound_": SOUNDS,
    "tab_": get_args(Tab),
    "activity_": ACTIVITIES,
    "trend_": get_args(Trend),
    "state_": [state.replace(" ", "_") for state in STATES],
    "mind_": PATTERNS,
    "pattern_": PATTERNS,
    "advice_": (*PATTERNS, "counting", "facts"),
    "mark_": ("best", "good"),
    "moment_": ("best", "good", "other"),
}


def sentences(language):
    sections = json.loads((PACKAGE / "locales" / f"{language}.json").read_bytes())
    sections.pop("about", None)
    return {(name, key): text for name, keys in sections.items() for key, text in keys.items()}


def placeholders(sentence):
    text = sentence if isinstance(sentence, str) else sentence["other"]
    return set(re.findall(r"\{(\w+)\}", text))


def sources(folder, *suffixes):
    generated = ("_keys.py", "messages.ts")
    paths = [p for p in folder.rglob("*") if p.suffix in suffixes and p.name not in generated]
    return [path.read_text(encoding="utf-8") for path in paths]


def named_in_the_source():
    """Every string in the Python, and every quoted word in the rest."""
    nodes = [node for text in sources(PACKAGE, ".py") for node in ast.walk(ast.parse(text))]
    names = {node.value for node in nodes if isinstance(node, ast.Constant)}
    rest = "".join(sources(ROOT / "js/src", ".ts", ".tsx") + sources(PACKAGE, ".html"))
    names |= set(re.findall(r'"([\w-]+)', rest))
    used = [start for start in FAMILIES if f"`{start}${{" in rest or start in names]
    return names | {start + end for start in used for end in FAMILIES[start]}, rest


@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"en"}))
def test_every_language_has_all_that_a_pupil_sees_with_the_placeholders_of_english(language):
    theirs, english = (
        {key: placeholders(text) for key, text in sentences(each).items()}
        for each in (language, "en")
    )
    sections = ["board", "paper", "site"]
    sections += ["teacher", "report"] if teachers_language(language) == language else []
    assert theirs == {
        key: names for key, names in english.items() if key[0] in sections or key in theirs
    }
    about = json.loads((PACKAGE / "locales" / f"{language}.json").read_bytes())["about"]
    assert about["written_by"]


@pytest.mark.parametrize(("language", "stand_in"), [("nn", "nb"), ("uk", "en"), ("ar", "en")])
def test_a_text_that_a_language_lacks_falls_back(language, stand_in):
    assert words(language, "teacher") == words(stand_in, "teacher")
    assert words(language, "report")["title"] == words(stand_in, "report")["title"]
    assert teachers_language(language) == stand_in


@pytest.mark.parametrize("language", LANGUAGES)
def test_plural_forms_are_those_of_cldr_and_add_no_placeholder(language):
    for forms in (text for text in sentences(language).values() if isinstance(text, dict)):
        assert set(forms) <= {"zero", "one", "two", "few", "many", "other"}
        assert all(placeholders(form) <= placeholders(forms) for form in forms.values())


def test_no_key_is_unused():
    named, _ = named_in_the_source()
    assert [key for _, key in sentences("en") if key not in named] == []


def test_no_key_is_missing():
    """mypy and tsc find these too, by the types that `scripts/generate.py` writes."""
    python, (_, rest) = "".join(sources(PACKAGE, ".py")), named_in_the_source()
    named = set(re.findall(r'\b(?:note\(|say\(|say\[|Refusal\("[^"]*", )"([\w-]+)"', python + rest))
    named |= {start + end for start, ends in FAMILIES.items() for end in ends}
    assert len(named) > 150
    assert named - {key for _, key in sentences("en")} == set()


def test_a_pupils_missing_sentence_comes_from_bokmal_and_then_english(monkeypatch):
    for language, keys in {"nn": ("undo", "menu"), "nb": ("menu",)}.items():
        for key in keys:
            monkeypatch.delitem(_words._locale(language)["board"], key)
    board = _words._section.__wrapped__("nn", "board")
    assert (board["more"], board["undo"], board["menu"]) == ("Meir", "Angre", "Menu")
