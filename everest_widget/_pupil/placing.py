"""A pupil's route: the first whose facts they don't yet master."""

from collections import Counter
from math import prod
from statistics import fmean
from typing import NamedTuple

from .._rules.route import RouteName
from .facts import LEVELS, asked
from .knowledge import Knowledge

MOST_TO_PLACE = 20  # Questions.

# The chance of a right answer to a fact from an easier route, the pupil's own, and a harder one.
_BELOW, _OWN, _ABOVE = 0.92, 0.6, 0.3
_AT_FIRST = (0.3, 0.25, 0.2, 0.15, 0.1)
_MOST_FROM_EARLIER = 30
_LIKELY, _SURE = 0.6, 0.97
_HAS_MET = 0.25  # The share right in times.
_FEWEST_TO_MOVE, _FEWEST_OF_ITS_OWN, _UP_FROM, _DOWN_FROM = 20, 8, 0.9, 0.5


class Proposal(NamedTuple):
    route: RouteName
    is_up: bool
    right: int  # Of the last first tries on the present route.
    tried: int


def chances(knowledge: Knowledge) -> list[float]:
    """That each route is theirs, by Bayes' rule on their last answers."""
    tally = Counter(result[:2] for result in knowledge.results)
    earlier = Counter(
        (asked(fact).level, not each.needed) for fact, each in knowledge.facts.items() if each.count
    )
    lately = {level for level, _ in tally}
    for (level, is_known), count in earlier.items():  # A route that they have left speaks too.
        if level not in lately:
            tally[level, is_known] = min(count, _MOST_FROM_EARLIER) if is_known else count // 3
    weights = []
    for own, at_first in enumerate(_AT_FIRST):
        right = [_BELOW] * own + [_OWN] + [_ABOVE] * len(LEVELS)
        likely = (
            (right[level] if is_right else 1 - right[level]) ** n
            for (level, is_right), n in tally.items()
        )
        weights.append(at_first * prod(likely))
    return [weight / sum(weights) for weight in weights]


def route_for(knowledge: Knowledge) -> RouteName:
    found = chances(knowledge)
    return LEVELS[found.index(max(found))]


def first_route(knowledge: Knowledge) -> RouteName:
    """A child who adds and subtracts well may never have been taught times."""
    route = route_for(knowledge)
    times = [each.is_right for each in knowledge.results if LEVELS[each.level] == "times"]
    return "minus" if route == "times" and fmean(times or [0]) < _HAS_MET else route


def is_sure(knowledge: Knowledge) -> bool:
    return max(chances(knowledge)) >= _SURE


def level_to_ask(knowledge: Knowledge) -> int:
    """The one whose mastery is most in doubt, or the last, once the others seem mastered."""
    if len(knowledge.results) < 2:
        return 0
    found = chances(knowledge)
    if found[-1] >= _LIKELY:
        return len(LEVELS) - 1
    return min(range(len(LEVELS) - 1), key=lambda level: abs(sum(found[: level + 1]) - 0.5))


def proposal(knowledge: Knowledge, route: RouteName) -> Proposal | None:
    """One route up or down. A pupil who is right but mostly slow is left time to learn by heart."""
    level = LEVELS.index(route)
    own = [
        r for r in knowledge.results if r.level == level or (route == "classic" and r.level < level)
    ]
    if len(own) < _FEWEST_TO_MOVE:
        return None
    right, speeds = sum(each.is_right for each in own), Counter(each.is_slow for each in own)
    if level > 0 and right <= _DOWN_FROM * len(own):
        return Proposal(LEVELS[level - 1], False, right, len(own))
    its_own = [each.is_right for each in own if each.level == level]
    is_ready = (
        len(its_own) >= _FEWEST_OF_ITS_OWN and min(right / len(own), fmean(its_own)) >= _UP_FROM
    )
    if level + 1 < len(LEVELS) and is_ready and speeds[True] <= speeds[False]:
        return Proposal(LEVELS[level + 1], True, right, len(own))
    return None
