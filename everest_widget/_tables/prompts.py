"""What the board says in a game. Every sentence of a turn is chosen here."""

from typing import Literal

from .._coach.loader import COACH
from .._keys import BoardKey
from .._rules.calculation import joined_by
from .boards.board import Touch
from .messages.game import Prompt, Prompts
from .messages.parts import Equation, Note, equation, note, who
from .perspective import Perspective

# What happened last. Only a move earns "Right!": after an undo or a refused tap this is `None`.
Latest = Literal["move", "miss", "resume"] | None

_WORK_IT_OUT: dict[str, BoardKey] = {
    "+": "add_picked",
    "+-": "flip_picked",
    "*": "multiply_picked",
}


def prompts(turn: Perspective, planned: Touch | None, latest: Latest) -> Prompts:
    """`planned` is the tap that a computer is about to make."""
    board = turn.board
    no_dice = _plain(_sentence(turn, latest), _equation(turn, planned))
    one_die = more_dice = no_dice["notes"][0]
    tried = []
    if turn.is_viewers_turn and turn.match.dice:
        one_die = more_dice = board.task(has_moved=False)
        if board.picking == "sum":
            more_dice = note(_WORK_IT_OUT[turn.match.route.operations])
        tried = [_plain(more_dice, equation(each)) for each in sorted(turn.tries.found)]
        if miss := turn.tries.miss(is_latest=latest == "miss"):
            tried.insert(0, miss)
            # These calculations are asked with no dice picked.
            if turn.tries.question or board.picking == "none" or turn.viewer.is_mirror:
                no_dice = miss
    return {
        "no_dice": no_dice,
        "one_die": one_die,
        "more_dice": more_dice,
        "tried": tried,
        "look_again": note(board.look_again),
    }


def _plain(sentence: Note, shown: Equation | None) -> Prompt:
    return {"notes": [sentence], "equation": shown, "is_miss": False, "help": None}


def _equation(turn: Perspective, planned: Touch | None) -> Equation | None:
    board = turn.board
    if near := turn.tries.near:
        return equation(near, solved=not turn.tries.question)
    if planned and board.picking != "dice":
        return equation(board.calculation(planned)) if len(planned.places) > 1 else None
    if turn.match.dice and board.picking == "none":
        return equation(joined_by("+", turn.match.dice), solved=False)
    return turn.last_move.equation if turn.last_move else None


def _sentence(turn: Perspective, latest: Latest) -> Note:
    match, board, main, last = turn.match, turn.board, turn.main(), turn.last_move
    if turn.waits_for_roll and main == "wait" and not match.is_over:
        return note("wait_for_roll")
    if turn.needs_coach() and not COACH.is_ready:
        return note("coach_loading")
    if match.is_over:
        return note("well_played")
    if turn.tries.near and turn.is_viewers_turn:
        return turn.tries.near_prompt()
    if latest == "resume":
        return note("resumed")
    if match.dice and not last and not turn.can_go_on:
        return board.stuck()
    if main in ("watch", "wait"):
        return last.news if last else note("watch", name=who(match.seat))
    if main == "roll":
        # Where a tap ends the turn, this is the only chance to say what came of it.
        if last and board.picking == "none":
            return last.news
        return note("throw" if turn.viewer.real_dice else "tap_roll")
    has_moved = last is not None and latest == "move"
    if main in ("next", "pass"):
        return note("all_done" if has_moved else "nothing_left")
    return board.task(has_moved=has_moved)
