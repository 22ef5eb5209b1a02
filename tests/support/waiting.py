"""The one way in which tests wait."""

import os
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")
PATIENCE = float(os.environ.get("PATIENCE", "120"))  # Seconds. Shorten it to see failures sooner.


def wait_for(condition: Callable[[], T | None], what: str = "a condition") -> T:
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}.")
        time.sleep(0.02)
    return result
