"""The screen is a trait that any notebook may save, so it holds the game and no name."""

import json
import re

import pytest
from ipywidgets import Layout, VBox, jsdlink
from ipywidgets.embed import embed_data

from everest_widget import (
    Centennial,
    ClassWidget,
    Computer,
    DiceWidget,
    EverestWidget,
    Game,
    HelpYourNeighbour,
    HintWidget,
    Jackpot,
    PracticeWidget,
    Sheet,
    SheetWidget,
)
from tests.widgets.view import View

NAMES = ["Zebulina", Computer("Quirinus", level="easy")]
KINDS = [EverestWidget, PracticeWidget, HintWidget, DiceWidget, SheetWidget, ClassWidget]


def names_in_traits(view):
    """In all that was ever synced, and not only in the last state."""
    updates = [data for data in view.sent if data["method"] != "custom"]
    return re.findall("Zebulina|Quirinus", json.dumps([updates, view.widget.get_state()]))


@pytest.mark.parametrize("kind", KINDS)
def test_every_widget_takes_its_bases_keywords_and_no_others(kind, tmp_path):
    path = [tmp_path / "3B.sqlite"] * (kind is ClassWidget)
    with pytest.raises(TypeError, match="layuot"):
        kind(*path, layuot=Layout())
    assert list(tmp_path.iterdir()) == []
    layout = Layout(width="50%")
    widget = kind(*path, layout=layout)
    assert widget.layout is layout
    widget.close()
    assert layout.comm is not None, "another widget may have it too"


def test_a_board_opens_with_its_screen_so_a_busy_kernel_need_not_send_it():
    opened = []

    class Board(EverestWidget):
        def open(self):
            opened.append(self.get_state())
            super().open()

    game = Game(NAMES)
    game.roll([2, 3, 5])
    Board(game)
    assert opened[0]["_state"]["screen"]["match"]["dice"] == [2, 3, 5]


def test_an_export_has_the_position_and_the_script():
    board = EverestWidget(NAMES)
    board.game.roll([2, 3, 5])
    board.game.cross(8)
    state = embed_data([VBox([board])])["manager_state"]["state"][board.model_id]["state"]
    assert 8 not in state["_state"]["screen"]["match"]["board"]["sheets"][0]["open"][0]
    assert (state["dice"], state["hints"], "_esm" in state) == ((2, 3, 5), "all", True)


@pytest.mark.parametrize("kind", [Game, Centennial, Jackpot, HelpYourNeighbour])
def test_no_trait_names_a_player_in_a_whole_game(kind):
    view = View(EverestWidget(game := kind(NAMES, seed=1)))
    while not game.is_over:
        view.do("set_up")
        if view.match["main"] == "watch":
            view.do("step")
        elif kind is Game:
            view.do(**view.next_command())
        else:
            game.end_turn() if game.dice else view.do("roll")
    view.do("review")
    assert (names_in_traits(view), view.names) == ([], ["Zebulina", "Quirinus"])


def test_nor_in_a_refusal_a_warning_or_the_set_up_screen(tmp_path):
    (tmp_path / "file").touch()
    sheets = {"Zebulina": Sheet(route="ten")}
    view = View(EverestWidget(sheet=sheets, save_to=tmp_path / "file/Zebulina.json"))
    assert view.personal["routes_by_name"] == [["Zebulina", "ten"]]
    view.start("Quirinus", "Quirinus")
    assert "Quirinus" in view.verdict
    view.send("open", name="Zebulina.json", file=b"{")
    assert "Zebulina" in view.verdict
    view.widget.observe(lambda change: {}[change.new], "current_player")
    view.start("Quirinus")
    assert "Quirinus" in view.warnings
    assert "Zebulina" in view.warnings
    assert names_in_traits(view) == []


def test_nor_in_a_practice():
    view = View(PracticeWidget("Zebulina"))
    view.answer([1])
    assert (names_in_traits(view), view.names) == ([], ["Zebulina"])


def test_a_tap_is_one_update_with_the_dice_and_the_copy_comes_after_it():
    view = View(EverestWidget(["Ada", "Emil"], seed=1))
    jsdlink((view.widget, "dice"), (DiceWidget(), "dice"))
    view.sent.clear()
    view.do("roll")
    kinds = [sorted(data.get("state") or data["content"]) for data in view.sent]
    assert (kinds, view.traits["dice"]) == ([["_state", "dice"], ["copy"]], [2, 3, 5])


def test_a_new_games_names_come_before_its_screen():
    view = View(EverestWidget())
    view.sent.clear()
    view.start("Ada")
    assert view.sent[0]["content"]["personal"]["names"] == ["Ada"]


@pytest.mark.parametrize(("language", "is_open"), [(None, True), ("en", False), ("nb", False)])
def test_the_browser_picks_the_language_only_if_the_cell_names_none(language, is_open):
    view = View(EverestWidget(language=language))
    assert (view.traits["language"], view.traits["_any_language"]) == (language or "en", is_open)
    view.widget.language = "uk"
    assert not view.traits["_any_language"]


def test_a_read_only_trait_is_no_keyword(tmp_path):
    with pytest.raises(TypeError, match="'game'"):
        EverestWidget(game=Game(["Ada"]), save_to=tmp_path / "game.json")


def test_the_whole_copy_after_a_reload_is_no_change():
    view = View(EverestWidget(["Ada"]))
    view.do("roll")
    serial = view.copy["serial"]
    view.do("copy")
    assert (view.copy["base"], view.copy["serial"]) == (None, serial)


def test_a_good_write_ends_the_error_of_a_bad_one():
    view = View(HintWidget())
    view.write(dice=[7, 8, 9])
    assert "link its `sheet` first" in view.warnings
    view.write(dice=[1, 2, 3])
    assert view.warnings == ""
