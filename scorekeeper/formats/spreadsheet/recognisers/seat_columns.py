"""Totals only, with a row for each game and two columns for each seat: `Player 1, Score 1, Player 2, Score 2`."""

import re
from dataclasses import replace

from scorekeeper.formats.languages import Word
from scorekeeper.formats.reading_options import Role
from scorekeeper.formats.spreadsheet.cells import column_number
from scorekeeper.formats.spreadsheet.drafts import SheetReading
from scorekeeper.formats.spreadsheet.labels import TOTALS, meaning, numbered, whose_score
from scorekeeper.formats.spreadsheet.mapping import Column, Layout
from scorekeeper.formats.spreadsheet.recognisers.table import Table, tables


def seat_pairs(reading: SheetReading) -> Layout | None:
    for table in tables(reading):
        names, scores = _by_seat(table, Word.PLAYER), _by_seat(table, Word.TOTAL) | _by_seat(table, Word.SCORE)
        seats = repeated_seats(table) or {names[seat]: scores[seat] for seat in sorted(names) if seat in scores}
        if seats:
            return seats_across(table, seats)
    return None


def _by_seat(table: Table, word: Word) -> dict[int, int]:
    """Seats are numbered, or lettered as in `Player A`."""
    texts = (re.sub(r"\b[A-H]\b", lambda seat: str(column_number(seat[0]) + 1), text) for text in table.header.texts)
    return {seat: column for column, text in enumerate(texts) if text and (seat := numbered(word, text)) is not None}


def repeated_seats(table: Table) -> dict[int, int]:
    """The seats of such as `Player, Score, Opponent, Opponent score`, or `Home, Home score, Away, Away score`."""
    seats = {}
    for column in filter(table.holds_totals, table.header.filled()[1:]):
        heading, score = (text.rstrip("0123456789") for text in table.header.texts[column - 1 : column + 1])
        owner, is_score = whose_score(table.header.texts[column]), meaning(score) in (Word.SCORE, *TOTALS)
        is_seat = meaning(heading.removeprefix(owner or "") or heading) in (Word.PLAYER, Word.OPPONENT)
        may_be_seat = table.player is None and not meaning(heading) and table.holds_words(column - 1)
        if (is_seat and (is_score or owner)) or (may_be_seat and (is_score or owner == heading)):
            seats[column - 1] = column
    # Past an empty column may be another table, as of the standings.
    is_one_table = len(seats) > 1 and all(map(table.header.text, range(min(seats), max(seats))))
    return seats if is_one_table and table.player in (None, *seats) else {}


def seats_across(table: Table, seats: dict[int, int]) -> Layout:
    """`seats` gives the column of scores for each column of names."""
    scores = {score: Column(Role.SCORE, name=name) for name, score in seats.items()}
    mapping = table.mapping(dict.fromkeys(seats, Column(Role.NAME)) | scores)
    if not table.reading.options.rows and Role.ROUND not in table.reading.stated.roles.values():
        # In a tournament, a round is of whole games.
        kept = {index: column for index, column in mapping.columns.items() if column.role is not Role.ROUND}
        mapping = replace(mapping, columns=kept)
    kind = "round, with a name and a score" if mapping.has_row_each_round else "game, with a name and a total"
    return table.layout(f"a row for each {kind} for each seat", mapping)
