"""Help after a miss, as the board and a practice show it."""

from typing import Literal

from .._keys import BoardKey
from .._practice.help import Picture, strategy_for
from .._rules.calculation import Calculation, joined_by
from .messages.parts import Help, Note, equation, note

Step = Literal["strategy", "count", "answer"]

_TAP_TO_COUNT: dict[Picture, BoardKey] = {
    "count_on": "tap_count_on",
    "ten_frame": "tap_count_on",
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
    key, picture, start, rest, swapped, first_step = strategy_for(calculation)
    before = [note("help_first", sum=equation(first_step))] if first_step else []
    if swapped and step != "count":
        before.append(note("help_swap", terms=equation(swapped, solved=False)))
    if step == "answer":
        return [*before, note("help_answer", sum=equation(as_counted(calculation)))]
    values = {"start": sum(start), "first": start[0], "second": start[-1], "other": rest[0]}
    if step == "count" and picture:
        return [*before, note(_TAP_TO_COUNT[picture], **values)]
    return [note("not_quite"), *before, note(key, **values, count=start[0])]


def help_picture(calculation: Calculation, *, labelled: bool) -> Help | None:
    _, picture, start, rest, _, first_step = strategy_for(calculation)
    if not picture:
        return None
    return {
        "picture": picture,
        "dice": [] if first_step else list(start),
        "start": sum(start),
        "rest": list(rest),
        "labelled": labelled,
    }


def answers_told(calculation: Calculation, step: Step) -> set[Calculation]:
    """The calculations that the help has solved by this step, such as a pair among three dice."""
    strategy = strategy_for(calculation)
    pair = joined_by("+", strategy.start) if len(strategy.start) > 1 else strategy.first_step
    return {each.in_order for each in (pair, calculation if step == "answer" else None) if each}
