"""The cells of a CSV file or a workbook."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from typing import Any, NamedTuple

from scorekeeper.core import limits
from scorekeeper.core.errors import InputError, ScorekeeperError, shown
from scorekeeper.core.spelling import tidy
from scorekeeper.formats.found import Problem
from scorekeeper.formats.input_file import InputFile, scratch_file

_CROSSED_OUT = ("-", "--", "x", "×", "/", "\\")
_WHOLE = re.compile(r"'?\+?([0-9]{1,9})(?:[.,]0{1,2}|[.,]0{4,})?|([0-9]{1,3}[,.' ](?!000)[0-9]{3})")


class Cell(NamedTuple):
    row: int
    column: int  # from 0
    text: str
    heading: str = ""

    def problem(self, message: str) -> Problem:
        letters, number = "", self.column + 1
        while number:
            number, letter = divmod(number - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return Problem(self.row, message, f"{letters} ({self.heading[:40]})" if self.heading else letters)


class Row(NamedTuple):
    number: int
    texts: list[str]

    def text(self, column: int | None) -> str:
        return self.texts[column] if column is not None and column < len(self.texts) else ""


def score_in(text: str) -> int | None:
    if text.isascii() and text.isdigit() and len(text) < 10:
        return int(text)
    text = tidy(text)
    if text in _CROSSED_OUT:
        return 0
    if re.fullmatch(r"[0-9](\.[0-9]+)?e\+?0?[0-8]", text) and float(text).is_integer():
        return int(float(text))
    match = _WHOLE.fullmatch(text)
    return int(re.sub("[^0-9]", "", match[1] or match[2])) if match else None


class Page:
    """A CSV file, or one worksheet."""

    def __init__(self, source: InputFile, title: str = "") -> None:
        self.source, self.title = source, title
        self._delimiter = "," if title else _delimiter(list(islice(source.lines(), 60)))

    def rows(self) -> Iterator[Row]:
        """The rows that hold anything, numbered as a spreadsheet shows them."""
        csv.field_size_limit(limits.RECORD_LENGTH)
        number = length = 0

        def lines() -> Iterator[str]:
            nonlocal length
            for line in self.source.lines():
                length += len(line)
                if length > limits.RECORD_LENGTH:
                    raise InputError(f"Row {number + 1} never ends; look there for a quotation mark with no partner.")
                yield line

        try:
            reader = csv.reader(lines(), delimiter=self._delimiter, skipinitialspace=True)
            for number, texts in enumerate(reader, 1):
                length = 0
                if any(texts[limits.COLUMNS :]):
                    raise InputError(f"Row {number} is too wide; a sheet takes at most {limits.COLUMNS:,} columns.")
                texts = [text.strip() for text in texts[: limits.COLUMNS]]
                if any(texts):
                    yield Row(number, texts)
        except csv.Error as error:
            raise InputError(f"Row {number + 1} cannot be read as CSV: {error}.") from error


def _delimiter(lines: list[str]) -> str:
    unquoted = re.sub(r'"[^"]*"', "", "".join(lines)).splitlines()
    return max(",;\t|", key=lambda mark: (sum(mark in line for line in unquoted), "".join(unquoted).count(mark)))


def is_workbook(source: InputFile) -> bool:
    if source.head.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError("This is an old .xls workbook, or one with a password; save it as plain xlsx or CSV.")
    return source.head.startswith(b"PK\x03\x04")


def worksheets(source: InputFile) -> Iterator[Page]:
    """Each visible worksheet. It is copied to CSV first, because openpyxl is too slow to be read three times."""
    from openpyxl import load_workbook

    try:
        unpacked = sum(member.file_size for member in zipfile.ZipFile(source.file).infolist())
        if unpacked > limits.WORKBOOK_BYTES:
            raise InputError(f"The workbook unpacks to over {limits.WORKBOOK_BYTES >> 20} MB; save it as CSV.")
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            workbook = load_workbook(source.file, read_only=True, data_only=True, keep_links=False)
        with closing(workbook):
            for sheet in workbook.worksheets:
                if sheet.sheet_state == "visible":
                    with scratch_file() as file, io.TextIOWrapper(file, "utf-8-sig", newline="") as copy:
                        _copy(sheet, copy)
                        yield Page(InputFile(file, source.progress), sheet.title)
    except ScorekeeperError:
        raise
    except Exception as error:  # openpyxl lets through whatever zipfile and the XML parser raise
        raise InputError(f"This is not a readable xlsx workbook ({shown(str(error), 80)}).") from error


def _copy(sheet: Any, copy: io.TextIOWrapper) -> None:
    sheet.reset_dimensions()  # some programs write a wrong size, and openpyxl would trust it
    writer, written = csv.writer(copy), 0
    with warnings.catch_warnings(action="ignore"):
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            texts = ["" if value is None else str(value) for value in values[: limits.COLUMNS]]
            written += sum(map(len, texts)) + len(texts)
            if number > limits.WORKBOOK_ROWS or written > limits.WORKBOOK_BYTES:
                raise InputError(f"The worksheet {shown(sheet.title)} is too large; save it as CSV.")
            writer.writerow(texts)
    copy.flush()
