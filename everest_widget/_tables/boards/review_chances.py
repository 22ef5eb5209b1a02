"""The chances to win, turn by turn. They take a moment, so a review is drawn without them first."""

import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache
from typing import Any

from ..._coach.chances import Position, chances_at, preparing
from ..._rules.everest import EverestMatch

_thread = ThreadPoolExecutor(1, "everest-chances")


def turns_in_order(match: EverestMatch) -> list[tuple[int, int]]:
    """Each turn as its seat, and its place among that player's own turns."""
    seats = range(len(match.players))
    turns = [
        (turn.turn, seat, at) for seat in seats for at, turn in enumerate(match.turns_of(seat))
    ]
    return [(seat, at) for _, seat, at in sorted(turns)]


def chances_if_ready(match: EverestMatch) -> list[list[float]] | None:
    """At the start and after each turn, by seat. Empty if there is nothing to draw."""
    if (count := len(match.players)) == 1:
        return []
    turns = list(map(match.turns_of, range(count)))
    sheets = [own[0].sheet if own else last for own, last in zip(turns, match.sheets, strict=True)]
    positions = [(tuple(sheets), 0)]
    for seat, at in turns_in_order(match):
        sheets[seat] = turns[seat][at].sheet.after(turns[seat][at].numbers)
        positions.append((tuple(sheets), (seat + 1) % count))
    future = _started(tuple(positions))
    return future.result() if future.done() else None


@lru_cache(maxsize=64)
def _started(positions: tuple[Position, ...]) -> Any:
    """A future, of either kind."""
    if sys.platform != "emscripten":
        return _thread.submit(_or_nothing, positions)
    import asyncio

    async def between_taps() -> list[list[float]]:  # A browser's Python has no threads.
        with suppress(ValueError, MemoryError):
            for _ in preparing(positions):
                await asyncio.sleep(0)
            return chances_at(positions)
        return []

    return asyncio.ensure_future(between_taps())


def _or_nothing(positions: tuple[Position, ...]) -> list[list[float]]:
    with suppress(ValueError, MemoryError):
        return chances_at(positions)
    return []
