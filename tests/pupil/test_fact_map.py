"""The model of a pupil, by its public face."""

from datetime import datetime, timedelta, timezone

import pytest

from everest_widget import FactMap, Try
from everest_widget._pupil.facts import asked, taught_on

START = datetime(2026, 3, 2, 9, tzinfo=timezone.utc)


def tries(question, answers, *, apart=timedelta(days=1), player="Ada", start=START, **fields):
    """A "+" is the right answer, and a "-" a wrong one."""
    right = asked(question).answer
    given = [{"+": right, "-": right + 3}.get(each, each) for each in answers]
    shown = fields.pop("shown", False)
    return [
        Try(player, question, n, n == right, shown, start + at * apart, **fields)
        for at, n in enumerate(given)
    ]


@pytest.mark.parametrize(
    ("made", "state"),
    [
        ([], "not seen"),
        (tries("8 + 7", "+"), "works it out"),
        (tries("8 + 7", "++", seconds=2), "by heart"),
        (tries("8 + 7", "++", seconds=2, apart=timedelta(minutes=2)), "works it out"),
        (tries("8 + 7", "+++++", seconds=9), "works it out"),
        (tries("8 + 7", "+++-", seconds=2), "by heart"),
        (tries("8 + 7", "+++--", seconds=2), "not yet"),
        (tries("8 + 7", "-+"), "not yet"),
        (tries("8 + ? = 15", "-++"), "works it out"),
        (tries("8 + 7", [None]), "not yet"),
        (tries("8 + 7", "-++", apart=timedelta(seconds=10)), "not yet"),
        (tries("8 + 7", "++", shown=True), "not seen"),
        (tries("8 + 7", "++", first=False), "not seen"),
    ],
)
def test_a_facts_state(made, state):
    found = FactMap(made)
    assert (found.state("7+8"), bool(found.to_practise)) == (state, state == "not yet")


def test_a_slow_tapper_can_know_a_fact_by_heart():
    easy = [each for n in range(1, 7) for each in tries(f"{n} + 1", "+", seconds=3.5)]
    hard = tries("8 + 7", "++", seconds=4.8, start=START + timedelta(hours=1))
    assert (FactMap(easy + hard).state("8 + 7"), FactMap(hard).state("8 + 7")) == (
        "by heart",
        "works it out",
    )


def test_one_who_always_counts_knows_nothing_by_heart():
    made = [t for n in range(1, 7) for t in tries(f"{n} + 6", "+++", seconds=5 + n / 3)]
    assert {FactMap(made).state(each.question) for each in made} == {"works it out"}


def test_one_who_struggles_on_a_new_route_has_not_lost_the_earlier_ones():
    facts = [str(each) for level in range(4) for each in taught_on(level)]
    known = [each for fact in facts for each in tries(fact, "+")]
    later = START + timedelta(days=9)
    new = [
        t
        for at, fact in enumerate(taught_on(4))
        for t in tries(str(fact), "+--"[at % 3], start=later)
    ]
    assert FactMap(known + new).route == "times"


def test_a_fact_from_a_harder_route_is_left_until_its_time():
    easy = [
        t for fact in taught_on(0) for t in tries(str(fact), "++", start=START + timedelta(days=1))
    ]
    assert FactMap(tries("9 + 8", "-") + easy).to_practise == ()


def test_the_chance_of_a_fact_never_asked_follows_the_skill_and_the_difficulty():
    strong, weak = (
        FactMap(each for n in range(3, 9) for each in tries(f"9 + {n}", mark)) for mark in "+-"
    )
    assert (
        0
        < weak.chance("8 + 7")
        < FactMap([]).chance("8 + 7")
        < strong.chance("8 + 7")
        < strong.chance("2 + 1")
        < 1
    )
    assert weak.chance("8 + 7") < weak.chance("2 x 5")


def test_what_was_learnt_fades():
    learnt = tries("7 × 8", "++")
    later = tries("1 + 1", "+", shown=True, start=START + timedelta(days=200))
    assert FactMap(learnt + later).chance("7 x 8") < FactMap(learnt).chance("7 x 8") - 0.05


@pytest.mark.parametrize(
    ("name", "misses"),
    [
        ("one off", {"5 + 3": 7, "6 + 2": 7, "4 + 5": 8, "9 − 3": 7}),
        ("wrong operation", {"9 − 3": 12, "8 − 2": 10, "7 + ? = 12": 19}),
        ("die left out", {"2 + 3 + 4": 5, "5 + 5 + 3": 10, "6 + 2 + 4": 8}),
        ("ten lost", {"8 + 5": 3, "9 + 7": 6, "6 + 6": 2}),
        ("neighbour", {"7 × 8": 49, "6 × 4": 20, "3 × 9": 24, "6 × 7": 48}),
    ],
)
def test_a_pattern_is_named_with_its_tries_and_two_misses_make_none(name, misses):
    made = [each for question, answer in misses.items() for each in tries(question, [answer])]
    (pattern,) = FactMap(made + tries("2 + 2", "+")).patterns
    assert (pattern.name, list(pattern.tries), FactMap(made[:2]).patterns) == (name, made, ())


def test_a_class_has_its_middle_pupils_state_and_its_names_stay_text():
    made = [
        t
        for name, mark in zip(("Ada", "<b>", "Emil"), "+--", strict=True)
        for t in tries("8 + 7", mark, player=name)
    ]
    found = FactMap(made + tries("9 + 9", "-"))
    assert (found.state("8 + 7"), found.to_practise) == ("not yet", ("7 + 8", "9 + 9"))
    html = found._repr_html_()
    assert ("<bdi><b>" in html, "○<small>2</small>" in html) == (False, True)


def test_bad_input_is_named():
    with pytest.raises(TypeError, match="takes tries"):
        FactMap(["8 + 7"])
    with pytest.raises(ValueError, match="'8 / 2'"):
        FactMap([]).chance("8 / 2")
