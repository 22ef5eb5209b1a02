"""The widget for practising alone."""

from collections.abc import Iterable
from typing import Any

from traitlets import Bool, Tuple

from .._html import player_html
from .._lock import atomic
from .._practice.kinds import Kind
from .._practice.task import Task
from .._rules.route import RouteLike
from .._storage.files import PathLike
from .._tables.messages.parts import Sound
from .._tables.practice_table import PracticeTable
from .base import static
from .table_widget import TableWidget


class PracticeWidget(TableWidget):
    """Rounds of ten questions, with no clock. Without a `name` it first asks for one.

        PracticeWidget("Ada", route="minus")

    `kind` is "sums", "make", "ways" or "best". `route` is a name or a `Route`, as for `Sheet`.
    `questions` poses your own, such as "8 + 7", "9 - 4" or "8 + ? = 15", round after round. A
    `task` is worked once. `save_to` saves after every answer, and resumes. `sound` is "off",
    "effects" or "speech".
    """

    _esm, _css = static("widget.js"), static("widget.css")

    tries = Tuple(read_only=True, help="Every answer that was tapped, right or wrong.")
    finished = Bool(read_only=True, help="Whether the task, or else the round, is done.")
    score = Tuple((0, 0), read_only=True, help="How many were right at the first try, and asked.")

    _table: PracticeTable

    @atomic
    def __init__(
        self,
        name: str | None = None,
        *,
        kind: Kind = "sums",
        seed: int | None = None,
        language: str | None = None,
        save_to: PathLike | None = None,
        route: RouteLike = "classic",
        questions: Iterable[str] | None = None,
        task: Task | None = None,
        sound: Sound = "off",
        **kwargs: Any,
    ) -> None:
        self._take_settings(kwargs, language, sound=sound)
        table = PracticeTable(
            name, kind=kind, seed=seed, save_to=save_to, route=route, questions=questions, task=task
        )
        super().__init__(table, **kwargs)
        self._copy_traits()
        table.listeners.append(self._copy_traits)

    def __repr__(self) -> str:
        practice = self._table.current.record
        inside = f"{practice.name!r}, kind={practice.kind!r}" if practice else ""
        return f"PracticeWidget({inside})"

    def _copy_traits(self) -> None:
        if practice := self._table.current.record:
            with self.hold_trait_notifications():
                self.set_trait("tries", tuple(practice.log.tries))
                self.set_trait("score", practice.score)
                self.set_trait("finished", practice.rounds.is_done)

    def _picture(self) -> str:
        if not (practice := self._table.current.record):
            return ""
        marks = "".join("★" if right else "✓" for right in practice.rounds.marks)
        if practice.is_check and not practice.is_over:
            marks = "●" * len(marks)
        return player_html(practice.name, marks, "")
