"""A person's tap on a board: whether it counts, and which try it records."""

from contextlib import nullcontext

from .._rules.calculation import Calculation
from .._rules.errors import Refusal
from .._rules.tries import TryEntry, new_try
from .boards.board import Touch
from .hints import shows_answer
from .messages.commands import Tap
from .messages.parts import who
from .perspective import Perspective


def take_tap(turn: Perspective, tap: Tap) -> None:
    match, board = turn.match, turn.board
    touch = _checked(turn, tap)
    if question := turn.tries.question:
        with match.log.trying(_new_try(turn, question, touch.target)):
            if touch.target != question.value:
                raise Refusal(f"{question} doesn't make {touch.target}.", "not_quite")
        return
    if not turn.can_go_on:
        raise Refusal("Nothing more fits this roll.", "nothing_left")
    entry = _try_of(turn, touch)
    with match.log.trying(entry) if entry else nullcontext():
        board.tap(touch)


def _checked(turn: Perspective, tap: Tap) -> Touch:
    match = turn.match
    touch = Touch(tap["places"], tap["target"], tap["row"], tuple(tap["signs"]))
    if not turn.is_viewers_turn:
        raise Refusal("It is another player's turn.", "watch", name=who(match.seat))
    dice = match.check_rolled()
    free = set(range(len(dice))) - set(turn.board.used())
    are_free = len(free.intersection(touch.places)) == len(touch.places)
    was_seen = (tap["turn"], tap["dice"]) == (match.now.turn, list(dice))
    signs_fit = set(touch.signs) <= set(match.route.operations)
    signs_fit &= len(touch.signs) == max(len(touch.places) - 1, 0)
    is_box = touch.target in (turn.tries.answers() or match.route.numbers)
    is_seat = touch.target == 0 and turn.board.picking == "dice"
    if not (was_seen and are_free and signs_fit and (is_box or is_seat)):
        raise Refusal("That tap doesn't fit this turn.")
    return touch


def _try_of(turn: Perspective, touch: Touch) -> TryEntry | None:
    """A calculation below zero records no try. A right one counts once, even after an undo."""
    tried = turn.board.tried(touch)
    if not (tried and tried.signs and touch.target) or tried.value is None:
        return None
    if tried.value == touch.target and tried.in_order in turn.tries.found:
        return None
    return _new_try(turn, tried, touch.target)


def _new_try(turn: Perspective, tried: Calculation, answer: int) -> TryEntry:
    match = turn.match
    shown = tried.in_order in turn.tries.found or turn.tries.was_told(tried)
    shown = shown or shows_answer(turn.hints(), tried)
    return new_try(match.names[match.seat], tried, answer, shown, match.now.turn)
