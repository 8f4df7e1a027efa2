"""Excel's xlsx, read from its XML, with openpyxl for addresses, number formats and dates.

openpyxl's own reader refuses a workbook for a fault in any style or print setting. When it streams, it also gives
neither merged ranges nor which values came from formulas.
"""

import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import IO
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format, is_timedelta_format
from openpyxl.utils.cell import column_index_from_string
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel
from openpyxl.worksheet.cell_range import CellRange

from scorekeeper.core import limits
from scorekeeper.core.zip_files import open_member
from scorekeeper.formats.spreadsheet.cells import NO_VALUE
from scorekeeper.formats.spreadsheet.workbooks.worksheet import MergedRange, Worksheet
from scorekeeper.formats.spreadsheet.workbooks.xml_stream import elements, local_name


def worksheets(archive: ZipFile, spool: IO[bytes]) -> list[Worksheet]:
    """The list is empty if the zip file is not an xlsx workbook."""
    paths = (path for kind, path in _links(archive, "").values() if kind == "officeDocument")
    path = next(paths, "xl/workbook.xml")
    if not path.endswith(".xml") or path not in archive.namelist():
        return []
    return list(_Workbook(archive, path, spool).worksheets())


class _Workbook:
    def __init__(self, archive: ZipFile, path: str, spool: IO[bytes]) -> None:
        self._archive, self._spool = archive, spool
        self._links = _links(archive, path)
        parts = list(_elements(archive, path, "workbookPr", "calcPr", "sheet"))
        self._sheets = [part for part in parts if local_name(part.tag) == "sheet"]
        self._counts_from_1904 = any(_is_on(part, "date1904") for part in parts)
        self._needs_calculating = any(_is_on(part, "fullCalcOnLoad") for part in parts)

    def worksheets(self) -> Iterator[Worksheet]:
        for sheet in self._sheets:
            link = next((value for key, value in sheet.items() if key.endswith("}id")), "")
            kind, path = self._links.get(link, ("", ""))
            if kind != "worksheet":  # a chart, or a macro
                continue
            if sheet.get("state", "visible") == "visible":
                yield self._worksheet(_unescaped(sheet.attrib["name"]), path, self._needs_calculating)
            else:
                yield Worksheet(sheet.attrib["name"], self._spool, hidden=True)

    def _worksheet(self, name: str, path: str, needs_calculating: bool) -> Worksheet:
        worksheet, number = Worksheet(name, self._spool), 0
        for element in _elements(self._archive, path, "row", "mergeCell", "sheetCalcPr"):
            if local_name(element.tag) == "row":
                number = int(float(element.get("r", number + 1)))
                worksheet.add_row(number, self._row_texts(element, needs_calculating))
            elif local_name(element.tag) == "mergeCell":
                area = CellRange(element.attrib["ref"])
                rows, columns = range(area.min_row, area.max_row + 1), range(area.min_col - 1, area.max_col)
                worksheet.merge(MergedRange(rows, columns))
            elif _is_on(element, "fullCalcOnLoad") and not needs_calculating:  # a worksheet says so after its rows
                return self._worksheet(name, path, needs_calculating=True)
        return worksheet

    def _row_texts(self, row: Element, needs_calculating: bool) -> list[str]:
        namespace = row.tag.removesuffix("row")
        texts: dict[int, str] = {}
        column = -1
        for cell in row.findall(f"{namespace}c"):
            letters = cell.get("r", "").rstrip("0123456789")
            column = column_index_from_string(letters) - 1 if letters else column + 1
            if text := self._cell_text(cell, namespace, needs_calculating):
                texts[min(column, limits.COLUMNS)] = text  # one column past the limit shows that there is more
        return [texts.get(column, "") for column in range(max(texts, default=-1) + 1)]

    def _cell_text(self, cell: Element, namespace: str, needs_calculating: bool) -> str:
        kind, value = cell.get("t", "n"), cell.findtext(f"{namespace}v") or ""
        if kind == "inlineStr" and (inline := cell.find(f"{namespace}is")) is not None:
            return _string(inline)
        if cell.find(f"{namespace}f") is not None:
            # A program that cannot calculate stores nothing, or a 0. A formula that gives text may rightly give none.
            is_placeholder = needs_calculating and value in ("0", "0.0")
            if is_placeholder or (not value and kind != "str"):
                return NO_VALUE
        if not value:
            return ""
        if kind == "s":
            return self._strings[int(value)]
        if kind == "b":
            return str(value not in ("0", "false"))
        return self._number_text(value, cell.get("s", "0")) if kind == "n" else _unescaped(value)

    def _number_text(self, value: str, style: str) -> str:
        if style in self._date_styles:
            epoch = MAC_EPOCH if self._counts_from_1904 else WINDOWS_EPOCH
            with suppress(OverflowError, ValueError):  # a number such as 20250315 is no count of days, and stays
                return str(from_excel(float(value), epoch, timedelta=self._date_styles[style]))
        try:
            return value if value.isdecimal() else str(float(value)).removesuffix(".0")
        except ValueError:
            return value

    def _linked(self, kind: str, *names: str) -> Iterator[Element]:
        for linked_kind, path in self._links.values():
            if linked_kind == kind and path in self._archive.namelist():
                yield from _elements(self._archive, path, *names)

    @cached_property
    def _strings(self) -> list[str]:
        return [_string(item) for item in self._linked("sharedStrings", "si")]

    @cached_property
    def _date_styles(self) -> dict[str, bool]:
        """For each cell style that shows a date or a time, whether it shows a length of time."""
        formats = {str(number): code for number, code in BUILTIN_FORMATS.items()}
        styles = {}
        for group in self._linked("styles", "numFmts", "cellXfs"):
            for number, item in enumerate(group):
                if local_name(item.tag) == "numFmt":
                    formats[item.get("numFmtId", "")] = item.get("formatCode", "")
                elif is_date_format(code := formats.get(item.get("numFmtId", ""), "")):
                    styles[str(number)] = is_timedelta_format(code)
        return styles


def _elements(archive: ZipFile, path: str, *names: str) -> Iterator[Element]:
    with open_member(archive, path) as part:
        yield from elements(part, names)


def _links(archive: ZipFile, path: str) -> dict[str, tuple[str, str]]:
    """The kind and the path of each part that this one refers to, by the id that it uses."""
    folder, name = posixpath.split(path)
    listing = posixpath.join(folder, "_rels", f"{name}.rels")
    links = {}
    for link in _elements(archive, listing, "Relationship") if listing in archive.namelist() else ():
        target = posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/")
        links[link.get("Id", "")] = posixpath.basename(link.get("Type", "")), target
    return links


def _is_on(element: Element, setting: str) -> bool:
    return element.get(setting) in ("1", "true")


def _string(item: Element) -> str:
    """Its text and its runs of styled text, without the guide to pronunciation that may follow them."""
    pieces = (*item.findall("{*}t"), *item.findall("{*}r/{*}t"))
    return _unescaped("".join(piece.text or "" for piece in pieces))


def _unescaped(text: str) -> str:
    """XML cannot hold every character, so xlsx writes a carriage return as _x000D_, and an emoji as two such codes."""
    if "_x" not in text:
        return text
    text = re.sub("_x([0-9A-Fa-f]{4})_", lambda match: chr(int(match[1], 16)), text)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
