"""Which separator splits a class list into columns, or which sheet of a workbook holds it."""

import re

from ..._teacher_error import TeacherError
from .content import Text
from .headings import find_header, is_first_name, role, without_title
from .remarks import is_remark
from .rows import Row, Rows, split_text, top_of_text
from .running_text import names_in_a_row

_SEPARATORS = "\t;|,"  # The comma is last, since names and titles hold commas too.
_NO_SEPARATOR = "\x02"


def rows_of(content: Text | dict[str, Rows], column: str | int | None) -> Rows:
    heading = column if isinstance(column, str) else None
    if not isinstance(content, Text):
        return _sheet(content, heading)
    text = content.text
    return Rows((column is None and names_in_a_row(text)) or _text_rows(text, heading))


def _sheet(sheets: dict[str, Rows], heading: str | None) -> Rows:
    filled = [title for title, rows in sheets.items() if rows.visible]
    headed = [t for t in filled if find_header(sheets[t].visible, heading) is not None]
    lists = headed or filled
    if len(lists) > 1:
        raise TeacherError("list_sheets", sheets=", ".join(map(repr, lists)))
    return sheets[lists[0]] if lists else Rows([])


def _text_rows(text: str, heading: str | None) -> list[Row]:
    if named := re.match(r'\s*"?sep=([^\n])"?[,;\t ]*$', text, re.I | re.M):
        separator, text = named[1], "\n" * named[0].count("\n") + text[named.end() :]
    else:
        text = _with_tabs(text, heading)
        separator = _separator(text, heading)
    rows = split_text(text, separator)
    if separator == "," and (place := find_header(rows, heading)) is not None:
        # An unquoted "Olsen, Mari" would shift every cell after it.
        for row in rows[place:]:
            if any(row.cells[len(rows[place].cells) :]) and not is_remark(row):
                raise TeacherError("list_extra_cells", row=row.line)
    return rows


def _with_tabs(text: str, heading: str | None) -> str:
    """A printed list lines up its columns with spaces, or has two numbered lists side by side."""
    if re.search("[\t;|]", text):
        return text
    text = re.sub(r"(?<=\S)  +(?=\d{1,3}[.)] \w)", "\n", text)
    tabbed = re.sub(r"(?<=[^\s,])  +(?=[^\s,])", "\t", text)
    top = top_of_text(tabbed, "\t")
    place = find_header(top, heading)
    if place is None:  # What follows "Lee, Ada" after a gap is no part of the name.
        follow = sum(", " in "".join(row.cells[:-1]) for row in top)
        return tabbed if 2 * follow > len(top) else text
    header = top[place]
    is_table = len(header.filled) > 1 and "," not in "".join(header.cells)
    return tabbed if is_table and not role(" ".join(header.cells)) else text


def _separator(text: str, heading: str | None) -> str:
    tops = {separator: top_of_text(text, separator) for separator in _SEPARATORS}
    headers = {
        separator: rows[place]
        for separator, rows in tops.items()
        if (place := find_header(rows, heading)) is not None
    }
    if headers:
        best = max(headers, key=lambda s: (len(headers[s].filled), len(headers[s].cells)))
        if len(headers[best].cells) > 1:
            return best
    splits = {s: sum(len(row.cells) > 1 for row in rows) for s, rows in tops.items()}
    if not any(len(row.filled) > 1 for row in tops["\t"]) and any(
        len(row.filled) > 1 for s in ";|," for row in tops[s]
    ):
        splits["\t"] = 0  # Tabs at the ends of lines are stray spaces.
    best = next(s for s in _SEPARATORS if 2 * splits[s] >= max(splits.values()))
    if best == "," and (headers or _surnames_first(top_of_text(text, _NO_SEPARATOR))):
        return _NO_SEPARATOR
    return best


def _surnames_first(lines: list[Row]) -> bool:
    """Whether every line is like "Olsen, Mari", and not two columns like "Mari, Red"."""
    names = [row.cells[0].split(", ") for row in without_title(lines) if not is_remark(row)]
    if len(names) < 2 or not all(len(parts) == 2 and is_first_name(parts[1]) for parts in names):
        return False
    return len(names) < 4 or 2 * len({first for _, first in names}) > len(names)
