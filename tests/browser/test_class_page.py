"""`everest-widget class`: each screen of the teacher's and the pupils', light and dark."""

import pytest
from playwright.sync_api import expect

from tests.browser.controls import upload, violations
from tests.browser.teacher import Teacher, answer, pupil
from tests.support.lesson import teaching
from tests.support.weeks import weeks

_OUTSIDE = """(root) => [...root.querySelectorAll("button, select, input, p, h3")]
  .filter((el) => el.checkVisibility() && !el.closest(".ew-scroll"))
  .filter((el) => el.getBoundingClientRect().right > root.getBoundingClientRect().right + 1)
  .map((el) => el.outerHTML)"""


@pytest.fixture
def teacher(page, tmp_path):
    with teaching(tmp_path) as (_, link):
        page.goto(link)
        yield Teacher(page)


def check(screen, text):
    expect(screen.root).to_contain_text(text)
    for scheme, width in (("dark", 400), ("light", 1280)):
        screen.root.page.emulate_media(color_scheme=scheme)
        screen.root.page.set_viewport_size({"width": width, "height": 800})
        assert violations(screen.root) == [], text
        assert screen.root.evaluate(_OUTSIDE) == [], text


def test_every_screen_fits_and_axe_finds_nothing(teacher, browser):
    check(teacher, "Your class list")
    teacher.add_class("Ada", "Emil", "Nora", "Theodor Maximilian Bartholomew Ødegaard")
    teacher.tap("Remove Nora", "Erase for good: Nora")
    check(teacher, "Erase Nora")
    with pupil(browser, teacher.start_lesson()) as ada:
        check(ada, "Tap your name")
        ada.tap("Ada")
        check(ada, "Look at your teacher")
        teacher.tap("One roll for all", "Roll the dice", "Show the ways", "Network")
        check(teacher, "Who can join?")
        check(ada, "Ada’s turn")
        ada.dice.nth(0).tap()
        ada.dice.nth(1).tap()
        ada.tap("1, top row")
        teacher.tile("Ada").click()
        expect(teacher.root.get_by_role("region", name="Ada’s board")).to_contain_text("Not quite")
        ada.root.page.set_viewport_size({"width": 360, "height": 640})
        ada.tap("Not me", "Ada")
        teacher.tap("← Back", "Network", "Play in groups", "Change the groups")
        check(teacher, "A computer plays too")
        teacher.tap("Practise")
        for miss in (1, 2, 3):
            answer(ada, miss=miss)
        check(teacher, "3 misses")
        teacher.tile("Ada").click()
        check(teacher, "Free the name")
    teacher.tap("Progress")
    teacher.bring_in(weeks({"Ada": (0.3, 1), "Emil": (1, 0.3), "Ida": (1,)}))
    check(teacher, "Rising")
    teacher.tap("Paper")
    check(teacher, "A sheet for each pupil")


def test_a_list_that_needs_a_column_and_names_that_stay_text(teacher, browser):
    pasted = "Team\tClimber\tBorn\nRed\tAda\t01.02.2018\nBlue\t<i>Emil</i>\t03.04.2018"
    pasted += "\nPage 1 of 1"
    teacher.root.get_by_role("textbox", name="Paste the list here").fill(pasted)
    teacher.tap("Read the list", "2: Climber")
    expect(teacher.root).to_contain_text("Left out")
    teacher.tap("Add 2 pupils")
    with pupil(browser, teacher.start_lesson(), "<i>Emil</i>"):
        expect(teacher.tile("<i>Emil</i>")).to_contain_text("Classic")
    teacher.tap("Paper")
    expect(teacher.root.get_by_role("region", name="Groups")).to_contain_text("<i>Emil</i>")
    teacher.choose("Language", "Norsk bokmål")
    expect(teacher.button("Elever")).to_be_visible()


def test_she_ticks_and_corrects_the_names_of_a_list(teacher):
    text = "\n".join(["ПІБ;Active", "Олена;0", "Андрій;0", "Софія;0", "Євген;1"])
    file = {"name": "3b.csv", "mimeType": "text/csv", "buffer": text.encode("cp1251")}
    upload(teacher.button("Upload a list"), [file])
    name = teacher.root.get_by_role("textbox", name="Name 1")
    check(teacher, "Marked as inactive")
    teacher.root.get_by_role("checkbox", name="Tick all").check()
    teacher.root.get_by_role("checkbox", name="Add Софія").uncheck()
    teacher.root.get_by_role("textbox", name="Row 2").fill("Olena")
    teacher.choose("Encoding", "Western European (Windows-1252)")
    expect(name).not_to_have_value("Євген")
    teacher.choose("Encoding", "Cyrillic (Windows-1251)")
    expect(name).to_have_value("Євген")
    teacher.tap("Add 3 pupils")
    for added in ("Євген", "Olena", "Андрій"):
        expect(teacher.button(f"Remove {added}")).to_be_visible()


def test_a_typed_code_a_name_in_use_a_shared_screen_and_the_projectors_window(teacher, browser):
    teacher.add_class("Ada", "Emil", "Nora")
    link = teacher.start_lesson()
    with teacher.page.expect_popup() as opened:
        teacher.tap("New window")
    projector = Teacher(opened.value)
    assert projector.scan() == link
    address, _, code = link.rpartition("/")
    with pupil(browser, link, "Ada"), pupil(browser, link) as other:
        tab = other.root.page
        tab.goto(address)
        tab.get_by_role("textbox").fill(code)
        tab.get_by_role("button", name="Join").tap()
        other.button("Ada").tap(force=True)  # It is greyed out, and says why when tapped.
        expect(other.root).to_contain_text("Ada is on another screen")
        other.tap("Nora", "Not me", "Emil", "Share with a friend", "Nora")
        expect(projector.root).to_contain_text("3 of 3 here")
        projector.tap("Play in groups")
        expect(teacher.tile("With Emil")).to_contain_text("Nora")
        assert "Nora" not in projector.root.inner_text()
        projector.tap("Practise")
        expect(other.root.get_by_role("heading", name="Emil’s turn")).to_be_visible()
        answer(other)
        other.tap("Next")
        expect(other.root.get_by_role("heading", name="Nora’s turn")).to_be_visible()
        other.tap("Not me")
        expect(other.root).to_contain_text("Which name is wrong?")
        other.root.locator(".ew-here", has_text="Nora").get_by_role("button").tap()
        expect(projector.root).to_contain_text("2 of 3 here")


def test_the_teachers_screen_in_a_frame_that_may_open_no_window(plain):
    plain.board("ClassWidget('3B.sqlite')")
    teacher = Teacher(plain.page)
    teacher.add_class("Ada", "Emil")
    teacher.root.get_by_role("textbox", name="A new pupil").fill("Nora")
    teacher.root.get_by_role("textbox", name="A new pupil").press("Enter")
    teacher.button("Remove Nora").wait_for()
    link = teacher.start_lesson()
    teacher.tap("New window")
    expect(teacher.button("Back to my screen")).to_be_visible()
    assert teacher.scan() == link
    teacher.tap("Back to my screen", "End the lesson", "Yes, end it", "Progress", "Paper")
    with plain.page.expect_download() as download:
        teacher.tap("Print")
    assert download.value.suggested_filename == "3B.html"
    plain.run("w.close()")
