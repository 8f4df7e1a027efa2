"""Totals only, with a row for each game and a column for each player: `Date, Ada, Ben`."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from scorekeeper.core.errors import InputError
from scorekeeper.formats.dates import is_date
from scorekeeper.formats.languages import Word
from scorekeeper.formats.spreadsheet import former, labels
from scorekeeper.formats.spreadsheet.cells import Cell, Row, is_score, score_in
from scorekeeper.formats.spreadsheet.drafts import Draft, LabelledCell, Layout, PageReading, PlayerColumn
from scorekeeper.formats.spreadsheet.layouts.headed_columns import is_likely_total
from scorekeeper.formats.spreadsheet.layouts.player_columns import has_played, names_in, player_columns
from scorekeeper.formats.spreadsheet.layouts.table import Table, tables


def recognise(reading: PageReading) -> Layout | None:
    candidates = [table for table in tables(reading) if table.sample and not labels.many_boxes(table.meanings)]
    for table in candidates:
        if _is_anchored(table):
            return Layout("a row for each game, with a total for each player", _GameRows(table).drafts)
    for table in candidates:
        if _is_names_over_totals(table):
            return Layout("a row for each game, with a total for each player", _GameRows(table).drafts, tentative=True)
    return None


def _is_anchored(table: Table) -> bool:
    """Whether a heading for the date or the game stands beside names with scores under them."""
    anchors = table.columns_of(Word.DATE, Word.MAYBE_DATE, Word.GAME, Word.TITLE)
    if not anchors:
        return False
    first = table.sample[0]
    # The first games may have no scores. A row of further headings, though, shows that these were only a title.
    games_follow = any(is_date(row.text(column)) for row in table.sample[:2] for column in anchors)
    is_headings = not any(map(is_score, first.texts)) and any(map(labels.meaning, first.texts))
    return bool(player_columns(table, table.sample if games_follow and not is_headings else [first]))


def _is_names_over_totals(table: Table) -> bool:
    first = table.sample[0]
    if any(is_score(text) or is_date(text) for text in table.header.texts):
        return False
    named = [column for column in player_columns(table, [first]) if is_likely_total(first.texts[column])]
    words = [column for column in first.filled() if not is_score(first.texts[column])]
    # Words with no date or "Game 1" among them may be the players' names, and the headings anything else.
    says_which_game = (
        table.holds_dates(c) or labels.numbered(Word.GAME, first.texts[c]) or labels.numbered_turn(first.texts[c])
        for c in words
    )
    return len(named) > 1 and (not words or any(says_which_game))


def total_column(cell: Cell, name: Cell) -> PlayerColumn:
    return PlayerColumn(name, [LabelledCell(Word.TOTAL, cell.heading, cell)])


class _GameRows:
    def __init__(self, table: Table) -> None:
        self._table = table
        table.has_names_across = True
        if table.date is None:
            dated = (c for c in range(len(table.header.texts)) if table.holds_dates(c))
            table.date = next((c for c in dated if not labels.is_detail(table.header.texts[c])), None)

    @cached_property
    def _players(self) -> dict[int, str]:
        table = self._table
        return names_in({column: table.header.texts[column] for column in player_columns(table, table.rows())})

    def drafts(self) -> Iterator[Draft]:
        """Someone whose cell is blank did not play."""
        table, players = self._table, self._players
        sum_columns = table.columns_of(*labels.TOTALS)[:1]
        table.account_for({*players, *sum_columns}, players)
        so_far, played = Counter[int](), 0
        for row in table.rows():
            self._refuse_other_headings(row)
            cells = [table.cell(row, c) for c in row.filled() if c in players and has_played(row.texts[c])]
            scores = Counter({cell.column: score_in(cell.text) or 0 for cell in cells})
            if played > 1 and len(cells) > 1 and scores == so_far and not any(map(row.text, (table.date, table.game))):
                table.reading.remark(cells[0], "This row adds up the games above it, and was not read as one.")
                continue
            if cells[1:] and all(cell.text == "0" for cell in cells):  # the sums of a game that was never played
                cells = []
            so_far.update(scores)
            played += bool(cells)
            draft = table.new_draft()
            table.describe(draft, row)
            draft.columns = [total_column(cell, cell._replace(text=players[cell.column])) for cell in cells]
            if not cells and not row.text(table.title):
                table.reading.unread(row.first_text)
                continue
            formerly = former.player_totals(table.header, row)
            if formerly != cells or any(cell.heading != players[cell.column] for cell in cells):
                draft.former_players = formerly
            for column in sum_columns:
                check_sum_across(table.reading, table.cell(row, column), cells)
            yield draft

    def _refuse_other_headings(self, row: Row) -> None:
        """The scores under them would go to the wrong players."""
        table = self._table
        anchor = table.game if table.date is None else table.date
        is_headings = row.text(anchor) and row.text(anchor) == table.header.text(anchor)
        if is_headings and any(row.text(column) not in ("", table.header.texts[column]) for column in self._players):
            raise InputError(
                f"Row {row.number} has other names than row {table.header.number}; "
                "give each player one column throughout, or put each table on its own worksheet."
            )


def check_sum_across(reading: PageReading, claim: Cell, cells: list[Cell]) -> None:
    """A sum over several players or games is part of none of them, so a slip in it is named and stops nothing."""
    claimed, made = score_in(claim.text), sum(score_in(cell.text) or 0 for cell in cells)
    if claimed is not None and claimed != made:
        reading.remark(claim, f"The row adds up to {made}, not {claimed}.")
    elif claim.text and claimed is None:
        reading.unread(claim.heading)
