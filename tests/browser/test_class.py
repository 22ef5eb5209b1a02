"""A whole lesson: the teacher in JupyterLab, and four pupils in browsers of their own."""

from contextlib import ExitStack
from pathlib import Path

from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.browser.controls import download, upload
from tests.browser.teacher import Teacher, answer, pupil

CLASS_LIST = Path(__file__).parents[1] / "classroom/samples/excel-windows.csv"
NAMES = ("Emma H.", "Emma O.", "Bjørn", "Åse")


def prepare(teacher):
    upload(teacher.button("Upload a list"), CLASS_LIST)
    teacher.tap("Add 4 pupils")
    teacher.choose("Route: Åse", "Times")
    teacher.tap("Remove Bjørn", "Undo removing")
    return teacher.start_lesson()


def one_roll_for_all(teacher, boards):
    teacher.tap("Show it large", "One roll for all", "Roll the dice")
    for board in boards.values():
        expect(board.main).to_have_text("Done")
        while board.look()["main"] == "Done":
            board.act(board.next_tap())
    expect(teacher.root).to_contain_text("4 of 4 are done")
    teacher.tap("Show the ways")
    expect(teacher.root.get_by_role("region", name="Ways to use")).to_contain_text("4 pupils")
    assert not any(name in teacher.root.inner_text() for name in NAMES)
    teacher.tap("Back to my screen")


def play_in_groups(teacher, boards):
    teacher.tap("Play in groups")
    ours = "Emma H."
    expect(teacher.tile("With " + ours)).to_have_count(1)
    partner = teacher.tile("With " + ours).locator(".ew-name").inner_text()
    pair = {name: boards[name] for name in (ours, partner)}
    for board in pair.values():
        expect(board.root).to_contain_text(partner)
        expect(board.root).to_contain_text(ours)
    for _ in range(12):
        name = next(name for name in pair if name in pair[ours].look()["turn"])
        pair[name].act(pair[name].next_tap("*" if name == "Åse" else "+"))
        for board in pair.values():
            expect(board.root.locator(".ew-turn h2")).to_have_text(pair[name].look()["turn"])
    return pair[ours].look()


def practise(teacher, boards):
    teacher.tap("Practise")
    for name in NAMES[1:]:
        boards[name].root.get_by_role("img", name="Question 1").wait_for()
        assert ("×" in answer(boards[name])) == (name == "Åse")
    for miss in (1, 2, 3):
        missed = answer(boards["Emma H."], miss=miss)
    expect(teacher.root.locator(".ew-is-stuck")).to_contain_text(f"3 misses: {missed}")
    expect(teacher.root.get_by_role("region", name="Missed most")).to_contain_text("1 of ")
    teacher.root.locator(".ew-is-stuck").click()
    expect(teacher.root.get_by_role("region", name="Emma H.’s board")).to_contain_text(
        "Count with me"
    )
    teacher.tap("← Back")
    return missed


def test_a_whole_lesson(computer, browser, tmp_path):
    with computer("05-teacher", "teacher") as notebook, ExitStack() as stack:
        notebook.cell(1).locator(".cm-content").click()
        notebook.page.keyboard.press("Shift+Enter")
        teacher = Teacher(notebook.page)
        link = prepare(teacher)
        boards = {name: stack.enter_context(pupil(browser, link, name)) for name in NAMES}
        expect(teacher.root).to_contain_text("4 of 4 here")
        expect(boards["Åse"].root).to_contain_text("Look at your teacher")

        one_roll_for_all(teacher, boards)
        game = play_in_groups(teacher, boards)
        missed = practise(teacher, boards)

        notebook.restart_kernel()
        notebook.run_all()
        expect(teacher.root).to_contain_text("4 of 4 here")
        expect(teacher.root.locator(".ew-is-stuck")).to_contain_text(missed)
        assert teacher.scan() == link
        teacher.tap("Play in groups")
        expect(boards["Emma H."].root.locator(".ew-turn h2")).to_have_text(game["turn"])
        assert boards["Emma H."].look() == game

        teacher.tap("End the lesson", "Yes, end it")
        expect(boards["Åse"].root.page.get_by_text("The lesson is over")).to_be_visible()
        teacher.tap("Progress")
        expect(teacher.tile("Emma H.")).to_contain_text(missed)
        sheet = load_workbook(download(teacher.button("Download for Excel"), tmp_path)).active
        assert {cell.value for cell in sheet["A"]} > set(NAMES)
