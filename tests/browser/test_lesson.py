"""The pupils' lesson notebooks in JupyterLab, and their files on the teacher's screen."""

from playwright.sync_api import expect

from everest_widget import class_report
from tests.browser.board import Board
from tests.browser.controls import download, upload, violations
from tests.browser.teacher import Teacher, answer


def step(notebook, number):
    """Start a step of the lesson as its first lines tell the pupil to."""
    cell = notebook.cell(2 * number + 1)
    old = cell.locator(".ew").element_handles()
    notebook.cell(2 * number).get_by_role("heading").last.click()
    for _ in range(2):
        notebook.page.get_by_role("button", name="Run this cell and advance").click()
    notebook.page.wait_for_function("(old) => !old.some((el) => el.isConnected)", arg=old)
    board = Board(cell)
    assert "import" not in cell.inner_text()
    text = notebook.cell(2 * number)
    for part in (text.get_by_role("paragraph").last, board.frame):
        expect(part).to_be_in_viewport(ratio=0.99)
    return board


def find_the_ways(notebook):
    board = step(notebook, 1)
    expect(board.button("One more hint")).to_be_in_viewport(ratio=1)
    for shown in range(1, 6):
        board.act("One more hint")
        expect(board.lines).to_have_count(shown)


def play(notebook, downloads):
    """Emma gets her first sum wrong, and the cell is run again by mistake."""
    board = step(notebook, 2)
    board.set_up("Emma H.", "Åse")
    board.act(board.main)
    expect(board.hints).to_contain_text("= ?")
    first, second, _ = dice = board.look()["dice"]
    board.dice.nth(0).click()
    board.dice.nth(1).click()
    board.tap("1, top row")
    expect(board.prompt).to_contain_text("Not quite")

    board = step(notebook, 2)
    assert board.look()["dice"] == dice
    for _ in range(12):
        board.act(board.next_tap())
    board.tap("Menu")
    missed = f"{first} + {second}"
    return download(board.button("Download"), downloads), missed


def discuss(notebook):
    board = step(notebook, 3)
    expect(board.lines).to_have_count(5)
    expect(board.hints).not_to_contain_text("= 12")


def practise(notebook):
    board = step(notebook, 4)
    for name in ("emma h.", "Åse"):
        board.root.get_by_role("textbox", name="Your name").fill(name)
        board.act("Start")
        for _ in range(10):
            answer(board)
            board.act(board.main)
        board.tap("Menu", "New pupil")


def test_from_the_pupils_notebook_to_the_teachers_charts_and_report(computer, tmp_path):
    with computer("03-lesson", "pair") as pair:
        find_the_ways(pair)
        game, missed = play(pair, tmp_path)
        discuss(pair)
        practise(pair)

    with computer("05-teacher", "teacher") as notebook:
        notebook.run_all()
        teacher = Teacher(notebook.page)
        teacher.add_class("Emma H", "Åse")
        teacher.tap("Progress")
        (large := tmp_path / "film.json").write_bytes(b"0" * 12_000_000)
        upload(teacher.button("Bring in files"), [game, large, *pair.folder.glob("hand-ins/*")])
        expect(teacher.root).to_contain_text("Pupils: 2.")
        expect(teacher.root).to_contain_text("film.json is too large")
        expect(teacher.tile("Åse")).to_contain_text("Nothing to practise")

        notebook.show("from everest_widget import class_report\nclass_report('3B.sqlite')")
        report = notebook.page.locator(".everest-report")
        expect(report).to_contain_text("Pupils: 2. Games: 1. Practice files: 2.")
        expect(report.get_by_role("row", name="Emma H")).to_contain_text(missed)
        for theme in ("Dark", "Light"):
            notebook.set_theme(theme)
            assert violations(report) == []


def test_two_pairs_in_one_folder_keep_their_own_games(computer):
    with (
        computer("03-lesson", "shared") as english,
        computer("04-lesson-bokmal", "shared") as norwegian,
    ):
        board = step(english, 2)
        board.set_up("Ada", "Emil")
        board.act(board.main)

        other = step(norwegian, 2)
        for number, name in enumerate(("Nora", "Omar"), 1):
            other.root.get_by_role("textbox", name=f"Spiller {number}").fill(name)
        other.act("Start")
        other.act("Kast terningene")

        board.act(board.next_tap())
        assert "Pupils: 4. Games: 2." in repr(class_report(english.folder / "hand-ins"))
        assert "Ada" not in other.root.inner_text()
