"""A task on the practice screen."""

import json
import random

import pytest

from everest_widget import EverestWidget, Game, PracticeWidget, Puzzle, Sheet, Task, class_report
from everest_widget._practice.practice import Practice
from everest_widget._storage.records import parse_record, text_of
from tests.rules.playing import SAMPLES
from tests.support.client import said
from tests.support.tasks import CHECK, MIXED, WIN, answer_all, cross
from tests.widgets.view import View


def feedback(view):
    return " ".join(map(said, view.screen["exercise"]["feedback"]))


@pytest.mark.parametrize("posed", [{"questions": CHECK.items}, {"task": Task("T", CHECK.items)}])
def test_only_first_answers_are_scored(tmp_path, posed):
    widget = PracticeWidget("Ada", save_to=tmp_path / "ada.json", **posed)
    answer_all(View(widget), 12, 13, 15, 13, 15, 14, 13, 14)
    assert (widget.score, [each.first for each in widget.tries].count(True)) == ((1, 3), 3)
    assert "1 of 3 (33%)" in repr(class_report(tmp_path))


def test_a_puzzle_says_not_yet_offers_another_go_and_ends():
    widget = PracticeWidget("Ada", task=Task("Win", [Puzzle((2, 3, 5), Sheet.with_open([5, 5]))]))
    view = View(widget)
    for _ in range(2):
        cross(view, 5, 2)
        view.do("end_turn")
        assert (feedback(view), widget.finished) == ("Not yet. Have another go.", False)
        view.do("again")
    assert feedback(view) == "Try this: 5; 2 + 3 = 5."
    for go in range(2):  # What was missed comes once more.
        cross(view, 5, 0, 1)
        view.send("answer", question=go + 1, places=[], signs=[], numbers=[5, 0])
        view.do("next")
    assert [(each.shown, each.first) for each in widget.tries] == [(True, False), (False, False)]
    assert (widget.finished, widget.score, view.screen["exercise"]["dice"]) == (
        True,
        (0, 1),
        [2, 3, 5],
    )


def test_a_wrong_sum_in_a_puzzle_stays_beside_its_help():
    puzzle = Puzzle((9, 4, 7), Sheet.with_open([5, 7], route="minus"))
    cross(view := View(PracticeWidget("Ada", task=Task("Win", [puzzle]))), 5, 0, 1)
    assert view.screen["exercise"]["equation"] == {"terms": [9, 4], "signs": ["+"], "answer": None}
    assert said(view.screen["exercise"]["while_picking"][-1]) == "You can tap a + to make it a −."


def test_taking_a_cross_back_costs_nothing_and_a_wrong_sum_gets_help():
    widget = PracticeWidget("Ada", task=Task("Win", [WIN, WIN]))
    view = View(widget)
    cross(view, 9, 2)
    view.do("again")
    cross(view, 13, 0, 1)
    cross(view, 9)
    assert (feedback(view), widget.score) == ("Solved!", (1, 1))
    view.do("next")
    cross(view, 9, 0, 1)
    assert (feedback(view), widget.score) == (
        "Not quite. 8 and 2 make 10. Then add 3 more.",
        (1, 2),
    )


def test_a_check_tells_nothing_until_its_end():
    views = [View(PracticeWidget("Ada", task=CHECK)) for _ in range(2)]
    for view, answer in zip(views, (13, 12), strict=True):
        view.answer([answer])
        assert view.answer([13])["outcome"] == "refused"
    right, wrong = (view.screen["exercise"] | {"given": None} for view in views)
    assert right == wrong
    views[1].do("next")
    answer_all(views[1], 15, 14)
    summary = [tuple(each.values()) for each in views[1].screen["exercise"]["summary"]]
    assert summary == [
        (False, "9 + 4 = 13", "12"),
        (True, "8 + 7 = 15", ""),
        (True, "6 + 8 = 14", ""),
    ]


def test_a_missing_number_is_not_in_the_screen_and_its_try_names_the_task():
    widget = PracticeWidget("Ada", task=Task("Secret name", ["80 + ? = 97", "0 + 0"]))
    view = View(widget)
    assert "17" not in json.dumps(view.screen["exercise"] | {"answers": None})
    answer_all(view, 17, 0)
    assert [(t.question, t.right, t.task) for t in widget.tries] == [
        ("80 + ? = 97", True, "Secret name"),
        ("0 + 0", True, "Secret name"),
    ]
    assert "Secret" not in json.dumps(widget.get_state())


@pytest.mark.parametrize("seed", range(10))
def test_any_taps_leave_a_file_that_loads_the_same(seed):
    luck, task = random.Random(seed), Task("T", MIXED.items * 2, check=seed % 2 == 0)
    view = View(widget := PracticeWidget("Ada", task=task))
    for _ in range(200):
        if luck.random() < 0.4:
            reply = view.send(luck.choice(["next", "next", "again", "end_turn"]))
        elif view.screen["exercise"]["kind"] == "puzzle":
            reply = cross(view, luck.choice([9, 13, 14]), *luck.sample(range(3), luck.randrange(3)))
        else:
            reply = view.answer([luck.choice([7, 13])])
        assert reply["outcome"] != "failed"
    loaded = parse_record(view.download(), "", [Practice])
    assert (loaded.score, tuple(loaded.log.tries)) == (widget.score, widget.tries)


def test_the_version_3_sample_loads_whole_and_saves_unchanged():
    data = (SAMPLES.with_name("v3") / "practice-task.json").read_bytes()
    practice = parse_record(data, "", [Practice])
    assert (practice.task, practice.score, text_of(practice).encode()) == (MIXED, (2, 3), data)


def test_a_rolled_position_comes_again_with_its_dice(tmp_path):
    def run_the_cell():
        game = Game(["Ada"], sheet=WIN.sheet, rolls=[WIN.dice])
        game.roll()
        return View(EverestWidget(game, save_to=tmp_path / "ada.json"))

    view = run_the_cell()
    view.play_everest()
    view.do("again")
    assert (view.match["dice"], run_the_cell().match["dice"]) == ([8, 5, 9], [8, 5, 9])
