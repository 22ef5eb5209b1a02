"""What holds on every screen."""

import pytest

from everest_widget._words import LANGUAGES
from tests.browser.controls import violations
from tests.browser.screens import SCREENS, set_language, set_width, show_screen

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
