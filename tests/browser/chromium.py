"""The browser that tests, benchmarks and screenshots drive."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, expect, sync_playwright

from scripts.get_chromium import NAMES

PATIENCE_MS = int(os.environ.get("PATIENCE_MS", "60000"))  # Shorten it to see failures sooner.


@contextmanager
def chromium() -> Iterator[Browser]:
    """The one on PATH, or else Playwright's own."""
    expect.set_options(timeout=PATIENCE_MS / 2)
    with sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, NAMES)), None)
        with playwright.chromium.launch(executable_path=path) as browser:
            yield browser
