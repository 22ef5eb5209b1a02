"""A pupil who joins from a cell, and hands in her boards."""

import json
import secrets
from queue import Queue

import pytest

from everest_widget import EverestWidget, Game, PracticeWidget, PupilWidget, class_report
from tests.support.client import Client
from tests.support.tasks import CHECK, MIXED, answer_all, cross
from tests.support.visitor import Ended
from tests.support.waiting import PATIENCE, wait_for
from tests.widgets.view import View


class InHerNotebook(Client):
    def __init__(self, link):
        super().__init__()
        self.view = secrets.token_hex(4)
        self.widget, self._messages = PupilWidget(link), Queue()
        self.widget.send = lambda message: self._messages.put(json.loads(json.dumps(message)))
        self.widget._handle_custom_msg("screen", [])

    def until(self, condition):
        while not condition():
            message = self._messages.get(timeout=PATIENCE)
            self.notice = message["notice"]
            if update := message.get("update"):
                self.hear_message(update["message"])
                self.hear(update["traits"]["_state"])
        return self

    def post(self, request, file):
        self.widget._handle_custom_msg(request, [])
        self.until(
            lambda: (
                [(self.state["reply"] or {}).get(key) for key in ("view", "id")]
                == [self.view, request["id"]]
            )
        )

    def claim(self, name):
        self.until(lambda: self.state)
        self.do(
            "claim", pupil=next(each["id"] for each in self.screen["names"] if each["name"] == name)
        )
        wait_for(lambda: self.widget.name == name)
        return self.widget


@pytest.fixture
def notebook(teacher, join):
    made = []

    def notebook():
        made.append(InHerNotebook(teacher.widget.url))
        return made[-1]

    yield notebook
    for each in made:
        each.widget.close()


def answers(teacher):
    teacher.do("hello")
    return [(each.player, each.question, each.answer) for each in teacher.widget.tries]


def test_she_taps_her_name_and_gets_the_activities_with_no_name_in_a_trait(teacher, notebook):
    ada = notebook()
    assert ada.widget.name is None
    ada.claim("Ada")
    teacher.widget.set_task(CHECK)
    answer_all(ada.until(lambda: "exercise" in ada.screen), 12)
    assert answers(teacher) == [("Ada", "9 + 4", 12)]
    state = {key: value for key, value in ada.widget.get_state().items() if key != "_esm"}
    assert "Ada" not in json.dumps(state)


def test_what_is_handed_in_fills_her_tile_and_the_grid_once(teacher, notebook, bring_in, path):
    teacher.widget.activity = "notebook"
    ada, view = notebook(), View(PracticeWidget("Fox", task=MIXED))
    answer_all(view, 12, 13)
    View(PracticeWidget("Ada")).work_out()  # This one is not handed in.
    assert ada.widget.hand_in(view.widget) is view.widget
    assert "doesn’t have these answers yet" in view.warnings
    ada.claim("Ada")
    answer_all(view, 7)
    cross(view, 9, 2)
    view.do("end_turn")
    wait_for(
        lambda: (
            class_report(path).tries
            and class_report(path).results("Crossing ten")["Ada"] == (False, True, False)
        )
    )
    teacher.do("tab", tab="lesson")
    assert (teacher.tile("Ada")["step"], teacher.tile("Ada")["steps"], view.warnings) == (1, 2, "")
    assert bring_in("ada.json", view.download())["unmatched"] == []


def test_only_her_own_seat_counts(teacher, notebook):
    me, views = notebook().claim("Ada"), []
    for names in (["Emil", "ada l."], ["Fox", "Moose"], ["Emil"], ["Anyone"]):
        game = Game(names, rolls=[(1, 2, 6), (3, 4, 6)])
        views.append(view := View(me.hand_in(EverestWidget(game, hints="ask"))))
        for _ in names:
            view.do("roll")
            view.tap(sum(view.match["dice"][:2]), [0, 1])
            view.do("end_turn")
    wait_for(lambda: len(answers(teacher)) >= 2)
    assert answers(teacher) == [("Ada", "3 + 4", 7), ("Ada", "1 + 2", 3)]
    assert ["No player here is called Ada" in each.warnings for each in views] == [0, 1, 1, 0]


def test_a_practice_gets_her_name_and_a_partners_turn_at_it_is_not_hers(teacher, notebook):
    ada = notebook()
    view = View(ada.widget.hand_in(PracticeWidget(task=CHECK)))
    ada.claim("Ada")
    wait_for(lambda: view.names == ["Ada"])
    answer_all(view, 12)
    view.do("begin", name="Ola", kind="sums", route="classic")
    answer_all(view, 11)
    assert "No player here is called Ada" in view.warnings
    wait_for(lambda: ada.widget._outbox.is_empty)
    assert answers(teacher) == [("Ada", "9 + 4", 12)]


def test_her_own_first_name_counts_also_if_a_classmate_has_it(teacher, notebook):
    teacher.do("rename", pupil=1, name="Emil K.")
    me = notebook().claim("Emil K.")
    answer_all(View(me.hand_in(PracticeWidget("Emil", task=CHECK))), 12)
    assert wait_for(lambda: answers(teacher)) == [("Emil K.", "9 + 4", 12)]


def test_a_namesake_with_a_number_is_a_classmate(teacher, notebook):
    teacher.do("rename", pupil=2, name="Ada 2")
    view = View(notebook().claim("Ada").hand_in(PracticeWidget("Ada 2", task=CHECK)))
    answer_all(view, 12)
    wait_for(lambda: "No player here is called Ada" in view.warnings)
    assert answers(teacher) == []


def test_a_practice_follows_her_from_a_wrong_name(teacher, notebook):
    view = View((ada := notebook()).widget.hand_in(PracticeWidget(task=CHECK)))
    ada.claim("Emil")
    wait_for(lambda: view.names == ["Emil"])
    ada.do("not_me", pupil=2)
    ada.claim("Ada")
    wait_for(lambda: view.names == ["Ada"])
    answer_all(view, 12)
    assert wait_for(lambda: answers(teacher)) == [("Ada", "9 + 4", 12)]


def test_work_that_another_left_under_no_pupils_name_is_not_hers(teacher, notebook):
    earlier = notebook().widget
    answer_all(View(earlier.hand_in(PracticeWidget("Fox", task=CHECK))), 11)
    earlier.close()
    me = notebook().claim("Emil")
    answer_all(View(me.hand_in(PracticeWidget(task=CHECK))), 12)
    wait_for(lambda: me._outbox.is_empty)
    assert answers(teacher) == [("Emil", "9 + 4", 12)]


def test_the_notebook_stays_hers_while_she_shares_it(teacher, notebook):
    teacher.widget.activity = "practice"
    me = (ada := notebook()).claim("Ada")
    view = View(me.hand_in(PracticeWidget("Fox", task=CHECK)))
    ada.do("share", on=True)
    ada.do("claim", pupil=2)
    while me._screen["traits"]["_pupils"][0]["name"] != "Emil":
        ada.work_out()
    answer_all(view, 12)
    wait_for(lambda: ("Ada", "9 + 4", 12) in answers(teacher))
    assert me.name == "Ada"


def test_on_a_shared_computer_each_gets_her_own_answers(teacher, notebook):
    def next_lesson():
        teacher.widget.end_lesson()
        teacher.widget.start_lesson(port=0)

    notebook().claim("Ada").close()
    next_lesson()
    for name, answer in (("Emil", 11), ("Ada", 12)):
        before_the_name = notebook().widget
        answer_all(View(before_the_name.hand_in(PracticeWidget(name, task=CHECK))), answer)
        before_the_name.close()
    for name, expected in (("Emil", [("Emil", "9 + 4", 11)]), ("Ada", [("Ada", "9 + 4", 12)])):
        me = notebook().claim(name)
        wait_for(lambda: answers(teacher) and me._outbox.is_empty)  # noqa: B023
        assert answers(teacher) == expected
        me.close()
        next_lesson()


def test_answers_wait_through_a_restart_of_both_a_new_lesson_and_a_new_name(teacher, notebook):
    me = (ada := notebook()).claim("Ada")
    view = View(me.hand_in(PracticeWidget("Ada", task=CHECK)))
    teacher.widget.end_lesson()
    ada.until(lambda: "answers are kept" in ada.notice)
    answer_all(view, 12, 15)
    assert "doesn’t have these answers yet" in view.warnings
    me.close()
    teacher.do("rename", pupil=1, name="Ada L.")
    teacher.widget.start_lesson(port=0)
    notebook().claim("Emil").close()
    (again := notebook()).until(lambda: again.state)
    again.do("not_me", pupil=2)
    again.claim("Ada L.")
    wait_for(lambda: answers(teacher) == [("Ada L.", "9 + 4", 12), ("Ada L.", "8 + 7", 15)])
    wait_for(lambda: again.widget._outbox.is_empty)


def test_work_that_is_not_sound_is_refused_and_stops_nobody(teacher, join):
    ada, emil = join("Ada"), join("Emil")
    answer = {"time": 0, "question": "8 + <b>", "answer": 1, "is_right": True, "is_shown": False}
    answer |= {"counts": True, "item": None, "seconds": None}
    work = {
        "record": "a",
        "player": "Ada",
        "is_alone": True,
        "is_practice": True,
        "task": None,
        "unused": {},
    }
    with pytest.raises(Ended, match="bad_message"):
        ada.send("hand_in", pupil=1, file=json.dumps(work | {"answers": {"a": answer}}).encode())
    sound = {"player": "Emil", "answers": {"a": answer | {"question": "8 + 5", "time": None}}}
    emil.do("hand_in", pupil=2, file=json.dumps(work | sound).encode())
    teacher.do("hello")
    assert [(each.player, each.right) for each in teacher.widget.tries] == [("Emil", False)]


@pytest.mark.parametrize(
    ("link", "cause"),
    [(None, "Give the lesson's link"), ("123456", "must be a lesson's"), (7, "must be text")],
)
def test_a_bad_link_is_named(link, cause, monkeypatch):
    monkeypatch.delenv("JUPYTERHUB_API_TOKEN", raising=False)
    with pytest.raises((ValueError, TypeError), match=cause):
        PupilWidget(link)
