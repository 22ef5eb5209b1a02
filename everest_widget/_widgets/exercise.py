"""A practice question as the pupil sees it, with help after a miss."""

from itertools import combinations

from .._classroom.practice import HIGHEST_SUM, ROUND, Practice
from .._classroom.questions import Question
from .._coach.advice import advise
from .._rules.dice import Dice, listed, without
from .._rules.sheet import Sheet, open_lists
from .._rules.splits import splits
from .hints import choice, equation, line, part, why
from .messages import Choice, Exercise, Help, Line, Note, note


def exercise(practice: Practice, question: Question) -> Exercise:
    now, kind = practice.now, practice.kind
    solved = (now.number - 1) % ROUND + now.solved
    results = [right for _, right in practice.results()[-solved:]] if solved else []
    target = sum(question.answer) if kind == "make" else None
    feedback, help_ = _feedback(practice, question)
    sheet = Sheet.with_open(question.open) if kind == "best" else None
    return {
        "name": practice.players[0],
        "kind": kind,
        "number": now.number,
        "results": results,
        "round": ROUND,
        "dice": list(question.dice),
        "task": note(f"task_{kind}", number=target or 0),
        "feedback": feedback,
        "equation": _equation(practice, question),
        "solved": now.solved,
        "missed": now.misses > 0,
        "highest": HIGHEST_SUM,
        "target": target,
        "help": help_,
        "found": [_way(question.dice, group) for group in now.found] if kind == "ways" else [],
        "ways": len(splits(question.dice)),
        "sheet": open_lists(sheet) if sheet else None,
        "choices": _choices(practice, question) if sheet else [],
    }


def _equation(practice: Practice, question: Question) -> str:
    now = practice.now
    if practice.kind == "sums":
        return equation(question.dice) if now.solved else f"{listed(question.dice, ' + ')} = ?"
    return equation(now.found[-1]) if now.found and not now.misses else ""


def _way(dice: Dice, group: Dice) -> Line:
    alone = [part([face]) for face in sorted(without(dice, group) or ())]
    return line(part(group), *alone) if group else line(*alone)


def _choices(practice: Practice, question: Question) -> list[Choice]:
    choices = [choice(move) for move in question.choices()]
    for each in choices:
        if tuple(each["numbers"]) == question.answer:
            each["line"]["mark"] = (
                "best" if practice.now.solved or practice.now.answer_shown else None
            )
    return choices


def _feedback(practice: Practice, question: Question) -> tuple[Note | None, Help | None]:
    now, kind = practice.now, practice.kind
    if kind == "best" and (now.solved or now.answer_shown):
        advice = advise(Sheet.with_open(question.open), question.dice)
        return why(advice) if advice else None, None
    if now.solved:
        return note("right_all" if kind == "ways" else "right"), None
    if not now.misses:
        first = note("ways_how") if kind == "ways" else None
        return note("right_more") if now.found else first, None
    if kind == "best":
        return note("help_best"), None
    dice = question.answer if kind == "make" and now.answer_shown else practice.missed_dice()
    if len(dice) < 2:
        return note("help_more_dice"), None
    key, start = _strategy(dice)
    pips = sorted(without(dice, start) or (), reverse=True)
    help_: Help = {
        "start": list(start),
        "start_total": sum(start),
        "pips": pips,
        "labelled": now.answer_shown,
    }
    if now.answer_shown:
        return note("help_answer", sum=equation(dice)), help_
    return note(key, start=sum(start), first=start[0], second=start[-1]), help_


def _strategy(dice: Dice) -> tuple[str, Dice]:
    """The easiest way in, and the dice to start from. It never starts from the whole answer."""
    if len(dice) == 2:
        return "help_twice" if dice[0] == dice[1] else "help_count_on", (max(dice),)
    pairs = list(combinations(sorted(dice, reverse=True), 2))
    if tens := [pair for pair in pairs if sum(pair) == 10]:
        return "help_ten", tens[0]
    if doubles := [pair for pair in pairs if pair[0] == pair[1]]:
        return "help_double", doubles[0]
    return "help_count_on", (max(dice),)
