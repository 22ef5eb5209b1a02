"""A user's function that chooses moves."""

import reprlib
from collections.abc import Callable, Iterator, Sequence
from traceback import extract_tb

from .._rules.dice import Dice
from .._rules.errors import IllegalMoveError
from .._rules.move import Move, MoveLike, numbers_of
from .._rules.sheet import Sheet

Strategy = Callable[[Sheet, Dice], MoveLike]

_BRIEF = reprlib.Repr()
_BRIEF.maxlist = _BRIEF.maxtuple = 3
_BRIEF.maxother = 60


def checked(answer: MoveLike, moves: Sequence[Move], sheet: Sheet, dice: Dice) -> tuple[int, ...]:
    """The numbers of a function's answer, which must be one of the `moves` or a pass."""
    legal = [move.numbers for move in moves]
    try:
        numbers = numbers_of(answer, sheet.route)
    except (TypeError, IllegalMoveError):
        numbers = None
    if numbers is None or (numbers and numbers not in legal):
        raise IllegalMoveError(
            f"The strategy returned {_BRIEF.repr(answer)} for the dice {dice} on {sheet!r}. "
            f"It must return one of these moves: {', '.join(str(list(move)) for move in legal)}."
        )
    return numbers


def guarded(strategy: Strategy) -> Strategy:
    """The same, but any error in it is a `ValueError` that names the position."""

    def ask(sheet: Sheet, dice: Dice) -> MoveLike:
        try:
            answer = strategy(sheet, dice)
            return tuple(answer) if isinstance(answer, Iterator) else answer
        except (Exception, SystemExit) as error:
            raise ValueError(
                f"The strategy failed for the dice {dice} on {sheet!r}{_line_of(error)}. "
                f"{type(error).__name__}: {error}"
            ) from error

    return ask


def _line_of(error: BaseException) -> str:
    """The last that ran in the function's own file or cell."""
    frames = extract_tb(error.__traceback__)[1:]
    lines = [each.line for each in frames if each.filename == frames[0].filename]
    return f", at `{lines[-1]}`" if lines and lines[-1] else ""


def numbers_chosen(strategy: Strategy, sheet: Sheet, dice: Dice) -> tuple[int, ...]:
    """A `ValueError` names the position."""
    moves = sheet.legal_moves(dice)
    return checked(guarded(strategy)(sheet, dice), moves, sheet, dice) if moves else ()
