"""A class's progress as an Excel workbook."""

import io
import re
from collections.abc import Callable, Iterable, Sequence
from datetime import date, datetime
from typing import Any

from .._keys import TeacherKey
from .._pupil.drawing import state_name, why_they_miss
from .._pupil.facts import table_facts
from .._pupil.knowledge import STATES
from .._teacher_error import TeacherError
from .._words import words
from .learning import Week
from .progress import by_lesson, by_week, of_class, weeks_of
from .pupils import Pupils
from .tasks import grids, mark, score
from .tries import local_time

Sheet = tuple[str, Sequence[Sequence[object]]]  # A title, and the rows.

_LONGEST_TITLE = 28  # Excel allows 31 letters, and a second sheet of one name gets a number.
_FORMATS: dict[type, str] = {float: "0%", date: "yyyy-mm-dd", datetime: "yyyy-mm-dd hh:mm:ss"}


def sheets(pupils: Pupils, language: str) -> list[Sheet]:
    """Read under the class's lock. Writing the workbook takes longer, and needs none."""

    def say(key: TeacherKey) -> str:
        return str(words(language, "teacher")[key])

    listed, pupil = pupils.in_order(language), say("pupil")
    names = {each.id: each.name for each in listed}
    learning = {each.name: pupils.learning.of(each.id) for each in listed}
    mondays = weeks_of(learning.values())
    own = {name: by_week(each, mondays) for name, each in learning.items()}
    weeks = [(say("whole_class"), of_class(own.values())), *own.items()]

    def weekly(title: TeacherKey, value: Callable[[Week], object]) -> Sheet:
        rows = [[name, *(week and value(week) for week in each)] for name, each in weeks]
        return say(title), [[pupil, *mondays], *rows]

    order = {each: at for at, each in enumerate(names)}
    lessons = sorted(
        (row for row in by_lesson(pupils.tries) if row[0] in names), key=lambda row: order[row[0]]
    )
    known = {name: each.knowledge for name, each in learning.items()}
    found: list[Sheet] = [
        weekly("sheet_shares", lambda week: week.right / week.tried if week.tried else None),
        (
            say("sheet_counts"),
            [
                [pupil, say("tab_lesson"), say("first_tries"), say("right_at_once")],
                # Excel knows no time zones.
                *([names[who], local_time(started), *counts] for who, started, *counts in lessons),
            ],
        ),
        (
            say("to_practise"),
            [
                [pupil, say("to_practise"), words(language, "report")["why"]],
                *(
                    [
                        name,
                        ", ".join(h.question for h in each.to_practise()),
                        "; ".join(why_they_miss(each, language)),
                    ]
                    for name, each in known.items()
                ),
            ],
        ),
        weekly("facts_known", lambda week: week.known),
        weekly("facts_by_heart", lambda week: week.by_heart),
        (
            say("fact_map"),
            [
                [pupil, *table_facts()],
                *(
                    [
                        name,
                        *(state_name(STATES.index(each.state(f)), language) for f in table_facts()),
                    ]
                    for name, each in known.items()
                ),
            ],
        ),
    ]
    for grid in (grid for grid in grids(pupils.tasks, names) if grid.has_answers):
        rows: list[list[object]] = [
            [name, *score(row), *map(mark, row)] if any(row) else [name, say("not_handed_in")]
            for name, row in grid.rows.items()
        ]
        found.append(
            (grid.label, [[grid.label, say("right_at_once"), say("answered"), *grid.items], *rows])
        )
    return found


def workbook(content: Iterable[Sheet]) -> bytes:
    try:
        from openpyxl import Workbook
    except ImportError:
        raise TeacherError("needs_openpyxl") from None
    book = Workbook()
    del book[book.sheetnames[0]]
    for title, rows in content:
        _fill(book.create_sheet(re.sub(r"[^\w ()+-]", "_", title)[:_LONGEST_TITLE]), rows)
    book.save(data := io.BytesIO())
    return data.getvalue()


def _fill(sheet: Any, rows: Iterable[Sequence[object]]) -> None:
    from openpyxl.styles import Font

    for row, values in enumerate(rows, 1):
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
