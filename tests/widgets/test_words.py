import json
import re
from pathlib import Path

import pytest

import everest_widget
from everest_widget._words import LANGUAGES

PACKAGE = Path(everest_widget.__file__).parent


def placeholders(language):
    sections = json.loads((PACKAGE / "locales" / f"{language}.json").read_text(encoding="utf-8"))
    return {
        (section, key): set(re.findall(r"\{(\w+)\}", sentence))
        for section, sentences in sections.items()
        for key, sentence in sentences.items()
    }


@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"en"}))
def test_every_language_has_the_sentences_and_placeholders_of_english(language):
    assert placeholders(language) == placeholders("en")


def test_every_note_that_python_names_has_a_sentence():
    source = "".join(path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py"))
    named = set(re.findall(r'\bnote\("(\w+)"[,)]', source))
    assert len(named) > 20
    assert named <= {key for section, key in placeholders("en") if section in ("board", "coach")}
