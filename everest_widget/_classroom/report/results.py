"""What each pupil tried, and what they know."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from ..._pupil.knowledge import Knowledge
from ..._rules.calculation import SIGNS, Sign, from_text
from ..alphabet import alphabetical
from ..learning import ClassLearning
from ..tries import Tries


@dataclass
class Results:
    name: str
    knowledge: Knowledge
    answers: int = 0
    # The first tries, by operation and whether they were right.
    by_sign: Counter[tuple[Sign, bool]] = field(default_factory=Counter)
    unused: int = 0

    @property
    def first_tries(self) -> int:
        return self.by_sign.total()

    @property
    def right(self) -> int:
        return sum(self.by_sign[sign, True] for sign in SIGNS)

    def to_practise(self) -> list[str]:
        return [each.question for each in self.knowledge.to_practise()]

    def with_sign(self, sign: Sign) -> tuple[int, int]:
        """How many first tries used this operation, and how many of those were right."""
        right = self.by_sign[sign, True]
        return right + self.by_sign[sign, False], right


def signs_to_list(pupils: Iterable[Results]) -> list[Sign]:
    """The operations that get a column each. Addition alone needs none."""
    used = {sign for pupil in pupils for sign, _ in pupil.by_sign}
    return [] if used == {"+"} else [sign for sign in SIGNS if sign in used]


def count(tries: Tries, names: Mapping[int, str], alphabet: str) -> list[Results]:
    """In the order of the alphabet. `names` is by id, and a pupil's tries are under their first."""
    learning, ids = ClassLearning(tries), {name: key for key, name in reversed(list(names.items()))}
    pupils = {name: Results(name, learning.of(key).knowledge) for name, key in ids.items()}
    for pupil, fact, is_right, counts, times in tries.db.run(
        "SELECT pupil, fact, is_right, counts, count(*) FROM tries NOT INDEXED"
        " WHERE fact != '' GROUP BY 1, 2, 3, 4"
    ):
        if pupil in names:
            results = pupils[names[pupil]]
            results.answers += times
            results.by_sign.update(
                {(from_text(fact).operation, bool(is_right)): times} if counts else {}
            )
    for pupil, unused in tries.db.run("SELECT made_by, unused FROM seats WHERE unused"):
        if pupil in names:
            pupils[names[pupil]].unused += unused
    return sorted(pupils.values(), key=lambda pupil: alphabetical(pupil.name, alphabet))
