"""The widget for practising alone."""

from .._html import player_html
from .._lock import atomic
from .._practice.practice import ROUND
from .._practice.questions import Kind
from .._storage.files import PathLike
from .._tables.practice_table import PracticeTable
from .._tables.viewer import Viewer
from .base import TableWidget
from .settings import checked


class PracticeWidget(TableWidget):
    """Rounds of ten questions, with no clock. Without a `name` it first asks for one.

    `kind` is "sums", "make", "ways" or "best". `save_to` saves after every answer, and resumes.
    """

    _table: PracticeTable

    @atomic
    def __init__(
        self,
        name: str | None = None,
        *,
        kind: Kind = "sums",
        seed: int | None = None,
        language: str = "en",
        save_to: PathLike | None = None,
    ) -> None:
        viewer = Viewer(**checked(type(self), language=language))
        super().__init__(PracticeTable(name, kind=kind, seed=seed, save_to=save_to), viewer)

    def __repr__(self) -> str:
        practice = self._table.current.record
        inside = f"{practice.name!r}, kind={practice.kind!r}" if practice else ""
        return f"PracticeWidget({inside})"

    def _picture(self) -> str:
        if not (practice := self._table.current.record):
            return ""
        marks = "".join("★" if right else "✓" for _, right in practice.results[-ROUND:])
        return player_html(practice.name, marks, "")
