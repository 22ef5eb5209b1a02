"""Which of the files handed in the report counts."""

import json
import shutil

import pytest

from everest_widget import Game, class_report
from tests.classroom.handing_in import hand_in, hand_in_alone, rows, tried
from tests.support.games import text


def pair(seed=1):
    game = Game(["Ada", "Emil"], seed=seed)
    game.roll((2, 3, 5))
    return tried(game, "Ada", (3, 5), 8)


def test_the_same_game_twice_counts_once(tmp_path):
    pair().save(tmp_path / "game.json")
    (tmp_path / "from Emil").mkdir()
    shutil.copy(tmp_path / "game.json", tmp_path / "from Emil" / "game (1).json")
    assert rows(tmp_path)["Ada"][0] == "1"
    assert "Games: 1. Practice files: 0. Extra copies, not counted: 1." in repr(
        class_report(tmp_path)
    )


@pytest.mark.parametrize("names", ["abc", "cba"])
def test_of_a_game_saved_along_the_way_the_latest_counts(tmp_path, names):
    game = Game(["Ada"], seed=1)
    game.save(tmp_path / names[0])
    game.roll((2, 3, 5))
    tried(game, "Ada", (3, 5), 8).cross(8)
    game.save(tmp_path / names[1])
    game.undo()  # The latest file has fewer actions, but more tries.
    tried(game, "Ada", (2, 5), 6).save(tmp_path / names[2])
    assert rows(tmp_path)["Ada"][0] == "2"
    assert "Games: 1." in repr(class_report(tmp_path))


def test_games_that_only_look_alike_all_count(tmp_path):
    same_dice = tried(Game(["Ada", "Emil"], seed=1), "Ada", (2, 5), 7)
    other_partner = tried(Game(["Ada", "Nora"], seed=1), "Ada", (3, 5), 8)
    hand_in(tmp_path, pair(), pair(seed=2), same_dice, other_partner)
    assert rows(tmp_path)["Ada"][0] == "4"


def changed(**fields):
    return json.dumps({**json.loads(text(pair())), **fields}).encode()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is damaged"),
        (changed()[:-20], "is damaged"),
        (changed(actions=[["end_turn"]]), "is damaged"),
        (changed(players=[{"name": "Per", "computer": None}]), "is damaged"),
        (changed(version=99), "is from a newer version"),
        (changed(game="ludo"), "holds a game that this version"),
        (b'{"cells": []}', "is not a saved game"),
        (b"Ada;Emil", "is not a saved game"),
        (b" " * 1_000_001, "is too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_and_skipped(tmp_path, content, cause):
    hand_in_alone(tmp_path, "Nora")
    (tmp_path / "bad.json").write_bytes(content)
    assert list(rows(tmp_path)) == ["Nora"]
    assert f"bad.json {cause}" in repr(class_report(tmp_path))
    assert "<bdi>bad.json</bdi>" in class_report(tmp_path, language="nb")._repr_html_()


def test_a_file_that_cannot_be_opened_is_named(tmp_path, monkeypatch):
    def refuse(path, limit):
        raise PermissionError

    pair().save(tmp_path / "locked.json")
    monkeypatch.setattr("everest_widget._classroom.hand_ins.sources.read_at_most", refuse)
    assert "locked.json could not be opened." in repr(class_report(tmp_path))


def test_hidden_files_are_passed_over(tmp_path):
    (tmp_path / ".DS_Store").write_bytes(b"\0")
    (tmp_path / ".ipynb_checkpoints").mkdir()
    pair().save(tmp_path / ".ipynb_checkpoints" / "game.json")
    report = class_report(tmp_path)
    assert repr(report) == "Class report\nThere are no saved games or practice files here yet."
    assert "<table" not in report._repr_html_()


def test_bad_arguments(tmp_path):
    with pytest.raises(FileNotFoundError, match="missing"):
        class_report(tmp_path / "missing")
    with pytest.raises(ValueError, match="'en', 'nb'"):
        class_report(tmp_path, language="no")
