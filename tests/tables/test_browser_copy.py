"""The saved file reaches the browser as edits, and a practice never outgrows it."""

import json
import random

import pytest

from everest_widget._practice.practice import Practice
from everest_widget._rules.everest import EverestMatch
from everest_widget._storage import file_format
from everest_widget._storage.records import file_name_of, parse_record, read_record
from everest_widget._tables.game_table import GameTable
from everest_widget._tables.practice_table import PracticeTable
from tests.support.client import TableClient
from tests.support.games import text


def solve(client, questions=1):
    for _ in range(questions):
        client.work_out()
        client.do("next")


@pytest.mark.parametrize("seed", range(5))
def test_the_edits_add_up_to_the_file_whatever_is_done(seed):
    chance, table = random.Random(seed), GameTable(EverestMatch(["Åse", "🦊"], seed=seed))
    client, wholes = TableClient(table), 0
    for _ in range(300):
        do = chance.choice(["play"] * 6 + ["undo", "undo", "wrong", "hello"])
        if client.match["winners"]:
            client.do("again")
        elif do == "play":
            client.do(**client.next_command())
        elif do == "wrong":
            client.tap(1, [0, 1])
        else:
            client.send(do)
        wholes += client.copy["base"] is None
        assert client.download().decode() == text(table.current.record)
    assert wholes == table.current.number - 1


def test_a_late_tap_sends_no_more_than_an_early_one():
    client, sent = TableClient(PracticeTable("Ada", seed=1)), []
    for questions in (10, 1980):
        solve(client, questions)
        before = client.bytes_heard
        solve(client, 10)
        sent.append(client.bytes_heard - before)
    assert sent[1] < 1.1 * sent[0]


def test_a_full_practice_goes_on_in_a_new_file_and_the_next_pupil_is_saved(tmp_path, monkeypatch):
    monkeypatch.setattr(file_format, "LARGEST", 55_000)
    path = tmp_path / "practice.json"
    client = TableClient(PracticeTable(save_to=path))
    client.do("begin", name="Ada", kind="sums", route="classic")
    solved = 0
    while not client.warnings:
        download = client.download()
        solve(client)
        solved += 1
    assert "goes on in a new file" in client.warnings
    assert solved % 10 == 0
    assert len(parse_record(download, "", [Practice]).results) == solved - 1
    solve(client, 3)
    assert not client.warnings
    client.do("begin", name="Emil", kind="sums", route="classic")
    solve(client, 2)
    saved = [read_record(tmp_path / f"practice{n}.json", [Practice]) for n in ("-1", "-2", "")]
    counts = [(each.name, len(each.results)) for each in saved]
    assert counts == [("Ada", solved), ("Ada", 3), ("Emil", 2)]


def test_endless_misses_at_one_question_roll_over_at_the_real_limit():
    table = PracticeTable("प्रिया" * 6, seed=1)
    client, first = TableClient(table), table.current.record
    dice, misses = client.screen["exercise"]["dice"], 0
    while table.current.record is first:
        client.answer([1])
        misses += 1
    assert 990_000 < len(text(first).encode()) <= 1_000_000
    assert client.screen["exercise"]["dice"] == dice
    assert len(first.log.tries) + len(json.loads(client.download())["tries"]) == misses


@pytest.mark.parametrize(
    ("names", "file_name"),
    [
        (["प्रिया"], "everest-प्रिया.json"),
        (["Zoe\u0308", "น้ำ"], "everest-Zoe\u0308-น้ำ.json"),
        (["../Åse", "<b>", "$(x)"], "everest-Åse-b-x.json"),
        (["🦊", "क्\u200dष"], "everest-क्ष.json"),
        (["प्रिया" * 6, "प्रि" * 9], f"everest-{'प्रिया' * 6}.json"),
    ],
)
def test_a_download_is_named_with_whole_names_and_nothing_harmful(names, file_name):
    assert file_name_of(EverestMatch(names), "Everest") == file_name
