"""The one way in which tests choose a move in Everest. It shares no code with the rules."""

from collections.abc import Sequence
from itertools import combinations


def highest_cross(
    dice: Sequence[int], free: Sequence[int], rows: Sequence[Sequence[int]]
) -> tuple[int, tuple[int, ...], int]:
    """The highest open number that the free dice make, their places, and its row."""
    return max(
        (total, places, row)
        for size in (1, 2, 3)
        for places in combinations(free, size)
        for row, boxes in enumerate(rows)
        if (total := sum(dice[place] for place in places)) in boxes
    )
