"""Which question comes next: missed ones come back, and known ones rest."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate, permutations

from .._rules.dice import draw
from .questions import Kind, Question, pool

# Questions until a missed fact returns, by the times that it has been right since.
_RETURNS_AFTER = (3, 10)
_NEW = 81  # The weight of a fact never asked. Each right answer in a row divides it by three.
_PAIRS_FIRST = 3  # Sums of three dice are many, and rest on the sums of two.


def next_question(kind: Kind, seed: int, results: Sequence[tuple[Question, bool]]) -> Question:
    """It depends on these three alone, so the same seed and answers give the same questions."""
    streaks: dict[Question, int] = {}
    due: dict[Question, int] = {}
    for index, (question, right) in enumerate(results):
        fact = question.fact()
        streaks[fact] = streaks.get(fact, 0) + 1 if right else 0
        if (fact in due or not right) and streaks[fact] < len(_RETURNS_AFTER):
            due[fact] = index + _RETURNS_AFTER[streaks[fact]]
        else:
            due.pop(fact, None)

    asked = len(results)
    overdue = [fact for fact in due if due[fact] <= asked]
    # Every third question is a fresh draw, so that a bad day is not one long loop of misses.
    if overdue and asked % 3 != 2:
        fact = min(overdue, key=due.__getitem__)
    else:
        resting = due.keys() | {question.fact() for question, _ in results[-5:]}
        facts = [fact for fact in pool(kind, seed) if fact not in resting] or pool(kind, seed)
        totals = list(accumulate(_weight(fact, streaks.get(fact, 0)) for fact in facts))
        fact = facts[bisect(totals, draw(seed, f"question {asked}") % totals[-1])]
    orders = list(permutations(fact.dice))
    return fact._replace(dice=orders[draw(seed, f"order {asked}") % len(orders)])


def _weight(fact: Question, streak: int) -> int:
    weight = max(1, _NEW // int(3**streak))
    return weight * _PAIRS_FIRST if len(fact.dice) == 2 else weight
