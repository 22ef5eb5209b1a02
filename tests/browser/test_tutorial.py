"""The tutorial, followed to the letter in a small window."""

import re

from playwright.sync_api import expect

from tests.browser.board import Board

FACES = "⚀⚁⚂⚃⚄⚅"
FACE = re.compile(f"[{FACES}]")


def in_view(*parts):
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)


def click(control):
    """At its middle, as it stands: `Locator.click` would scroll to what the reader can't see."""
    expect(control).to_be_enabled()
    expect(control).to_be_in_viewport(ratio=0.6)  # A board's corner buttons may lose their top.
    box = control.bounding_box()
    control.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def shows(part, text):
    expect(part).to_contain_text(text)
    in_view(part)


def test_each_step_works_as_written_and_what_it_changes_is_in_view(computer):
    with computer("02-tutorial", "talk") as notebook:

        def to_try(number):
            return notebook.cell(3 * number - 1).get_by_role("paragraph")

        def step(number):
            """Each step is a text, its code, and something to try."""
            code = notebook.cell(3 * number - 2)
            code.locator(".cm-line").first.click()
            notebook.page.keyboard.press("Control+Enter")
            output = code.locator(".jp-OutputArea")
            if number <= 4:
                output.get_by_role("button", name=FACE).wait_for()
            if number == 3 or number > 4:
                Board(output).lines.first.wait_for()
            notebook.page.keyboard.press("ArrowDown")
            shows(to_try(number), "Try it")
            return output

        die = step(1).get_by_role("button")
        click(die)
        shows(die, "⚅")

        output = step(2)
        die, label = output.get_by_role("button", name=FACE), output.locator(".widget-label")
        click(die)
        shows(label, "Python sees 6")
        click(output.get_by_role("button", name="Python sets 1"))
        shows(die, "⚀")
        shows(label, "Python sees 1")

        output = step(3)
        panel = Board(output)
        click(output.get_by_role("button", name="⚄"))
        shows(panel.hints, "2 + 3 + 6 = 11")
        in_view(panel.button("Die showing 6"))

        output = step(4)
        die, label = output.get_by_role("button"), output.locator(".widget-label")
        click(die)
        shows(label, "Python got {'do': 'roll'}")
        shows(die, FACES[int(label.inner_text()[-2]) - 1])

        output = step(5)
        board, news = Board(output, press=click), output.locator(".widget-label")
        board.tap("Die showing 3", "Die showing 5", "9, top row")
        shows(news, "3 + 5 = 9, which is False")
        board.tap("8, top row")
        shows(news, "3 + 5 = 8, which is True")
        in_view(board.prompt, board.hints, to_try(5))

        output = step(6)
        board = Board(output, press=click)
        board.act(output.get_by_role("button", name="Python plays a turn"))
        shows(board.root.locator(".ew-turn h2"), "Emil")
        levels = output.locator(".widget-dropdown select")
        in_view(levels)
        board.tap("Menu")
        levels.select_option("reveal")
        setting = board.root.get_by_label("Hints")
        expect(setting).to_have_value("reveal")
        in_view(setting)
        setting.select_option("off")
        expect(levels).to_have_value("off")
        in_view(levels, to_try(6))

        board = Board(step(7), press=click)
        board.tap("Full screen")
        notebook.page.wait_for_function("() => document.fullscreenElement")
        best = board.lines.filter(has_text="Best")
        shows(best, "5 + 6 = 11")
        while (main := board.look()["main"]) != "Play again":
            if main != "Done":
                board.act(board.main)
                expect(board.main).to_have_text("Done")  # No turn is empty.
                continue
            part = best.locator("button:not([aria-disabled])").first
            number = part.locator("b").inner_text()
            click(part)
            board.act(f"{number}, bottom row")
        expect(board.root.locator(".ew-celebration")).to_be_in_viewport()
        board.act("Look back")
        shows(board.root.locator(".ew-review"), "Nora")
