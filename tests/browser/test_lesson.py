"""The whole lesson in JupyterLab, from the class list to the report, with the example notebooks."""

import csv
import re
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from everest_widget import class_report
from tests.browser.board import Board

ROOT = Path(__file__).parents[2]
CLASS_LIST = ROOT / "tests/classroom/samples/excel-windows.csv"
AXE = ROOT / "js/node_modules/axe-core/axe.min.js"
FAULTS = "async (el) => (await axe.run(el)).violations.map((fault) => fault.id)"


@pytest.fixture
def computer(lab, browser, tmp_path):
    """Opens an example in the folder named, with a kernel and a browser profile of its own."""

    @contextmanager
    def computer(example, folder):
        path = lab.folder / tmp_path.name / folder / f"{example}.ipynb"
        path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / "examples" / f"{example}.ipynb", path)
        name = path.relative_to(lab.folder).as_posix()
        with lab.notebook(browser, name, reduced_motion="reduce") as notebook:
            notebook.folder = path.parent
            yield notebook
            assert notebook.errors == []

    return computer


def step(notebook, number):
    """Start a step of the lesson as its first lines tell the pupil to."""
    cell = notebook.cell(2 * number - 1)
    notebook.command("notebook:enter-command-mode")
    notebook.page.evaluate(
        "(index) => jupyterapp.shell.currentWidget.content.scrollToItem(index)", 2 * number - 1
    )
    old = cell.locator(".ew").element_handles()
    cell.locator(".cm-content").click()
    notebook.page.keyboard.press("Shift+Enter")
    notebook.page.wait_for_function("(old) => !old.some((el) => el.isConnected)", arg=old)
    return Board(cell)


def click(page, name):
    page.get_by_role("button", name=name).click()


def upload(page, button, files):
    with page.expect_file_chooser() as chooser:
        click(page, button)
    chooser.value.set_files(files)


def download(control, folder):
    with control.page.expect_download() as started:
        control.click()
    started.value.save_as(path := folder / started.value.suggested_filename)
    return path


def prepare(page, downloads):
    upload(page, "Upload a list", CLASS_LIST)
    expect(page.get_by_text("Pupils read: 4")).to_be_visible()
    for away in ("Emma O.", "Bjørn"):
        page.locator(".jupyter-widget-tag", has_text=away).locator("i").click()

    page.get_by_role("tab", name="Groups").click()
    click(page, "Make groups")
    pair = page.locator(".widget-html li").inner_text().split(", ")
    assert sorted(pair) == ["Emma H.", "Åse"]

    page.get_by_role("tab", name="Paper sheets").click()
    click(page, "Make sheets")
    sheets = download(page.get_by_role("link", name="Download the sheets"), downloads)
    assert "Emma H." in sheets.read_text(encoding="utf-8")


def find_the_ways(notebook):
    board = step(notebook, 1)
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
    missed = f"{min(first, second)} + {max(first, second)}"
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
            faces = re.findall(r"\d", board.equation.inner_text())
            board.act(str(sum(map(int, faces))))
            board.act(board.main)
        board.tap("Menu", "New pupil")


def test_from_the_class_list_to_the_report(computer, tmp_path):
    with computer("05-teacher", "teacher") as teacher:
        page = teacher.page
        teacher.run_all()
        prepare(page, tmp_path)

        with computer("03-lesson", "pair") as pair:
            find_the_ways(pair)
            game, missed = play(pair, tmp_path)
            discuss(pair)
            practise(pair)

        page.get_by_role("tab", name="Report").click()
        upload(page, "Upload pupils", [game, CLASS_LIST, *(pair.folder / "hand-ins").iterdir()])
        report = page.locator(".everest-report")
        expect(report).to_contain_text("Pupils: 2. Games: 1. Practice files: 2. Extra copies")
        expect(report).to_contain_text("excel-windows.csv is damaged, or is not a saved game.")
        expect(report.get_by_role("row", name="Emma H.")).to_contain_text(missed)
        expect(report.get_by_role("row", name="Åse")).to_contain_text("(100%)")

        table = download(page.get_by_role("link", name="Download for Excel"), tmp_path)
        _, ase, emma = csv.reader(table.read_text(encoding="utf-8-sig").splitlines())
        assert (ase[0], emma[0]) == ("Åse", "Emma H.")
        assert int(emma[1]) == int(emma[2]) == int(emma[3]) + 1 > 10

        page.add_script_tag(path=AXE)
        for theme in ("Dark", "Light"):
            teacher.set_theme(theme)
            assert report.evaluate(FAULTS) == []


def test_a_pasted_list_that_needs_a_column_and_files_of_one_name(computer):
    with computer("05-teacher", "teacher") as teacher:
        page = teacher.page
        teacher.run_all()
        pasted = page.get_by_role("textbox", name="Or paste it")
        pasted.fill("Team\tClimber\tBorn\nRed\tAda\t01.02.2018\nBlue\t<i>Emil</i>\t03.04.2018")
        click(page, "Read the list")
        expect(page.locator(".widget-html").get_by_role("alert")).to_contain_text("2 ('Climber')")
        page.get_by_role("textbox", name="Column").fill("2")
        click(page, "Read the list")
        expect(page.locator("div.jupyter-widget-tag")).to_have_text(["Ada", "<i>Emil</i>"])
        expect(pasted).to_have_value("")
        page.get_by_role("tab", name="Groups").click()
        click(page, "Make groups")
        expect(page.locator(".widget-html li")).to_contain_text("<i>Emil</i>")

        page.get_by_role("tab", name="Report").click()
        page.get_by_role("combobox", name="Language").select_option("Norsk bokmål")
        for count, content in enumerate((b"one", b"two"), 1):
            file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
            upload(page, "Upload pupils", file)
            expect(page.get_by_text("er ikke et lagret spill")).to_have_count(count)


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
