"""A lesson's code as it is typed. Guessing it is slow, and doesn't lock the class out."""

import asyncio
import time
from collections import Counter, deque

from ..._classroom.lesson.lesson import CODE_DIGITS

FREE_GUESSES = 5  # In a minute, from one address.
WAIT_SECONDS = 2
MOST_WAITING = 16

_REMEMBERED_SECONDS = 60


def typed_code(text: str) -> str | None:
    """With any spaces or marks between its digits, which may be Arabic or any other."""
    digits = "".join(str(int(char)) for char in text if char.isdecimal())
    return digits if len(digits) == CODE_DIGITS and not any(map(str.isalpha, text)) else None


class Guesses:
    """A right code waits as long as a wrong one, or the quick answer would give it away."""

    def __init__(self) -> None:
        self._wrong: dict[str, deque[float]] = {}  # By address, the times of the last few.
        self._waiting = Counter[str]()

    async def take_turn(self, address: str) -> bool:
        """Wait if this address has been guessing. False if too many from there are waiting."""
        wrong = self._wrong.get(address, deque())
        if len(wrong) < FREE_GUESSES or _is_old(wrong[0]):
            return True
        if self._waiting[address] >= MOST_WAITING:
            return False
        self._waiting[address] += 1
        try:
            await asyncio.sleep(WAIT_SECONDS)
        finally:
            self._waiting -= Counter([address])
        return True

    def note_wrong(self, address: str) -> None:
        self._wrong = {each: times for each, times in self._wrong.items() if not _is_old(times[-1])}
        self._wrong.setdefault(address, deque(maxlen=FREE_GUESSES)).append(time.monotonic())


def _is_old(moment: float) -> bool:
    return time.monotonic() - moment > _REMEMBERED_SECONDS
