import pytest

from everest_widget import PracticeWidget
from everest_widget._practice.practice import Practice
from everest_widget._practice.questions import Question
from tests.support.client import said, written
from tests.support.games import text
from tests.widgets.view import View


def asked(kind, *question):
    practice = Practice("Ada", kind)
    practice.ask(Question(*question))
    view = View(PracticeWidget())
    view.do("open", name="ada.json", file=text(practice).encode())
    return view


def feedback(view):
    return " ".join(map(said, view.screen["exercise"]["feedback"]))


def test_it_asks_for_a_name_when_the_cell_gives_none():
    view = View(PracticeWidget())
    view.do("begin", name=" ", kind="sums", route="classic")
    assert view.names == ["Fox"]
    view.do("begin", name="Ada", kind="make", route="classic")
    assert (view.names, view.screen["exercise"]["kind"]) == (["Ada"], "make")


def test_a_round_has_ten_questions():
    view = View(PracticeWidget("Ada", seed=1))
    assert view.send("next")["outcome"] == "refused"
    view.answer([1])
    for _ in range(10):
        view.work_out()
        results = view.screen["exercise"]["results"]
        view.do("next")
    assert results == [False] + [True] * 9
    assert view.screen["exercise"]["results"] == []


def test_make_wants_the_dice_that_make_the_number():
    view = asked("make", (2, 3, 6), (3, 6))
    assert said(view.screen["exercise"]["task"]) == "Pick the dice that make 9."
    assert view.answer([9], [])["note"]["key"] == "pick_first"
    view.answer([9], [0, 2])
    assert feedback(view) == "2 + 6 doesn’t make 9. Try other dice."
    assert [tried.question for tried in view.widget.tries] == ["3 + 6"]
    view.answer([9], [1, 2])
    assert (feedback(view), written(view.screen["exercise"]["equation"])) == ("Right!", "3 + 6 = 9")


def test_ways_is_solved_when_every_split_is_found():
    view = asked("ways", (2, 2, 5))
    view.answer([7], [0, 2])
    assert view.answer([7], [1, 2])["note"]["key"] == "found_already"
    for numbers, places in [([0], []), ([4], [0, 1]), ([9], [0, 1, 2])]:
        assert not view.screen["exercise"]["solved"]
        view.answer(numbers, places)
    assert feedback(view) == "Right! You found every way."


def test_best_hides_the_answer_until_it_is_chosen():
    view = asked("best", (6, 6, 5), (12,), (6, 12))

    def marks():
        return {tuple(c["numbers"]): c["line"]["mark"] for c in view.screen["exercise"]["choices"]}

    view.answer([6])
    assert marks() == {(6,): None, (12,): None}
    view.answer([12])
    assert marks() == {(6,): None, (12,): "best"}
    assert feedback(view).startswith("12 is hard to get.")


def test_it_resumes_in_the_middle_of_a_question(tmp_path):
    path = tmp_path / "ada.json"
    old = View(PracticeWidget("Ada", save_to=path))
    old.answer([1])
    assert View(PracticeWidget("Ada", save_to=path)).screen == old.screen
    with pytest.raises(ValueError, match="sums practice of 'Ada', not the sums practice of 'Emil'"):
        PracticeWidget("Emil", save_to=path)
