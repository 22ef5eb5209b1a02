"""Several viewers at one table, with no Jupyter anywhere."""

import copy
import json
import subprocess
import sys

import pytest

from everest_widget import Computer
from everest_widget._rules.everest import EverestMatch
from everest_widget._tables.connection import words_for
from everest_widget._tables.game_table import GameTable
from everest_widget._tables.practice_table import PracticeTable
from tests.support.client import TableClient, said
from tests.support.games import text


@pytest.fixture
def table():
    return GameTable(EverestMatch(["Ada", "Emil"], seed=1))


@pytest.fixture
def viewers(table):
    ada = TableClient(table, seats={0}, hints="ask", language="nb")
    return ada, TableClient(table, seats={1}), TableClient(table, seats=(), hints="off")


def test_tables_import_no_jupyter_and_no_server():
    program = """
import importlib, pkgutil, sys
import everest_widget._tables as tables
for module in pkgutil.walk_packages(tables.__path__, f"{tables.__name__}."):
    importlib.import_module(module.name)
assert "everest_widget._tables.boards.everest" in sys.modules
assert not {"anywidget", "IPython", "ipywidgets", "tornado", "traitlets"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_each_moves_only_for_their_own_seat_and_all_see_it(viewers):
    ada, emil, watcher = viewers
    assert [each.match["main"] for each in viewers] == ["roll", "wait", "wait"]
    assert [each.send("roll")["outcome"] for each in (emil, watcher)] == ["refused"] * 2
    ada.do("roll")
    for other in (emil, watcher):
        assert said(other.tap(2)["note"]) == "Watch Ada play."
        assert other.send("end_turn")["outcome"] == "refused"
    assert ada.tap(2)["outcome"] == "done"
    assert ada.match["board"] == emil.match["board"] == watcher.match["board"]
    assert said(watcher.match["news"]) == "Ada crossed off 2."


def test_each_undoes_only_their_own_moves(viewers):
    ada, emil, watcher = viewers
    ada.do("roll")
    ada.do("end_turn")
    assert [each.match["can_undo"] for each in viewers] == [True, False, False]
    emil.do("roll")
    assert [each.send("undo")["outcome"] for each in (ada, watcher)] == ["refused"] * 2
    emil.do("undo")
    assert emil.send("undo")["outcome"] == "refused"
    ada.do("undo")
    assert (watcher.match["seat"], watcher.match["dice"]) == (0, [2, 3, 5])


def test_two_viewers_play_to_the_end_and_nobody_rolls_for_the_other(viewers):
    ada, emil, watcher = viewers
    while not watcher.match["winners"]:
        seat = watcher.match["seat"]
        (ada, emil)[seat].do(**(ada, emil)[seat].next_command())
        assert watcher.match["seat"] == seat or not watcher.match["rolled"]
    assert watcher.send("again")["outcome"] == "refused"
    emil.do("again")
    assert ada.match["main"] == "roll"


def test_each_has_their_own_language_hints_and_reply(viewers):
    ada, emil, watcher = viewers
    ada.do("roll")
    ada.tap(9, [1, 2])
    assert (ada.lines[-1], emil.lines[-1]) == (["2+3+5=?"], ["2+3+5=10"])
    assert watcher.match["hints"] is None
    assert (ada.state["reply"]["outcome"], emil.state["reply"]) == ("refused", None)
    words = [words_for(each.viewer.language) for each in (ada, emil)]
    assert [each["sentences"]["done"] for each in words] == ["Ferdig", "Done"]
    assert "Ferdig" not in json.dumps(words[1])


def test_one_viewers_hint_neither_shows_to_another_nor_makes_their_tap_stale(table):
    ada, emil = (TableClient(table, seats={seat}, hints="reveal") for seat in (0, 1))
    ada.do("roll")
    seen = ada.state["revision"]
    emil.do("reveal")
    assert (len(emil.lines), len(ada.lines)) == (1, 0)
    assert ada.send("end_turn", revision=seen)["outcome"] == "done"


def test_only_who_runs_the_table_gets_the_file_or_replaces_the_game(table, viewers):
    ada, _, _ = viewers
    file = text(table.current.record).encode()
    assert (ada.copy, ada.screen["may_start"]) == (None, False)
    assert ada.start("Nora")["outcome"] == "refused"
    assert ada.send("open", name="x.json", file=file)["outcome"] == "refused"
    assert TableClient(table).download() == file


def test_a_watcher_neither_steps_a_computer_nor_answers_a_question():
    watcher = TableClient(GameTable(EverestMatch([Computer("Robot")])), seats=())
    watcher.send("step")
    assert not watcher.match["rolled"]
    assert TableClient(PracticeTable("Ada"), seats=()).answer([5])["outcome"] == "refused"


def test_every_change_is_one_event_and_a_wrong_try_is_one(table, viewers):
    ada, events = viewers[0], []
    table.listeners.append(lambda: events.append(len(table.current.record.log.tries)))
    ada.do("roll")
    ada.tap(9, [1, 2])
    ada.do("hello")
    assert events == [0, 1]


def test_asking_for_a_screen_changes_nothing():
    table = GameTable(EverestMatch(["Ada", Computer("Robot", level="best")], seed=3))
    client = TableClient(table, hints="best")

    def everything():
        parts = (table, table.current, client.viewer, table.current.record.log)
        return [
            {
                name: copy.copy(value) if isinstance(value, list) else value
                for name, value in vars(part).items()
            }
            for part in parts
        ]

    while not client.match["review"]:
        client.do(**({"do": "review"} if client.match["winners"] else client.next_command()))
        before = everything()
        assert table.screen(client.viewer) == table.screen(client.viewer)
        assert everything() == before
