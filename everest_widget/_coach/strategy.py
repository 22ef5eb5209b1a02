"""A user's function that chooses moves."""

from collections.abc import Callable, Sequence

from .._rules.dice import Dice
from .._rules.errors import IllegalMoveError
from .._rules.move import Move, MoveLike, numbers_of
from .._rules.sheet import Sheet

Strategy = Callable[[Sheet, Dice], MoveLike]


class StrategyError(ValueError):
    """It names the position. If the function raised an error, that is its cause."""


def checked(answer: MoveLike, moves: Sequence[Move], sheet: Sheet, dice: Dice) -> tuple[int, ...]:
    """The numbers of a function's answer, which must be one of the `moves` or a pass."""
    legal = [move.numbers for move in moves]
    try:
        numbers = numbers_of(answer, sheet.route)
    except (TypeError, IllegalMoveError):
        numbers = None
    if numbers is None or (numbers and numbers not in legal):
        raise IllegalMoveError(
            f"The strategy returned {answer!r} for the dice {dice} on {sheet!r}. "
            f"The legal moves are {', '.join(str(list(move)) for move in legal)}."
        )
    return numbers


def guarded(strategy: Strategy) -> Strategy:
    """The same, but any error in it says where it happened."""

    def ask(sheet: Sheet, dice: Dice) -> MoveLike:
        try:
            return strategy(sheet, dice)
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            raise StrategyError(
                f"The strategy failed for the dice {dice} on {sheet!r}. {cause}"
            ) from error

    return ask


def numbers_chosen(strategy: Strategy, sheet: Sheet, dice: Dice) -> tuple[int, ...]:
    """A `ValueError` names the position."""
    moves = sheet.legal_moves(dice)
    return checked(guarded(strategy)(sheet, dice), moves, sheet, dice) if moves else ()
