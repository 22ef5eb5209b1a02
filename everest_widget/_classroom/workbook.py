"""A class's progress as an Excel workbook."""

import io
import re
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from typing import Any

from .._keys import TeacherKey
from .._teacher_error import TeacherError
from .._words import words
from .progress import Progress, Score
from .pupils import Pupil
from .tasks import Grid, mark, score
from .tries import local_time

_LONGEST_TITLE = 28  # Excel allows 31 letters, and a second sheet of one name gets a number.
_FORMATS: dict[type, str] = {float: "0%", date: "yyyy-mm-dd", datetime: "yyyy-mm-dd hh:mm:ss"}


def workbook(
    progress: Progress, grids: Sequence[Grid], pupils: Sequence[Pupil], language: str
) -> bytes:
    try:
        from openpyxl import Workbook
    except ImportError:
        raise TeacherError("needs_openpyxl") from None

    def say(key: TeacherKey) -> str:
        return str(words(language, "teacher")[key])

    named = [(pupil.name, progress.scores[pupil.id]) for pupil in pupils]
    book = Workbook()
    del book[book.sheetnames[0]]
    _fill(
        book.create_sheet(say("sheet_shares")),
        [say("pupil"), *progress.weeks],
        (
            [name, *map(_share, scores)]
            for name, scores in [(say("whole_class"), progress.of_class), *named]
        ),
    )
    _fill(
        book.create_sheet(say("sheet_counts")),
        [say("pupil"), say("tab_lesson"), say("first_tries"), say("right_at_once")],
        (
            # Excel knows no time zones.
            [pupil.name, local_time(started), scores[pupil.id].tried, scores[pupil.id].right]
            for pupil in pupils
            for started, scores in progress.lessons
            if pupil.id in scores
        ),
    )
    _fill(
        book.create_sheet(say("to_practise")),
        [say("pupil"), say("to_practise")],
        ([pupil.name, ", ".join(map(str, progress.to_practise[pupil.id]))] for pupil in pupils),
    )
    for grid in (grid for grid in grids if grid.has_answers):
        _fill(
            book.create_sheet(re.sub(r"[^\w ()+-]", "_", grid.label)[:_LONGEST_TITLE]),
            [grid.label, say("right_at_once"), say("answered"), *grid.items],
            (
                [name, *score(row), *map(mark, row)] if any(row) else [name, say("not_handed_in")]
                for name, row in grid.rows.items()
            ),
        )
    book.save(data := io.BytesIO())
    return data.getvalue()


def _share(score: Score) -> float | None:
    return score.right / score.tried if score.tried else None


def _fill(sheet: Any, headings: list[object], rows: Iterable[Sequence[object]]) -> None:
    from openpyxl.styles import Font

    for row, values in enumerate([headings, *rows], 1):
        for column, value in enumerate(values, 1):
            cell = sheet.cell(row, column)
            if isinstance(value, str):
                # XML can't hold these two characters.
                cell.value = re.sub("[\ufffe\uffff]", "\ufffd", value)
                cell.data_type, cell.quotePrefix = "s", True  # A name such as =1+1 stays text.
            else:
                cell.value = value
            cell.number_format = _FORMATS.get(type(value), "General")
            if row == 1:
                cell.font = Font(bold=True)
                width = 24 if isinstance(value, str) else 20
                sheet.column_dimensions[cell.column_letter].width = width
    sheet.freeze_panes = "B2"
