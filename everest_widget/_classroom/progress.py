"""How the class and each pupil get on over the weeks."""

from collections.abc import Collection, Iterator, Sequence
from datetime import date
from typing import Literal

from .learning import Learning, Week
from .tries import Tries

Trend = Literal["rising", "steady", "falling", "struggling"]

_WEEKS_LOOKED_BACK = 4  # Of those with any work.
_SMALLEST_GAIN, _SMALLEST_LOSS, _SHARE_LOST = 3, 6, 0.2  # Slips alone take a few facts away.
_FEWEST_TRIES, _STRUGGLING = 20, 0.55


def weeks_of(pupils: Collection[Learning]) -> list[date]:
    """The Mondays of the weeks in which anyone had a first try."""
    return sorted({monday for each in pupils for monday, week in each.weeks.items() if week.tried})


def by_week(learning: Learning, mondays: Sequence[date]) -> list[Week | None]:
    """In a week with no work, a pupil knows what they knew. Before the first, it is `None`."""
    weeks: list[Week | None] = []
    for monday in mondays:
        before = weeks[-1] if weeks else None
        weeks.append(learning.weeks.get(monday) or (before and Week(0, 0, *before[2:])))
    return weeks


def of_class(pupils: Collection[list[Week | None]]) -> list[Week | None]:
    """All first tries, if half of those who have begun worked, and the facts known on average."""
    weeks: list[Week | None] = []
    for begun in ([each for each in week if each] for week in zip(*pupils, strict=True)):
        right, tried, known, by_heart = map(sum, zip(*begun, strict=True))
        if 2 * sum(bool(each.tried) for each in begun) < len(begun):
            right = tried = 0
        weeks.append(Week(right, tried, round(known / len(begun)), round(by_heart / len(begun))))
    return weeks


def trend(weeks: Sequence[Week | None]) -> Trend | None:
    """`None` if it is too early to say."""
    worked = [week for week in weeks if week and week.tried][-_WEEKS_LOOKED_BACK - 1 :]
    if not worked:
        return None
    first, last, most = worked[0], worked[-1], max(week.known for week in worked)
    if most - last.known >= max(_SMALLEST_LOSS, _SHARE_LOST * most):
        return "falling"
    lately = worked[-2:] if sum(week.tried for week in worked[-2:]) >= _FEWEST_TRIES else worked
    right, tried = sum(week.right for week in lately), sum(week.tried for week in lately)
    if tried >= _FEWEST_TRIES and right < _STRUGGLING * tried:
        return "struggling"
    if len(worked) < 2:
        return None
    gain = max(last.known - first.known, last.by_heart - first.by_heart)
    return "rising" if gain >= _SMALLEST_GAIN else "steady"


def by_lesson(tries: Tries) -> Iterator[tuple[int, int, int, int]]:
    """For each pupil and lesson: the pupil, when it began, the first tries, and the right ones."""
    yield from tries.db.run(
        "SELECT pupil, started, count(*), sum(is_right) FROM tries"
        " JOIN lessons ON lesson = lessons.id WHERE counts GROUP BY pupil, lesson ORDER BY started"
    )
