"""The hint panel's lines, and how much of them each level shows."""

from collections.abc import Iterable, Sequence

from .._coach.advice import Advice, advise
from .._rules.dice import Dice, listed
from .._rules.move import HIGHEST, Move
from .._rules.sheet import Sheet
from .._rules.splits import splits
from .messages import Choice, HintLevel, Hints, Line, Mark, Note, Part, note


def places_of(faces: Iterable[int], dice: Dice, free: Iterable[int]) -> list[int]:
    """Where in the roll these faces lie, trying the `free` places in order."""
    left, found = list(dict.fromkeys(free)), []
    for face in faces:
        found.append(next(place for place in left if dice[place] == face))
        left.remove(found[-1])
    return found


def part(dice: Iterable[int], places: Iterable[int] = (), blocked: str | None = None) -> Part:
    faces = list(dice)
    return {"dice": faces, "places": list(places), "answer": str(sum(faces)), "blocked": blocked}


def line(*parts: Part, mark: Mark = None) -> Line:
    return {"parts": list(parts), "mark": mark}


def equation(dice: Dice) -> str:
    return f"{listed(dice, ' + ')} = {sum(dice)}" if len(dice) > 1 else ""


def ways_to_use(sheet: Sheet, dice: Dice, free: Sequence[int], *, coached: bool) -> Hints:
    """One line for each way to split the dice at the `free` places."""
    faces = tuple(sorted(dice[place] for place in free))
    advice = advise(sheet, faces) if coached and faces else None
    lines = []
    for split in splits(faces):
        places, parts, crosses = places_of(sum(split, ()), dice, free), [], list[int]()
        for group in split:
            blocked = _blocked(sum(group), sheet, crosses)
            crosses += [] if blocked else [sum(group)]
            parts.append(part(group, places[: len(group)], blocked))
            del places[: len(group)]
        lines.append(line(*parts, mark=_mark(tuple(sorted(crosses)), advice)))
    return {
        "title": note("ways", dice=listed(faces)) if faces else note("ways_idle"),
        "lines": lines,
        "hidden": 0,
        "footer": why(advice) if advice else note("ways_footer") if lines else None,
    }


def _blocked(number: int, sheet: Sheet, earlier: list[int]) -> str | None:
    if number > HIGHEST:
        return "blocked_over"
    boxes = sheet.open.count(number)
    if boxes == 0:
        return "blocked_crossed"
    if boxes > earlier.count(number):
        return None
    return "blocked_one" if boxes == 1 else "blocked_two"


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
    # A lone die that stands for its own number has nothing to hide.
    is_plain = [shown["answer"]] == [str(face) for face in shown["dice"]]
    return shown if is_plain else {**shown, "answer": None}


def shows_answer(hints: Hints | None, dice: Dice) -> bool:
    parts = [part for line in hints["lines"] for part in line["parts"]] if hints else []
    return any(part["answer"] and sorted(part["dice"]) == sorted(dice) for part in parts)
