"""A practice question as the pupil sees it, with help after a miss."""

from .._coach.advice import advise
from .._keys import BoardKey
from .._practice.help import strategy_for
from .._practice.practice import ROUND, Practice
from .._practice.questions import Kind, Question
from .._rules.dice import HIGHEST_SUM, Dice, without
from .._rules.sheet import Sheet
from .._rules.splits import splits
from .hints import choice, line, part, why
from .messages.parts import Choice, Equation, Line, Note, addition, note, sheet_view
from .messages.practice import Exercise, Help

_TASKS: dict[Kind, BoardKey] = {
    "sums": "task_sums",
    "make": "task_make",
    "ways": "task_ways",
    "best": "task_best",
}


def exercise(practice: Practice, question: Question) -> Exercise:
    now, kind = practice.now, practice.kind
    solved = (now.number - 1) % ROUND + now.solved
    results = [right for _, right in practice.results[-solved:]] if solved else []
    target = sum(question.answer) if kind == "make" else None
    feedback, help_ = _feedback(practice, question)
    sheet = Sheet.with_open(question.open) if kind == "best" else None
    return {
        "name": practice.name,
        "kind": kind,
        "number": now.number,
        "results": results,
        "round": ROUND,
        "dice": list(question.dice),
        "task": note(_TASKS[kind], number=target or 0),
        "feedback": feedback,
        "equation": _equation(practice, question),
        "solved": now.solved,
        "missed": now.misses > 0,
        "highest": HIGHEST_SUM,
        "target": target,
        "help": help_,
        "found": [_way(question.dice, group) for group in now.found] if kind == "ways" else [],
        "ways": len(splits(question.dice)),
        "sheet": sheet_view(sheet) if sheet else None,
        "choices": _choices(practice, question) if sheet else [],
    }


def _equation(practice: Practice, question: Question) -> Equation | None:
    now = practice.now
    if practice.kind == "sums":
        return addition(question.dice, solved=now.solved)
    last = now.found[-1] if now.found and not now.misses else ()
    return addition(last) if len(last) > 1 else None


def _way(dice: Dice, group: Dice) -> Line:
    alone = [part([face]) for face in sorted(without(dice, group) or ())]
    return line(part(group), *alone) if group else line(*alone)


def _choices(practice: Practice, question: Question) -> list[Choice]:
    choices = [choice(move) for move in question.choices()]
    for each in choices:
        if tuple(each["numbers"]) == question.answer:
            is_shown = practice.now.solved or practice.now.answer_shown
            each["line"]["mark"] = "best" if is_shown else None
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
    key, start, rest = strategy_for(dice)
    help_: Help = {
        "start": list(start),
        "start_total": sum(start),
        "pips": list(rest),
        "labelled": now.answer_shown,
    }
    if now.answer_shown:
        return note("help_answer", sum=addition(dice)), help_
    return note(key, start=sum(start), first=start[0], second=start[-1]), help_
