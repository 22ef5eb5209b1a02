"""How the class and each pupil get on over the weeks."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from math import sqrt
from typing import Literal, NamedTuple

from .._rules.calculation import Calculation, from_text
from .tries import Tries, local_time

Trend = Literal["rising", "steady", "falling"]

_RIGHT_TO_KNOW = 2  # A missed fact is known again after this many right first tries without help.
_WEEKS_FOR_A_TREND = 12
_FEWEST_FOR_A_TREND = 5  # First tries, in each half.
_SMALLEST_CHANGE = 0.08
_STANDARD_ERRORS = 2.6  # By luck alone, about one steady pupil in a hundred shows a trend.
# Tries in the same millisecond keep the order in which they were stored.
_LATER = """
    pupil = miss.pupil AND fact = miss.fact AND (sort_time, number) > (miss.sort_time, miss.number)
"""
_TO_PRACTISE = f"""
    SELECT pupil, question FROM tries AS miss
    WHERE is_right = 0 AND fact != '' {{}}
    AND NOT EXISTS (SELECT 1 FROM tries WHERE is_right = 0 AND {_LATER})
    AND NOT EXISTS (
        SELECT 1 FROM tries WHERE is_right = 1 AND counts AND {_LATER}
        LIMIT 1 OFFSET {_RIGHT_TO_KNOW - 1}
    )
    ORDER BY sort_time DESC, number DESC
"""


class Score(NamedTuple):
    """Counts first tries."""

    right: int = 0
    tried: int = 0


class Progress(NamedTuple):
    weeks: list[date]  # Their Mondays, oldest first. Those with no first try are left out.
    scores: dict[int, list[Score]]  # By pupil, with one for each week.
    lessons: list[tuple[int, dict[int, Score]]]  # When each began, and its scores by pupil.
    to_practise: dict[int, list[Calculation]]  # By pupil, the last missed first.

    @property
    def of_class(self) -> list[Score]:
        return [_total(week) for week in zip(*self.scores.values(), strict=True)]

    def class_facts(self) -> list[tuple[Calculation, int]]:
        """Each fact, and how many pupils have it to practise. The most common come first."""
        counts: dict[Calculation, int] = defaultdict(int)
        for missed in (each for facts in self.to_practise.values() for each in facts):
            counts[missed.fact] += 1
        return sorted(counts.items(), key=lambda item: (-item[1], len(item[0].terms), item[0]))


def read_progress(tries: Tries, pupils: Sequence[int]) -> Progress:
    found: dict[int, dict[int, Score]] = defaultdict(dict)
    facts: dict[int, list[Calculation]] = {pupil: [] for pupil in pupils}
    for lesson, pupil, right, tried in tries.db.run(
        "SELECT lesson, pupil, sum(is_right), count(*) FROM tries INDEXED BY tries_by_lesson"
        " WHERE counts GROUP BY lesson, pupil"
    ):
        if pupil in facts:
            found[lesson][pupil] = Score(right, tried)
    for pupil, question in tries.db.run(_TO_PRACTISE.format("")):
        facts.get(pupil, []).append(from_text(question))
    starts = tries.db.run("SELECT id, started FROM lessons ORDER BY started, id")
    lessons = [(started, found[lesson]) for lesson, started in starts if lesson in found]
    weeks: dict[date, list[dict[int, Score]]] = defaultdict(list)
    for started, by_pupil in lessons:
        weeks[monday_of(started)].append(by_pupil)
    scores = {
        p: [_total(each[p] for each in week if p in each) for week in weeks.values()]
        for p in pupils
    }
    return Progress(list(weeks), scores, lessons, facts)


def monday_of(time: int) -> date:
    day = local_time(time).date()
    return day - timedelta(day.weekday())


def facts_to_practise(tries: Tries, pupil: int) -> list[Calculation]:
    """The facts to practise, latest miss first. Each is written as it was last missed."""
    rows = tries.db.run(_TO_PRACTISE.format("AND pupil = ?"), pupil)
    return [from_text(question) for _, question in rows]


def trend(scores: Sequence[Score]) -> Trend | None:
    """Compare the later half of the recent weeks with the earlier. `None` if too few tries."""
    recent = [score for score in scores if score.tried][-_WEEKS_FOR_A_TREND:]
    half = len(recent) // 2
    before, after = _total(recent[:half]), _total(recent[len(recent) - half :])
    if min(before.tried, after.tried) < _FEWEST_FOR_A_TREND:
        return None
    both = (before.right + after.right) / (before.tried + after.tried)
    luck = _STANDARD_ERRORS * sqrt(both * (1 - both) * (1 / before.tried + 1 / after.tried))
    change = after.right / after.tried - before.right / before.tried
    if abs(change) <= max(luck, _SMALLEST_CHANGE):
        return "steady"
    return "rising" if change > 0 else "falling"


def _total(scores: Iterable[Score]) -> Score:
    return Score(*map(sum, zip(*scores, strict=True)))
