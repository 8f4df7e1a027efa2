"""Excel's xlsx, through openpyxl."""

import shutil
import warnings
from collections import defaultdict
from collections.abc import Iterator
from typing import IO
from zipfile import ZipFile

from scorekeeper.formats.input_file import scratch_file
from scorekeeper.formats.spreadsheet.cells import NO_VALUE
from scorekeeper.formats.spreadsheet.workbooks.worksheet import MergedRange, Worksheet
from scorekeeper.formats.spreadsheet.workbooks.xml_stream import elements, local_name

_STRICT = b"http://purl.oclc.org/ooxml/"
_USUAL_NAMESPACES = {
    _STRICT + b"spreadsheetml/main": b"http://schemas.openxmlformats.org/spreadsheetml/2006/main",
    _STRICT + b"officeDocument/relationships": b"http://schemas.openxmlformats.org/officeDocument/2006/relationships",
}
_OPENING_BYTES = 2**20  # of a part, which is where it names its namespaces


def worksheets(file: IO[bytes], spool: IO[bytes]) -> list[Worksheet]:
    archive = ZipFile(file)
    with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
        if not any(_STRICT in _opening(archive, name) for name in archive.namelist() if name.endswith("workbook.xml")):
            return list(_read(file, spool))
        with scratch_file() as copy:
            _copy_as_usual(archive, copy)
            return list(_read(copy, spool))


def _opening(archive: ZipFile, name: str) -> bytes:
    with archive.open(name) as part:
        return part.read(_OPENING_BYTES)


def _copy_as_usual(strict: ZipFile, copy: IO[bytes]) -> None:
    """Strict xlsx holds its cells as the usual kind does, under other namespaces."""
    with ZipFile(copy, "w") as usual:
        for name in strict.namelist():
            with strict.open(name) as part, usual.open(name, "w") as new_part:
                opening = part.read(_OPENING_BYTES)
                for old, new in _USUAL_NAMESPACES.items():
                    opening = opening.replace(old, new)
                new_part.write(opening)
                shutil.copyfileobj(part, new_part)


def _read(file: IO[bytes], spool: IO[bytes]) -> Iterator[Worksheet]:
    from openpyxl.reader.excel import ExcelReader
    from openpyxl.worksheet._read_only import ReadOnlyWorksheet

    reader = ExcelReader(file, read_only=True, data_only=True, keep_links=False)
    reader.read()
    paths = {sheet.name: relation.target for sheet, relation in reader.parser.find_sheets()}
    for sheet in reader.wb.worksheets:
        worksheet = Worksheet(sheet.title, spool, hidden=sheet.sheet_state != "visible")
        if isinstance(sheet, ReadOnlyWorksheet) and not worksheet.hidden:
            with reader.archive.open(paths[sheet.title]) as part:
                valueless = _scan(part, worksheet)
            sheet.reset_dimensions()  # some programs write a wrong size, and openpyxl would trust it
            for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
                texts = ["" if value is None else str(value) for value in values]
                for column in valueless.get(number, ()):
                    texts[column] = NO_VALUE
                worksheet.add_row(number, texts)
        yield worksheet


def _scan(part: IO[bytes], worksheet: Worksheet) -> dict[int, list[int]]:
    """What a streaming openpyxl leaves out: merged ranges, and by row the columns of formulas with no value."""
    from openpyxl.utils.cell import coordinate_to_tuple
    from openpyxl.worksheet.cell_range import CellRange

    valueless: dict[int, list[int]] = defaultdict(list)
    number = 0
    for element in elements(part, {"row", "mergeCell"}):
        if local_name(element.tag) == "mergeCell":
            area = CellRange(element.attrib["ref"])
            worksheet.merge(MergedRange(range(area.min_row, area.max_row + 1), range(area.min_col - 1, area.max_col)))
            continue
        number = int(float(element.get("r", number + 1)))
        namespace = element.tag.removesuffix("row")
        for position, cell in enumerate(element):
            # A formula that gives text may rightly give none.
            if cell.find(f"{namespace}f") is not None and not cell.findtext(f"{namespace}v") and cell.get("t") != "str":
                address = cell.get("r")
                valueless[number].append(coordinate_to_tuple(address)[1] - 1 if address else position)
    return valueless
