"""Excel's older xls, through xlrd."""

import io
from contextlib import suppress
from typing import IO

import xlrd
from xlrd.book import Book
from xlrd.sheet import Cell

from scorekeeper.formats.spreadsheet.cells import NO_VALUE
from scorekeeper.formats.spreadsheet.workbooks.worksheet import MergedRange, Worksheet

_WRITTEN_BY_XLWT = b"\x5c\x00\x70\x00None  "  # the record of who saved the file


def worksheets(content: bytes, spool: IO[bytes]) -> list[Worksheet]:
    # Merged ranges come only with the formatting. Ragged rows keep a far-off cell from filling the rectangle.
    book = xlrd.open_workbook(
        file_contents=content, logfile=io.StringIO(), formatting_info=True, on_demand=True, ragged_rows=True
    )
    # xlwt stores an empty text for every formula. From a spreadsheet program, that is the formula's real result.
    empty_result = NO_VALUE if _WRITTEN_BY_XLWT in content else ""
    found = []
    for index in range(book.nsheets):
        sheet = book.sheet_by_index(index)
        worksheet = Worksheet(sheet.name, spool, hidden=bool(sheet.visibility))
        if not worksheet.hidden:
            for number, cells in enumerate(sheet.get_rows(), 1):
                worksheet.add_row(number, [_text(cell, book, empty_result) for cell in cells])
            for top, below, left, beyond in sheet.merged_cells:
                worksheet.merge(MergedRange(range(top + 1, below + 1), range(left, beyond)))
        book.unload_sheet(index)
        found.append(worksheet)
    return found


def _text(cell: Cell, book: Book, empty_result: str) -> str:
    if isinstance(cell.value, str):
        return cell.value or (empty_result if cell.ctype == xlrd.XL_CELL_TEXT else "")
    if cell.ctype == xlrd.XL_CELL_DATE:
        with suppress(OverflowError):  # a number such as 20250315 is no count of days, and stays as it was typed
            moment = xlrd.xldate_as_datetime(cell.value, book.datemode)
            return str(moment if cell.value >= 1 else moment.time())
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code.get(int(cell.value), "#ERROR!")
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return str(bool(cell.value))
    return str(cell.value).removesuffix(".0")
