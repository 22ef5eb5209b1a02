"""The sums that a class tried, counted by pupil and by fact."""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from ..._rules.calculation import SIGNS, Calculation, Sign, from_text
from ..._rules.route import Route
from ..alphabet import alphabetical
from ..tries import Tries


@dataclass
class Results:
    """A pupil's tries, or a whole class's, by fact."""

    name: str = ""
    answers: int = 0  # All of them. The rest counts first tries alone.
    tried: Counter[Calculation] = field(default_factory=Counter)
    missed: Counter[Calculation] = field(default_factory=Counter)
    unused: int = 0
    routes: set[Route] = field(default_factory=set)  # Of the class.

    @property
    def first_tries(self) -> int:
        return self.tried.total()

    @property
    def right(self) -> int:
        return self.first_tries - self.missed.total()

    def add(self, fact: Calculation, is_right: bool, is_first: bool, times: int) -> None:
        self.answers += times
        if is_first:
            self.tried[fact] += times
        if is_first and not is_right:
            self.missed[fact] += times

    def to_practise(self) -> list[Calculation]:
        """The facts that were missed, the most often missed first."""
        return sorted(self.missed, key=lambda fact: (-self.missed[fact], len(fact.terms), fact))

    def with_sign(self, sign: Sign) -> tuple[int, int]:
        """How many first tries used this operation, and how many of those were right."""
        facts = [fact for fact in self.tried if fact.operation == sign]
        tried = sum(self.tried[fact] for fact in facts)
        return tried, tried - sum(self.missed[fact] for fact in facts)

    def signs(self) -> list[Sign]:
        return [sign for sign in SIGNS if any(fact.operation == sign for fact in self.tried)]


def count(tries: Tries, names: Mapping[int, str], alphabet: str) -> tuple[Results, list[Results]]:
    """The whole class, and each pupil in the order of the alphabet. `names` is by id."""
    everyone, pupils = Results(), {name: Results(name) for name in names.values()}
    for pupil, fact, is_right, counts, times in tries.db.run(
        "SELECT pupil, fact, is_right, counts, count(*) FROM tries"
        " WHERE fact != '' GROUP BY 1, 2, 3, 4"
    ):
        for results in (everyone, pupils[names[pupil]]) if pupil in names else ():
            results.add(from_text(fact), bool(is_right), bool(counts), times)
    routes = set()
    for pupil, text, unused in tries.db.run("SELECT made_by, routes, unused FROM seats"):
        if pupil in names:
            pupils[names[pupil]].unused += unused
            routes.add(text)
    everyone.routes = {Route(**route) for text in routes for route in json.loads(text)}
    return everyone, sorted(pupils.values(), key=lambda pupil: alphabetical(pupil.name, alphabet))
