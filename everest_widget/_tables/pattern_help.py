"""Help that answers a pupil's own pattern of misses."""

from collections.abc import Callable, Sequence
from typing import cast

from .._keys import BoardKey
from .._pupil.knowledge import Knowledge
from .._pupil.patterns import fitting, patterns
from .._rules.tries import TryEntry
from .messages.parts import Note, note


def for_pattern(
    notes: list[Note], last: Sequence[TryEntry], knowledge: Callable[[], Knowledge]
) -> list[Note]:
    """If the `last` try fits a pattern that the pupil has, that is said in place of "Not quite"."""
    fits = set().union(*(fitting(each.question, each.answer) for each in last))
    if fits and (name := next((each for each in patterns(knowledge()) if each in fits), None)):
        said = note(cast(BoardKey, f"mind_{name.replace(' ', '_')}"))
        if name == "wrong operation" and last[-1].missing is not None:
            said = note("mind_missing_number")  # The sign in "? − 4 = 9" is what misled them.
        return [said if each["key"] == "not_quite" else each for each in notes]
    return notes
