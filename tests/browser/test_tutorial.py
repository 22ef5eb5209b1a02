"""The tutorial, followed to the letter in a small window."""

from playwright.sync_api import expect

from tests.browser.board import Board

START = {"x": 4, "y": 8}  # Of a text: further on, there may be a link.


def test_each_step_works_as_written_and_what_it_changes_is_in_view(computer):
    with computer("02-tutorial", "talk") as notebook:
        page = notebook.page

        def step(number):
            """Each step is a text and a cell. The last step's widget may have had the focus."""
            notebook.cell(2 * number - 2).get_by_role("paragraph").last.click(position=START)
            page.keyboard.press("Shift+Enter")
            page.keyboard.press("Shift+Enter")
            return notebook.cell(2 * number - 1).locator(".jp-OutputArea")

        def click(control, *changed):
            expect(control).to_be_in_viewport()
            control.click()
            for part, text in changed:
                expect(part).to_contain_text(text)
                expect(part).to_be_in_viewport(ratio=0.99)

        def fits(output):
            """Scrolls with the wheel, until the output's top is at the notebook's."""
            box, window = output.bounding_box(), page.locator(".jp-Notebook").bounding_box()
            page.mouse.move(window["x"] + 40, window["y"] + 40)
            page.mouse.wheel(0, box["y"] - window["y"] - 8)
            expect(output).to_be_in_viewport(ratio=0.99)

        die = step(1).get_by_role("button")
        click(die, (die, "⚅"))

        output = step(2)
        die, label = output.get_by_role("button").first, output.locator(".widget-label")
        click(die, (label, "Python sees 6"))
        click(output.get_by_role("button", name="Python sets 1"), (die, "⚀"), (label, "sees 1"))

        output = step(3)
        panel = Board(output)
        fits(output)
        click(output.get_by_role("button").last, (panel.lines.last, "2 + 3 + 6 = 11"))
        expect(panel.button("Die showing 6")).to_be_in_viewport(ratio=0.99)

        output = step(4)
        board, news = Board(output), output.locator(".widget-label")
        board.tap("Die showing 3", "Die showing 5")
        click(board.button("9, top row"), (news, "3 + 5 = 9, which is False"))
        click(board.button("8, top row"), (news, "3 + 5 = 8, which is True"))
        fits(output)

        output = step(5)
        board, move = Board(output), output.get_by_role("button", name="Python plays a turn")
        click(move, (board.root.locator(".ew-seat[aria-current=true]"), "Emil"))
        levels = output.locator(".widget-dropdown select")
        levels.select_option("reveal")
        expect(board.button("One more hint")).to_be_visible()
        fits(output)
        board.tap("Menu")
        board.root.get_by_label("Hints").select_option("off")
        expect(levels).to_have_value("off")
        expect(levels).to_be_in_viewport()

        board = Board(step(6))
        board.tap("Full screen")
        best = board.lines.filter(has_text="Best")
        expect(best).to_contain_text("5 + 6 = 11")
        while (main := board.look()["main"]) != "Play again":
            if main != "Done":
                board.act(board.main)
                expect(board.main).to_have_text("Done")  # No turn is empty.
                continue
            part = best.locator("button:not([aria-disabled])").first
            number = part.locator("b").inner_text()
            part.click()
            board.act(f"{number}, bottom row")
        expect(board.root.locator(".ew-celebration")).to_be_in_viewport()
