"""Which question comes next: missed ones come back, and the rest are just hard enough."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate, permutations
from math import exp
from typing import TypeVar

from .._pupil.facts import LEVELS, asked, taught_on
from .._pupil.knowledge import Knowledge, State
from .._pupil.patterns import can_show, suspected
from .._pupil.placing import level_to_ask
from .._rules.dice import draw
from .._rules.errors import Refusal
from .._rules.route import Route, name_of
from .kinds import Kind
from .questions import Question, pool, question_of

T = TypeVar("T")

# Questions until a missed fact returns, by the times that it has been right since.
_RETURNS_AFTER = (3, 10, 20)
_RESTS = 8  # Questions until any other may come again.
_AIM, _SPREAD = 0.8, 0.1  # For the chance of a right answer.
_LOOKED_BACK, _STRUGGLING = 12, 0.7
_WEIGHTS: dict[State, float] = {"not seen": 9, "not yet": 3, "works it out": 2, "by heart": 1}
_DUE_WEIGHT = 27
_ONE_MISSING_IN = 5
_GENTLE_START = 3  # Plain questions of two numbers.
_NEW = 81  # In the other kinds. Each right answer in a row divides the weight by three.


class Schedule:
    """The same kind, route, seed and answers give the same questions."""

    def __init__(self, kind: Kind, route: Route, seed: int) -> None:
        self.results: list[tuple[Question, bool]] = []
        self._kind, self._route, self._seed = kind, route, seed
        self._streaks: dict[Question, int] = {}  # Right answers in a row.
        self._last_asked: dict[Question, int] = {}
        self._missed: dict[Question, int] = {}  # How often, until it is right twice.

    def add(self, question: Question, *, right: bool) -> None:
        fact = question._replace(missing=None).fact()
        self._streaks[fact] = self._streaks.get(fact, 0) + 1 if right else 0
        self._last_asked[fact] = len(self.results)
        if not right:
            self._missed[fact] = self._missed.get(fact, 0) + 1
        elif self._streaks[fact] > 1:
            self._missed.pop(fact, None)
        self.results.append((question, right))

    def questions(self) -> tuple[Question, ...]:
        if questions := pool(self._kind, self._seed if self._kind == "best" else 0, self._route):
            return questions
        raise Refusal(f"This route has no questions of the kind {self._kind!r}.", "no_questions")

    def next_question(self, knowledge: Knowledge, today: int | None) -> Question:
        """With no `today`, nothing has faded."""
        if self._kind != "sums":
            facts = self._rested(self.questions())
            if self._kind == "make" and (
                len(self.results) < _GENTLE_START or self._share_right() < _AIM
            ):
                facts = [f for f in facts if len(f.answer) == 2] or facts
            weights = [_NEW / 3 ** min(self._streaks.get(fact, 0), 4) for fact in facts]
            return self._shuffled(
                self._returning(list(self._missed)) or self._drawn(facts, weights)
            )
        if fact := self._telling(knowledge, today):
            return self._shuffled(fact)
        everything = set(self.questions())
        missed = (
            question_of(asked(each.question).calculation).fact() for each in knowledge.to_practise()
        )
        missed_here = [fact for fact in (*missed, *self._missed) if fact in everything]
        # A pupil who is struggling gets something that they can do.
        if self._share_right() >= _STRUGGLING and (fact := self._returning(missed_here)):
            return self._shuffled(fact)
        return self._just_hard_enough(knowledge, today)

    def to_place(self, knowledge: Knowledge) -> Question:
        facts = self._rested([question_of(each) for each in taught_on(level_to_ask(knowledge))])
        return self._shuffled(
            self._drawn(facts, [0.1 if f in self._last_asked else 1 for f in facts])
        )

    def _telling(self, knowledge: Knowledge, today: int | None) -> Question | None:
        """While a pattern is suspected, one question in three is an easy one that can show it."""
        done = len(self.results)
        if done < _GENTLE_START or done % 3 != 2 or not (name := suspected(knowledge)):
            return None
        facts = [each for each in self._rested(self.questions()) if can_show(each.text, name)]
        weights = [0.001 + knowledge.chance(each.text, today) ** 3 for each in facts]
        return self._drawn(facts, weights) if facts else None

    def _just_hard_enough(self, knowledge: Knowledge, today: int | None) -> Question:
        facts = self._rested(self.questions())
        if len(self.results) < _GENTLE_START:
            facts = [f for f in facts if len(f.dice) == 2] or facts
        known = [f for f in facts if len(f.dice) == 2 and knowledge.state(f.text) != "not yet"]
        if (
            known
            and len(self.results) >= _GENTLE_START
            and self._luck("form") % _ONE_MISSING_IN == 0
        ):
            place, is_swapped = divmod(self._luck("gap") % 4, 2)
            turned = (
                f._replace(dice=f.dice[::-1]) if is_swapped and not f.has_order else f
                for f in known
            )
            facts = [each._replace(missing=place) for each in turned]
        if self._luck("purpose") % 3 == 1:  # A third are the route's own facts.
            facts = [
                f for f in facts if LEVELS[asked(f.text).level] == name_of(self._route)
            ] or facts
        aim = _AIM + 2 * (_AIM - self._share_right())
        gaps = [abs(knowledge.chance(each.text, today) - aim) for each in facts]
        nearest, weights = min(gaps), []
        for each, gap in zip(facts, gaps, strict=True):
            fact = asked(each.text).fact
            weight = (
                _DUE_WEIGHT if knowledge.is_due(fact, today) else _WEIGHTS[knowledge.state(fact)]
            )
            weights.append(weight * exp(-(gap - nearest) / _SPREAD * 2))
        return self._shuffled(self._drawn(facts, weights))

    def _share_right(self) -> float:
        """Of late. Until there are answers enough, the rest count as on the aim."""
        last = [right for _, right in self.results[-_LOOKED_BACK:]]
        return (sum(last) + _AIM * (_LOOKED_BACK - len(last))) / _LOOKED_BACK

    def _waited(self, fact: Question) -> int:
        return len(self.results) - self._last_asked.get(fact, -_RETURNS_AFTER[-1])

    def _returning(self, missed: Sequence[Question]) -> Question | None:
        """Every third question is a fresh draw, so that a bad day is no long loop of misses."""
        due = (fact for fact in missed if self._waited(fact) >= self._wait(fact))
        return next(due, None) if len(self.results) % 3 != 2 else None

    def _wait(self, fact: Question) -> int:
        """One that is missed again and again waits longer, so that it doesn't fill the round."""
        streak = self._streaks.get(fact, 0)
        return _RETURNS_AFTER[min(max(streak, self._missed.get(fact, 1) - 1), 2)]

    def _rested(self, facts: Sequence[Question]) -> Sequence[Question]:
        return (
            [fact for fact in facts if self._waited(fact) > _RESTS and fact not in self._missed]
            or [fact for fact in facts if self._waited(fact) > 1]
            or facts
        )

    def _luck(self, purpose: str) -> int:
        return draw(self._seed, f"{purpose} {len(self.results)}")

    def _drawn(self, items: Sequence[T], weights: Sequence[float]) -> T:
        """In whole numbers, so that every computer draws the same."""
        totals = list(accumulate(round(1000 * weight) for weight in weights))
        return items[bisect(totals, self._luck("question") % totals[-1])]

    def _shuffled(self, fact: Question) -> Question:
        orders = [fact.dice] if fact.has_order else list(permutations(fact.dice))
        return fact._replace(dice=orders[self._luck("order") % len(orders)])
