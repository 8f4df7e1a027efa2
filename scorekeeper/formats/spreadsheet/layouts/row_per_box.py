"""A row for each box of each player: `Player, Category, Score`."""

from collections.abc import Iterator
from functools import partial

from scorekeeper.core.names import name_key
from scorekeeper.formats.languages import Word
from scorekeeper.formats.spreadsheet.cells import Cell, Row, score_in
from scorekeeper.formats.spreadsheet.drafts import UNREAD_KEPT, Draft, LabelledCell, Layout, PageReading, PlayerColumn
from scorekeeper.formats.spreadsheet.labels import (
    TOTALS,
    count_boxes,
    explained_line,
    is_some_total,
    meaning,
    numbered_box,
)
from scorekeeper.formats.spreadsheet.layouts.grouping import Grouping
from scorekeeper.formats.spreadsheet.layouts.table import Table, tables

_BOXES_THAT_MARK_A_COLUMN = 6
MOST_BOXES_PAY = 50  # or less


def recognise(reading: PageReading) -> Layout | None:
    for table in tables(reading):
        scores = table.columns_of(Word.SCORE) or table.columns_of(*TOTALS) or table.columns_of(Word.MAYBE_SCORE)
        if scores and table.player is not None and (box := _box_column(table, scores[0])) is not None:
            rows = _BoxRows(table, table.player, box, scores[0])
            return Layout("a row for each box", partial(rows.drafts, Grouping(table, table.player, box)))
    return None


def lists_boxes(table: Table, column: int) -> bool:
    meanings = (meaning(text) or explained_line(text) for text in table.sampled(column))
    return count_boxes(meanings) >= _BOXES_THAT_MARK_A_COLUMN


def _box_column(table: Table, score: int) -> int | None:
    """Under any heading, if it lists boxes beside scores that are too low for totals."""
    if (headed := table.column_of(Word.BOX)) is not None and headed != table.title:
        return headed
    scores = [score_in(text) or 0 for text in table.sampled(score)]
    if 2 * sum(points <= MOST_BOXES_PAY for points in scores) <= len(scores):
        return None
    return next((c for c in table.header.filled() if table.meanings[c] is None and lists_boxes(table, c)), None)


class _BoxRows:
    def __init__(self, table: Table, player: int, box: int, score: int) -> None:
        self._table, self._player, self._box, self._score = table, player, box, score
        totals = table.columns_of(*TOTALS) or [c for c, text in enumerate(table.header.texts) if is_some_total(text)]
        self._totals = frozenset(totals) - {score}
        self._used = self._totals | {player, box, score}

    def drafts(self, grouping: Grouping) -> Iterator[Draft]:
        self._table.account_for(self._used)
        return grouping.drafts(self._fill)

    def _fill(self, draft: Draft, rows: list[Row]) -> None:
        by_player: dict[str, list[Row]] = {}
        for row in rows:
            by_player.setdefault(name_key(row.text(self._player)), []).append(row)
        draft.columns += map(self._column, by_player.values())

    def _column(self, rows: list[Row]) -> PlayerColumn:
        table = self._table
        column = PlayerColumn(table.cell(rows[0], self._player))
        totals: dict[int, dict[str, Cell]] = {}  # for each column, the first cell with each text
        unread: dict[str, LabelledCell] = {}
        for row in rows:
            label = row.text(self._box)
            own = meaning(label) or explained_line(label) or numbered_box(label)
            column.cells.append(LabelledCell(own, label, table.cell(row, self._score)))
            unread |= {cell.label: cell for cell in table.unread_cells(row, self._used)}
            for index in self._totals.intersection(row.filled()):
                totals.setdefault(index, {}).setdefault(row.texts[index], table.cell(row, index))
        for index, cells in sorted(totals.items()):
            if len(cells) > 2:  # a running total, which may count the bonus at any point or never
                table.reading.unread(table.label_of(index))
            else:
                column.totals += cells.values()
        column.unread = list(unread.values())[:UNREAD_KEPT]
        return column
