"""The dice, the sheet and the hint panel as widgets of their own."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import everest_widget
from tests.browser.board import Board
from tests.browser.controls import violations
from tests.browser.screens import show_screen

STATIC = Path(everest_widget.__file__).parent / "static"
_STYLES = """(frame) => [frame, ...frame.querySelectorAll("*")].map((el) => {
  const style = getComputedStyle(el);
  return [...style].map((name) => style.getPropertyValue(name)).join();
})"""


def test_dice_are_picked_in_order_and_go_blank(show, plain):
    dice = show("DiceWidget()")
    dice.tap("Die showing 5", "Die showing 2", "Die showing 3", "Die showing 2")
    assert plain.ask("w.picked") == (2, 1)
    assert violations(dice.root) == []
    plain.run("w.dice = None")
    expect(dice.button("Die, not rolled yet")).to_have_count(3)


def test_a_sheet_reports_taps_and_shows_a_callbacks_error(show, plain):
    then = "w.on_tap(lambda number, row: setattr(w, 'sheet', w.sheet.after([number])))"
    sheet = show("SheetWidget(Sheet(rows=1))", then)
    sheet.tap("8, top row", "8, top row, crossed")
    expect(sheet.notice).to_contain_text("8 is already crossed")
    assert violations(sheet.root) == []
    sheet.tap("3, top row")
    expect(sheet.root.locator(".ew-fresh")).to_have_text(["3"])
    expect(sheet.notice).to_have_count(0)


@pytest.mark.parametrize("screen", ["minus", "centennial", "sums"])
def test_their_styles_leave_a_board_on_the_same_page_alone(plain, screen):
    board = show_screen(plain, screen)
    before = board.frame.evaluate(_STYLES)
    for name in ("dice", "sheet", "hints"):
        plain.page.add_style_tag(path=STATIC / f"{name}.css")
    assert board.frame.evaluate(_STYLES) == before


@pytest.mark.parametrize(
    "widget",
    [
        "DiceWidget()",
        "DiceWidget(route='minus', picked=[1])",
        "SheetWidget(Sheet().after([3]))",
        "HintWidget(sheet=Sheet())",
        "HintWidget(None, hints='reveal', language='ar')",
        "HintWidget(sheet=Sheet.with_open([2, 6, 9], route='minus'), hints='best')",
    ],
)
def test_each_has_all_of_the_boards_styles_that_it_needs(plain, widget):
    plain.run("expected_turns(Sheet(route='minus'))")  # Or the marks might come in between.
    part = plain.board(widget)
    before = part.frame.screenshot()
    plain.page.add_style_tag(path=STATIC / "widget.css")
    assert part.frame.screenshot() == before


def test_a_tap_turns_a_die_and_a_slider_does_too(notebook):
    notebook.show(
        "from ipywidgets import IntSlider, VBox, dlink\n"
        "w, slider = HintWidget(), IntSlider(2, min=1, max=6)\n"
        "dlink((slider, 'value'), (w, 'dice'), lambda face: (face, *w.dice[1:]))\n"
        "VBox([slider, w])"
    )
    board = Board(notebook.page)
    board.button("Die showing 5").dblclick()
    expect(board.hints).to_have_accessible_name("Ways to use 1, 2, 3")
    assert notebook.ask("w.dice") == (2, 3, 1)
    notebook.page.get_by_role("slider").press("ArrowRight")
    expect(board.hints).to_have_accessible_name("Ways to use 1, 3, 3")


def test_links_in_the_browser(notebook):
    notebook.show(
        "from ipywidgets import HBox, Layout, VBox, jsdlink, jslink\n"
        "w, one, other = EverestWidget(['Ada'], seed=1), DiceWidget(), DiceWidget()\n"
        "sheet = SheetWidget(Sheet.with_open([2, 10]))\n"
        "panel = HintWidget(layout=Layout(width='17em'))\n"
        "jsdlink((w, 'dice'), (one, 'dice')), jsdlink((one, 'dice'), (panel, 'dice'))\n"
        "jslink((one, 'picked'), (other, 'picked')), jslink((sheet, 'sheet'), (panel, 'sheet'))\n"
        "VBox([w, one, other, sheet, panel])"
    )
    board, one, other, _, panel = (Board(notebook.page, index) for index in range(5))
    expect(panel.hints).to_contain_text("Roll the dice to see the ways here.")
    board.act("Roll the dice")
    expect(panel.lines.nth(1)).to_contain_text("2 + 3 = 5 crossed")
    expect(panel.button("Roll the dice")).to_be_hidden()
    one.tap("Die showing 5")
    expect(other.button("Die showing 5")).to_have_attribute("aria-pressed", "true")
    board.act("Undo")
    expect(panel.lines).to_have_count(0)
    expect(other.button("Die showing 5")).to_have_attribute("aria-pressed", "false")
