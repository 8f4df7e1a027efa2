"""A CSV file as a sheet of cells."""

import csv
import re
from collections.abc import Iterator
from functools import partial
from itertools import islice

from scorekeeper.core import limits
from scorekeeper.core.errors import InputError
from scorekeeper.formats.input_file import InputFile
from scorekeeper.formats.spreadsheet.cells import Row, Sheet


def csv_sheet(source: InputFile) -> Sheet:
    return Sheet(partial(_rows, source, _delimiter(list(islice(source.lines(), 60)))))


def _rows(source: InputFile, delimiter: str) -> Iterator[Row]:
    csv.field_size_limit(limits.RECORD_LENGTH)
    number = length = 0
    row_lines: list[str] = []

    def lines() -> Iterator[str]:
        nonlocal length
        for line in source.lines():
            length += len(line)
            if length > limits.RECORD_LENGTH:
                raise _open_quote(number + 1)
            row_lines.append(line)
            yield line
        if row_lines:  # the file has ended inside a cell
            raise _open_quote(number + 1)

    read = partial(csv.reader, delimiter=delimiter, skipinitialspace=True)
    try:
        for texts in read(lines()):
            if row_lines[1:]:  # a quotation mark that was never closed would swallow the rows after it
                next(read(row_lines, strict=True))
            number += 1
            length = 0
            row_lines.clear()
            if any(texts[limits.COLUMNS :]):
                raise InputError(f"Row {number} is too wide; a sheet takes at most {limits.COLUMNS:,} columns.")
            texts = list(map(str.strip, texts[: limits.COLUMNS]))
            if any(texts):
                yield Row(number, texts)
    except csv.Error as error:
        raise _open_quote(number + 1) from error


def _open_quote(number: int) -> InputError:
    return InputError(f"Row {number} never ends: a quotation mark there opens a cell, or closes one, out of place.")


def _delimiter(lines: list[str]) -> str:
    unquoted = re.sub(r'"[^"]*"', "", "".join(lines)).splitlines()
    return max(",;\t|", key=lambda mark: (sum(mark in line for line in unquoted), "".join(unquoted).count(mark)))
