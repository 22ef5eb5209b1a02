"""A practice question as the pupil sees it, with help after a miss."""

from .._coach.advice import advise
from .._keys import BoardKey
from .._practice.kinds import Kind
from .._practice.practice import Practice
from .._practice.questions import Question
from .._rules.calculation import Calculation
from .._rules.dice import Dice, without
from .._rules.route import signs_of
from .._rules.sheet import Sheet
from .._rules.splits import splits
from .help import help_with
from .hints import choice, line, part, why
from .messages.parts import Choice, Equation, Help, Line, Note, equation, note, sheet_view
from .messages.practice import Exercise
from .pattern_help import for_pattern

_TASKS: dict[Kind, BoardKey] = {
    "sums": "task_sums",
    "make": "task_make",
    "ways": "task_ways",
    "best": "task_best",
}
_ALONE = Calculation(())  # The way with no sum, in which each die stands alone.
_ON_A_DIE = range(1, 21)
_MOST_BUTTONS = 40  # With more answers than this, the pupil types the digits.


def exercise(practice: Practice, question: Question) -> Exercise:
    now, kind, rounds = practice.now, practice.kind, practice.rounds
    has_dice = question.missing is None and all(face in _ON_A_DIE for face in question.dice)
    target = question.calculation.value if kind == "make" else None
    task: BoardKey = (
        "task_answer" if kind == "sums" and (question.signs or not has_dice) else _TASKS[kind]
    )
    feedback, help_ = _feedback(practice, question)
    if now.has_asked:
        feedback = [note("lets_see") if each["key"] == "not_quite" else each for each in feedback]
    elif now.misses and kind == "sums":
        feedback = for_pattern(feedback, practice.log.entries[-1:], practice.knowledge)
    sheet = _sheet(practice, question) if kind == "best" else None
    going_over = [note("going_over")] if now.is_repeat and not now.solved and not now.misses else []
    right = sum(rounds.marks[: rounds.length])
    # A low score would only be a reproach.
    score = note(
        "round_done" if 2 * right >= rounds.length else "round_ended",
        right=right,
        round=rounds.length,
    )
    return {
        "kind": kind,
        "number": now.number,
        "results": list(rounds.marks),
        "round": rounds.length,
        "extra": len(rounds.to_go_over) + max(len(rounds.marks) - rounds.length, 0),
        "round_done": rounds.is_done,
        "main": "next" if now.solved else "answer",
        "is_check": False,
        "given": None,
        "summary": None,
        "can_ask": not (now.solved or now.answer_shown) if kind == "sums" else None,
        "tables": [],
        "dice": list(question.dice) if has_dice else [],
        "used": [],
        "signs": signs_of(practice.route),
        "task": note(task if question.missing is None else "task_missing", number=target or 0),
        "feedback": going_over + feedback + ([score] if rounds.is_done else []),
        "while_picking": feedback if now.misses else _how(practice, question),
        "equation": _equation(practice, question),
        "solved": now.solved,
        "missed": now.misses > 0 and not now.has_asked,
        "answers": list(practice.answers) if len(practice.answers) <= _MOST_BUTTONS else None,
        "target": target,
        "help": help_,
        "found": [_way(question.dice, each) for each in now.found] if kind == "ways" else [],
        "ways": len(splits(question.dice)),
        "sheet": sheet_view(sheet) if sheet else None,
        "choices": _choices(practice, question) if sheet else [],
    }


def _sheet(practice: Practice, question: Question) -> Sheet:
    return Sheet.with_open(question.open, route=practice.route)


def _equation(practice: Practice, question: Question) -> Equation | None:
    now = practice.now
    if practice.kind == "sums":
        return equation(question.calculation, solved=now.solved, missing=question.missing)
    last = now.found[-1] if now.found and not now.misses else None
    return equation(last) if last and last.signs else None


def _way(dice: Dice, found: Calculation) -> Line:
    alone = [part(Calculation((face,))) for face in sorted(without(dice, found.terms) or ())]
    return line(part(found), *alone) if found.terms else line(*alone)


def _choices(practice: Practice, question: Question) -> list[Choice]:
    choices = [choice(move, practice.route) for move in question.choices(practice.route)]
    for each in choices:
        if tuple(each["numbers"]) == question.answer:
            is_shown = practice.now.solved or practice.now.answer_shown
            each["line"]["mark"] = "best" if is_shown else None
    return choices


def how_to_find_a_way(practice: Practice, question: Question) -> BoardKey:
    if _only_alone_is_left(practice, question):
        return "ways_alone"
    return "ways_sums" if _ALONE in practice.now.found else "ways_how"


def _how(practice: Practice, question: Question) -> list[Note]:
    """What to do with the dice, in the kinds where they are picked."""
    if _only_alone_is_left(practice, question):
        return [note("ways_alone")]
    notes = []
    if practice.kind == "ways":
        notes.append(note(how_to_find_a_way(practice, question)))
    if practice.kind in ("make", "ways") and len(practice.route.operations) > 1:
        notes.append(note("flip_how"))
    return notes


def _only_alone_is_left(practice: Practice, question: Question) -> bool:
    found = practice.now.found
    is_last = practice.kind == "ways" and len(found) == len(splits(question.dice)) - 1
    return is_last and _ALONE not in found


def _feedback(practice: Practice, question: Question) -> tuple[list[Note], Help | None]:
    now, kind = practice.now, practice.kind
    if kind == "best" and (now.solved or now.answer_shown):
        advice = advise(_sheet(practice, question), question.dice)
        return [why(advice)] if advice else [], None
    if now.solved:
        return [note("right_all" if kind == "ways" else "right")], None
    if not (calculation := practice.to_help_with()):
        if _only_alone_is_left(practice, question):
            return [note("right"), note("ways_alone")], None
        return [note("right_more")] if now.found else _how(practice, question), None
    if kind == "best":
        return [note("help_best")], None
    if kind != "make" or not now.last:
        return help_with(
            calculation, question.missing, "answer" if now.answer_shown else "strategy"
        )
    wrong = note("help_more_dice")
    if now.last.signs:
        terms = equation(now.last, solved=False)
        has_dice = sorted(now.last.terms) == sorted(calculation.terms)
        key: BoardKey = "help_other_signs" if has_dice else "help_other_dice"
        wrong = note(key, terms=terms, number=calculation.value or 0)
    if not now.answer_shown:
        return [wrong], None
    notes, help_ = help_with(calculation, None, "answer")
    return [wrong, *notes], help_
