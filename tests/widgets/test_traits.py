"""The widget as a cell sees it."""

import gc
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import ipywidgets
import numpy as np
import pytest
from traitlets import TraitError, dlink, link

from everest_widget import (
    Computer,
    EverestWidget,
    Game,
    HintWidget,
    IllegalMoveError,
    Jackpot,
    PracticeWidget,
    Sheet,
)
from tests.support.games import inner
from tests.widgets.view import View


def test_the_traits_hold_the_games_values():
    widget = EverestWidget(["Ada", "Emil"], sheet=Sheet.with_open([10, 3]))
    game = widget.game
    for action in (lambda: game.roll([2, 3, 5]), lambda: game.play([10]), game.undo):
        action()
        assert (widget.dice, widget.current_player) == (game.dice, game.current_player)
        assert (widget.sheets, widget.moves) == (game.sheets, game.legal_moves())
    assert len(widget.moves) == 2


def test_a_related_game_has_no_sheets_or_moves():
    widget = EverestWidget(Jackpot(["Ada", "Emil"]))
    widget.game.roll([1, 2])
    assert (widget.dice, dict(widget.sheets), widget.moves) == ((1, 2), {}, ())


@pytest.mark.parametrize("name", ["game", "dice", "current_player", "sheets", "moves", "winners"])
def test_the_games_values_are_read_only(name):
    with pytest.raises(TraitError, match="read-only"):
        setattr(EverestWidget(["Ada"]), name, None)


def test_an_observer_sees_all_traits_agree():
    widget, seen = EverestWidget(["Ada"], sheet=Sheet.with_open([10])), []
    widget.observe(lambda _: seen.append((widget.winners, widget.current_player)), "sheets")
    widget.game.roll([2, 3, 5])
    View(widget).tap(10, [0, 1, 2], 1)
    assert seen == [(("Ada",), None)]


def test_an_observer_may_play():
    view = View(EverestWidget(["Ada", "Bot"], seed=3))
    widget, seen = view.widget, []

    def play_for_bot(change):
        seen.append(change.new)
        if change.new == "Bot":
            widget.game.roll([2, 3, 5])
            widget.game.play([10])

    widget.observe(play_for_bot, "current_player")
    view.do("roll")
    view.do("end_turn")
    assert seen == ["Bot", "Ada"]
    assert (view.match["seat"], widget.sheets["Bot"]) == (0, Sheet().after([10]))


def test_links_work_with_stock_widgets():
    view = View(EverestWidget(["Ada", "Emil"]))
    dropdown, label = ipywidgets.Dropdown(options=["all", "ask", "off"]), ipywidgets.Label()
    link((view.widget, "hints"), (dropdown, "value"))
    dlink((view.widget, "current_player"), (label, "value"))
    dropdown.value = "off"
    assert view.match["hints"] is None
    view.write(hints="ask")
    view.do("roll")
    view.do("end_turn")
    assert (dropdown.value, label.value) == ("ask", "Emil")


def test_an_observers_error_is_shown_and_the_board_still_agrees():
    view, heard = View(EverestWidget(["Ada"])), []
    view.widget.observe(lambda _: 1 / 0, "dice")
    view.widget.observe(heard.append, "moves")
    view.send("roll")
    view.send("hello")
    assert "ZeroDivisionError" in view.warnings
    assert view.match["dice"] == list(view.widget.game.dice) == list(view.widget.dice)
    assert len(heard) == 1
    with pytest.raises(ZeroDivisionError):
        view.widget.game.undo()
    assert not view.match["rolled"]


def test_an_illegal_move_in_another_widgets_observer_is_not_taken_for_the_childs():
    view = View(EverestWidget(["Ada"]))
    other = EverestWidget(view.widget.game)
    other.observe(lambda _: other.game.roll(), "dice")
    view.send("roll")
    assert "IllegalMoveError" in view.warnings


def test_an_error_in_a_settings_observer_is_shown():
    view = View(EverestWidget(["Ada"]))
    view.widget.observe(lambda _: 1 / 0, "hints")
    view.write(hints="off")
    assert "ZeroDivisionError" in view.warnings
    assert view.match["hints"] is None


def test_two_widgets_share_a_game():
    game = Game(["Ada", "Emil"])
    first, second = View(EverestWidget(game)), View(EverestWidget(game, hints="off"))
    first.do("roll")
    second.cross_something()
    assert first.match["board"] == second.match["board"]
    assert first.widget.game is game


def test_a_click_on_another_thread_is_never_lost_or_doubled():
    view = View(EverestWidget(["Ada", "Emil"]))
    game = view.widget.game

    def pass_turns():
        passed = 0
        for _ in range(300):
            with suppress(IllegalMoveError):
                game.roll([2, 3, 5])
            with suppress(IllegalMoveError):
                game.end_turn()
                passed += 1
        return passed

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    with ThreadPoolExecutor() as pool:
        cell = pool.submit(pass_turns)
        outcomes = [view.send("end_turn")["outcome"] for _ in range(300)]
    sys.setswitchinterval(interval)
    assert "failed" not in outcomes
    assert view.match["turn"] == len(game.history) == cell.result() + outcomes.count("done")


def test_numpy_integers_are_fine():
    view = View(EverestWidget(["Ada"], seed=np.int64(5)))
    view.widget.game.roll(np.array([2, 3, 5]))
    assert view.match["dice"] == [2, 3, 5]
    assert View(HintWidget(np.array([1, 2, 3]))).traits["dice"] == [1, 2, 3]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: EverestWidget([]), "1 to 6 players, not 0"),
        (lambda: EverestWidget("Ada"), "must be a list"),
        (lambda: EverestWidget(["Ada", "ada"]), "same name"),
        (lambda: EverestWidget(["Ada"], language="no"), "'language'.*'en', 'nb'"),
        (lambda: EverestWidget(hints="some"), "'hints'.*'all', 'ask'"),
        (lambda: EverestWidget(locked="yes"), "'locked'.*a boolean"),
        (lambda: EverestWidget(hint="all"), "hint"),
        (lambda: EverestWidget(seed=-1), "seed"),
        (lambda: EverestWidget(sheet=[7]), "must be a Sheet"),
        (lambda: EverestWidget(save_to=3), "save_to"),
        (lambda: EverestWidget(Game(["Ada"]), seed=1), "its own seed"),
        (lambda: HintWidget(235), "must be a list"),
        (lambda: HintWidget(sheet=[7]), "must be a Sheet"),
        (lambda: PracticeWidget(""), "empty"),
        (lambda: PracticeWidget(kind="times"), "kind must be one of 'sums'"),
    ],
)
def test_bad_arguments_name_the_cause(make, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        make()


def test_a_bad_setting_changes_nothing():
    widget = EverestWidget(["Ada"], language="nb")
    with pytest.raises(ValueError, match="'de'"):
        widget.language = "de"
    assert widget.language == "nb"


def test_a_viewer_without_widgets_gets_a_picture():
    widget = EverestWidget(["<b>Ada</b>"], sheet=Sheet.with_open([7]))
    html = widget._repr_mimebundle_()[0]["text/html"]
    assert "&lt;b&gt;Ada" in html
    assert html.count("<s>") == 23


# ipywidgets 8.1.0 warns for each widget, and pytest would keep every warning.
@pytest.mark.filterwarnings("ignore:Deprecated in traitlets")
def test_closed_widgets_leave_nothing_behind(tmp_path):
    game = Game(["Ada"])

    def open_and_close(times):
        for index in range(times):
            widget = EverestWidget(game, save_to=None if index % 50 else tmp_path / "game.json")
            widget.close()
        gone = weakref.ref(widget)
        del widget
        gc.collect()
        assert gone() is None
        return len(gc.get_objects())

    before = open_and_close(20)
    assert open_and_close(1000) - before < 200
    assert inner(game).log.listeners == []


def test_a_move_while_notifications_are_held():
    view, heard = View(EverestWidget(["Ada"])), []
    view.widget.observe(lambda change: heard.append(change.name), ["dice", "hints"])
    with view.widget.hold_trait_notifications():
        view.widget.hints = "off"
        view.widget.game.roll()
        assert heard == []
    assert (sorted(heard), view.match["hints"]) == (["dice", "hints"], None)


def test_a_new_game_after_a_subclass_is_a_plain_one():
    class Ours(Game):
        def __init__(self):
            super().__init__(["Ada"])

    view = View(EverestWidget(Ours()))
    view.start("Emil")
    assert (type(view.widget.game), view.widget.game.players) == (Game, ("Emil",))


def test_an_earlier_game_is_offered_until_a_person_taps_on_either_widget():
    game = Game([Computer("Robot"), "Ada"])
    first, second = View(EverestWidget(game)), View(EverestWidget(game))
    while first.match["main"] == "watch":
        first.do("step")
    assert second.copy["untouched"]
    first.do("roll")
    assert not second.copy["untouched"]


def test_tries_make_a_data_frame():
    pandas = pytest.importorskip("pandas", reason="The oldest dependencies are tested without it.")
    view = View(EverestWidget(Game(["Ada"], rolls=[(2, 3, 5)])))
    view.do("roll")
    view.tap(9, [1, 2])
    frame = pandas.DataFrame(view.widget.tries)
    assert list(frame) == [
        "player",
        "question",
        "answer",
        "right",
        "shown",
        "time",
        "task",
        "first",
        "seconds",
    ]
    assert (frame.right.mean(), str(frame.time.dt.tz)) == (0, "UTC")
