"""The best move, with one reason that a child can follow."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from .._keys import BoardKey
from .._rules.move import Move
from .._rules.sheet import Sheet
from . import odds
from .odds import is_part
from .ranking import TINY_LOSS, rank_moves

_HARD = 0.45  # A number is hard to get if fewer than "about 5 rolls in 10" can make it.

Reason = tuple[BoardKey, dict[str, int | str]]


@dataclass(frozen=True)
class Advice:
    """`good` holds the other moves that are nearly as good as `best`.

    `key` names the reason in `locales/`, and `values` fills it in.
    """

    best: Move
    good: tuple[Move, ...]
    key: BoardKey
    values: dict[str, int | str]


def advise(sheet: Sheet, dice: Iterable[int]) -> Advice | None:
    """The coach's advice for one to three dice, or `None` if nothing fits."""
    ranked = rank_moves(sheet, dice)
    if not ranked:
        return None
    best, *others = ranked
    good = [item.move for item in others if item.expected_turns - best.expected_turns <= TINY_LOSS]
    reason = _reason(sheet, best.move, [item.move for item in others])
    return Advice(best.move, tuple(good), *reason)


def _reason(sheet: Sheet, best: Move, others: list[Move]) -> Reason:
    """The first reason that is true, and that sets `best` apart from the runner-up."""
    if best.numbers == sheet.open:
        return "why_win", {}
    if not others:
        return "why_only", {}
    rivals = [move for move in others if not is_part(move, best)]
    if not rivals:
        return "why_all", {}

    chance, faces = partial(odds.chance, sheet.route), sheet.route.faces
    # What only the best move crosses, and what only the runner-up does, each rarest first.
    ours = sorted(set(best.numbers) - set(rivals[0].numbers), key=chance)
    theirs = sorted(set(rivals[0].numbers) - set(best.numbers), key=chance)
    rarest = min((number for move in (best, *rivals) for number in move.numbers), key=chance)
    if rarest in ours and chance(rarest) < _HARD:
        if count := round(10 * chance(rarest)):
            return "why_rare", {"number": rarest, "count": count}
        return "why_rarest", {"number": rarest}
    hard = sorted({number for number in best.numbers if chance(number) < _HARD})
    if len(hard) == 2 and set(hard) & set(ours):
        return "why_pair", {"number": hard[0], "other": hard[1]}
    if all(len(move.numbers) < len(best.numbers) for move in rivals):
        return "why_most", {"count": len(best.numbers)}
    if ours and theirs:
        if chance(ours[0]) < chance(theirs[0]):
            return "why_harder", {"number": ours[0], "other": theirs[0]}
        twice = [number for number in ours if sheet.open.count(number) == 2]
        if twice and sheet.open.count(theirs[0]) == 1:
            return "why_twice", {"number": twice[0], "other": theirs[0]}
        # 7 comes a little more often than 1 or 2, but those can share a later roll with others.
        if max(ours) not in faces and set(theirs) <= set(faces):
            return "why_dice", {"number": max(ours), "other": theirs[0]}
    return "why_plain", {}
