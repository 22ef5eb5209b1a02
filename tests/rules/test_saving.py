"""A write leaves the old file or the new one, whatever goes wrong."""

import errno
import os
import subprocess
import sys
from itertools import count

import pytest

from everest_widget import Game
from everest_widget._storage import file_format
from tests.rules.playing import SAMPLES, seen

OLD, NEW = SAMPLES / "everest-mid-turn.json", SAMPLES / "everest-finished.json"

# It stops after the n-th call that can touch a file, and waits there to be killed.
STOPPING_SAVER = """
import sys
from everest_widget import Game

game, left = Game.load(sys.argv[1]), int(sys.argv[3])
CALLS = {"open", "write", "flush", "fsync", "close", "__exit__", "chmod", "replace", "unlink"}

def watch(frame, event, function):
    global left
    if event == "c_return" and function.__name__ in CALLS:
        left -= 1
        if left == 0:
            print("stopped", flush=True)
            sys.stdin.read()

sys.setprofile(watch)
game.save(sys.argv[2])
sys.setprofile(None)
print("saved")
"""

# The system lets it write 500 bytes to a file, as a disk that is nearly full would.
CRAMPED_SAVER = """
import resource, sys
from everest_widget import Game

game = Game.load(sys.argv[1])
resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))
game.save(sys.argv[2])
"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "game.json").write_bytes(OLD.read_bytes())
    return tmp_path / "game.json"


def is_untouched(path):
    return path.read_bytes() == OLD.read_bytes() and list(path.parent.iterdir()) == [path]


def test_killing_the_process_at_any_step_leaves_the_old_game_or_the_new(path):
    games, left_behind = [seen(Game.load(OLD)), seen(Game.load(NEW))], []
    for stop in count(1):
        path.write_bytes(OLD.read_bytes())
        command = [sys.executable, "-c", STOPPING_SAVER, NEW, path, str(stop)]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as saver:
            said = saver.stdout.readline().strip()
            saver.kill()
        if said != b"stopped":
            break
        left_behind.append(games.index(seen(Game.load(path))))
    assert said == b"saved"
    assert len(left_behind) >= 5
    assert left_behind == sorted(left_behind)
    assert set(left_behind) == {0, 1}
    assert list(path.parent.iterdir()) == [path]  # The save that got through cleared the drafts.


def test_a_write_that_runs_out_of_room_leaves_the_old_file(path):
    command = [sys.executable, "-c", CRAMPED_SAVER, NEW, path]
    result = subprocess.run(command, capture_output=True, text=True)
    assert f"[Errno {errno.EFBIG}]" in result.stderr
    assert is_untouched(path)


@pytest.mark.parametrize(
    ("call", "code"),
    [("os.fsync", errno.ENOSPC), ("pathlib.Path.replace", errno.EROFS), ("os.open", errno.EACCES)],
)
def test_a_failed_write_names_the_file_and_leaves_it(path, monkeypatch, call, code):
    def fail(*args):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as patch:
        patch.setattr(call, fail)
        with pytest.raises(OSError, match=r"game\.json") as caught:
            Game.load(NEW).save(path)
    assert caught.value.errno == code
    assert is_untouched(path)


def test_a_game_too_long_to_load_is_not_saved(path, monkeypatch):
    game = Game.load(NEW)
    monkeypatch.setattr(file_format, "LARGEST", 1_000)
    with pytest.raises(ValueError, match="too long to save"):
        game.save(path)
    assert is_untouched(path)


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(FileNotFoundError, match="nowhere"):
        Game(["Ada"]).save(tmp_path / "nowhere" / "game.json")


@pytest.mark.parametrize(("make", "cause"), [(os.mkdir, "directory"), (os.mkfifo, "ordinary file")])
def test_only_a_file_is_replaced(tmp_path, make, cause):
    make(tmp_path / "other")
    with pytest.raises(OSError, match=cause):
        Game(["Ada"]).save(tmp_path / "other")
    assert not any(entry.is_file() for entry in tmp_path.iterdir())


def test_saving_keeps_a_link_and_the_permissions(path):
    link = path.with_name("link.json")
    link.symlink_to(path)
    path.chmod(0o640)
    Game.load(NEW).save(str(link))
    assert (link.is_symlink(), path.stat().st_mode & 0o777) == (True, 0o640)
    assert Game.load(path).is_over


def test_files_are_utf8_under_any_locale(path):
    code = "import sys, everest_widget as e; e.Game.load(sys.argv[1]).save(sys.argv[2])"
    ascii_only = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-c", code, SAMPLES / "everest-computers.json", path]
    subprocess.run(command, env=ascii_only, check=True)
    assert "Bjørn 🐻".encode() in path.read_bytes()


def test_old_drafts_of_ours_are_cleared_and_nobody_elses(path):
    contents = {
        ".everest-0123abcd-0123456789ab.tmp": b"",
        ".0123456789ab.tmp": OLD.read_bytes()[:60],  # As the first release named them.
        ".ba9876543210.tmp": b"another program's",
        ".notes.tmp": OLD.read_bytes(),
    }
    for name, content in contents.items():
        path.with_name(name).write_bytes(content)
        os.utime(path.with_name(name), (1, 1))
    being_written = path.with_name(".everest-0123abcd-ffffffffffff.tmp")
    being_written.touch()
    Game.load(NEW).save(path)
    left = {each.name for each in path.parent.iterdir()}
    assert left == {"game.json", ".ba9876543210.tmp", ".notes.tmp", being_written.name}


def test_a_save_whose_draft_is_cleared_by_another_process_still_succeeds(path, monkeypatch):
    fsync = os.fsync

    def another_process_saves(file):
        monkeypatch.setattr(os, "fsync", fsync)
        Game.load(OLD).save(path)

    monkeypatch.setattr(os, "fsync", another_process_saves)
    Game.load(NEW).save(path)
    assert Game.load(path).is_over
    assert list(path.parent.iterdir()) == [path]
