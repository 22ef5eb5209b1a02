"""Which question comes next: missed ones come back, known ones rest, and three dice are earned."""

from bisect import bisect
from itertools import accumulate, permutations

from .._rules.dice import draw
from .._rules.errors import Refusal
from .._rules.route import Route
from .kinds import Kind
from .questions import Question, pool

# Questions until a missed fact returns, by the times that it has been right since.
_RETURNS_AFTER = (3, 10)
_NEW = 81  # The weight of a fact never asked. Each right answer in a row divides it by three.
_RIGHT_FOR_THREE, _LOOKED_BACK = 5, 6  # Three dice come while five of the last six were right.


class Schedule:
    """The same kind, route, seed and answers give the same questions."""

    def __init__(self, kind: Kind, route: Route, seed: int) -> None:
        self.results: list[tuple[Question, bool]] = []
        self._kind, self._route, self._seed = kind, route, seed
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
        recent = {question.fact() for question, _ in self.results[-2:]}
        overdue = [fact for fact, due in self._due.items() if due <= asked and fact not in recent]
        # Every third question is a fresh draw, so that a bad day is not one long loop of misses.
        is_due = overdue and asked % 3 != 2
        fact = min(overdue, key=self._due.__getitem__) if is_due else self._draw()
        orders = [fact.dice] if fact.has_order else list(permutations(fact.dice))
        return fact._replace(dice=orders[draw(self._seed, f"order {asked}") % len(orders)])

    def questions(self) -> tuple[Question, ...]:
        if questions := pool(self._kind, self._seed if self._kind == "best" else 0, self._route):
            return questions
        raise Refusal(f"This route has no questions of the kind {self._kind!r}.", "no_questions")

    def _draw(self) -> Question:
        asked, everything = len(self.results), self.questions()
        is_ready = sum(right for _, right in self.results[-_LOOKED_BACK:]) >= _RIGHT_FOR_THREE
        size = 3 if is_ready and draw(self._seed, f"size {asked}") % 3 else 2
        sized = [fact for fact in everything if len(fact.calculation.terms) == size]
        candidates = sized if sized and self._kind in ("sums", "make") else everything
        last = [question.fact() for question, _ in self.results[-5:]]
        resting = self._due.keys() | last
        facts = (
            [fact for fact in candidates if fact not in resting]
            or [fact for fact in candidates if fact not in last[-1:]]
            or candidates
        )
        # Capped, since a long streak would make a huge number.
        weights = (_NEW // 3 ** min(self._streaks.get(fact, 0), 4) for fact in facts)
        totals = list(accumulate(weights))
        return facts[bisect(totals, draw(self._seed, f"question {asked}") % totals[-1])]
