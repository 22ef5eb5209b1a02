"""A class on a real JupyterHub: a teacher and three pupils, one of them in a notebook."""

from contextlib import ExitStack

from playwright.sync_api import expect

from everest_widget import class_report
from tests.browser.board import Board
from tests.browser.chromium import PATIENCE_MS
from tests.browser.jupyter import Notebook, write_notebook
from tests.browser.teacher import Teacher, answer
from tests.support.hub import PASSWORD, hub

GROUPS = {
    "3B": ["ada.l", "emil", "nora"],
    "3B-teachers": ["miss"],
    "4A": [],
    "4A-teachers": ["sir"],
}
TASK = "Task('Two', ['8 + 5', '9 + 4'])"


def test_homework_a_lesson_and_a_restart_of_the_service(browser, tmp_path):
    with ExitStack() as stack:
        school = stack.enter_context(hub(tmp_path, GROUPS))

        def log_in(login, address=school.url):
            context = stack.enter_context(browser.new_context(reduced_motion="reduce"))
            context.set_default_timeout(PATIENCE_MS)
            (page := context.new_page()).goto(address)
            page.get_by_label("Username").fill(login)
            page.get_by_label("Password").fill(PASSWORD)
            page.get_by_role("button", name="Sign in").click()
            return page

        teacher = Teacher(log_in("miss"))
        teacher.tap("Pupils")
        teacher.root.get_by_role("textbox", name="Name: ada.l").fill("Ada")
        teacher.tap("Lesson")
        teacher.choose("What to do", "1 round of practice")
        teacher.root.get_by_label("Due").fill("2127-01-08")
        teacher.tap("Set the homework")

        ada, emil = (Board(log_in(login)) for login in ("ada.l", "emil"))
        expect(ada.notice).to_contain_text("Homework for Wednesday, January 8")
        expect(ada.button("Not me")).to_have_count(0)
        for _ in range(10):
            answer(ada)
            ada.act(ada.main)
        expect(ada.notice).to_have_text("Your homework is done!")
        expect(teacher.tile("Ada")).to_contain_text("Done")
        expect(teacher.tile("emil")).to_contain_text("Not done")

        (tmp_path / "nora").mkdir()
        imports = "from everest_widget import *"
        write_notebook(
            tmp_path / "nora/work.ipynb",
            f"{imports}\nme = PupilWidget()\nme",
            f"me.hand_in(PracticeWidget('Nora', task={TASK}))",
        )
        notebook = Notebook(
            log_in("nora", f"{school.server.url}hub/user-redirect/lab/tree/work.ipynb")
        )
        notebook.wait_for_kernel()
        notebook.run_all()
        teacher.tap("Start the lesson", "Notebook")
        expect(Board(notebook.cell(0)).root).to_contain_text("Work in your notebook")
        nora = Board(notebook.cell(1))
        answer(nora, miss=1)
        expect(teacher.tile("nora")).to_contain_text("Missed: 8 + 5")
        teacher.tap("Practise")
        answer(emil)

        school.service().kill()
        answer(nora)
        nora.act("Next")
        answer(nora)
        emil.act("Next")
        answer(emil)
        teacher.tap("Notebook")
        row = teacher.root.get_by_role("row", name="nora")
        expect(row.get_by_role("cell")).to_have_text(["✗ 1", "✓", "1 of 2"])
        players = [each.player for each in class_report(school.folder / "3B.sqlite").tries]
        assert [players.count(name) for name in ("Ada", "emil", "nora")] == [10, 2, 3]

        on_her_tablet = log_in("nora")
        again = notebook.cell(0).get_by_role("button", name="Open again")
        again.click()
        expect(on_her_tablet.get_by_role("button", name="Open again")).to_be_visible()
        expect(Board(notebook.cell(0)).root).to_be_visible()

        for page in (ada.root.page, log_in("sir")):
            page.goto(f"{school.url}teacher-3B/")
            expect(page.get_by_role("heading")).to_contain_text("You are not in this class")
        school.api("DELETE", "groups/3B/users", {"users": ["emil"]})
        expect(emil.root.page.get_by_role("alert").last).to_contain_text(
            "You are not in this class", timeout=60_000
        )
