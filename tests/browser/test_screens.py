"""What holds on every screen."""

import pytest
from playwright.sync_api import expect

from everest_widget import Route, Sheet
from everest_widget._coach.advice import advise
from everest_widget._words import LANGUAGES, words
from tests.browser.controls import violations
from tests.browser.screens import SCREENS, set_language, show_screen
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
_AT_EACH_WIDTH = f"""(frame, widths) => widths.flatMap((width) => {{
  document.querySelector("main").style.maxWidth = `${{width}}px`;
  return ({_FAULTS})(frame).map((fault) => `${{width}} px, ${{fault}}`);
}})"""
WITHOUT_A_MAIN_BUTTON = {
    *("help", "menu", "review", "moment", "minus-help", "real-dice", "minus-dice", "jackpot"),
    *("neighbours", "ten-frame", "count-up", "array", "sums", "ways", "choose"),
}


def check_fit(plain, board):
    for language in LANGUAGES:
        set_language(plain, board, language)
        assert board.frame.evaluate(_AT_EACH_WIDTH, [244, 336, 360, 610, 768, 880]) == [], language


@pytest.mark.parametrize("name", SCREENS)
def test_axe_finds_no_violation_by_day_or_night(plain, name):
    board = show_screen(plain, name)
    for scheme in ("light", "dark"):
        is_light = str(scheme == "light").lower()  # As Jupyter's themes say it.
        plain.page.evaluate(f"document.body.dataset.jpThemeLight = {is_light}")
        expect(board.frame).to_have_css("color-scheme", scheme)
        assert violations(board.root) == [], scheme
    assert board.root.locator("[aria-live]").count() == 1


@pytest.mark.parametrize("name", SCREENS)
def test_all_fits_is_large_enough_to_tap_and_works_without_a_form(plain, name):
    board = show_screen(plain, name)
    check_fit(plain, board)
    set_language(plain, board, "en")
    expect(board.root.locator("form")).to_have_count(0)
    main = board.root.locator(".ew-main:not([aria-disabled]):visible")
    control = board.button("Menu") if name in WITHOUT_A_MAIN_BUTTON else main
    before = board.root.inner_html()
    control.first.click()
    changed = "(before) => document.querySelector('.ew').innerHTML !== before"
    plain.page.wait_for_function(changed, arg=before)


@pytest.mark.parametrize("reason", [key for key in words("en", "board") if key.startswith("why_")])
def test_each_of_the_coachs_reasons_fits(plain, show, reason):
    rarest = Sheet.with_open([6, 12, 18], route=Route(numbers=[6, 12, 18])), (6, 6, 6)
    sheet, dice = next(
        (sheet, dice)
        for sheet, dice in [*positions(1000), rarest]
        if len(dice) == 3 and (advice := advise(sheet, dice)) and advice.key == reason
    )
    board = show(f"EverestWidget(['Ada'], sheet={sheet!r}, hints='best')", f"w.game.roll({dice})")
    expect(board.root.locator(".ew-why")).not_to_be_empty()
    check_fit(plain, board)
