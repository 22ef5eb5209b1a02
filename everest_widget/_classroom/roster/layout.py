"""How text is split into rows and cells."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterator

from ..._teacher_error import TeacherError
from .headings import find_header, is_first_name, without_title
from .remarks import remark
from .rows import EXCEL_ROWS, TOP_ROWS, Row, tidy
from .running_text import names_in_a_row

_LONGEST_LINE = 100_000  # Room for every pupil's name on one line.
_SEPARATORS = "\t;|,"  # The comma is last, since names and titles hold commas too.
_SAMPLE = 9_000  # Characters.
_ONE_COLUMN = "\x02"
_GAP = r"(?<=[^\s,])  +(?=[^\s,])"


def rows_of_text(text: str, heading: str | None) -> list[Row]:
    lines = re.split(r"\r\n|[\r\n\v\f\u2028\u2029]", text.rstrip("\r\n"))  # \x85 may be a letter.
    if len(lines) > EXCEL_ROWS:
        raise TeacherError("list_many_rows")
    for number, line in enumerate(lines, 1):
        if len(line) > _LONGEST_LINE:
            raise TeacherError("list_long_row", row=number)
    text = "\n".join(lines)
    if named := re.match(r'\s*"?sep=([^\n])"?[,;\t ]*$', text, re.I | re.M):
        return tidy(_split("\n" * named[0].count("\n") + text[named.end() :], named[1]))
    if len(text) <= _LONGEST_LINE and not heading and (rows := names_in_a_row(text)):
        return rows
    if not re.search("[\t;|]", text):
        # A printed list has two numbered lists side by side, or lines up its columns with spaces.
        text = re.sub(r"(?<=\S)  +(?=\d{1,3}[.)] \w)", "\n", text)
        if 2 * len(re.findall(f"{_GAP}.*", text)) > len(re.findall(r"\S.*", text)):
            text = re.sub(_GAP, "\t", text)
    separator = _separator(text, heading)
    rows = tidy(_split(text, separator))
    if separator != ",":
        return rows
    place = find_header(rows, heading)
    if place is None or len(rows[place].cells) == 1:
        lines_whole = tidy(_split(text, _ONE_COLUMN))
        return lines_whole if place is not None or _surnames_first(lines_whole) else rows
    for row in rows[place:]:
        if any(row.cells[len(rows[place].cells) :]):  # As after an unquoted "Olsen, Mari".
            row.reason = remark(row) or "row_extra_cells"
    return rows


def _separator(text: str, heading: str | None) -> str:
    sniffer = csv.Sniffer()
    sniffer.preferred = list(_SEPARATORS)
    try:
        return sniffer.sniff(_sample(text, heading), _SEPARATORS).delimiter
    except csv.Error:
        return _ONE_COLUMN


def _sample(text: str, heading: str | None) -> str:
    """Titles and notes mislead the sniffer, so it gets the header or the commonest kind of line."""
    lines = text.lstrip("\n")[:_SAMPLE].split("\n")
    cells = (re.split(f"[{_SEPARATORS}]", line.replace('"', "")) for line in lines)
    rows = tidy(Row(*each) for each in enumerate(cells))[:TOP_ROWS]
    if (place := find_header(rows, heading)) is not None and len(rows[place].cells) > 1:
        return lines[rows[place].line]
    kinds: dict[str, list[str]] = defaultdict(list)
    for line in (lines[row.line].rstrip() for row in without_title(rows) if not remark(row)):
        if re.search(rf"[{_SEPARATORS}]\S", line):
            line = re.sub("[,;] ", " ", line)  # Beside another separator, these are punctuation.
        if marks := re.sub(f'"[^"]*"|[^{_SEPARATORS}]', "", line):
            kinds[marks].append(line)
    return "\n".join(kinds[max(kinds, key=lambda marks: len(kinds[marks]), default="")])


def _split(text: str, separator: str) -> Iterator[Row]:
    # A quote that is never closed would swallow the pupils below it, and this last line too.
    reader = csv.reader(io.StringIO(f"{text}\n\x01"), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if cells == ["\x01"]:
                return
            if cells and cells[-1].endswith("\x01"):
                raise TeacherError("list_open_quote", row=line)
            if any(cells):
                yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error:
        raise TeacherError("list_long_row", row=line) from None


def _surnames_first(lines: list[Row]) -> bool:
    """Whether every line is like "Olsen, Mari", and not two columns like "Mari, Red"."""
    firsts = [row.cells[0].partition(", ")[2] for row in without_title(lines) if not remark(row)]
    are_varied = len(firsts) < 4 or 2 * len(set(firsts)) > len(firsts)
    return len(firsts) > 1 and are_varied and all(map(is_first_name, firsts))
