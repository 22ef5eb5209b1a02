"""Each player's chance to win, if all play for the fewest turns from here."""

import threading
from collections.abc import Iterator, Mapping, Sequence
from reprlib import repr as brief
from typing import TYPE_CHECKING

from .._games.base import match_of
from .._games.everest import Game
from .._games.read_only import ReadOnly
from .._lock import LOCK
from .._rules.sheet import Sheet
from .ranking import rank_moves

if TYPE_CHECKING:
    from .lengths import Lengths

Position = tuple[tuple[Sheet, ...], int]  # The sheets, and the seat that is to roll.

_working = threading.Lock()


def win_chances(game: Game) -> Mapping[str, float]:
    """Each player's chance to win, by name, if all play for the fewest turns from here.

    After the roll, the player whose turn it is makes the best of the dice that are left.
    """
    if not isinstance(game, Game):
        raise TypeError(
            f"win_chances takes a Game of Everest, such as a board's .game, not {brief(game)}."
        )
    with LOCK:
        match = match_of(game)
        sheets, seat = list(match.sheets), match.seat
        dice, has_rolled = match.unused_dice, bool(match.dice)
    if dice and (ranked := rank_moves(sheets[seat], dice)):
        sheets[seat] = sheets[seat].after(ranked[0].move)
    (chances,) = chances_at([(tuple(sheets), (seat + has_rolled) % len(sheets))])
    return ReadOnly(zip(match.names, chances, strict=True))


def preparing(positions: Sequence[Position]) -> Iterator[None]:
    """Most of the work of `chances_at` in short steps, for a Python that has no threads."""
    for lengths, sheets in _by_seat(positions):
        yield from lengths.prepare(sheets)


def chances_at(positions: Sequence[Position]) -> list[list[float]]:
    """By position and seat. Nobody touches another's sheet, so who needs the fewest turns wins."""
    import numpy as np

    with _working:
        by_seat = [lengths.of(sheets).astype(np.float64) for lengths, sheets in _by_seat(positions)]
    longest = max(each.shape[1] for each in by_seat)
    exactly = np.stack(
        [np.pad(each, ((0, 0), (0, longest - each.shape[1]))) for each in by_seat], axis=1
    )
    found = []
    for (sheets, first), needs in zip(positions, exactly, strict=True):
        more = (1 - needs.cumsum(axis=1)).clip(0)
        order = [(first + step) % len(sheets) for step in range(len(sheets))]
        wins = np.zeros(len(sheets))
        for place, seat in enumerate(order):
            # Those who roll earlier must need more turns, and the others at least as many.
            others = [more[order[:place]], (more + needs)[order[place + 1 :]]]
            wins[seat] = needs[seat] @ np.concatenate(others).prod(axis=0)
        found.append((wins / wins.sum()).round(6).tolist())
    return found


def _by_seat(positions: Sequence[Position]) -> Iterator[tuple["Lengths", tuple[Sheet, ...]]]:
    from .lengths import lengths_on

    lengths = lengths_on([sheet.route for sheet in positions[0][0]])
    return zip(lengths, zip(*(sheets for sheets, _ in positions), strict=True), strict=True)
