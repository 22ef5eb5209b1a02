"""What holds on every screen."""

import pytest
from playwright.sync_api import expect

from everest_widget import Route, Sheet
from everest_widget._coach.advice import advise
from everest_widget._words import LANGUAGES, words
from tests.browser.controls import violations
from tests.browser.screens import SCREENS, set_language, set_width, show_screen
from tests.coach.positions import positions

_FAULTS = """(frame) => {
  const outer = frame.getBoundingClientRect();
  const shown = (selector) => [...frame.querySelectorAll(selector)]
    .filter((el) => el.checkVisibility({ visibilityProperty: true }));
  const box = (el) => el.getBoundingClientRect();
  const small = shown("button:not([aria-disabled]), select, input[type=text], .ew-option")
    .filter((el) => Math.min(box(el).width, box(el).height) < 43.9);
  const outside = shown("button, select, input, p, h2, .ew-box")
    .filter((el) => box(el).left < outer.left || box(el).right > outer.right);
  const spilling = shown("button:not(.ew-die, .ew-box, .ew-line), .ew-turn, .ew-equation, p")
    .filter((el) => el.scrollWidth > el.clientWidth + 2 || el.scrollHeight > el.clientHeight + 2);
  const named = (fault) => (el) => `${fault}: ${el.className} ${el.textContent}`;
  return [small.map(named("small")), outside.map(named("outside")), spilling.map(named("spills"))]
    .flat();
}"""


@pytest.fixture(scope="module", params=["Light", "Dark"])
def theme(request, shared_notebook):
    shared_notebook.page.set_viewport_size({"width": 1366, "height": 1200})
    shared_notebook.set_theme(request.param)
    yield request.param
    shared_notebook.set_theme("Light")


@pytest.mark.parametrize("name", SCREENS)
def test_axe_finds_no_violation(notebook, theme, name):
    board = show_screen(notebook, name)
    is_dark = board.frame.evaluate("(el) => getComputedStyle(el).colorScheme") == "dark"
    assert is_dark == (theme == "Dark")
    assert violations(board.root) == []
    assert board.root.locator("[aria-live]").count() == 1


@pytest.mark.parametrize("name", SCREENS)
def test_all_fits_and_is_large_enough_to_tap(notebook, name):
    board = show_screen(notebook, name)
    for language in LANGUAGES:
        set_language(notebook, board, language)
        for width in (244, 336, 360, 610, 768, 880):
            set_width(notebook, board, width)
            assert board.frame.evaluate(_FAULTS) == [], (language, width)


@pytest.mark.parametrize("reason", [key for key in words("en", "board") if key.startswith("why_")])
def test_each_of_the_coachs_reasons_fits(notebook, show, reason):
    rarest = Sheet.with_open([6, 12, 18], route=Route(numbers=[6, 12, 18])), (6, 6, 6)
    sheet, dice = next(
        (sheet, dice)
        for sheet, dice in [*positions(1000), rarest]
        if len(dice) == 3 and (advice := advise(sheet, dice)) and advice.key == reason
    )
    board = show(f"EverestWidget(['Ada'], sheet={sheet!r}, hints='best')", f"w.game.roll({dice})")
    for language in LANGUAGES:
        set_language(notebook, board, language)
        for width in (244, 336, 610, 880):
            set_width(notebook, board, width)
            expect(board.root.locator(".ew-why")).not_to_be_empty()
            assert board.frame.evaluate(_FAULTS) == [], (language, width)
