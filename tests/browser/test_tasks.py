"""A task from the teacher's screen to a pupil's, and by a link."""

from playwright.sync_api import Locator, expect

from tests.browser.board import Board
from tests.browser.classroom import classroom
from tests.browser.teacher import Teacher, pupil
from tests.support.lesson import teaching
from tests.support.tasks import CHECK


def test_she_types_a_task_sees_who_got_what_and_works_one_out(browser, page, tmp_path):
    with teaching(tmp_path) as (_, link):
        page.goto(link)
        (teacher := Teacher(page)).add_class("Ada", "Emil")
        with pupil(browser, teacher.start_lesson(), "Ada") as ada:
            ada.press = Locator.click  # Two quick taps of a finger on the big button are one.
            teacher.tap("Task", "New task")
            page.get_by_label("The task’s name").fill("Crossing ten")
            page.get_by_label("Questions and puzzles").fill("8 + ? = 13\n[8 5 9] 9 13")
            teacher.tap("Keep it", "Give it to the class")
            expect(ada.equation).to_have_text("8 + ? = 13")
            for name in ("4", "5", "Next", "9, bottom row", "Done", "Another go", "9, bottom row"):
                ada.act(name)
            ada.tap("Die showing 8", "Die showing 5", "13, bottom row")
            expect(ada.prompt).to_have_text("Solved!")
        rows = page.get_by_role("table", name="Crossing ten").get_by_role("row")
        expect(rows.filter(has_text="Ada").get_by_role("cell")).to_have_text(
            ["✗ 4", "✗ 9", "0 of 2"]
        )
        expect(rows.filter(has_text="Emil")).to_contain_text("Not started")
        page.get_by_label("Work out a question").fill("8+5")
        teacher.tap("Show", "Show it large", "Next step")
        expect(page.get_by_role("region", name="8 + 5").get_by_role("status")).to_have_text(
            "8 + 5 = 8 + 2 + 3"
        )


def test_a_link_gives_a_check_that_ends_with_the_answers(page, tmp_path):
    with classroom(tmp_path) as room:
        page.goto(CHECK.link(room.url))
        board = Board(page)
        for name in ("Start", "12", "Next", "15", "Next", "14"):
            expect(board.root).not_to_contain_text("Right")
            board.act(name)
        expect(board.prompt).to_have_text("Right at the first try: 2 of 3.")
        expect(board.root.get_by_role("listitem").first).to_have_text("9 + 4 = 13 You answered 12")


def test_the_next_child_at_a_device_cannot_tap_her_way_to_the_answers_of_a_check(page, tmp_path):
    with classroom(tmp_path) as room:
        page.goto(CHECK.link(room.url))
        board = Board(page)
        page.get_by_role("textbox", name="Your name").fill("Ada")
        for name in ("Start", "12", "Next", "15", "Next", "14"):
            board.act(name)
        expect(board.prompt).to_contain_text("2 of 3")
        page = page.context.new_page()
        for link in (CHECK.link(room.url), f"{room.url}practice/"):
            page.goto(link)
            board = Board(page)
            expect(board.button("Download Practice: Ada")).to_be_visible()
            expect(board.button("Practice: Ada")).to_have_count(0)


def test_an_older_game_does_not_bring_its_settings_to_a_link_that_has_its_own(page, tmp_path):
    with classroom(tmp_path) as room:
        page.goto(f"{room.url}game/")
        (board := Board(page)).set_up("Ada")
        board.act(board.main)
        expect(board.hints).not_to_contain_text("?")
        page.goto(f"{room.url}game/?hints=ask&route=ten&short=1")
        board.act("Everest: Ada")
        expect(board.hints).to_contain_text("?")
        board.tap("Menu", "New game")
        board.act("Start")
        board.act(board.main)
        expect(board.hints).to_contain_text("?")
        assert board.look()["sheet"] == [list(range(1, 11))]


def test_a_locked_link_offers_only_games_that_keep_its_lock(page, tmp_path):
    with classroom(tmp_path) as room:
        for name, query in (("Ada", ""), ("Emil", "route=ten")):
            page.goto(f"{room.url}game/?{query}")
            (board := Board(page)).set_up(name)
            board.act(board.main)
        page.goto(f"{room.url}game/?route=ten&locked=1")
        expect(board.button("Everest: Emil")).to_be_visible()
        expect(board.button("Everest: Ada")).to_have_count(0)


def test_the_page_names_a_word_of_its_link_that_it_does_not_know(page, tmp_path):
    with classroom(tmp_path) as room:
        page.goto(f"{room.url}practice/?colour=red")
        expect(Board(page).button("Start")).to_be_visible()
        expect(page.get_by_text("“colour”")).to_be_visible()
