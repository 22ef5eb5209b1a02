"""The hint panel's lines, and how much of them each level shows."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from .._coach.advice import Advice, advise
from .._rules.dice import Dice, places_of
from .._rules.move import HIGHEST, Move
from .._rules.sheet import Sheet
from .._rules.splits import splits
from .messages.parts import Choice, HintLevel, Hints, Line, Mark, Note, Part, addition, note


def part(dice: Sequence[int], places: Iterable[int] = (), blocked: Note | None = None) -> Part:
    return {"equation": addition(dice), "places": list(places), "blocked": blocked, "owner": None}


def line(*parts: Part, mark: Mark = None) -> Line:
    return {"parts": list(parts), "mark": mark}


def panel(title: Note, lines: list[Line], footer: Note | None = None) -> Hints:
    return {"title": title, "lines": lines, "hidden": 0, "footer": footer}


@lru_cache(maxsize=256)  # A tap needs the lines that the screen before it had.
def ways_to_use(
    sheet: Sheet, dice: Dice, free: Sequence[int], *, coached: bool, can_pick: bool = True
) -> Hints:
    """One line for each way to split the dice at the `free` places. It must not be changed."""
    faces = tuple(sorted(dice[place] for place in free))
    if not faces:
        return panel(note("ways_idle"), [])
    advice = advise(sheet, faces) if coached else None
    lines = []
    for split in splits(faces):
        places, parts, crosses = places_of(sum(split, ()), dice, free), [], list[int]()
        for group in split:
            blocked = _blocked(sum(group), sheet, crosses)
            crosses += [] if blocked else [sum(group)]
            parts.append(part(group, places[: len(group)], blocked))
            del places[: len(group)]
        lines.append(line(*parts, mark=_mark(tuple(sorted(crosses)), advice)))
    footer = why(advice) if advice else note("ways_footer") if can_pick else None
    return panel(note("ways", dice=list(faces)), lines, footer)


def _blocked(number: int, sheet: Sheet, earlier: list[int]) -> Note | None:
    if number > HIGHEST:
        return note("blocked_over", highest=HIGHEST)
    boxes = sheet.open.count(number)
    if boxes == 0:
        return note("blocked_crossed")
    if boxes > earlier.count(number):
        return None
    return note("blocked_one" if boxes == 1 else "blocked_two")


def _mark(numbers: tuple[int, ...], advice: Advice | None) -> Mark:
    if advice and numbers == advice.best.numbers:
        return "best"
    return "good" if advice and any(numbers == move.numbers for move in advice.good) else None


def why(advice: Advice) -> Note:
    return note(advice.key, **advice.values)


def choice(move: Move, advice: Advice | None = None) -> Choice:
    parts = map(part, move.groups)
    return {"numbers": list(move.numbers), "line": line(*parts, mark=_mark(move.numbers, advice))}


def at_level(hints: Hints, level: HintLevel, revealed: int) -> Hints | None:
    """What a level hides never reaches the browser, and so no screen reader either."""
    lines = hints["lines"]
    if level == "off":
        return None
    if level == "reveal":
        return {**hints, "lines": lines[:revealed], "hidden": len(lines[revealed:]), "footer": None}
    if level == "ask":
        return {**hints, "lines": [line(*map(_asked, each["parts"])) for each in lines]}
    return hints


def _asked(shown: Part) -> Part:
    equation = shown["equation"]
    if not equation["signs"]:  # A lone die that stands for its own number has nothing to hide.
        return {**shown, "owner": None}
    return {**shown, "equation": {**equation, "answer": None}}


def shows_answer(hints: Hints | None, dice: Dice) -> bool:
    shown = [part["equation"] for line in hints["lines"] for part in line["parts"]] if hints else []
    return any(each["answer"] and sorted(each["terms"]) == sorted(dice) for each in shown)
