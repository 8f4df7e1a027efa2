"""OpenDocument spreadsheets, read from their XML.

The libraries for it lay out the whole rectangle of cells in memory, and give no merged ranges.
"""

from typing import IO
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from scorekeeper.core import limits
from scorekeeper.core.zip_files import open_member
from scorekeeper.formats.spreadsheet.cells import NO_VALUE
from scorekeeper.formats.spreadsheet.workbooks.worksheet import MergedRange, Worksheet
from scorekeeper.formats.spreadsheet.workbooks.xml_stream import elements, local_name

CONTENT = "content.xml"
_MANIFEST = "META-INF/manifest.xml"
_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)


def is_encrypted(archive: ZipFile) -> bool:
    return _MANIFEST in archive.namelist() and b":encryption-data" in open_member(archive, _MANIFEST).read(2**20)


def worksheets(archive: ZipFile, spool: IO[bytes]) -> list[Worksheet]:
    found: list[Worksheet] = []
    hiding_styles: set[str | None] = set()
    number = 1
    with open_member(archive, CONTENT) as part:
        for element in elements(part, whole={"style", "table-row"}, opening={"table"}):
            if local_name(element.tag) == "style":
                if any(child.get(f"{_TABLE}display") == "false" for child in element):
                    hiding_styles.add(element.get(f"{_STYLE}name"))
            elif local_name(element.tag) == "table":
                hidden = element.get(f"{_TABLE}style-name") in hiding_styles
                found.append(Worksheet(element.get(f"{_TABLE}name", "Sheet"), spool, hidden))
                number = 1
            elif not found[-1].hidden:
                repeats = _count(element, "number-rows-repeated")
                if texts := _row_texts(element, number, found[-1]):
                    for repeat in range(repeats):
                        found[-1].add_row(number + repeat, texts)
                number += repeats
    return found


def _count(element: Element, name: str) -> int:
    return max(int(element.get(_TABLE + name, 1)), 1)


def _row_texts(row: Element, number: int, worksheet: Worksheet) -> list[str]:
    texts: list[str] = []
    column = 0
    for cell in row:
        repeats = _count(cell, "number-columns-repeated")
        if local_name(cell.tag) == "table-cell" and (text := _cell_text(cell)):
            # One column past the limit is enough to show that there is more.
            first, end = min(column, limits.COLUMNS), min(column + repeats, limits.COLUMNS + 1)
            texts.extend("" for _ in range(len(texts), first))
            texts.extend(text for _ in range(len(texts), end))
        height, width = _count(cell, "number-rows-spanned"), _count(cell, "number-columns-spanned")
        if height * width > 1 and local_name(cell.tag) == "table-cell":
            worksheet.merge(MergedRange(range(number, number + height), range(column, column + width)))
        column += repeats
    return texts


def _cell_text(cell: Element) -> str:
    shown = "\n".join(_paragraph_text(paragraph) for paragraph in cell.findall(f"{_TEXT}p"))
    if shown.startswith(("#", "Err:")):  # an error, which may be stored with a value of 0
        return shown
    text = (
        cell.get(f"{_OFFICE}date-value") or cell.get(f"{_OFFICE}value") or shown or cell.get(f"{_OFFICE}string-value")
    )
    gives_text = cell.get(f"{_OFFICE}value-type") == "string" or cell.find(f"{_TEXT}p") is not None
    if not text and cell.get(f"{_TABLE}formula") and not gives_text:
        return NO_VALUE
    return text or ""


def _paragraph_text(paragraph: Element) -> str:
    for space in paragraph.iter():
        if local_name(space.tag) in ("s", "tab", "line-break"):
            space.text = " "
    return "".join(paragraph.itertext())
