"""The model's public face."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from reprlib import repr as brief
from statistics import fmean

from .._html import text_html
from .._rules.calculation import question_text
from .._rules.tries import Try, to_milliseconds
from .._rules.typed import BadItem, read_typed
from . import together
from .drawing import map_html
from .facts import asked
from .knowledge import Knowledge, State
from .patterns import PatternName, patterns
from .placing import route_for

_MOST_SHOWN = 12


@dataclass(frozen=True)
class Pattern:
    name: PatternName
    tries: tuple[Try, ...]


class FactMap:
    """What these tries show of one pupil, or of several. It draws itself in a notebook.

        FactMap(practice.tries).state("8 + 7")

    It stands at the time of the last try. For an earlier date, leave out the later tries.
    """

    def __init__(self, tries: Iterable[Try]) -> None:
        self._tries: dict[str, list[Try]] = defaultdict(list)
        given = list(map(_checked, tries))
        # A try with no time stays after the one before it.
        times: list[int] = []
        for each in given:
            times.append(_time(each) or (times[-1] if times else 0))
        for at in sorted(range(len(given)), key=times.__getitem__):
            self._tries[given[at].player].append(given[at])
        self._pupils = list(map(knowledge_of, self._tries.values())) or [Knowledge()]

    def chance(self, question: str) -> float:
        """Of a right answer, also if it was never asked. For several pupils, their average."""
        time = max(each.time or 0 for each in self._pupils)
        return fmean(each.chance(_as_written(question), time) for each in self._pupils)

    def state(self, question: str) -> State:
        """One of "by heart", "works it out", "not yet" and "not seen"."""
        return together.state(self._pupils, asked(_as_written(question)).fact)

    @property
    def to_practise(self) -> tuple[str, ...]:
        """The questions that are "not yet" known, the most urgent first."""
        return tuple(question for question, _ in together.to_practise(self._pupils))

    @property
    def patterns(self) -> tuple[Pattern, ...]:
        """Each pupil's kinds of miss that are well beyond chance, with the tries that show them."""
        return tuple(
            Pattern(name, tuple(tries[miss.number - 1] for miss in misses))
            for tries, knowledge in zip(self._tries.values(), self._pupils, strict=False)
            for name, misses in patterns(knowledge).items()
        )

    @property
    def route(self) -> str:
        """The first route whose facts are not yet mastered. For several pupils, the commonest."""
        return Counter(map(route_for, self._pupils)).most_common(1)[0][0]

    def __repr__(self) -> str:
        return f"<FactMap of {', '.join(self._tries) or 'nobody'}: route {self.route!r}>"

    def _repr_html_(self) -> str:
        names = ", ".join(f"<bdi>{text_html(name)}</bdi>" for name in self._tries)
        facts = ", ".join(self.to_practise[:_MOST_SHOWN]) or "–"
        return f"<p><b>{names}</b></p>{map_html(self._pupils, 'en')}<p>To practise: {facts}</p>"


def knowledge_of(tries: Iterable[Try]) -> Knowledge:
    knowledge = Knowledge()
    for each in tries:
        is_first = each.first and not each.shown
        knowledge.add(_of_a_try(each.question), each.answer, is_first, _time(each), each.seconds)
    return knowledge


def _checked(tried: object) -> Try:
    if not isinstance(tried, Try):
        raise TypeError(f"FactMap takes tries, such as practice.tries, not {brief(tried)}.")
    return tried


def _time(tried: Try) -> int | None:
    return (
        to_milliseconds(tried.time if tried.time.tzinfo else tried.time.astimezone())
        if tried.time
        else None
    )


def _as_written(question: str) -> str:
    return question_text(*read_typed(question))


@lru_cache(maxsize=4096)
def _of_a_try(question: str) -> str:
    try:
        return _as_written(question)
    except BadItem as error:
        if error.key == "item_unclear":
            raise
        return question  # A version 2 file may have one that goes below zero.
