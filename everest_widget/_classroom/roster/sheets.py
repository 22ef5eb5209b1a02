"""The rows of the sheet that holds the class."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import islice
from typing import Any

from ..._teacher_error import TeacherError
from .headings import find_header
from .rows import EXCEL_ROWS, LARGEST, WIDEST, Row, other_kind, tidy


def rows_of_workbook(data: bytes, heading: str | None) -> list[Row]:
    sheets = {title: rows for title, rows in _read(data).items() if rows}
    lists = [t for t in sheets if find_header(sheets[t], heading) is not None] or list(sheets)
    if len(lists) > 1:
        raise TeacherError("list_sheets", sheets=", ".join(map(repr, lists)))
    return sheets[lists[0]] if lists else []


def _read(data: bytes) -> dict[str, list[Row]]:
    damaged = other_kind("list_damaged")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = archive.infolist()
    except (zipfile.BadZipFile, NotImplementedError, UnicodeError):
        raise damaged from None
    # zipfile never unpacks more than a part declares, so the declared sizes can be trusted.
    if sum(part.file_size for part in parts) > LARGEST:
        raise TeacherError("list_large_unpacked")
    if not any(re.fullmatch(r"xl/workbook.*\.xml", part.filename) for part in parts):
        raise other_kind("list_archive")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # About styles and other things that aren't read.
            return dict(_visible_sheets(data))
    except ImportError:
        raise ImportError("Reading an Excel file needs openpyxl: pip install openpyxl") from None
    except Exception as error:  # openpyxl passes on whatever its parsers raise.
        raise (error if isinstance(error, TeacherError) else damaged) from None


def _visible_sheets(data: bytes) -> Iterator[tuple[str, list[Row]]]:
    from openpyxl.reader.excel import ExcelReader

    reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True)
    reader.read()
    paths = {sheet.name: part.target for sheet, part in reader.parser.find_sheets()}
    with closing(reader.wb) as book:
        for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
            hidden = _hidden_rows(reader.archive.read(paths[sheet.title]))
            sheet.reset_dimensions()  # Some programs write wrong dimensions.
            lines = enumerate(islice(sheet.iter_rows(), EXCEL_ROWS), 1)
            yield (
                sheet.title,
                tidy(_row(n, each[:WIDEST], n in hidden) for n, each in lines if each),
            )


def _row(line: int, cells: Sequence[Any], is_hidden: bool) -> Row:
    texts = ["" if cell.value is None else str(cell.value) for cell in cells]
    struck = [index for index, cell in enumerate(cells) if texts[index] and cell.font.strike]
    return Row(line, texts, "row_hidden" if is_hidden else None, struck)


def _hidden_rows(sheet: bytes) -> set[int]:
    """openpyxl tells this only in a mode where one wide merged cell can fill the memory."""
    from xml.etree.ElementTree import fromstring

    hidden, number = set(), 0
    for row in fromstring(sheet).iterfind("{*}sheetData/{*}row"):
        number = int(float(row.get("r", number + 1)))
        if row.get("hidden") in ("1", "true") or float(row.get("ht", 1)) == 0:
            hidden.add(number)
    return hidden
