"""The sums that a class tried, counted by pupil and by fact."""

from collections import Counter
from dataclasses import dataclass, field

from ..._rules.calculation import SIGNS, Calculation, Sign
from ..._rules.players import name_key
from ..._rules.tries import TryEntry
from ..alphabet import alphabetical
from .hand_ins import Folder


@dataclass
class Results:
    """A pupil's tries, or a whole class's, by fact."""

    name: str = ""
    tried: Counter[Calculation] = field(default_factory=Counter)
    missed: Counter[Calculation] = field(default_factory=Counter)
    # The tries without the answer showing, by operation and whether they were right.
    by_sign: Counter[tuple[Sign, bool]] = field(default_factory=Counter)
    unused: int = 0

    @property
    def unaided(self) -> int:
        return self.by_sign.total()

    @property
    def unaided_right(self) -> int:
        return sum(self.by_sign[sign, True] for sign in SIGNS)

    def add(self, tried: TryEntry) -> None:
        fact, right = tried.calculation.fact, tried.right
        self.tried[fact] += 1
        if not right:
            self.missed[fact] += 1
        if not tried.shown:
            self.by_sign[fact.operation, right] += 1

    def to_practise(self) -> list[Calculation]:
        """The facts that were missed, the most often missed first."""
        return sorted(self.missed, key=lambda fact: (-self.missed[fact], len(fact.terms), fact))

    def with_sign(self, sign: Sign) -> tuple[int, int]:
        """How many unaided tries used this operation, and how many of those were right."""
        right = self.by_sign[sign, True]
        return right + self.by_sign[sign, False], right

    def signs(self) -> list[Sign]:
        return [sign for sign in SIGNS if any(fact.operation == sign for fact in self.tried)]


def count(folder: Folder, alphabet: str) -> tuple[Results, list[Results]]:
    """The whole class, and each pupil in the order of the alphabet."""
    everyone, pupils = Results(), {name_key(name): Results(name) for name in folder.class_list}
    for hand_in in folder.hand_ins:
        for name in hand_in.pupils:
            pupil = pupils.setdefault(name_key(name), Results(name))
            pupil.name = min(pupil.name, name, key=_untidiness)
        for turn in hand_in.unused:
            pupils[turn.player].unused += 1
        for tried in hand_in.tries:
            everyone.add(tried)
            pupils[tried.player].add(tried)
    return everyone, [
        pupils[key] for key in sorted(pupils, key=lambda k: alphabetical(k, alphabet))
    ]


def _untidiness(name: str) -> tuple[bool, int, str]:
    """Of "ada", "ADA" and "Ada", the report shows the last."""
    return name.islower() or name.isupper(), len(name), name
