"""The lesson notebook on the static site."""

from playwright.sync_api import Page, expect


def run_all(tab: Page) -> None:
    tab.get_by_text("Python (Pyodide) | Idle").wait_for()
    tab.get_by_role("menuitem", name="Run", exact=True).click()
    tab.get_by_role("menuitem", name="Run All Cells", exact=True).click()


def run_the_lesson(tab: Page, front_page: str) -> None:
    tab.goto(front_page)
    tab.get_by_role("link", name="Open the lesson").click()
    run_all(tab)
    expect(tab.locator(".ew-frame")).to_have_count(4, timeout=120_000)
