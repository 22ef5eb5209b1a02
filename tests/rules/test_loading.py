"""A file loads the same however it was stored, or is refused with its name and the cause."""

import json
import subprocess
import sys
import tracemalloc
from itertools import permutations

import pytest

from everest_widget import Centennial, Game, HelpYourNeighbour, Jackpot
from tests.rules.playing import NAMES, SAMPLES
from tests.support.games import text

TEXT = (SAMPLES / "everest-computers.json").read_text(encoding="utf-8")
ROLL = ["roll", [2, 3, 5]]
TRY = {"player": "Bjørn 🐻", "dice": [3, 5], "answer": 8, "shown": False}
TITLES = {
    Game: "Everest",
    Centennial: "Centennial",
    Jackpot: "Jackpot",
    HelpYourNeighbour: "Help Your Neighbour",
}


@pytest.fixture
def load(tmp_path):
    def load_bytes(data):
        (tmp_path / "lesson.json").write_bytes(data)
        return Game.load(tmp_path / "lesson.json")

    return load_bytes


def changed(**fields):
    return json.dumps(json.loads(TEXT) | fields).encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["plain", "BOM"])
@pytest.mark.parametrize(
    "stored",
    [
        pytest.param(TEXT.replace("\n", "\r\n"), id="CRLF"),
        pytest.param(f"\n\n {TEXT}\n\n", id="blank lines"),
        pytest.param(json.dumps(json.loads(TEXT), indent="\t"), id="tabs and escapes"),
        pytest.param(json.dumps(json.loads(TEXT), separators=",:"), id="one line"),
        pytest.param(json.dumps(json.loads(TEXT), sort_keys=True), id="sorted keys"),
    ],
)
def test_other_ways_to_store_a_file_load_the_same(load, stored, mark, encoding):
    assert text(load((mark + stored).encode(encoding))) == text(load(TEXT.encode()))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_short_at_any_byte(load, encoding):
    data = TEXT.strip().encode(encoding)
    for length in range(len(data)):
        with pytest.raises(ValueError, match=r"lesson\.json: .*(empty|cut short)"):
            load(data[:length])


BAD_FILES = [
    (b"", "empty"),
    (b"\xef\xbb\xbf \r\n", "empty"),
    (b"Name;Class\nAda;3B\n", "not JSON"),
    (b"\x89PNG\r\n\x1a\n", "not text"),
    (TEXT.encode("cp1252", "replace"), "not text in UTF-8"),
    (b'{"cells": [], "nbformat": 4}', "not a game"),
    (b"[1, 2]", "not a game"),
    (TEXT.encode() * 2, "damaged at line"),
    (TEXT.replace('"seed"', '"seed": 1, "seed"').encode(), "'seed' twice"),
    (TEXT.replace('"seed": 5,', "").encode(), "missing required field `seed`"),
    (TEXT.replace('"seed": 5', '"seed": ' + "9" * 5000).encode(), "a number of 5000 digits"),
    (TEXT.encode().ljust(1_000_001), "over 1 MB"),
    (b"[" * 500_000, "nested too deeply"),
    (b'{"a":' * 100_000, "nested too deeply"),
    (changed(start=json.loads("[" * 50 + "]" * 50)), "nested too deeply"),
    (changed(version=99, players="of a new shape", extra=1), "newer version"),
    (changed(version=0), "no format version 0"),
    (changed(version=True), "version: Expected `int`"),
    (changed(game="ludo"), "holds 'Ludo'"),
    (changed(game="Everest"), "game must be a name such as 'everest'"),
    (changed(colour="red"), "unknown field `colour`"),
    (changed(seed=None), "seed: Expected `int`"),
    (changed(seed=-1), "seed must be a whole number"),
    (changed(players=[]), "1 to 6 players"),
    (changed(players=[{"name": "Pip", "computer": "hard"}]), "computer: Invalid enum value 'hard'"),
    (changed(start=[[7, 7]]), "distinct numbers"),
    (changed(start=[[1], [2], [3]]), "one or two rows"),
    (changed(start=[[], []]), "no open box"),
    (changed(actions=[["roll", [2, 3, 7]]]), "turn 1 .* not 7"),
    (changed(actions=[["roll", None]]), "turn 1 .* no action"),
    (changed(actions=[ROLL, ROLL]), "turn 1 .* already rolled"),
    (changed(actions=[ROLL, ["advance", [2]]]), "turn 1 .* no action"),
    (changed(actions=[ROLL, ["end_turn"], ["end_turn"]]), "turn 2 .* Pip must roll"),
    (changed(actions=[ROLL, ["play", []]] * 2 + [ROLL, ["play", [4]]]), "turn 3 .* 4 can't"),
    (changed(actions=[ROLL, ["cross", 9, [3, 5], "top"]]), "turn 1 .* makes 8, not 9"),
    (changed(actions=[ROLL, ["cross", 8, [3, 5], "bottom"]]), "turn 1 .* only in the top"),
    (changed(start=[[2]], actions=[ROLL, ["play", [2]], ROLL]), "turn 2 .* game is over"),
    (changed(tries=[TRY | {"player": "Pip"}]), "try by 'Pip'"),
    (changed(tries=[TRY | {"answer": 19}]), "not 19"),
    (changed(tries=[TRY | {"shown": 1}]), r"tries\[0\].shown: Expected `bool`"),
]


@pytest.mark.parametrize(("data", "cause"), BAD_FILES, ids=[cause for _, cause in BAD_FILES])
def test_a_bad_file_is_refused_with_its_name_and_the_cause(load, tmp_path, data, cause):
    with pytest.raises(ValueError, match=rf"lesson\.json: .*{cause}"):
        load(data)
    assert (tmp_path / "lesson.json").read_bytes() == data


def test_a_file_of_exactly_1_mb_loads(load):
    assert load(TEXT.encode().ljust(1_000_000)).seed == 5


def test_a_huge_file_is_refused_without_being_read(tmp_path):
    with (tmp_path / "film.json").open("wb") as file:
        file.truncate(50_000_000)
    tracemalloc.start()
    try:
        with pytest.raises(ValueError, match="over 1 MB"):
            Game.load(tmp_path / "film.json")
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 5_000_000


def test_brackets_in_a_name_are_not_nesting(load):
    names = ('\\"' + "[" * 38, "Ada\\", "{" * 40)
    assert load(text(Game(names)).encode()).players == names


def test_deep_nesting_cannot_crash_python_under_a_raised_recursion_limit(tmp_path):
    (tmp_path / "deep.json").write_bytes(b"[" * 900_000)
    code = "import sys, everest_widget as e; sys.setrecursionlimit(10**6); e.Game.load(sys.argv[1])"
    command = [sys.executable, "-c", code, tmp_path / "deep.json"]
    assert "nested too deeply" in subprocess.run(command, capture_output=True, text=True).stderr


@pytest.mark.parametrize(("held", "wanted"), list(permutations(TITLES, 2)))
def test_loading_one_game_as_another_says_which_it_holds(tmp_path, held, wanted):
    held(NAMES).save(tmp_path / "game.json")
    with pytest.raises(ValueError, match=f"holds '{TITLES[held]}', not {TITLES[wanted]}"):
        wanted.load(tmp_path / "game.json")


def test_a_missing_file_is_not_called_damaged(tmp_path):
    with pytest.raises(FileNotFoundError, match="nowhere"):
        Game.load(tmp_path / "nowhere.json")
