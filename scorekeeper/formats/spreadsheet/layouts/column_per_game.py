"""Totals only, with a row for each player and a column for each game: `Player, Game 1, Game 2`."""

from collections.abc import Iterator
from functools import partial

from scorekeeper.core import limits
from scorekeeper.core.errors import InputError
from scorekeeper.formats.dates import is_date
from scorekeeper.formats.languages import Word
from scorekeeper.formats.spreadsheet.cells import is_score
from scorekeeper.formats.spreadsheet.drafts import Draft, Layout, PageReading
from scorekeeper.formats.spreadsheet.labels import TOTALS, numbered
from scorekeeper.formats.spreadsheet.layouts.player_columns import has_played
from scorekeeper.formats.spreadsheet.layouts.row_per_game import check_sum_across, total_column
from scorekeeper.formats.spreadsheet.layouts.table import Table, tables


def recognise(reading: PageReading) -> Layout | None:
    for table in tables(reading):
        if has_game_columns(table):
            names = _game_columns(table)[0] - 1 if table.player is None else table.player
            if names >= 0 and table.holds_words(names) and (table.player is not None or not table.header.text(names)):
                description = "a column for each game, with a total for each player"
                return Layout(description, partial(_drafts, table, names), tentative=True)
    return None


def heads_a_game(text: str) -> bool:
    """Such as "Game #2", or a date."""
    return numbered(Word.GAME, text) is not None or (not is_score(text) and is_date(text))


def _game_columns(table: Table) -> list[int]:
    return [column for column in table.header.filled() if heads_a_game(table.header.texts[column])]


def has_game_columns(table: Table) -> bool:
    return sum(map(table.holds_totals, _game_columns(table))) > 1


def _drafts(table: Table, names: int) -> Iterator[Draft]:
    games = {column: table.new_draft() for column in _game_columns(table)}
    sum_columns = table.columns_of(*TOTALS)[:1]
    table.account_for({names, *games, *sum_columns}, games)
    for row in table.rows():
        cells = [table.cell(row, c) for c in row.filled() if c in games and has_played(row.texts[c])]
        if not cells:
            table.reading.unread(row.first_text)
        for cell in cells:
            table.describe(games[cell.column], row)
            games[cell.column].columns.append(total_column(cell, table.cell(row, names)))
            if len(games[cell.column].columns) > limits.PLAYERS:
                raise InputError(f"Row {row.number} is one player too many; a game takes {limits.PLAYERS} players.")
        for column in sum_columns:
            check_sum_across(table.reading, table.cell(row, column), cells)
    for column, draft in games.items():
        if is_date(table.header.texts[column]):
            draft.about[Word.DATE] = table.header.cell(column)
        if draft.columns:
            yield draft
