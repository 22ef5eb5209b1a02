"""The order of names in a list."""

import re
import unicodedata

from .._rules.players import name_key


def alphabetical(name: str, alphabet: str) -> tuple[list[tuple[int, str]], str]:
    """A sort key. É sorts with E, Å where the language has it, and Ada 2 before Ada 10."""
    key = name_key(name)
    padded = re.sub(r"\d+", lambda number: number[0].zfill(8), key)
    letters = [c if c in alphabet else unicodedata.normalize("NFD", c)[0] for c in padded]
    outside = [len(alphabet) if letter.isalpha() else -1 for letter in letters]
    return [
        (alphabet.index(letter) if letter in alphabet else rank, letter)
        for letter, rank in zip(letters, outside, strict=True)
    ], key
