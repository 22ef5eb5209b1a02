"""What goes wrong in a class, and how the teacher and the pupils put it right."""

import signal
import time

import pytest
from playwright.sync_api import expect

from tests.browser.controls import violations
from tests.browser.network import network
from tests.browser.teacher import Teacher, answer, pupil
from tests.support.lesson import teaching
from tests.support.waiting import wait_for
from tests.support.weeks import weeks, zipped


@pytest.fixture
def served(tmp_path):
    with teaching(tmp_path) as served:
        yield served


@pytest.fixture
def teacher(page, served):
    page.goto(served[1])
    (teacher := Teacher(page)).add_class("Ada", "Emil", "Nora")
    return teacher


def test_answers_follow_not_me_and_the_teacher_moves_and_drops_them(teacher, browser):
    with pupil(browser, teacher.start_lesson(), "Emil") as child:
        teacher.tap("Practise")
        for miss in (1, 2, 0):
            answer(child, miss=miss)
        child.tap("Not me")
        expect(child.root).to_contain_text("Your answers as Emil go with you")
        assert violations(child.root) == []
        child.tap("Ada")
        expect(teacher.root).to_contain_text("answers went from Emil to Ada: 3")
        teacher.tap("Close", "Progress")
        expect(teacher.tile("Emil")).to_contain_text("No tries yet")
        child.tap("Next")
        answer(child)
        expect(teacher.tile("Ada")).to_contain_text("knows 1")
    teacher.tile("Ada").click()
    teacher.tap("Move or drop answers")
    teacher.root.get_by_role("combobox", name="To this answer").select_option(index=2)
    teacher.choose("They belong to", "Nora")
    assert violations(teacher.root) == []
    teacher.tap("Move 3 answers")
    expect(teacher.tile("Nora")).to_contain_text("knows 0")
    teacher.choose("They belong to", "Nobody: drop them")
    teacher.tap("Drop 1 answer")
    expect(teacher.tile("Ada")).to_contain_text("No tries yet")
    teacher.tap("Undo dropping answers", "Undo moving answers")
    expect(teacher.tile("Ada")).to_contain_text("knows 1")


def test_two_lessons_on_one_day_are_told_apart(teacher, browser):
    with pupil(browser, teacher.start_lesson(), "Ada") as ada:
        teacher.tap("Practise")
        answer(ada, miss=1)
    second = int(time.time())
    wait_for(lambda: int(time.time()) > second, "the clock to show another time")
    teacher.tap("End the lesson", "Yes, end it", "Start the lesson")
    with pupil(browser, teacher.scan(), "Ada") as ada:
        teacher.tap("Practise")
        answer(ada, miss=2)
    teacher.tap("Progress")
    teacher.tile("Ada").click()
    teacher.tap("Move or drop answers")
    lessons = teacher.root.get_by_role("combobox", name="Lesson", exact=True).get_by_role("option")
    expect(lessons).to_have_count(2)
    assert len(set(lessons.all_inner_texts())) == 2


def test_a_game_outlasts_the_bell_and_a_new_route(teacher, browser):
    link = teacher.start_lesson()
    with pupil(browser, link, "Ada") as ada:
        teacher.tap("Play in groups")
        for step in ("Roll the dice", None):
            ada.act(step or ada.next_tap())
        before = ada.look()
        teacher.tap("End the lesson", "Yes, end it", "Start the lesson")
        ada.root.page.goto(teacher.scan())
        ada.tap("Ada")
        teacher.tap("Play in groups")
        expect(ada.root).to_contain_text("Here is the game from last time")
        assert (ada.look(), violations(ada.root)) == (before, [])

        teacher.tap("Pupils")
        teacher.choose("Route: Everyone", "Times")
        expect(teacher.root).to_contain_text("next game or round, for Ada")
        assert ada.look() == before
        teacher.tap("Start it now", "Yes, start now")
        expect(ada.button("30, top row")).to_be_visible()
        teacher.tap("Undo the setting")
        expect(ada.button("30, top row")).to_have_count(0)
        assert ada.look() == before
        ada.tap("New game")
        expect(ada.main).to_have_text("Roll the dice")


def test_a_year_of_files_shows_its_progress_and_outlasts_a_break(page, served):
    server, link = served
    with network(server.port) as relay:
        page.goto(link.replace(server.url, relay.url))
        (teacher := Teacher(page)).add_class("Ada", "Emil")
        teacher.tap("Progress")
        year = weeks(dict.fromkeys(("Ada", "Per", "Siv"), (0.8,) * 150), tries=40, days=1)
        teacher.bring_in([("year.zip", zipped([*year, ("broken.json", b"{")]))])
        expect(teacher.root.get_by_role("progressbar", name="Reading the files")).to_be_visible()
        relay.cut()
        expect(teacher.root).to_contain_text("New tries: 6000. Pupils: 1.")
        expect(teacher.root).to_contain_text("broken.json is damaged")
        teacher.choose("Who is Per?", "Emil")
        teacher.tap("Bring in all, as chosen here")
        expect(teacher.root).to_contain_text("New tries: 18000. Pupils: 3.")
        teacher.tap("Undo bringing in")
        expect(teacher.root.get_by_role("combobox", name="Who is Siv?")).to_be_visible()


def test_a_tap_is_kept_while_the_teachers_computer_hangs(teacher, browser, served):
    with pupil(browser, teacher.start_lesson(), "Ada") as ada:
        teacher.tap("Play in groups")
        expect(ada.main).to_have_text("Roll the dice")
        served[0].process.send_signal(signal.SIGSTOP)
        try:
            ada.tap("Roll the dice")
            expect(ada.notice).to_contain_text("Your game is safe")
        finally:
            served[0].process.send_signal(signal.SIGCONT)
        expect(ada.notice).to_have_count(0)
        expect(ada.main).to_have_text("Done")


def test_a_partner_whose_page_is_frozen_is_skipped(teacher, browser):
    link = teacher.start_lesson()
    with pupil(browser, link, "Ada") as ada, pupil(browser, link, "Emil") as emil:
        teacher.tap("Play in groups")
        expect(ada.root).to_contain_text("Emil")
        asleep, awake = (ada, emil) if "Ada" in ada.look()["turn"] else (emil, ada)
        page = asleep.root.page
        tools = page.context.new_cdp_session(page)
        tools.send("Debugger.enable")
        tools.send("Debugger.pause")  # As on a sleeping tablet, the browser still answers pings.
        expect(awake.root).to_contain_text("turn was skipped")
        tools.send("Debugger.resume")
        expect(teacher.root).to_contain_text("2 of 3 here")


def test_a_refusal_is_in_the_window_and_a_long_name_fits_its_group(notebook):
    names = [f"Pupil {number}" for number in range(40)] + ["W" * 24]
    notebook.show(f"ClassWidget('3B.sqlite', pupils={names})")
    (teacher := Teacher(notebook.page)).tap("Pupils")
    box = teacher.root.get_by_role("textbox", name="Name: Pupil 39")
    box.fill("Pupil 1")
    box.press("Enter")
    expect(teacher.root.get_by_text("There is already a pupil")).to_be_in_viewport(ratio=0.9)
    teacher.tap("Paper")
    groups = teacher.root.get_by_role("region", name="Groups")
    expect(groups).to_contain_text(names[-1])
    assert groups.evaluate("(el) => el.scrollWidth <= el.clientWidth")
