"""What several pupils know, and which of them need the same thing. One pupil is a class of one."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple

from .._rules.calculation import SIGNS, Sign
from .fact_table import FactTable
from .facts import SIDES, asked, in_table, table_facts
from .knowledge import STATES, Knowledge, State
from .patterns import PatternName, patterns

Need = PatternName | Literal["counting", "facts"]

_MOST_GROUPS, _LARGEST_GROUP, _FACTS_FOR_A_GROUP = 3, 6, 3
_FEWEST_TIMED = 10


class Group(NamedTuple):
    need: Need
    pupils: list[int]
    facts: list[str]


def state(pupils: Collection[Knowledge], fact: str) -> State:
    """The middle one among those who have seen it, or the lower of two."""
    return _middle([each.state(fact) for each in pupils])


def tables(pupils: Collection[Knowledge]) -> list[FactTable]:
    """Those in which anything has been seen, or else that of addition."""
    seen = {fact for each in pupils for fact, history in each.facts.items() if history.count}
    signs = {fact.operation for name, fact in table_facts().items() if name in seen}
    return [table(pupils, sign) for sign in SIGNS if sign in (signs or {"+"})]


def table(pupils: Collection[Knowledge], sign: Sign) -> FactTable:
    sides = list(SIDES[sign])
    cells = [[_cell(pupils, str(in_table(sign, row, column))) for column in sides] for row in sides]
    return {"sign": sign, "sides": sides, "cells": cells}


def to_practise(pupils: Collection[Knowledge]) -> list[tuple[str, int]]:
    """Each question, and how many have it to practise. The most needed come first."""
    questions = [history.question for each in pupils for history in each.to_practise()]
    if len(pupils) == 1:
        return [(question, 1) for question in questions]
    return Counter(asked(question).fact for question in questions).most_common()


def small_groups(pupils: Mapping[int, Knowledge]) -> list[Group]:
    """Up to three, with each pupil in one at most. A pattern comes before other needs."""
    by_need: dict[Need, list[int]] = defaultdict(list)
    rest = {}
    for key, knowledge in pupils.items():
        if found := patterns(knowledge):
            by_need[next(iter(found))].append(key)
        elif _is_counting(knowledge):
            by_need["counting"].append(key)
        else:
            rest[key] = knowledge
    needs = sorted(by_need, key=lambda need: (need == "counting", -len(by_need[need])))
    groups = [Group(need, by_need[need][:_LARGEST_GROUP], []) for need in needs]
    for fact, count in to_practise(rest.values())[:1]:
        if count > 1:
            keys = [key for key, each in rest.items() if each.state(fact) == "not yet"][
                :_LARGEST_GROUP
            ]
            shared = [f for f, n in to_practise([rest[key] for key in keys]) if 2 * n > len(keys)]
            groups.append(Group("facts", keys, shared[:_FACTS_FOR_A_GROUP]))
    return groups[:_MOST_GROUPS]


def _is_counting(knowledge: Knowledge) -> bool:
    """Whether most right answers to sums up to 12 take long."""
    timed = [
        r.is_slow for r in knowledge.results if r.is_right and r.level < 2 and r.is_slow is not None
    ]
    return len(timed) >= _FEWEST_TIMED and 2 * sum(timed) > len(timed)


def _cell(pupils: Collection[Knowledge], question: str) -> tuple[str, int, int]:
    states = [each.state(asked(question).fact) for each in pupils]
    return question, STATES.index(_middle(states)), states.count("not yet")


def _middle(states: list[State]) -> State:
    seen = sorted((each for each in states if each != "not seen"), key=STATES.index)
    return seen[(len(seen) - 1) // 2] if seen else "not seen"
