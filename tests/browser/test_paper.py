"""The paper sheets, as Chromium prints them."""

import re

import pytest

from everest_widget import printable_sheets

# The widest names of each type size come first.
NAMES = ["W" * 40, "W" * 24, "Åse", "<b>Emil</b>", "Nora", "Omar", "Ida", "Per", "Liv"]
COLOURS = """(elements) => [...new Set(elements.map((el) => getComputedStyle(el))
  .flatMap((style) => [style.color, style.backgroundColor, style.borderBottomColor]))]"""


@pytest.fixture(params=["en", "nb"])
def sheets_for(request, browser, tmp_path):
    def sheets_for(names):
        printable_sheets(names, language=request.param).save(tmp_path / "sheets.html")
        page.goto((tmp_path / "sheets.html").as_uri())
        return page

    with browser.new_page() as page:
        yield sheets_for


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_four_sheets_go_on_a_page_and_no_page_is_blank(sheets_for, paper):
    for pupils, pages in [(4, 1), (5, 2), (8, 2), (9, 3)]:
        pdf = sheets_for(NAMES[:pupils]).pdf(format=paper)
        assert len(re.findall(rb"/Type /Page\b", pdf)) == pages


def test_names_are_whole_and_all_is_black_on_white(sheets_for):
    page = sheets_for(NAMES)
    names = page.locator(".everest-paper-name")
    assert names.all_inner_texts() == NAMES
    assert names.evaluate_all("(all) => all.every((el) => el.scrollWidth <= el.clientWidth)")
    colours = set(page.locator("main, main *").evaluate_all(COLOURS))
    assert colours == {"rgb(0, 0, 0)", "rgb(255, 255, 255)", "rgba(0, 0, 0, 0)"}
