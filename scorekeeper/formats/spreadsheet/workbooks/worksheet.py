"""One worksheet of any format, kept in a temporary file."""

import io
import pickle
from collections import defaultdict
from collections.abc import Iterator
from typing import IO, NamedTuple

from scorekeeper.core import limits
from scorekeeper.core.errors import InputError, shown
from scorekeeper.formats.spreadsheet.cells import NO_VALUE, Page, Row, is_score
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
        self._merged: dict[int, list[MergedRange]] = defaultdict(list)  # by their first row
        self._columns_in_use: set[int] = set()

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
            self._columns_in_use.update(filled)
            pickle.dump((number, row.texts[: filled[-1] + 1]), self._spool)
            self._end = self._spool.tell()

    def merge(self, merged: MergedRange) -> None:
        self._merged[merged.rows.start].append(merged)

    def page(self) -> Page:
        return Page(self._rows, self.name)

    def _stored_rows(self) -> Iterator[Row]:
        position = self._start
        while position < self._end:
            self._spool.seek(position)
            row = Row(*pickle.load(self._spool))
            position = self._spool.tell()
            yield row

    def _rows(self) -> Iterator[Row]:
        """A range that only makes a cell wider or taller, over nothing else, adds no column or row."""
        reaching: dict[int, tuple[int, str]] = {}  # for each column, the last row and the text of its range
        for row in self._stored_rows():
            # A title or a section's heading may be merged across the whole table.
            is_banner = len(row.filled()) == 1 and not is_score(row.first_text)
            for merged in self._merged.get(row.number, ()):
                columns = merged.columns[: 1 if is_banner else limits.COLUMNS]
                for column in self._columns_in_use.intersection(columns):
                    reaching[column] = (merged.rows[-1], row.text(columns[0]))
            reaching = {column: held for column, held in reaching.items() if held[0] >= row.number}
            copies = {column: text for column, (_, text) in reaching.items() if text and not row.text(column)}
            if copies:
                texts = [
                    copies.get(column) or row.text(column) for column in range(max(len(row.texts), max(copies) + 1))
                ]
                row = Row(row.number, texts, frozenset(copies))
            yield row
