"""One pupil's knowledge: an Elo rating over a tree of skills, and a history with each fact."""

from math import exp
from typing import Literal, NamedTuple, TypeVar, get_args

from msgspec import Struct

from .facts import LEVELS, Asked, asked, table_facts

T = TypeVar("T")
State = Literal["not seen", "not yet", "works it out", "by heart"]
STATES: tuple[State, ...] = get_args(State)
VERSION = 1  # Raise it with any change here or in `facts`, so that stored knowledge is made anew.
MISSES_TO_COME_NEXT = 3
DAY = 86_400_000  # Times are milliseconds since 1970.

_START = 3.0  # A new pupil's skill, in log-odds.
_SLIP, _GUESS = 0.04, 0.04
_STEPS = (0.35, 0.35, 0.7, 0.3)  # By skill, from the widest. Each shrinks with the answers to it.
_SHRINK, _SMALLEST_STEP, _FACT_STEP = 0.1, 0.15, 1.5
_FROM_FAMILY = 0.5
_HALF_LIFE = 7 * DAY  # Of what was learnt once. It doubles with each right answer on a later day.
_MOMENTS, _MOMENTS_IN_ANSWERS = 30_000, 2
_OCCASION = 30 * 60_000
_RECALL_SECONDS, _QUICKEST_THOUGHT, _SLOWEST_TAP, _USUAL_TAP = 3, 1, 2, 1
_QUICK_FOR_HEART, _RIGHT_AFTER_A_MISS, _RIGHT_BEFORE_A_SLIP = 2, 2, 3
_KEPT = 40  # Of the last results, misses and times.


class History(Struct, array_like=True):
    question: str  # As it was last missed.
    lead: float = 0  # Over what the skills alone predict.
    count: int = 0  # Of the answers that are evidence.
    streak: int = 0
    needed: int = 0  # Right answers until it is known.
    misses: int = 0  # Since the last right answer that was evidence, with the helped ones.
    days: int = 0  # On which it has been right, since it was last missed.
    quick: int = 0  # Separate occasions on which it came at once.
    quick_time: int = 0
    time: int | None = None  # When it was last answered.
    number: int = 0  # Of that answer, among all the pupil's.

    @property
    def state(self) -> State:
        if self.needed:
            return "not yet"
        return "by heart" if self.quick >= _QUICK_FOR_HEART else STATES[2 * bool(self.count)]

    def faded(self, time: int | None) -> float:
        """In half-lives."""
        elapsed = max((time or 0) - self.time, 0) if self.time else 0
        return elapsed / (_HALF_LIFE << min(max(self.days - 1, 0), 5))


class Result(NamedTuple):
    level: int
    is_right: bool
    is_slow: bool | None  # `None` if it was not timed.


class Miss(NamedTuple):
    question: str
    answer: int
    number: int  # Among all the pupil's answers, from 1.


class Knowledge(Struct):
    """Give `add` the pupil's tries, oldest first. Its cost doesn't grow with their number."""

    skills: dict[str, tuple[float, int]] = {}  # A rating, and how many answers it rests on.
    facts: dict[str, History] = {}
    results: list[Result] = []
    misses: list[Miss] = []
    seconds: list[float] = []  # Of right answers.
    answers: int = 0
    time: int | None = None  # Of the last answer.

    def add(
        self,
        question: str,
        answer: int | None,
        first: bool,
        time: int | None = None,
        seconds: float | None = None,
    ) -> None:
        """`first` is false if it was shown or helped. An `answer` of `None` is "I don't know"."""
        self.answers += 1
        if (about := asked(question)).answer is None:
            return
        history = self.facts.get(about.fact) or self.facts.setdefault(
            about.fact, History(about.fact)
        )
        is_right = answer == about.answer
        if first and not self._was_just_seen(history, time):
            self._rate(about, history, is_right, time)
            is_slow = (
                None
                if seconds is None or len(about.calculation.terms) > 2
                else self._is_slow(seconds, is_right)
            )
            _note(history, is_right, is_slow, time)
            _keep(self.results, Result(about.level, is_right, is_slow))
            if not is_right and answer is not None:
                _keep(self.misses, Miss(question, answer, self.answers))
        if not is_right:
            history.question, history.misses = str(about.calculation), history.misses + 1
            if history.misses >= MISSES_TO_COME_NEXT:
                history.needed, history.quick = _RIGHT_AFTER_A_MISS, 0
        history.time, history.number, self.time = time, self.answers, time or self.time

    def chance(self, question: str, time: int | None = None) -> float:
        """Of a right answer at this time, or else at that of the last answer."""
        return self._chance(asked(question), time or self.time)

    def state(self, fact: str) -> State:
        """It changes only with an answer to that fact, so a harder route takes nothing away."""
        return self.facts[fact].state if fact in self.facts else "not seen"

    def is_due(self, fact: str, time: int | None) -> bool:
        """Whether it was known, and has had time to fade."""
        history = self.facts.get(fact)
        return history is not None and history.count > 0 and history.faded(time) >= 1

    def to_practise(self) -> list[History]:
        """Those missed again and again come first, and then the last missed.

        A fact from a harder route than any of late, as a first practice asks, waits for its time.
        """
        highest = max((each.level for each in self.results), default=len(LEVELS))
        missed = (
            each
            for fact, each in self.facts.items()
            if each.needed and (asked(fact).level <= highest or each.misses >= MISSES_TO_COME_NEXT)
        )
        return sorted(
            missed, key=lambda each: (-min(each.misses, MISSES_TO_COME_NEXT), -each.number)
        )

    def counts(self) -> tuple[int, int]:
        """How many facts of the tables are known, and how many of those by heart."""
        states = [each.state for fact, each in self.facts.items() if fact in table_facts()]
        return states.count("works it out") + states.count("by heart"), states.count("by heart")

    def _chance(self, about: Asked, time: int | None) -> float:
        rating = _START - about.difficulty + self._lead(about.fact, time)
        rating += _FROM_FAMILY * self._lead(about.family, time)
        for skill in about.skills:
            rating += self.skills.get(skill, (0, 0))[0]
        return _GUESS + (1 - _GUESS - _SLIP) / (1 + exp(-max(rating, -20)))

    def _lead(self, fact: str, time: int | None) -> float:
        """What was learnt fades, and what was missed doesn't mend by itself."""
        if not (history := self.facts.get(fact)):
            return 0
        return history.lead * 0.5 ** history.faded(time) if history.lead > 0 else history.lead

    def _rate(self, about: Asked, history: History, is_right: bool, time: int | None) -> None:
        surprise = is_right - self._chance(about, time)
        history.lead = self._lead(about.fact, time) + _FACT_STEP * surprise
        for skill, step in zip(about.skills, _STEPS, strict=True):
            rating, count = self.skills.get(skill, (0, 0))
            step *= max(1 / (1 + _SHRINK * count), _SMALLEST_STEP)
            self.skills[skill] = (rating + step * surprise, count + 1)

    def _was_just_seen(self, history: History, time: int | None) -> bool:
        if time and history.time:
            return abs(time - history.time) < _MOMENTS
        return 0 < history.number >= self.answers - _MOMENTS_IN_ANSWERS

    def _is_slow(self, seconds: float, is_right: bool) -> bool:
        """The quickest answers of late show a pupil's time to tap, unless those are counted too."""
        tapping = (
            min(sorted(self.seconds)[1] - _QUICKEST_THOUGHT, _SLOWEST_TAP)
            if len(self.seconds) > 4
            else _USUAL_TAP
        )
        if is_right:
            _keep(self.seconds, seconds)
        return seconds > max(tapping, 0) + _RECALL_SECONDS


def _note(history: History, is_right: bool, is_slow: bool | None, time: int | None) -> None:
    history.count += 1
    if not is_right:
        if history.streak < _RIGHT_BEFORE_A_SLIP:
            history.needed, history.quick = _RIGHT_AFTER_A_MISS, 0
        history.streak = history.days = 0
        return
    history.days += not history.days or (time or 0) - (history.time or 0) > DAY // 2
    history.streak, history.misses = history.streak + 1, 0
    history.needed = max(history.needed - 1, 0)
    if is_slow:
        history.quick = max(history.quick - 1, 0)
    elif is_slow is False and time and time - history.quick_time >= _OCCASION:
        history.quick, history.quick_time = min(history.quick + 1, _QUICK_FOR_HEART + 1), time


def _keep(last: list[T], item: T) -> None:
    last.append(item)
    del last[:-_KEPT]
