"""A question that is worked out for the class a step at a time, as the help would do it."""

from .._practice.help import strategy_for, to_find
from .._practice.questions import Question
from .._rules.calculation import Calculation, joined_by
from .._rules.dice import without
from .help import help_picture
from .messages.parts import Demonstration


def demonstration(question: Question, step: int) -> Demonstration:
    """At step 0 it is the question alone."""
    asked, missing = question.calculation, question.missing
    worked = asked if missing is None else to_find(asked, missing)
    steps = [(question.text, 0)] if missing is not None else []
    steps += [*(_steps(worked) if worked else []), (str(question.right_answer), 0)]
    shown, is_done = steps[: step + 1], step + 1 >= len(steps)
    lines, equals = [text for text, _ in shown], "=" if missing is None else "? ="
    return {
        "question": question.text,
        "step": len(shown) - 1,
        "is_done": is_done,
        "lines": [lines[0], *(line if "→" in line else f"{equals} {line}" for line in lines[1:])],
        "help": worked and help_picture(worked, labelled=is_done),
        "counted": shown[-1][1],
    }


def _steps(calculation: Calculation) -> list[tuple[str, int]]:
    """Each line, with how far the picture has been counted by then."""
    key, picture, start, rest, swapped, first_step, in_steps = strategy_for(calculation)
    steps = [(str(calculation), 0)]
    if first_step:
        last = without(calculation.terms, first_step.terms) or ()
        in_order = Calculation(first_step.terms + last, calculation.signs)
        steps += [(str(in_order), 0)] * (in_order != calculation)
        return steps + _steps(_after_first_step(in_order))
    if swapped:
        steps.append((str(swapped), 0))
    if key == "help_two_jumps":
        in_jumps = joined_by("+", start + rest)
        steps += [(str(in_jumps), 1), (str(_after_first_step(in_jumps)), 2)]
    elif picture == "jump_up":
        steps += [
            (f"({start[0]} → {start[0] + rest[0]} → {sum(start + rest)})", 1),
            (str(joined_by("+", rest)), 2),
        ]
    elif in_steps or len(start) > 1:
        in_parts = in_steps or swapped or calculation
        steps += [(str(in_parts), 0)] * bool(in_steps) + [(str(_after_first_step(in_parts)), 0)]
    return steps


def _after_first_step(calculation: Calculation) -> Calculation:
    terms, signs = calculation
    return Calculation((Calculation(terms[:2], signs[:1]).value or 0, *terms[2:]), signs[1:])
