"""Which question comes next: missed ones come back, and known ones rest."""

from bisect import bisect
from itertools import accumulate, permutations

from .._rules.dice import draw
from .questions import Kind, Question, pool

# Questions until a missed fact returns, by the times that it has been right since.
_RETURNS_AFTER = (3, 10)
_NEW = 81  # The weight of a fact never asked. Each right answer in a row divides it by three.
_PAIRS_FIRST = 3  # Sums of three dice are many, and rest on the sums of two.


class Schedule:
    """The same kind, seed and answers give the same questions."""

    def __init__(self, kind: Kind, seed: int) -> None:
        self.results: list[tuple[Question, bool]] = []
        self._kind, self._seed = kind, seed
        self._streaks: dict[Question, int] = {}  # Right answers in a row.
        self._due: dict[Question, int] = {}  # When a missed fact comes back.

    def add(self, question: Question, *, right: bool) -> None:
        fact = question.fact()
        streak = self._streaks[fact] = self._streaks.get(fact, 0) + 1 if right else 0
        if (fact in self._due or not right) and streak < len(_RETURNS_AFTER):
            self._due[fact] = len(self.results) + _RETURNS_AFTER[streak]
        else:
            self._due.pop(fact, None)
        self.results.append((question, right))

    def next_question(self) -> Question:
        asked = len(self.results)
        overdue = [fact for fact, due in self._due.items() if due <= asked]
        # Every third question is a fresh draw, so that a bad day is not one long loop of misses.
        fact = (
            min(overdue, key=self._due.__getitem__) if overdue and asked % 3 != 2 else self._draw()
        )
        orders = list(permutations(fact.dice))
        return fact._replace(dice=orders[draw(self._seed, f"order {asked}") % len(orders)])

    def _draw(self) -> Question:
        everything = pool(self._kind, self._seed)
        resting = self._due.keys() | {question.fact() for question, _ in self.results[-5:]}
        facts = [fact for fact in everything if fact not in resting] or everything
        totals = list(accumulate(_weight(fact, self._streaks.get(fact, 0)) for fact in facts))
        return facts[bisect(totals, draw(self._seed, f"question {len(self.results)}") % totals[-1])]


def _weight(fact: Question, streak: int) -> int:
    weight = max(1, _NEW // int(3**streak))
    return weight * _PAIRS_FIRST if len(fact.dice) == 2 else weight
