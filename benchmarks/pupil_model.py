"""The model of a pupil, on simulated pupils: placing, patterns, progress and log loss."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import timedelta
from itertools import product
from math import log
from statistics import fmean

from everest_widget._classroom.learning import Week
from everest_widget._classroom.progress import trend
from everest_widget._pupil.facts import LEVELS, asked, table_facts, taught_on
from everest_widget._pupil.patterns import patterns
from everest_widget._pupil.placing import proposal
from tests.support.simulated import KINDS, PATTERNS, Child

AFTER, JUDGED = (20, 60, 300), 20


def children(each: int, learns: float = 0) -> Iterator[Child]:
    for kind, level, seed in product(KINDS, range(len(LEVELS)), range(each)):
        yield Child(kind, level, seed, learns=learns)


def placing(each: int) -> tuple[float, float]:
    """The share that is placed within one route, and exactly."""
    errors = [abs(child.place() - child.level) for child in children(each)]
    return fmean(error <= 1 for error in errors), fmean(error == 0 for error in errors)


def named(child: Child, route: str, looks: int = 6) -> set[str]:
    """At any look, with one after every ten answers."""
    found: set[str] = set()
    for _ in range(looks):
        child.practise(route, 10)
        found |= patterns(child.knowledge).keys()
    return found


def planted(each: int) -> dict[str, float]:
    """The pupils are still learning the route, and so have other misses too."""
    return {
        name: fmean(
            name in named(Child(kind, LEVELS.index(route), seed, name), route)
            for kind, seed in product(KINDS, range(each))
        )
        for name, route in PATTERNS.items()
    }


def false_patterns(each: int, looks: int) -> float:
    return fmean(bool(named(child, LEVELS[child.level], looks)) for child in children(each))


def moving_up(each: int) -> tuple[float, float]:
    """Ten weeks, with a route up after five: the share ever shown as falling, and as proposed."""
    falling, proposed = [], []
    for child in (c for c in children(each, learns=0.3) if c.level):
        weeks: list[Week | None] = []
        for week in range(10):
            if week == 5:
                proposed.append(bool(proposal(child.knowledge, LEVELS[child.level - 1])))
            practice = child.practise(LEVELS[child.level - (week < 5)], 40)
            weeks.append(Week(*practice.score, *child.knowledge.counts()))
            child.now += timedelta(days=7)
        falling.append("falling" in [trend(weeks[:end]) for end in range(11)])
    return fmean(falling), fmean(proposed)


def by_heart(each: int) -> tuple[float, float]:
    """After eight sittings, of the facts that had three right answers or more."""
    shown: dict[bool, list[bool]] = {True: [], False: []}
    for child in (Child("counter", level, seed) for level in range(4) for seed in range(each)):
        for _ in range(8):
            child.practise(LEVELS[child.level], 30)
            child.now += timedelta(days=2)
        for fact, history in child.knowledge.facts.items():
            if history.streak >= 3 and fact in table_facts():
                shown[child.recalls[fact]].append(history.state == "by heart")
    return fmean(shown[True]), fmean(shown[False])


def share_right(each: int) -> dict[str, float]:
    """In practice on a pupil's own route, over a second sitting of 60 questions."""
    shares = defaultdict(list)
    for child in children(each, learns=0.3):
        child.practise(LEVELS[child.level], 60)
        child.now += timedelta(days=3)
        shares[LEVELS[child.level]].append(child.practise(LEVELS[child.level], 60).score[0] / 60)
    return {route: fmean(found) for route, found in shares.items()}


def log_loss(each: int) -> dict[int, tuple[float, ...]]:
    """The model, the pupil's share and the fact's share, on the 20 answers that follow.

    The questions are drawn at random from a pupil's route and its neighbours, 20 in a sitting.
    The fact's share is of all the answers to it by other pupils.
    """
    answers, by_fact = [], Counter[tuple[str, bool]]()
    for child in children(each, learns=0.1):
        levels = [n for n in range(len(LEVELS)) if abs(n - child.level) <= 1]
        own: list[tuple[str, bool, float]] = []
        for number in range(AFTER[-1] + JUDGED):
            child.now += timedelta(days=3 * (number % 20 == 0))
            question = str(child.luck.choice(taught_on(child.luck.choice(levels))))
            chance = child.knowledge.chance(question, int(child.now.timestamp() * 1000))
            given, seconds = child.answer(question)
            child.note(question, given, True, seconds)
            own.append((question, given == asked(question).answer, chance))
        answers.append(own)
        by_fact.update(answer[:2] for answer in own)
    losses = defaultdict(list)
    for own, after in product(answers, AFTER):
        others = by_fact - Counter(answer[:2] for answer in own)
        for at, (fact, is_right, chance) in list(enumerate(own))[after : after + JUDGED]:
            of_pupil = (sum(answer[1] for answer in own[:at]) + 1) / (at + 2)
            of_fact = (others[fact, True] + 1) / (others[fact, True] + others[fact, False] + 2)
            losses[after].append(
                [-log(p if is_right else 1 - p) for p in (chance, of_pupil, of_fact)]
            )
    return {after: tuple(map(fmean, zip(*rows, strict=True))) for after, rows in losses.items()}


def main() -> None:
    print("Placed within one route {:.1%}, exactly {:.1%} (95% and 80%)".format(*placing(60)))
    print("Named (90%):", {name: f"{share:.1%}" for name, share in planted(60).items()})
    print(f"A false pattern: {false_patterns(40, 6):.1%} (under 5%)")
    print(f"At some time within 300 answers: {false_patterns(10, 30):.1%}")
    print("By heart: {:.1%} of facts recalled, {:.1%} of those counted".format(*by_heart(20)))
    print("Moving up: falling {:.1%} (under 5%), proposed {:.1%}".format(*moving_up(10)))
    print("Right in practice:", {route: f"{share:.0%}" for route, share in share_right(10).items()})
    for after, losses in log_loss(30).items():
        print("Log loss after {}: model {:.3f}, pupil {:.3f}, fact {:.3f}".format(after, *losses))


if __name__ == "__main__":
    main()
