"""In a frame that may send no form and open no window, as VS Code's."""

import pytest
from playwright.sync_api import expect

from tests.browser.board import Board
from tests.browser.chromium import PATIENCE_MS
from tests.browser.jupyter import Notebook, write_notebook
from tests.browser.screens import SCREENS, show_screen
from tests.browser.teacher import Teacher

FRAME = """<body style="margin: 0"><iframe src="{}" style="width: 100vw; height: 99vh; border: 0"
  sandbox="allow-scripts allow-same-origin allow-downloads"></iframe>"""
WITHOUT_A_MAIN_BUTTON = {
    *("help", "menu", "review", "moment", "minus-help", "real-dice", "minus-dice", "jackpot"),
    *("neighbours", "ten-frame", "count-up", "array", "sums", "ways", "choose"),
}


@pytest.fixture(scope="module")
def shared_notebook(lab, browser):
    write_notebook(lab.folder / "framed.ipynb", "")
    inside = FRAME.format(f"{lab.url}lab/workspaces/framed/tree/framed.ipynb?token={lab.token}")
    window = {"width": 1366, "height": 1100}
    with browser.new_context(viewport=window, reduced_motion="reduce") as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.goto(f"{lab.url}login")  # Jupyter lets only its own pages frame it.
        page.set_content(inside)
        notebook = Notebook(page)
        page.on("console", lambda m: "form submission" in m.text and notebook.errors.append(m.text))
        notebook.page = page.frames[1]
        notebook.wait_for_kernel()
        yield notebook


@pytest.mark.parametrize("name", SCREENS)
def test_every_screen_is_reached_and_its_main_button_or_menu_works(notebook, name):
    board = show_screen(notebook, name)
    expect(board.root.locator("form")).to_have_count(0)  # So no other control can depend on one.
    if name == "practice":
        board.root.get_by_role("textbox").fill("Ada")
    main = board.root.locator(".ew-main:not([aria-disabled]):visible")
    control = board.button("Menu") if name in WITHOUT_A_MAIN_BUTTON else main
    before = board.root.inner_html()
    control.first.click()
    changed = "(before) => document.querySelector('.ew').innerHTML !== before"
    notebook.page.wait_for_function(changed, arg=before)


@pytest.mark.parametrize("widget", ["EverestWidget()", "PracticeWidget()"])
def test_enter_in_a_name_starts(notebook, widget):
    notebook.show(widget)
    board = Board(notebook.page)
    board.root.get_by_role("textbox").first.fill("Ada")
    board.root.get_by_role("textbox").first.press("Enter")
    expect(board.dice.first).to_be_visible()


def test_the_teachers_screen(notebook):
    notebook.show("w = ClassWidget('3B.sqlite')\nw")
    teacher = Teacher(notebook.page)
    teacher.add_class("Ada", "Emil")
    teacher.root.get_by_role("textbox", name="A new pupil").fill("Nora")
    teacher.root.get_by_role("textbox", name="A new pupil").press("Enter")
    teacher.button("Remove Nora").wait_for()
    link = teacher.start_lesson()
    teacher.tap("New window")
    expect(teacher.button("Back to my screen")).to_be_visible()
    assert teacher.scan() == link
    teacher.tap("Back to my screen", "End the lesson", "Yes, end it", "Progress", "Paper")
    with notebook.page.page.expect_download() as download:
        teacher.tap("Print")
    assert download.value.suggested_filename == "3B.html"
    notebook.run("w.close()")
