"""A CSV file as a page of cells."""

import csv
import re
from collections.abc import Iterator
from functools import partial
from itertools import islice

from scorekeeper.core import limits
from scorekeeper.core.errors import InputError
from scorekeeper.formats.input_file import InputFile
from scorekeeper.formats.spreadsheet.cells import Page, Row


def csv_page(source: InputFile) -> Page:
    return Page(partial(_rows, source, _delimiter(list(islice(source.lines(), 60)))))


def _rows(source: InputFile, delimiter: str) -> Iterator[Row]:
    csv.field_size_limit(limits.RECORD_LENGTH)
    number = length = 0

    def lines() -> Iterator[str]:
        nonlocal length
        for line in source.lines():
            length += len(line)
            if length > limits.RECORD_LENGTH:
                raise InputError(f"Row {number + 1} never ends; look there for a quotation mark with no partner.")
            yield line

    try:
        reader = csv.reader(lines(), delimiter=delimiter, skipinitialspace=True)
        for number, texts in enumerate(reader, 1):
            length = 0
            if any(texts[limits.COLUMNS :]):
                raise InputError(f"Row {number} is too wide; a sheet takes at most {limits.COLUMNS:,} columns.")
            texts = list(map(str.strip, texts[: limits.COLUMNS]))
            if any(texts):
                yield Row(number, texts)
    except csv.Error as error:
        raise InputError(f"Row {number + 1} cannot be read as CSV: {error}.") from error


def _delimiter(lines: list[str]) -> str:
    unquoted = re.sub(r'"[^"]*"', "", "".join(lines)).splitlines()
    return max(",;\t|", key=lambda mark: (sum(mark in line for line in unquoted), "".join(unquoted).count(mark)))
