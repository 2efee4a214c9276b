"""The rows of each visible sheet of an Excel workbook, with every cell as it is shown."""

import re
import warnings
from collections.abc import Iterable, Iterator
from io import StringIO
from itertools import chain
from pathlib import Path
from typing import Any

from animnl.documents.office_files import damaged, encrypted, read_office_file, unpacked
from animnl.documents.sheets.columns import MAX_ROWS, Row
from animnl.documents.sheets.formats import shown
from animnl.documents.text import SPACES
from animnl.model.errors import InputError

MAX_COLUMNS = 500
MAX_CELLS = 2_000_000
MAX_CHARACTERS = 10_000_000

_Cell = tuple[object, str, bool]
"""A value, its number format, and whether it is bold."""
_Sheet = tuple[str, Iterable[Iterable[_Cell]]]
_EMPTY: _Cell = (None, "", False)
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")


def read_sheets(path: Path) -> dict[str, list[Row]]:
    try:
        with warnings.catch_warnings(action="ignore"):
            return _shown(path, _xls(path) if path.suffix.lower() == ".xls" else _xlsx(path))
    except InputError:
        raise
    except Exception as error:
        # Neither library has one type of error for a malformed file.
        raise (encrypted(path) if "encrypted" in str(error) else damaged(path, error)) from error


def _shown(path: Path, sheets: Iterable[_Sheet]) -> dict[str, list[Row]]:
    result: dict[str, list[Row]] = {}
    cell_count = row_count = characters = 0
    for name, lines in sheets:
        result[name] = []
        for number, line in enumerate(lines, 1):
            cells = list(line)
            cell_count += len(cells) or 1
            if not cells and cell_count <= MAX_CELLS:
                continue
            filled = [index for index, (value, _, _) in enumerate(cells) if value not in (None, "")]
            row_count += bool(filled)
            characters += sum(len(str(cells[index][0])) for index in filled)
            width = filled[-1] + 1 if filled else 0
            for count, limit, what in (
                (row_count, MAX_ROWS, "filled rows"),
                (width, MAX_COLUMNS, "columns"),
                (cell_count, MAX_CELLS, "cells"),
                (characters, MAX_CHARACTERS, "characters"),
            ):
                if count > limit:
                    cause = f"In sheet '{name}', the workbook passes the limit of {limit:,} {what}."
                    raise InputError(cause, path, number, "Copy the checklist into a workbook of its own.")
            texts = tuple(shown(value, code).translate(SPACES).strip() for value, code, _ in cells[:width])
            if any(texts):
                result[name].append(Row(number, texts, all(cells[index][2] for index in filled)))
    return result


def _xlsx(path: Path) -> Iterator[_Sheet]:
    from openpyxl import load_workbook
    from openpyxl.utils.escape import unescape

    def cell(found: Any) -> _Cell:
        if found.value is None:
            return _EMPTY
        return unescape(found.value) if found.data_type == "s" else found.value, found.number_format, found.font.b

    def sheets(data_only: bool) -> Iterator[Any]:
        for sheet in load_workbook(package, read_only=True, data_only=data_only, keep_links=False).worksheets:
            if sheet.sheet_state == "visible":
                # The size that a sheet declares is often wrong.
                sheet.reset_dimensions()
                yield sheet

    package = unpacked(path, ".xlsx")
    for sheet in sheets(data_only=True):
        yield sheet.title, (map(cell, row) for row in sheet.iter_rows())
    # openpyxl gives either a formula or its result, so this takes a second reading.
    if _FORMULA.search(package.getvalue()):
        for results, formulas in zip(sheets(data_only=True), sheets(data_only=False), strict=True):
            _require_results(path, results, formulas)


def _require_results(path: Path, results: Any, formulas: Any) -> None:
    """A program that writes a workbook leaves its formulas uncalculated. A result that is empty text has type "str"."""
    for result, formula in zip(chain.from_iterable(results.rows), chain.from_iterable(formulas.rows), strict=True):
        if formula.data_type == "f" and result.value is None and result.data_type != "str":
            cause = f"Sheet '{results.title}': The formula in {formula.coordinate} was saved without its result."
            raise InputError(cause, path, formula.row, "Open the workbook in a spreadsheet program, and save it again.")


def _xls(path: Path) -> Iterator[_Sheet]:
    import xlrd
    from openpyxl.styles.numbers import is_timedelta_format
    from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

    content = read_office_file(path, ".xls")
    book = xlrd.open_workbook(
        file_contents=content, formatting_info=True, ragged_rows=True, on_demand=True, logfile=StringIO()
    )

    def cell(found: Any) -> _Cell:
        value = found.value
        if value == "":
            return _EMPTY
        style = book.xf_list[found.xf_index]
        code = getattr(book.format_map.get(style.format_key), "format_str", None) or ""
        if found.ctype == xlrd.XL_CELL_DATE:
            code = code or "yyyy-mm-dd"
            value = from_excel(value, MAC_EPOCH if book.datemode else WINDOWS_EPOCH, is_timedelta_format(code))
        elif found.ctype == xlrd.XL_CELL_BOOLEAN:
            value = bool(value)
        elif found.ctype == xlrd.XL_CELL_ERROR:
            value = xlrd.error_text_from_code[value]
        return value, code, book.font_list[style.font_index].weight > 400

    for sheet in book:
        if not sheet.visibility:
            yield sheet.name, (map(cell, row) for row in sheet.get_rows())
