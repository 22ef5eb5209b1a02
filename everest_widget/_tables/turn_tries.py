"""What a child has tried in this turn, and the help that follows from it.

All of it is worked out from the log's tries, so every viewer agrees, also after loading.
"""

from typing import Any

from .._keys import BoardKey
from .._rules.calculation import Calculation
from .._rules.splits import nearest_calculation
from .boards.board import Board
from .help import Step, answers_told, as_counted, help_notes, help_picture, step_after
from .messages.game import Prompt
from .messages.parts import Note, equation, note

_ANSWER_BUTTONS = 10
# Each sentence has two wordings, so that a further miss always changes the text.
_TAP_IT: tuple[BoardKey, ...] = ("help_answer", "help_tap")
_TRY_OTHERS: tuple[BoardKey, ...] = ("help_other", "help_other_again")


class TurnTries:
    """When a roll fits nothing, the child is asked `near`: the calculation that comes nearest."""

    def __init__(self, board: Board[Any], *, is_stuck: bool) -> None:
        self._board, match, turn = board, board.match, board.match.now.turn
        self._entries = [each for each in match.log.entries if each.turn == turn]
        self.found = frozenset(each.calculation.in_order for each in self._entries if each.right)
        wanted = board.wanted() if is_stuck else ()
        self.near = nearest_calculation(wanted, match.dice, match.route) if wanted else None

    @property
    def question(self) -> Calculation | None:
        """The calculation `near`, until the child has answered it."""
        return self.near if self.near and self.near.in_order not in self.found else None

    def answers(self) -> list[int]:
        """Numbers to tap, if the question's answer has no box: the ten that it lies in."""
        value = self.question.value if self.question else None
        if value is None or value in self._board.match.route.numbers:
            return []
        first = value - (value - 1) % _ANSWER_BUTTONS
        return list(range(first, first + _ANSWER_BUTTONS))

    def near_prompt(self) -> Note:
        value, wanted = (self.near and self.near.value) or 0, self._board.wanted()
        number = min(wanted, key=lambda each: abs(each - value))
        if asked := self.question:
            return note(self._board.ask_near, number=number, terms=equation(asked, solved=False))
        return note("near_right", count=abs(number - value), number=number)

    def was_told(self, calculation: Calculation) -> bool:
        """Whether help in this turn has shown its answer."""
        missed = {each.calculation for each in self._entries if not each.right}
        steps = ((each, self._step(each)) for each in missed)
        return any(
            step and calculation.in_order in answers_told(each, step) for each, step in steps
        )

    def miss(self, *, is_latest: bool) -> Prompt | None:
        """Help with the last miss: a strategy, then something to count, and then the answer."""
        last = self._entries[-1] if self._entries and self._board.match.dice else None
        if not last or last.right or not (step := self._step(last.calculation)):
            return None
        missed = last.calculation
        if missed.in_order in self.found and not is_latest:
            return None  # The child has found the answer since the miss.
        notes = help_notes(missed, step)
        if step == "answer":
            wanted = self._board.wanted()
            keys = _TAP_IT if self.near or not wanted or missed.value in wanted else _TRY_OTHERS
            is_again = self._misses(missed) % 2 == 0
            told = note(keys[is_again], sum=equation(as_counted(missed)), number=missed.value or 0)
            notes = [told] if is_again else [*notes[:-1], told]
        picture = None if step == "strategy" else help_picture(missed, labelled=step == "answer")
        shown = equation(missed, solved=False)
        return {"notes": notes, "equation": shown, "is_miss": True, "help": picture}

    def _misses(self, missed: Calculation) -> int:
        return sum(not e.right and e.calculation.in_order == missed.in_order for e in self._entries)

    def _step(self, missed: Calculation) -> Step | None:
        is_asked = self.near is not None and self.near.in_order == missed.in_order
        if is_asked or (not self.near and self._board.helps_with(missed)):
            return step_after(self._misses(missed), missed)
        return None
