"""A pupil's route: the first whose facts they don't yet master."""

from collections import Counter
from math import prod
from typing import NamedTuple

from .._rules.route import RouteName
from .facts import LEVELS
from .knowledge import Knowledge

MOST_TO_PLACE = 20  # Questions.

# The chance of a right answer to a fact from an easier route, the pupil's own, and a harder one.
_BELOW, _OWN, _ABOVE = 0.92, 0.6, 0.3
_AT_FIRST = (0.3, 0.25, 0.2, 0.15, 0.1)
_SURE = 0.97
_FEWEST_TO_MOVE, _UP_FROM, _DOWN_FROM = 20, 0.9, 0.5


class Proposal(NamedTuple):
    route: RouteName
    is_up: bool
    right: int  # Of the last first tries on the present route.
    tried: int


def chances(knowledge: Knowledge) -> list[float]:
    """That each route is theirs, by Bayes' rule on their last answers."""
    tally = Counter(result[:2] for result in knowledge.results)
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


def is_sure(knowledge: Knowledge) -> bool:
    return max(chances(knowledge)) >= _SURE


def level_to_ask(knowledge: Knowledge) -> int:
    """The one whose mastery is most in doubt. Who masters the last but one belongs on the last."""
    if len(knowledge.results) < 2:
        return 0
    found = chances(knowledge)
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
    step = -1 if right <= _DOWN_FROM * len(own) else 0
    if right >= _UP_FROM * len(own) and speeds[True] <= speeds[False]:
        step = 1
    if step and step * (LEVELS.index(route_for(knowledge)) - level) > 0:
        return Proposal(LEVELS[level + step], step > 0, right, len(own))
    return None
