"""Excel's older xls, through xlrd."""

import io
from typing import IO, TYPE_CHECKING

from scorekeeper.formats.spreadsheet.workbooks.worksheet import MergedRange, Worksheet

if TYPE_CHECKING:
    from xlrd.book import Book
    from xlrd.sheet import Cell


def worksheets(content: bytes, spool: IO[bytes]) -> list[Worksheet]:
    from xlrd import open_workbook

    # Merged ranges come only with the formatting. Ragged rows keep a far-off cell from filling the rectangle.
    book = open_workbook(
        file_contents=content, logfile=io.StringIO(), formatting_info=True, on_demand=True, ragged_rows=True
    )
    sheets = []
    for index in range(book.nsheets):
        sheet = book.sheet_by_index(index)
        worksheet = Worksheet(sheet.name, spool, hidden=bool(sheet.visibility))
        if not worksheet.hidden:
            for number, cells in enumerate(sheet.get_rows(), 1):
                worksheet.add_row(number, [_text(cell, book) for cell in cells])
            for top, below, left, beyond in sheet.merged_cells:
                worksheet.merge(MergedRange(range(top + 1, below + 1), range(left, beyond)))
        book.unload_sheet(index)
        sheets.append(worksheet)
    return sheets


def _text(cell: "Cell", book: "Book") -> str:
    import xlrd

    if isinstance(cell.value, str):
        return cell.value
    if cell.ctype == xlrd.XL_CELL_DATE:
        moment = xlrd.xldate_as_datetime(cell.value, book.datemode)
        return str(moment if cell.value >= 1 else moment.time())
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code.get(int(cell.value), "#ERROR!")
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return str(bool(cell.value))
    return str(cell.value).removesuffix(".0")
