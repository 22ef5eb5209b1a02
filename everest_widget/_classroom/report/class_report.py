"""What the teacher learns from the files that the pupils hand in."""

import csv
import io
import re

from ..._keys import ReportKey
from ..._storage.files import PathLike, write_atomically
from ..._words import LANGUAGES, words
from .hand_ins import read_folder
from .html import report_html, right_text, summary
from .results import Results, count, written

_COLUMNS: tuple[ReportKey, ...] = (
    "pupil",
    "tried",
    "unaided",
    "unaided_right",
    "percent",
    "to_practise",
    "unused",
)


class ClassReport:
    """It shows in a notebook, and `to_csv` writes the pupils' rows for a spreadsheet."""

    def __init__(self, folder: PathLike, language: str) -> None:
        self._language = language
        self._words = words(language, "report")
        self._folder = read_folder(folder)
        self._everyone, self._pupils = count(self._folder.hand_ins, self._words["alphabet"])

    def to_csv(self, path: PathLike) -> None:
        """Write one row for each pupil, as Excel in the report's language expects it."""
        text = io.StringIO()
        writer = csv.writer(text, delimiter=self._words["csv_separator"], quoting=csv.QUOTE_ALL)
        writer.writerow(self._words[column] for column in _COLUMNS)
        writer.writerows(map(self._row, self._pupils))
        # Without the byte order mark, Excel reads the file as Windows-1252.
        write_atomically(path, text.getvalue().encode("utf-8-sig"))

    def __repr__(self) -> str:
        say = self._words
        lines = [say["title"], summary(self._folder, len(self._pupils), say)]
        lines += [
            f"{pupil.name}. {say['tried']}: {pupil.tried.total()}. "
            f"{say['unaided_right']}: {right_text(pupil, say)}. "
            f"{say['to_practise']}: {', '.join(map(written, pupil.to_practise())) or '–'}. "
            f"{say['unused']}: {pupil.unused}."
            for pupil in self._pupils
        ]
        lines += [say[cause].format(file=name) for name, cause in self._folder.skipped]
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        return report_html(self._folder, self._everyone, self._pupils, self._language)

    def _row(self, pupil: Results) -> list[object]:
        percent = f"{100 * pupil.unaided_right / pupil.unaided:.1f}" if pupil.unaided else ""
        return [
            _as_text(pupil.name),
            pupil.tried.total(),
            pupil.unaided,
            pupil.unaided_right,
            percent.replace(".", self._words["csv_decimal_mark"]),
            # With its answer, a fact looks like no number, date or formula.
            ", ".join(f"{written(fact)} = {sum(fact)}" for fact in pupil.to_practise()),
            pupil.unused,
        ]


def _as_text(name: str) -> str:
    """An apostrophe stops a spreadsheet from running `=1+1`, or making a date of the second Jan."""
    months = " ".join(words(language, "report")["months"] for language in LANGUAGES).split()
    date = re.fullmatch(r"([^\W\d]{3,})[\W\d]*\d", name.strip().casefold())
    is_date = date and any(month.startswith(date[1]) for month in months)
    return name if name[0].isalpha() and not is_date else f"'{name}"


def class_report(folder: PathLike, *, language: str = "en") -> ClassReport:
    """What the saved games and practice in `folder` and its subfolders show about each pupil.

    A file that can't be used is named in the report and skipped.
    """
    return ClassReport(folder, language)
