"""A look inside a public game."""

import json

from everest_widget._games.base import DiceGame, match_of
from everest_widget._practice.practice import Practice
from everest_widget._rules.calculation import joined_by
from everest_widget._storage.records import read_record, save_record, text_of


def inner(game):
    return match_of(game) if isinstance(game, DiceGame) else game


def text(game):
    """The saved file of a game, a match or a practice."""
    return text_of(inner(game))


def save(game, path):
    save_record(inner(game), path)


def load_practice(path):
    return read_record(path, [Practice])


def plus(dice):
    return joined_by("+", dice)


def as_version_2(data):
    """A saved file, without what version 3 has added."""
    saved = json.loads(data)
    tries = [
        {key: value for key, value in each.items() if key != "first"} for each in saved["tries"]
    ]
    return saved | {"version": 2, "tries": tries}
