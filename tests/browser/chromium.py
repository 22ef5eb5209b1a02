"""The browser that tests, benchmarks and screenshots drive."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, expect, sync_playwright

from scripts.get_chromium import NAMES
from tests.support.waiting import PATIENCE

PATIENCE_MS = 1000 * PATIENCE
_WITHOUT_A_GPU = ["--disable-gpu"]  # Or a machine that has none emulates one, which is slow.


@contextmanager
def chromium() -> Iterator[Browser]:
    """The one on PATH, or else Playwright's own."""
    expect.set_options(timeout=PATIENCE_MS / 2)
    with sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, NAMES)), None)
        with playwright.chromium.launch(executable_path=path, args=_WITHOUT_A_GPU) as browser:
            yield browser
