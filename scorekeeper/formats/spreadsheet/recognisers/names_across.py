"""Tables with a column for each player: a row for each game or round, as in `Date, Ada, Ben`, or a card's sums."""

from dataclasses import replace

from scorekeeper.core.errors import shown
from scorekeeper.formats.dates import is_date
from scorekeeper.formats.languages import Word
from scorekeeper.formats.reading_options import Role
from scorekeeper.formats.spreadsheet import labels
from scorekeeper.formats.spreadsheet.cells import Row, is_score
from scorekeeper.formats.spreadsheet.drafts import PageReading
from scorekeeper.formats.spreadsheet.mapped_rows import MappedRows
from scorekeeper.formats.spreadsheet.mapping import Column, GameHeading, Layout, SheetMapping
from scorekeeper.formats.spreadsheet.recognisers.player_columns import (
    adds_up_the_others,
    names_in,
    player_columns,
    sum_column,
)
from scorekeeper.formats.spreadsheet.recognisers.table import Table, tables

_MOST_SUMS = 10


def row_per_game(reading: PageReading) -> Layout | None:
    candidates = [table for table in tables(reading) if table.sample and not labels.many_boxes(table.meanings)]
    for is_found, tentative in ((_is_anchored, False), (_is_names_over_totals, True)):
        for table in filter(is_found, candidates):
            mapping = players_across(table)
            if Role.ROUND in mapping.first:
                return table.layout("a row for each round, with a score for each player", mapping)
            return table.layout("a row for each game, with a total for each player", mapping, tentative)
    return None


def players_across(table: Table) -> SheetMapping:
    """Someone may first play far down the page, so all its rows are looked at."""
    reading, header = table.reading, table.header
    if table.date is None:
        dated = (c for c in range(len(header.texts)) if table.holds_dates(c) and c not in reading.stated.roles)
        table.date = next((column for column in dated if not labels.is_detail(header.texts[column])), None)
    rows = MappedRows(table.mapping({}))
    names = names_in({column: header.texts[column] for column in player_columns(table, rows)})
    names = {column: header.texts[column] for column in reading.stated.columns_of(Role.PLAYER)} | names
    if (total := adds_up_the_others(reading, sorted(names), rows, header)) is not None:
        del names[total]
    settled = {total, *names, *reading.stated.roles, *table.about_columns()}
    for column in header.filled():
        heading = header.texts[column]
        if column not in settled and labels.is_detail(heading) and table.holds_totals(column):
            flag = f"--column {shown(heading + '=player')}"
            reading.guessed(f"{shown(heading)} was taken for a fact about the game; if it is a player, give {flag}.")
    players = {column: Column(Role.PLAYER, name=header.cell(column)._replace(text=names[column])) for column in names}
    return table.mapping(sum_column(table) | players)


def card_of_sums(reading: PageReading) -> Layout | None:
    """`Upper`, `Bonus`, `Lower` and `Total` down the side."""
    for table in tables(reading):
        rows = table.sample
        if (
            1 < len(rows) <= _MOST_SUMS
            and all(map(_is_a_sum, rows))
            and labels.meaning(rows[-1].first_text) in labels.TOTALS
        ):
            players = player_columns(table, rows[-1:])
            is_one_card = len({row.first_text for row in rows}) == len(rows)
            if (
                players
                and is_one_card
                and not any(labels.heads_a_game(table.header.texts[column]) for column in players)
            ):
                total = adds_up_the_others(reading, players, rows, table.header)
                columns = {row.filled()[0]: Column(Role.BOX) for row in rows}
                mapping = table.mapping(columns | {c: Column(Role.PLAYER, game=0) for c in players if c != total})
                lines = {row.number: labels.meaning(row.first_text) for row in rows}
                mapping = replace(mapping, games=[GameHeading(mapping.caption)], lines=lines)
                return table.layout("a card with only its sums", mapping, tentative=True)
    return None


def _is_a_sum(row: Row) -> bool:
    line = labels.meaning(row.first_text)
    return labels.is_scored(line) and not labels.is_box(line)


def _is_anchored(table: Table) -> bool:
    """Whether a heading for the date or the game stands beside names with scores under them."""
    anchors = table.columns_of(Word.DATE, Word.MAYBE_DATE, Word.GAME, Word.TITLE, Word.ROUND)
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
    named = [column for column in player_columns(table, [first]) if table.reading.is_likely_total(first.texts[column])]
    words = [column for column in first.filled() if not is_score(first.texts[column])]
    # Words with no date or "Game 1" among them may be the players' names, and the headings anything else.
    says_which_game = (
        table.holds_dates(c) or labels.numbered(Word.GAME, first.texts[c]) or labels.numbered_turn(first.texts[c])
        for c in words
    )
    return len(named) > 1 and (not words or any(says_which_game))
