"""How much one page may ask of the server."""

import time

from ..._storage.file_format import LARGEST

LONGEST_TEXT = 4_000  # Bytes of a message, without its file.
LARGEST_MESSAGE = LARGEST + 100_000  # A little more, so that the board can say what is wrong.


class Allowance:
    """A token bucket: `burst` at once, refilled by `per_second`."""

    def __init__(self, burst: float, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._left, self._time = burst, time.monotonic()

    def spend(self, amount: float) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._time) * self._per_second)
        self._time = now
        if amount > self._left:
            return False
        self._left -= amount
        return True
