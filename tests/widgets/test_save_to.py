import errno
import os

import pytest

from everest_widget import EverestWidget, Game, Jackpot, Sheet
from tests.support.client import said
from tests.support.games import text
from tests.widgets.view import View

NAMES = ["Ada", "Emil"]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def under_way(path, **settings):
    view = View(EverestWidget(NAMES, save_to=path, **settings))
    view.do("roll")
    view.cross_something()
    return view


def is_saved(view, path):
    return path.read_text(encoding="utf-8") == text(view.widget.game)


def test_every_action_is_saved_from_a_click_or_a_cell(path):
    view = under_way(path)
    assert is_saved(view, path)
    for action in (view.widget.game.end_turn, lambda: view.do("roll"), lambda: view.do("undo")):
        action()
        assert is_saved(view, path)


@pytest.mark.parametrize("given", [(NAMES,), ()])
def test_running_the_cell_again_resumes_and_says_so(path, given):
    old = under_way(path)
    new = View(EverestWidget(*given, save_to=path))
    assert text(new.widget.game) == text(old.widget.game)
    assert said(new.prompt).startswith("Welcome back!")
    new.do("undo")
    assert not said(new.prompt).startswith("Welcome back!")


def test_a_file_on_another_route_is_not_resumed(path):
    old = under_way(path)
    with pytest.raises(ValueError, match=r"not the everest game \(on 'minus', 'minus'\)"):
        EverestWidget(NAMES, sheet=Sheet(route="minus"), save_to=path)
    assert is_saved(old, path)


def test_a_game_given_is_still_the_one_on_the_board_after_resuming(path):
    old, game = under_way(path), Game(NAMES)
    assert EverestWidget(game, save_to=path).game is game
    assert game.sheets == old.widget.sheets


def test_the_newer_widget_takes_the_file_over(path):
    old = under_way(path)
    new = View(EverestWidget(NAMES, save_to=path))
    assert "Another board saves to game.json now." in old.warnings
    old.do("undo")
    assert is_saved(new, path)
    new.do("undo")
    assert is_saved(new, path)
    assert not new.warnings


def test_a_board_in_another_kernel_takes_the_file_over(path):
    view = under_way(path)
    theirs = Game.load(path)
    theirs.end_turn()
    theirs.save(path)
    view.do("undo")
    assert "Another board" in view.warnings
    assert Game.load(path).current_player == "Emil"


def test_saving_by_hand_or_touching_the_file_is_no_take_over(path):
    view = under_way(path)
    view.widget.game.save(path)
    os.utime(path, (1, 1))
    view.do("undo")
    assert not view.warnings
    assert is_saved(view, path)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: Game(["Nora", "Emil"]).save(path), "of 'Nora', 'Emil', not"),
        (lambda path: Game(["Ada, Emil"]).save(path), "of 'Ada, Emil', not"),
        (lambda path: Jackpot(NAMES).save(path), "jackpot game"),
        (lambda path: path.write_bytes(path.read_bytes()[:-20]), "cut short"),
        (lambda path: path.write_bytes(b""), "empty"),
    ],
)
def test_a_file_that_is_not_this_game_is_left_untouched(path, spoil, cause):
    view = under_way(path)
    spoil(path)
    content = path.read_bytes()
    with pytest.raises(ValueError, match=rf"game\.json.*{cause}"):
        EverestWidget(NAMES, save_to=path)
    assert path.read_bytes() == content
    assert not view.warnings


def test_a_bad_setting_neither_writes_nor_takes_over(path):
    view, game = under_way(path), Game(NAMES)
    with pytest.raises(ValueError, match="hints"):
        EverestWidget(game, save_to=path, hints="lots")
    assert not view.warnings
    assert game.dice is None


def test_play_again_keeps_each_finished_game(path):
    view = View(EverestWidget(NAMES, sheet=Sheet.with_open([6]), save_to=path))
    seeds = []
    for _ in range(2):
        view.play_everest()
        seeds.append(view.widget.game.seed)
        view.do("again")
    kept = [Game.load(path.with_name(f"game-{number}.json")) for number in (1, 2)]
    assert [(game.seed, game.is_over) for game in kept] == [(seed, True) for seed in seeds]
    assert EverestWidget(NAMES, save_to=path).game.seed == view.widget.game.seed


def test_a_full_disk_is_a_warning_and_loses_nothing(path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    view = View(EverestWidget(NAMES, sheet=Sheet.with_open([6]), save_to=path))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        view.play_everest()
        view.do("again")
        assert "No space left on device" in view.warnings
    view.do("roll")
    assert not view.warnings
    assert is_saved(view, path)
    assert Game.load(path.with_name("game-1.json")).is_over


def test_running_the_cell_again_keeps_what_could_not_be_saved(path):
    path.touch()
    old = under_way(path / "inner.json")
    path.unlink()
    new = View(EverestWidget(NAMES, save_to=path / "inner.json"))
    assert new.widget.sheets == old.widget.sheets
    assert is_saved(new, path / "inner.json")


def test_a_file_that_nobody_has_played_in_follows_the_cell(path):
    EverestWidget(NAMES, save_to=path)
    game = EverestWidget(NAMES, seed=7, sheet=Sheet(rows=1), save_to=path).game
    assert (game.seed, game.sheets["Ada"]) == (7, Sheet(rows=1))


def test_a_folder_that_cannot_be_written_is_a_warning(path):
    path.touch()
    view = under_way(path / "inner.json")
    assert "Can’t save to inner.json" in view.warnings


def test_a_download_opens_again_and_its_name_is_harmless(path):
    view = View(EverestWidget(["../Åse", "<b>"]))
    view.do("roll")
    assert view.copy["file_name"] == "everest-Åse-b.json"
    other = View(EverestWidget())
    other.do("open", name="x.json", file=view.download())
    assert text(other.widget.game) == text(view.widget.game)


def test_opening_a_file_keeps_the_game_that_it_replaces(path):
    view = View(EverestWidget(save_to=path))
    view.start("Nora")
    view.do("roll")
    view.do("open", name="x.json", file=text(Game(NAMES)).encode())
    assert Game.load(path.with_name("game-1.json")).players == ("Nora",)


def test_opening_other_players_game_cannot_break_the_cell(path):
    view = under_way(path)
    reply = view.send("open", name="x.json", file=text(Game(["Nora"])).encode())
    assert said(reply["note"]) == "x.json belongs to other players, so it can’t be opened here."
    assert EverestWidget(NAMES, save_to=path).game.players == tuple(NAMES)


@pytest.mark.parametrize(
    ("content", "sentence"),
    [
        (b"Ada;Emil", "x.json is not a saved game."),
        (b" " * 2**20, "x.json is too large to be a saved game."),
        (b'{"format": "everest-widget", "version": 99}', "x.json was saved by a newer version."),
        (b'{"format": "everest-widget", "ver', "x.json is damaged"),
    ],
    ids=range(4),
)
def test_a_bad_file_from_the_browser_is_explained(content, sentence):
    view = View(EverestWidget(NAMES))
    game = view.widget.game
    assert said(view.send("open", name="x.json", file=content)["note"]).startswith(sentence)
    assert view.widget.game is game
