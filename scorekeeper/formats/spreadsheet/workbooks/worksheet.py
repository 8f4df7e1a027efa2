"""One worksheet of any format, kept in a temporary file."""

import io
import pickle
from collections.abc import Iterator
from functools import cached_property
from typing import IO, NamedTuple

from scorekeeper.core import limits
from scorekeeper.core.errors import InputError, shown
from scorekeeper.formats.spreadsheet.cells import NO_VALUE, Row, Sheet, is_score
from scorekeeper.formats.understanding import Mentions


class MergedRange(NamedTuple):
    rows: range  # from 1
    columns: range  # from 0


class Worksheet:
    """Takes its rows from top to bottom, and gives them back with each merged cell holding for its whole range."""

    def __init__(self, name: str, spool: IO[bytes], hidden: bool = False) -> None:
        self.name, self.hidden = name, hidden
        self.valueless = Mentions()  # the addresses of formulas with no stored value
        self.too_wide = False
        self._spool = spool
        self._start = self._end = spool.seek(0, io.SEEK_END)
        self._merged: list[MergedRange] = []
        self._width = 0

    def add_row(self, number: int, texts: list[str]) -> None:
        if number > limits.WORKBOOK_ROWS or self._end > 2 * limits.WORKBOOK_BYTES:
            raise InputError(f"The worksheet {shown(self.name)} is too large; save it as CSV.")
        if not any(texts):
            return
        self.too_wide = self.too_wide or any(texts[limits.COLUMNS :])
        row = Row(number, [text.strip() for text in texts[: limits.COLUMNS]])
        filled = row.filled()
        valueless = [column for column in filled if row.texts[column] == NO_VALUE]
        for column in valueless:
            self.valueless.add(row.cell(column).address)
        if len(filled) > len(valueless):
            self._width = max(self._width, filled[-1] + 1)
            pickle.dump((number, row.texts[: filled[-1] + 1]), self._spool)
            self._end = self._spool.tell()

    def merge(self, merged: MergedRange) -> None:
        self._merged.append(merged)

    def sheet(self) -> Sheet:
        return Sheet(self._merged_rows if self._merged else self._stored_rows, self.name)

    def _stored_rows(self) -> Iterator[Row]:
        position = self._start
        while position < self._end:
            self._spool.seek(position)
            row = Row(*pickle.load(self._spool))
            position = self._spool.tell()
            yield row

    def _visible_rows(self) -> Iterator[tuple[Row, dict[int, MergedRange]]]:
        """Each row without the values that lie hidden under merged cells, and the range that is over each column."""
        waiting = sorted(self._merged, key=lambda merged: merged.rows.start, reverse=True)
        over: dict[int, MergedRange] = {}
        for row in self._stored_rows():
            while waiting and waiting[-1].rows.start <= row.number:
                merged = waiting.pop()
                over.update(dict.fromkeys(range(merged.columns.start, min(merged.columns.stop, self._width)), merged))
            over = {column: merged for column, merged in over.items() if row.number in merged.rows}
            for column, merged in over.items():
                if column < len(row.texts) and (row.number, column) != (merged.rows.start, merged.columns.start):
                    row.texts[column] = ""
            if any(row.texts):
                yield row, over

    @cached_property
    def _columns_in_use(self) -> set[int]:
        return {column for row, _ in self._visible_rows() for column in row.filled()}

    def _merged_rows(self) -> Iterator[Row]:
        """A range that only makes a cell wider or taller, over nothing else, adds no column or row."""
        in_use = self._columns_in_use
        spread: dict[int, tuple[MergedRange, str]] = {}  # for each column, a range that fills it and that range's text
        for row, over in self._visible_rows():
            # A title or a section's heading may be merged across the whole table, and stays one cell.
            is_banner = len(row.filled()) == 1 and not is_score(row.first_text)
            for column, merged in over.items():
                fills = column in in_use and (column == merged.columns.start or not is_banner)
                if fills and merged.rows.start == row.number:
                    spread[column] = merged, row.text(merged.columns.start)
            spread = {column: (merged, text) for column, (merged, text) in spread.items() if row.number in merged.rows}
            copies = {column: text for column, (_, text) in spread.items() if text and not row.text(column)}
            if copies:
                width = max(len(row.texts), max(copies) + 1)
                row = Row(row.number, [copies.get(column) or row.text(column) for column in range(width)])
            yield row
