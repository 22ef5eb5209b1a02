"""Someone who looks at a table, and may hold seats at it."""

import logging
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import get_args

from .messages.parts import HintLevel, Note, Sound, note
from .messages.state import Reply

HINT_LEVELS: tuple[HintLevel, ...] = get_args(HintLevel)
SOUNDS: tuple[Sound, ...] = get_args(Sound)

_logger = logging.getLogger("everest_widget")


@dataclass(eq=False)
class Viewer:
    """With `seats=None` it runs the table: it holds every seat, and starts and opens games.

    With no seats it can only watch.
    """

    seats: Collection[int] | None = None
    language: str = "en"
    hints: HintLevel = "all"
    real_dice: bool = False
    sound: Sound = "off"
    locked: bool = False
    is_mirror: bool = False  # The teacher's view of a pupil's board, which never has dice picked.

    on_update: Callable[[], None] = field(default=lambda: None, init=False, repr=False)
    reply: Reply | None = field(default=None, init=False)  # To its latest request.
    notice: Note | None = field(default=None, init=False)  # From its host, such as of homework.
    failure: Note | None = field(default=None, init=False)
    revealed: int = field(default=0, init=False)  # Hint lines, for this roll.
    wants_how_to_play: bool = field(default=False, init=False)
    wants_set_up: bool = field(default=False, init=False)
    wants_review: bool = field(default=False, init=False)
    sees_chances: bool = field(default=True, init=False)  # In the review.
    # Changes that raise only this viewer's revision.
    own_changes: int = field(default=0, init=False)

    @property
    def runs_table(self) -> bool:
        return self.seats is None

    @property
    def plays(self) -> bool:
        return self.seats is None or bool(self.seats)

    def holds(self, seat: int) -> bool:
        return self.seats is None or seat in self.seats

    def may_set(self, setting: str) -> bool:
        """On a locked board, the child may still set the sound."""
        return not self.locked or setting == "sound"

    def reveal(self) -> None:
        self.revealed += 1
        self.own_changes += 1

    def fail(self, error: Exception) -> None:
        """Show an error on the board, since no cell is running that could raise it."""
        _logger.error("Error while handling a click", exc_info=error)
        self.failure = note("failed", error=f"{type(error).__name__}: {error}"[:200])
