"""The hint panel's lines, and how much of them each level shows."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product

from .._coach.advice import Advice, advise
from .._rules.calculation import Calculation, calculations
from .._rules.dice import Dice, places_of
from .._rules.move import Move
from .._rules.route import Route
from .._rules.sheet import Sheet
from .._rules.splits import Split, calculation_for, splits
from .messages.parts import Choice, HintLevel, Hints, Line, Mark, Note, Part, Way, equation, note

# The calculations whose answers may be shown, each `in_order`, or `None` if all may.
Known = frozenset[Calculation] | None


def way(calculation: Calculation, places: Iterable[int] = (), blocked: Note | None = None) -> Way:
    return {"equation": equation(calculation), "places": list(places), "blocked": blocked}


def part(calculation: Calculation, places: Iterable[int] = (), blocked: Note | None = None) -> Part:
    """A part with one way to use its dice."""
    return {"ways": [way(calculation, places, blocked)]}


def line(*parts: Part, mark: Mark = None) -> Line:
    return {"parts": list(parts), "mark": mark}


def panel(title: Note, lines: list[Line], footer: Note | None = None) -> Hints:
    return {"title": title, "lines": lines, "hidden": 0, "footer": footer}


@lru_cache(maxsize=256)  # A tap needs the lines that the screen before it had.
def ways_to_use(
    sheet: Sheet,
    dice: Dice,
    free: Sequence[int],
    *,
    coached: bool,
    can_pick: bool = True,
    known: Known = None,
) -> Hints:
    """One line for each split of the dice at the `free` places. Cached, so don't change it."""
    faces = tuple(sorted(dice[place] for place in free))
    if not faces:
        return panel(note("ways_idle"), [])
    advice = advise(sheet, faces) if coached else None
    lines = [_line(split, sheet, dice, free, advice, known) for split in splits(faces)]
    footer = why(advice) if advice else note("ways_footer") if can_pick else None
    return panel(note("ways", dice=list(faces)), lines, footer)


def _line(
    split: Split, sheet: Sheet, dice: Dice, free: Sequence[int], advice: Advice | None, known: Known
) -> Line:
    left = places_of(sum(split, ()), dice, free)
    parts: list[Part] = []
    for group in split:
        places, left = left[: len(group)], left[len(group) :]
        every = calculations(group, sheet.route.operations)
        parts.append({"ways": [way(each, places_of(each.terms, dice, places)) for each in every]})
    # Parts with one way claim their boxes first. A part with several ways claims none, since we
    # can't know which way the child will choose.
    taken: list[int] = []
    for ways in sorted((each["ways"] for each in parts), key=len):
        for each in ways:
            number, is_hidden = _number(each), _is_hidden(each, known)
            each["blocked"] = _without_box(number, sheet.route)
            # To say that its box is crossed or taken would give a hidden answer away.
            if not (is_hidden or each["blocked"]):
                each["blocked"] = _blocked(number, sheet, taken)
                taken += [number] if len(ways) == 1 and not each["blocked"] else []
    return line(*parts, mark=_mark_ways(parts, advice) if advice else None)


def _number(each: Way) -> int:
    return each["equation"]["answer"] or 0


def _is_hidden(each: Way, known: Known) -> bool:
    """A lone die that stands for its number hides nothing."""
    terms, signs = tuple(each["equation"]["terms"]), tuple(each["equation"]["signs"])
    return known is not None and bool(signs) and Calculation(terms, signs).in_order not in known


def _without_box(number: int, route: Route) -> Note | None:
    if number > route.numbers[-1]:
        return note("blocked_over", highest=route.numbers[-1])
    return None if number in route.numbers else note("blocked_no_box")


def _blocked(number: int, sheet: Sheet, taken: list[int]) -> Note | None:
    if not (boxes := sheet.open.count(number)):
        return note("blocked_crossed")
    if boxes > taken.count(number):
        return None
    return note("blocked_one" if boxes == 1 else "blocked_two")


def _mark_ways(parts: list[Part], advice: Advice) -> Mark:
    """The line's mark. Where a part has several ways, the one that earns it is marked too."""
    usable = [[each for each in part["ways"] if not each["blocked"]] for part in parts]
    choices = list(product(*filter(None, usable)))
    marks = [_mark(tuple(sorted(map(_number, choice))), advice) for choice in choices]
    mark: Mark = "best" if "best" in marks else "good" if "good" in marks else None
    for each in choices[marks.index(mark)] if mark else ():
        if any(len(part["ways"]) > 1 and each in part["ways"] for part in parts):
            each["advised"] = True
    return mark


def _mark(numbers: tuple[int, ...], advice: Advice | None) -> Mark:
    if advice and numbers == advice.best.numbers:
        return "best"
    return "good" if advice and any(numbers == move.numbers for move in advice.good) else None


def why(advice: Advice) -> Note:
    return note(advice.key, **advice.values)


def choice(move: Move, route: Route, advice: Advice | None = None) -> Choice:
    pairs = zip(move.numbers, move.groups, strict=True)
    parts = [part(calculation_for(number, group, group, route)) for number, group in pairs]
    return {"numbers": list(move.numbers), "line": line(*parts, mark=_mark(move.numbers, advice))}


def at_level(hints: Hints, level: HintLevel, revealed: int, known: Known) -> Hints | None:
    """What a level hides never reaches the browser, and so no screen reader either."""
    lines = hints["lines"]
    if level == "off":
        return None
    if level == "reveal":
        return {**hints, "lines": lines[:revealed], "hidden": len(lines[revealed:]), "footer": None}
    return hints if known is None else {**hints, "lines": asked(lines, known)}


def asked(lines: list[Line], known: Known) -> list[Line]:
    """Without the owners, and without the answers that aren't known."""

    def hide(each: Way) -> Way:
        is_hidden = _is_hidden(each, known)
        return {**each, "equation": {**each["equation"], "answer": None}} if is_hidden else each

    return [line(*(Part(ways=list(map(hide, p["ways"]))) for p in each["parts"])) for each in lines]


def shows_answer(hints: Hints | None, calculation: Calculation) -> bool:
    """Whether the same dice are on screen with this answer, in whatever order."""
    lines, asked = hints["lines"] if hints else [], (sorted(calculation.terms), calculation.value)
    shown = [way["equation"] for line in lines for part in line["parts"] for way in part["ways"]]
    return any((sorted(each["terms"]), each["answer"]) == asked for each in shown)
