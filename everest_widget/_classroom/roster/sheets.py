"""The rows that an Excel workbook shows."""

import io
import re
import warnings
import zipfile
from contextlib import closing
from itertools import islice

from ..._teacher_error import TeacherError
from .rows import EXCEL_ROWS, LARGEST, Rows, other_kind, tidy


def read_sheets(data: bytes) -> dict[str, Rows]:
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
            return _visible_rows(data)
    except ImportError:
        raise ImportError("Reading an Excel file needs openpyxl: pip install openpyxl") from None
    except Exception as error:  # openpyxl passes on whatever its parsers raise.
        raise (error if isinstance(error, TeacherError) else damaged) from None


def _visible_rows(data: bytes) -> dict[str, Rows]:
    from openpyxl.reader.excel import ExcelReader

    reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True)
    reader.read()
    paths = {sheet.name: part.target for sheet, part in reader.parser.find_sheets()}
    sheets = {}
    with closing(reader.wb) as book:
        for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
            hidden = _hidden_rows(reader.archive.read(paths[sheet.title]))
            sheet.reset_dimensions()  # Some programs write wrong dimensions.
            rows = enumerate(islice(sheet.iter_rows(values_only=True), EXCEL_ROWS), 1)
            filled = [(line, values) for line, values in rows if any(values)]
            shown = [(line, values) for line, values in filled if line not in hidden]
            sheets[sheet.title] = Rows(tidy(shown), len(filled) - len(shown))
    return sheets


def _hidden_rows(sheet: bytes) -> set[int]:
    """openpyxl tells this only in a mode where one wide merged cell can fill the memory."""
    from xml.etree.ElementTree import fromstring

    hidden, number = set(), 0
    for row in fromstring(sheet).iterfind("{*}sheetData/{*}row"):
        number = int(float(row.get("r", number + 1)))
        if row.get("hidden") in ("1", "true") or float(row.get("ht", 1)) == 0:
            hidden.add(number)
    return hidden
