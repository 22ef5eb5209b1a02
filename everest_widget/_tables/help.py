"""Help after a miss, as the board and a practice show it."""

from math import prod
from typing import Literal

from .._keys import BoardKey
from .._practice.help import Picture, strategy_for, to_find
from .._rules.calculation import Calculation, joined_by
from .._rules.dice import HIGHEST_FACE
from .messages.parts import Help, Note, Value, equation, note

Step = Literal["strategy", "count", "answer"]

_TAP_TO_COUNT: dict[Picture, BoardKey] = {
    "count_on": "tap_count_on",
    "ten_frame": "tap_jumps",
    "jump_up": "tap_jumps",
    "count_up": "tap_count_up",
    "array": "tap_array",
}


def step_after(misses: int, calculation: Calculation) -> Step:
    """The step of help in a game. With nothing to count, the answer comes sooner."""
    if misses == 1:
        return "strategy"
    return "count" if misses == 2 and strategy_for(calculation).picture else "answer"


def as_counted(calculation: Calculation) -> Calculation:
    """In the order that the help counts it."""
    strategy = strategy_for(calculation)
    return strategy.swapped if strategy.swapped and not strategy.first_step else calculation


def help_notes(calculation: Calculation, step: Step) -> list[Note]:
    key, picture, start, rest, swapped, first_step, in_steps = strategy_for(calculation)
    before = [note("help_first", sum=equation(first_step))] if first_step else []
    if first_step and key == "help_two_jumps" and step == "strategy":
        before.append(note("help_split", number=sum(rest)))
    elif swapped and step != "count":
        before.append(note("help_swap", terms=equation(swapped, solved=False)))
    if step == "answer":
        return [*before, note("help_answer", sum=equation(as_counted(calculation)))]
    values: dict[str, Value] = {"start": sum(start), "first": start[0], "second": start[-1]}
    values["other"] = rest[0]
    values |= {"ten": sum(start) + rest[0], "rest": rest[-1]} if key == "help_two_jumps" else {}
    values |= {"whole": sum(start + rest)} if picture == "jump_up" else {}
    values |= {"terms": equation(in_steps, solved=False)} if in_steps else {}
    if step == "count" and picture:
        return [*before, note(_TAP_TO_COUNT[picture], **values)]
    return [note("not_quite"), *before, note(key, **values, count=start[0])]


def help_picture(calculation: Calculation, *, labelled: bool) -> Help | None:
    _, picture, start, rest, _, first_step, _ = strategy_for(calculation)
    if not picture:
        return None
    return {
        "picture": picture,
        "dice": [] if first_step or max(start) > HIGHEST_FACE else list(start),
        "start": sum(start),
        "rest": list(rest),
        "labelled": labelled,
    }


def help_with(
    calculation: Calculation, missing: int | None, step: Step
) -> tuple[list[Note], Help | None]:
    """In a practice, where the picture comes with the first sentence."""
    worked = calculation if missing is None else to_find(calculation, missing)
    picture = worked and help_picture(worked, labelled=step == "answer")
    if missing is not None and step == "answer":
        return [note("help_answer", sum=equation(calculation))], picture
    if worked:
        notes = help_notes(worked, step)
        if missing == 0 and set(calculation.signs) == {"-"}:
            notes.insert(1, note("help_add_back", terms=equation(worked, solved=False)))
        return notes, picture
    others = prod(term for at, term in enumerate(calculation.terms) if at != missing)
    return [
        note("not_quite"),
        note("help_in_steps", other=others, number=calculation.value or 0),
    ], None


def answers_told(calculation: Calculation, step: Step) -> set[Calculation]:
    """The calculations that the help has solved by this step, such as a pair among three dice."""
    strategy = strategy_for(calculation)
    pair = joined_by("+", strategy.start) if len(strategy.start) > 1 else strategy.first_step
    return {each.in_order for each in (pair, calculation if step == "answer" else None) if each}
