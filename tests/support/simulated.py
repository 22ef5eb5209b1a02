"""Simulated pupils. None of them is made by the model's formula, and none is a real child."""

import random
from dataclasses import dataclass, field
from datetime import datetime, timedelta, timezone

from everest_widget import Try
from everest_widget._practice.practice import Practice
from everest_widget._pupil.facts import LEVELS, asked
from everest_widget._pupil.knowledge import Knowledge
from everest_widget._pupil.placing import MOST_TO_PLACE, first_route, is_sure
from everest_widget._rules.route import ROUTES

KINDS = ("counter", "guesser", "forgetter")
PATTERNS = {  # Each with a route where it can show.
    "one off": "classic",
    "wrong operation": "minus",
    "die left out": "classic",
    "ten lost": "teens",
    "neighbour": "times",
}
SLIP, ONE_OFF, PLANTED = 0.05, 0.2, 0.35


@dataclass
class Child:
    """They recall the facts of easier routes, some of their own, and few of the harder ones.

    What they don't recall, a counter counts, with a risk at each step, and the others guess. A
    forgetter loses a fact that rests for two weeks, one time in three. All slip once in twenty.
    """

    kind: str
    level: int
    seed: int
    pattern: str = ""
    learns: float = 0  # The chance of recalling a fact from then on, once it has been shown.
    now: datetime = datetime(2026, 1, 5, 9, tzinfo=timezone.utc)
    tries: list[Try] = field(default_factory=list)
    knowledge: Knowledge = field(default_factory=Knowledge)

    def __post_init__(self) -> None:
        self.luck = luck = random.Random(f"{self.kind} {self.level} {self.seed}")
        self._own_share, self._tapping = luck.uniform(0.4, 0.7), luck.uniform(0.5, 2.5)
        self.recalls: dict[str, bool] = {}
        self._seen: dict[str, datetime] = {}

    def answer(self, question: str) -> tuple[int, float]:
        about, luck = asked(question), self.luck
        gap, right = about.level - self.level, about.answer or 0
        share = (
            1
            if gap < 0
            else self._own_share - 0.2 * (self.kind == "counter")
            if gap == 0
            else 0.15 / gap
        )
        self.recalls.setdefault(about.fact, luck.random() < share)
        has_rested = self.now - self._seen.get(about.fact, self.now) > timedelta(days=14)
        if self.kind == "forgetter" and has_rested and luck.random() < 1 / 3:
            self.recalls[about.fact] = False
        self._seen[about.fact], steps = self.now, sum(sorted(about.calculation.terms)[:-1])
        is_right, seconds = self.recalls[about.fact], self._tapping + luck.uniform(0.5, 2)
        if not is_right:
            counted = 0.85**steps * (1 if gap <= 0 else 0.5)
            is_right = luck.random() < (counted if self.kind == "counter" else 0.1)
            seconds += 3 + steps * 0.8
            self.recalls[about.fact] = luck.random() < self.learns
        if luck.random() < PLANTED and (planted := self._planted(question)) is not None:
            return planted, seconds
        return (right if is_right and luck.random() > SLIP else self._wrong(right)), seconds

    def practise(self, route: str, count: int, *, placing: bool = False) -> Practice:
        """Until `count` more questions have had their first answer, as in a class."""
        practice = Practice("Ada", seed=self.luck.randrange(10**9), route=ROUTES[route])
        practice.known_in_class, practice.is_placing = lambda: self.knowledge, placing
        practice.clock = lambda: int(self.now.timestamp() * 1000)
        practice.ask_missed_first()
        while practice.score[1] < count:
            practice.ask()
            question = practice.now.question
            assert question
            given, seconds = self.answer(question.text)
            is_right = practice.answer_sum(question.calculation, given or 1)
            if not is_right:
                practice.answer_sum(question.calculation, question.right_answer)
            self.note(question.text, given or 1, not practice.now.is_repeat, seconds)
            if placing and practice.rounds.is_done and is_sure(self.knowledge):
                break
        return practice

    def place(self) -> int:
        self.practise("classic", MOST_TO_PLACE, placing=True)
        return LEVELS.index(first_route(self.knowledge))

    def note(self, question: str, given: int, first: bool, seconds: float) -> None:
        self.now += timedelta(seconds=seconds + 4)
        is_right = given == asked(question).answer
        self.tries.append(
            Try("Ada", question, given, is_right, False, self.now, None, first, seconds)
        )
        self.knowledge.add(question, given, first, int(self.now.timestamp() * 1000), seconds)

    def _wrong(self, right: int) -> int:
        """A fifth are one off, and a tenth two off, as in a public sample of real answers."""
        draw, way = self.luck.random(), self.luck.choice((-1, 1)) if right > 2 else 1
        if draw < ONE_OFF + 0.1:
            return right + way * (1 if draw < ONE_OFF else 2)
        return self.luck.choice([n for n in range(1, max(19, 2 * right)) if abs(n - right) > 2])

    def _planted(self, question: str) -> int | None:
        about = asked(question)
        (terms, signs), right = about.calculation, about.answer or 0
        if self.pattern == "one off":
            return right - 1 or 2
        if about.missing is not None:
            return None
        wrong = {
            "wrong operation": sum(terms) if signs == ("-",) else None,
            "die left out": right - terms[-1] if len(terms) == 3 else None,
            "ten lost": right - 10 if right > 10 else None,
            "neighbour": right + terms[0] if signs == ("*",) else None,
        }
        return wrong.get(self.pattern)
