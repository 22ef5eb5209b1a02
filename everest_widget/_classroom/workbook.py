"""A class's progress as an Excel workbook."""

import io
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any

from .._keys import TeacherKey
from .._teacher_error import TeacherError
from .._words import words
from .progress import Progress, Score
from .pupils import Pupil
from .stored_tries import from_milliseconds


def workbook(progress: Progress, pupils: Sequence[Pupil], language: str) -> bytes:
    try:
        from openpyxl import Workbook
    except ImportError:
        raise TeacherError("needs_openpyxl") from None

    def say(key: TeacherKey) -> str:
        return str(words(language, "teacher")[key])

    dates = list(map(_local, progress.lessons))
    named = [(pupil.name, progress.scores[pupil.id]) for pupil in pupils]
    book = Workbook()
    del book[book.sheetnames[0]]
    _fill(
        book.create_sheet(say("sheet_shares")),
        [say("pupil"), *dates],
        (
            [name, *map(_share, scores)]
            for name, scores in [(say("whole_class"), progress.of_class), *named]
        ),
    )
    _fill(
        book.create_sheet(say("sheet_counts")),
        [say("pupil"), say("tab_lesson"), say("first_tries"), say("right_at_once")],
        (
            [name, date, score.tried, score.right]
            for name, scores in named
            for date, score in zip(dates, scores, strict=True)
            if score.tried
        ),
    )
    _fill(
        book.create_sheet(say("to_practise")),
        [say("pupil"), say("to_practise")],
        ([pupil.name, ", ".join(map(str, progress.to_practise[pupil.id]))] for pupil in pupils),
    )
    book.save(data := io.BytesIO())
    return data.getvalue()


def _share(score: Score) -> float | None:
    return score.right / score.tried if score.tried else None


def _local(milliseconds: int) -> datetime:
    time = from_milliseconds(milliseconds)
    with suppress(OverflowError, OSError, ValueError):  # A file may claim any year.
        time = time.astimezone()
    return time.replace(tzinfo=None)  # Excel knows no time zones.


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
            if isinstance(value, float | datetime):
                cell.number_format = "0%" if isinstance(value, float) else "yyyy-mm-dd"
            if row == 1:
                cell.font = Font(bold=True)
                width = 24 if isinstance(value, str) else 12
                sheet.column_dimensions[cell.column_letter].width = width
    sheet.freeze_panes = "B2"
