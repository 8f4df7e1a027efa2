"""A card with only its sums down the side, and a column for each player: `Upper`, `Bonus`, `Lower`, `Total`."""

from collections.abc import Iterator
from functools import partial

from scorekeeper.formats.spreadsheet.cells import Row
from scorekeeper.formats.spreadsheet.drafts import Draft, LabelledCell, Layout, PageReading, PlayerColumn
from scorekeeper.formats.spreadsheet.labels import TOTALS, is_box, is_scored, meaning
from scorekeeper.formats.spreadsheet.layouts.column_per_game import heads_a_game
from scorekeeper.formats.spreadsheet.layouts.player_columns import player_columns
from scorekeeper.formats.spreadsheet.layouts.table import Table, tables

_MOST_SUMS = 10


def recognise(reading: PageReading) -> Layout | None:
    for table in tables(reading):
        rows = table.sample
        if 1 < len(rows) <= _MOST_SUMS and all(map(_is_a_sum, rows)) and meaning(rows[-1].first_text) in TOTALS:
            players = player_columns(table, rows[-1:])
            is_one_card = len({row.first_text for row in rows}) == len(rows)
            if players and is_one_card and not any(heads_a_game(table.header.texts[column]) for column in players):
                return Layout("a card with only its sums", partial(_drafts, table, players), tentative=True)
    return None


def _is_a_sum(row: Row) -> bool:
    own = meaning(row.first_text)
    return is_scored(own) and not is_box(own)


def _drafts(table: Table, players: list[int]) -> Iterator[Draft]:
    table.account_for({*players, *(row.filled()[0] for row in table.sample)})
    draft = table.new_draft()
    for column in players:
        cells = [LabelledCell(meaning(row.first_text), row.first_text, table.cell(row, column)) for row in table.sample]
        draft.columns.append(PlayerColumn(table.header.cell(column), cells))
    yield draft
