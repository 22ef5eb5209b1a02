"""`save_to` while files move, disks fill, and several boards share a game or a file."""

import errno
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from everest_widget import EverestWidget, Game, HelpYourNeighbour, Sheet
from tests.support.games import inner, text
from tests.widgets.view import View

NAMES = ["Ada", "Emil"]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "lesson" / "game.json"


def board(path, taps=2, **settings):
    view = View(EverestWidget(NAMES, seed=1, save_to=path, **settings))
    return play(view, taps)


def play(view, taps=1):
    for _ in range(taps):
        view.do(**view.next_command())
    return view


def holds(path, view):
    return text(Game.load(path)) == text(view.widget.game)


@contextmanager
def full_disk():
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", full)
        yield


def test_two_widgets_agree_on_a_die_that_is_handed_over_also_after_loading(tmp_path):
    game = HelpYourNeighbour(NAMES)
    first, second = View(EverestWidget(game)), View(EverestWidget(game))
    game.roll([4, 4, 1])
    first.tap(1, [1])
    game.save(tmp_path / "game.json")
    loaded = View(EverestWidget(HelpYourNeighbour.load(tmp_path / "game.json")))
    assert [each["counters"] for each in first.match["board"]["neighbours"]] == [10, 9]
    assert first.match == second.match
    assert loaded.match == first.match | {"prompts": loaded.match["prompts"]}


def test_a_wrong_sum_on_one_widget_is_saved_by_another(path):
    game = Game(NAMES)
    first, _second = View(EverestWidget(game)), EverestWidget(game, save_to=path)
    game.roll([2, 3, 5])
    first.tap(9, [1, 2])
    assert [tried.answer for tried in inner(Game.load(path)).log.tries] == [9]


def test_a_relative_path_follows_the_notebooks_folder_when_it_is_renamed(path, monkeypatch):
    path.parent.mkdir()
    monkeypatch.chdir(path.parent)
    old = board("game.json")
    renamed = path.parent.rename(path.parent.with_name("3B"))
    play(old, 3)
    assert holds(renamed / "game.json", old)
    assert not path.parent.exists()
    assert board("game.json", 0).match["board"] == old.match["board"]


def test_a_relative_path_does_not_follow_chdir(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    view = board("lesson/game.json")
    monkeypatch.chdir(path.parent)
    assert holds(path, play(view))


@pytest.mark.parametrize("run_again", [False, True])
def test_a_folder_that_is_moved_away_and_back_loses_nothing(path, run_again):
    view = board(path, 3)
    away = path.parent.rename(path.parent.with_name("away"))
    view.do("undo")
    view.do("undo")
    view.do("end_turn")
    shutil.rmtree(path.parent)
    away.rename(path.parent)
    latest = board(path, 0) if run_again else play(view)
    assert not latest.warnings
    assert holds(path, view)
    assert [each.name for each in path.parent.iterdir()] == ["game.json"]


@pytest.mark.parametrize(
    "convert",
    [lambda data: data.replace(b"\n", b"\r\n"), lambda data: data.decode().encode("utf-16")],
    ids=["crlf", "utf-16"],
)
def test_a_file_that_is_converted_is_still_ours(path, convert):
    view = board(path)
    path.write_bytes(convert(path.read_bytes()))
    view.do("undo")
    assert not view.warnings
    assert holds(path, view)


@pytest.mark.parametrize("other", [text(Game(["Nora"])), "Shopping list"], ids=["game", "other"])
def test_a_board_that_loses_its_file_keeps_its_game_under_another_name(path, other):
    view = board(path)
    path.write_text(other)
    play(view, 3)
    assert view.warnings.endswith("saves to game.json now. Your game is saved as game-1.json.")
    assert path.read_text() == other
    assert holds(path.with_name("game-1.json"), view)
    assert len(list(path.parent.iterdir())) == 2


def test_an_older_widget_makes_a_file_of_its_own_only_when_it_is_played(path):
    old, new = board(path), board(path, 1)
    old.do("hello")
    assert list(path.parent.iterdir()) == [path]
    old.do("undo")
    assert holds(path.with_name("game-1.json"), old)
    assert holds(path, play(new))


def test_running_a_cell_again_on_the_same_game_makes_no_more_files(path):
    game = Game(NAMES)
    views = [View(EverestWidget(game, save_to=path)) for _ in range(3)]
    assert holds(path, play(views[0], 3))
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    "chance",
    [
        lambda view, path: view.widget.close(),
        lambda view, path: view.do("hello"),
        lambda view, path: EverestWidget(NAMES, save_to=path),
    ],
    ids=["close", "hello", "cell"],
)
def test_a_win_on_a_full_disk_is_written_at_the_next_chance(path, chance):
    view = board(path, 1, sheet=Sheet.with_open([10]))
    with full_disk():
        play(view)
    assert (view.match["winners"], Game.load(path).is_over) == ([0], False)
    chance(view, path)
    assert Game.load(path).is_over


def test_what_could_not_be_saved_even_on_closing_is_written_when_python_ends(path):
    program = """
import sys
from tests.widgets.test_save_to_mishaps import Game, board, full_disk, play
view = board(sys.argv[1], 0)
with full_disk():
    play(view).widget.close()
assert Game.load(sys.argv[1]).dice is None
"""
    subprocess.run([sys.executable, "-c", program, path], cwd=Path(__file__).parents[2], check=True)
    assert Game.load(path).dice == (2, 3, 5)


@pytest.mark.parametrize("again", [False, True])
def test_a_win_while_the_folder_is_away_is_saved_when_it_is_back(path, again):
    view = board(path, 1, sheet=Sheet.with_open([10]))
    away = path.parent.rename(path.parent.with_name("away"))
    play(view)
    if again:
        view.do("again")
    shutil.rmtree(path.parent)
    away.rename(path.parent)
    view.widget.close()
    assert holds(path, view)
    assert Game.load(path.with_name("game-1.json") if again else path).is_over


def test_a_backup_that_is_put_back_is_what_the_cell_resumes(path):
    view = board(path, 1)
    backup = path.read_bytes()
    play(view, 3)
    path.write_bytes(backup)
    view.do("hello")
    assert board(path, 0).download() == backup


def test_a_widget_gets_its_file_back_when_the_newer_one_closes_unplayed(path):
    view = board(path)
    board(path, 0).widget.close()
    assert holds(path, play(view))
    assert not view.warnings


def test_an_observer_of_a_cells_move_finds_it_in_the_file(path):
    view, seen = board(path, 1, sheet=Sheet.with_open([10])), []
    view.widget.observe(lambda _: seen.append(Game.load(path).is_over), "winners")
    view.widget.game.play([10])
    assert seen == [True]
