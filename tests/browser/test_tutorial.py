"""The tutorial, followed to the letter in a small window."""

from pathlib import Path

import nbformat
from playwright.sync_api import expect

from tests.browser.board import Board

CELLS = nbformat.read(Path(__file__).parents[2] / "examples/02-tutorial.ipynb", as_version=4).cells


def in_view(*parts):
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)


def click(control):
    """At its middle, as it stands: `Locator.click` would scroll to what the reader can't see."""
    expect(control).to_be_enabled()
    in_view(control)
    box = control.bounding_box()
    control.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def shows(part, text):
    expect(part).to_contain_text(text)
    in_view(part)


def run_step(notebook, number, old="", new=""):
    """Each step is a text, its code, and what to try and change. `new` is typed in for `old`."""
    code, keyboard = notebook.cell(3 * number - 2), notebook.page.keyboard
    output = code.locator(".jp-OutputArea")
    buttons = output.locator("button").element_handles()
    code.locator(".cm-line").first.click()
    if new:
        assert new.removeprefix(".open ").strip(":") in CELLS[3 * number - 1].source
        keyboard.press("Control+a")
        keyboard.insert_text(CELLS[3 * number - 2].source.replace(old, new))
    keyboard.press("Control+Enter")
    notebook.page.wait_for_function("(old) => !old.some((el) => el.isConnected)", arg=buttons)
    expect(output.locator(".ew-frame, button")).not_to_have_count(0)
    expect(output.locator(".ew-frame")).to_have_count([0, 1, 1, 2, 3, 1][number - 1])
    keyboard.press("ArrowDown")
    shows(notebook.cell(3 * number - 1).get_by_role("paragraph"), "Change it")
    in_view(*output.locator(".ew-frame").all())
    return (
        output,
        Board(output, press=click) if number > 1 else None,
        output.locator(".widget-label"),
    )


def test_each_step_and_its_change_work_as_written_and_in_view(computer):
    with computer("02-tutorial", "talk") as notebook:
        for change, face in [((), "⚅"), (("% 6", "% 3"), "⚂")]:
            output, _, _ = run_step(notebook, 1, *change)
            click(output.get_by_role("button"))
            shows(output.get_by_role("button"), face)

        _, first_dice, first_label = run_step(notebook, 2)
        first_dice.tap("Die showing 5", "Die showing 2")
        shows(first_label, "dice = (2, 3, 5), picked = (2, 0)")
        run_step(notebook, 2, "(2, 3, 5)", "(6, 6, 1)")

        even = (".open:", ".open and number % 2 == 0:")
        for change, left in [((), "(1, 2, 5,"), (even, "(1, 2, 3, 5,")]:
            _, sheet, label = run_step(notebook, 3, *change)
            sheet.tap("3, top row", "4, top row")
            shows(label, f"Python heard 4. sheet.open = {left}")

        for change, answer in [((), "= 10"), (('"all"', '"ask"'), "= ?")]:
            output, dice, _ = run_step(notebook, 4, *change)
            shows(Board(output, 1).lines.last, f"2 + 3 + 5 {answer}")
        click(Board(output, 1).button("3 + 5 = ?"))
        click(Board(output, 1).button("Show the answer"))
        shows(Board(output, 1).hints, "3 + 5 = 8")
        die = dice.root.locator(".ew-face").first.element_handle()
        click(output.get_by_role("button", name="Roll", exact=True))
        die.wait_for_element_state("hidden")
        faces = ", ".join(map(str, sorted(notebook.ask("rolled.dice"))))
        shows(Board(output, 1).hints, f"Ways to use {faces}")

        short = ("Sheet(rows=1)", "Sheet.with_open([2, 8])")
        for change, row, end in [((), "top", "2 is crossed off."), (short, "bottom", "You won!")]:
            output, dice, news = run_step(notebook, 5, *change)
            sheet, panel = Board(output, 1, click), Board(output, 2)
            dice.tap("Die showing 3", "Die showing 5")
            sheet.tap(f"9, {row} row" + ", crossed" * bool(change))
            shows(news, "Not quite.")
            sheet.tap(f"8, {row} row")
            expect(panel.hints).to_have_accessible_name("Ways to use 2")
            dice.tap("Die showing 2")
            sheet.tap(f"2, {row} row")
            shows(news, end)
            shows(panel.hints, "Roll the dice to see the ways here.")

        for change, seen in [((), "[1, 4, 5, 8]"), (('"sheets"', '"dice"'), "dice = (")]:
            _, board, label = run_step(notebook, 6, *change)
            for number in (2, 11):
                click(board.lines.filter(has_text="Best").locator("button").first)
                board.act(f"{number}, bottom row")
            board.act("Roll for Omar")
            shows(label, seen)

        first_dice.button("Die showing 1").click()  # Later steps have left the earlier ones whole.
        expect(first_label).to_have_text("dice = (6, 6, 1), picked = (2,)")
