"""The questions of each kind of practice."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement, count, islice
from typing import Literal, NamedTuple, get_args

from .._coach.odds import full_moves
from .._coach.ranking import rank_moves
from .._rules.dice import FACES, Dice, check_dice, dice_of_turn, draw
from .._rules.move import NUMBERS, Move, numbers_of
from .._rules.sheet import Sheet
from .._rules.splits import groups, ways_to_make

Kind = Literal["sums", "make", "ways", "best"]
KINDS: tuple[Kind, ...] = get_args(Kind)

_CLEAR_LEAD = 0.25  # In expected turns, over the second best move.
_POSITIONS = 60


class Question(NamedTuple):
    dice: Dice
    answer: tuple[int, ...] = ()  # "make": dice that make the number. "best": the best move.
    open: tuple[int, ...] = ()  # "best": the sheet.

    def choices(self) -> list[Move]:
        return full_moves(Sheet.with_open(self.open).legal_moves(sorted(self.dice)))

    def fact(self) -> "Question":
        """The same question, whatever order its dice lie in."""
        return self._replace(dice=tuple(sorted(self.dice)))


@lru_cache(maxsize=8)
def pool(kind: Kind, seed: int) -> tuple[Question, ...]:
    """Every question that may be asked."""
    pairs, rolls = (list(combinations_with_replacement(FACES, size)) for size in (2, 3))
    if kind == "sums":
        return tuple(map(Question, pairs + rolls))
    if kind == "ways":
        return tuple(map(Question, rolls))
    if kind == "make":
        # No single die may show the number, or there would be nothing to add.
        return tuple(
            Question(roll, group)
            for roll in rolls
            for group in groups(roll)
            if len(group) > 1 and ways_to_make(sum(group), roll) == (group,)
        )
    return tuple(islice(_clear_positions(seed), _POSITIONS))


def _clear_positions(seed: int) -> Iterator[Question]:
    for index in count():
        luck = draw(seed, f"sheet {index}")
        boxes = [n for n in NUMBERS for _ in range((0, 0, 0, 1, 1, 2)[luck // 6**n % 6])]
        question = Question(tuple(sorted(dice_of_turn(seed, index, 3))), (), tuple(boxes))
        choices = question.choices()
        if len(choices) > 1:
            ranked = rank_moves(Sheet.with_open(boxes), question.dice)
            best, second, *_ = (rank for rank in ranked if rank.move in choices)
            if second.expected_turns - best.expected_turns >= _CLEAR_LEAD:
                yield question._replace(answer=best.move.numbers)


def check_question(kind: Kind, dice: list[int], answer: list[int], boxes: list[int]) -> Question:
    """A question from a file."""
    faces = check_dice(dice, 2 if kind == "sums" else 3)
    question = Question(faces, numbers_of(answer), Sheet.with_open(boxes).open)
    if kind == "best":
        sound = question.answer in [move.numbers for move in question.choices()]
    elif kind == "make":
        sound = question.answer in groups(faces) and not boxes
    else:
        sound = not answer and not boxes
    if not sound:
        raise ValueError(f"That is no question of the kind {kind!r}.")
    return question
