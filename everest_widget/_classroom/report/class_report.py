"""What the teacher learns from the files that the pupils hand in."""

import csv
import io
import re
import weakref
from functools import cached_property
from pathlib import Path
from reprlib import repr as brief

from ..._keys import ReportKey
from ..._rules.calculation import WRITTEN, from_text, with_answer
from ..._rules.tries import Try
from ..._storage.files import PathLike, write_atomically
from ..._words import LANGUAGES, teachers_language, words
from ..tasks import Tasks, grids
from .html import report_html, right_text, right_with, summary
from .results import Results, count, signs_to_list
from .source import read_source

_COLUMNS: tuple[ReportKey, ...] = (
    "pupil",
    "tried",
    "first_tries",
    "first_right",
    "percent",
    "to_practise",
    "unused",
)
_BY_SIGN: tuple[ReportKey, ...] = ("tried_with", "right_with")


class ClassReport:
    """It shows in a notebook, and `to_csv` writes the pupils' rows for a spreadsheet."""

    def __init__(self, folder: PathLike, language: str) -> None:
        self._language = language = teachers_language(language)
        self._words = words(language, "report")
        self._source = source = read_source(Path(folder).expanduser())
        weakref.finalize(self, source.tries.db.close)
        self._pupils = count(source.tries, source.names, self._words["alphabet"])
        self._signs, self._tasks = signs_to_list(self._pupils), Tasks(source.tries)
        order = {pupil.name: at for at, pupil in enumerate(self._pupils)}
        self._grids = grids(
            self._tasks, dict(sorted(source.names.items(), key=lambda each: order[each[1]]))
        )

    @cached_property
    def tries(self) -> tuple[Try, ...]:
        """Every try that is counted, oldest first. Those from version 1 have no time, and lead."""
        names, tasks = self._source.names, {each.id: each.task.name for each in self._tasks.all()}
        rows = self._source.tries.read("fact != ''", order="time, number")
        return tuple(
            row.entry(names[row.pupil]).public(tasks.get(row.task or ""))
            for row in rows
            if row.pupil in names
        )

    def results(self, task_name: str) -> dict[str, tuple[bool | None, ...]]:
        """For each pupil and item: whether the first answer was right, or `None` for no answer."""
        for grid in self._grids:
            if grid.label == " ".join(str(task_name).split()):
                return {
                    name: tuple(row and bool(row.is_right) for row in rows)
                    for name, rows in grid.rows.items()
                }
        known = ", ".join(repr(grid.label) for grid in self._grids) or "none"
        raise ValueError(f"There is no task called {brief(task_name)}. The tasks are: {known}.")

    def to_csv(self, path: PathLike) -> None:
        """Write one row for each pupil, as Excel in the report's language expects it."""
        text = io.StringIO()
        writer = csv.writer(text, delimiter=self._words["csv_separator"], quoting=csv.QUOTE_ALL)
        say = self._words
        extra = [say[key].format(sign=WRITTEN[sign]) for sign in self._signs for key in _BY_SIGN]
        writer.writerow([*(say[column] for column in _COLUMNS), *extra])
        writer.writerows(map(self._row, self._pupils))
        # Without the byte order mark, Excel reads the file as Windows-1252.
        write_atomically(path, text.getvalue().encode("utf-8-sig"))

    def __repr__(self) -> str:
        say = self._words
        lines = [say["title"], summary(self._source, len(self._pupils), say)]
        lines += [
            f"{pupil.name}. {say['tried']}: {pupil.answers}. "
            f"{say['first_right']}: {right_text(pupil, say)}. "
            f"{say['to_practise']}: {', '.join(pupil.to_practise()) or '–'}. "
            f"{say['unused']}: {pupil.unused}."
            + "".join(f" {right_with(pupil, sign, say)}." for sign in self._signs)
            for pupil in self._pupils
        ]
        lines += [say["namesakes"].format(name=name) for name in self._source.namesakes]
        lines += [say[cause].format(file=name) for name, cause in self._source.skipped]
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        return report_html(self._source, self._pupils, self._grids, self._language)

    def _row(self, pupil: Results) -> list[object]:
        percent = f"{100 * pupil.right / pupil.first_tries:.1f}" if pupil.first_tries else ""
        return [
            _as_text(pupil.name),
            pupil.answers,
            pupil.first_tries,
            pupil.right,
            percent.replace(".", self._words["csv_decimal_mark"]),
            # With its answer, a fact looks like no number, date or formula.
            ", ".join(with_answer(fact, from_text(fact).value) for fact in pupil.to_practise()),
            pupil.unused,
            *(number for sign in self._signs for number in pupil.with_sign(sign)),
        ]


def _as_text(name: str) -> str:
    """Add an apostrophe where a spreadsheet would run `=1+1`, or read "Jan 2" as a date."""
    months = " ".join(words(language, "report")["months"] for language in LANGUAGES).split()
    date = re.fullmatch(r"([^\W\d]{3,})[\W\d]*\d", name.strip().casefold())
    is_date = date and any(month.startswith(date[1]) for month in months)
    return name if name[0].isalpha() and not is_date else f"'{name}"


def class_report(folder: PathLike, *, language: str = "en") -> ClassReport:
    """What the saved games and practice in `folder` and its subfolders show about each pupil.

    `folder` may be a zip file, or hold some. A file that can't be used is named and skipped.
    It may also be the class database of a `ClassWidget`.
    """
    return ClassReport(folder, language)
