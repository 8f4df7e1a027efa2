"""Totals only, with a row for each game and two columns for each seat: `Player 1, Score 1, Player 2, Score 2`."""

import re
from itertools import pairwise

from scorekeeper.formats.languages import Word
from scorekeeper.formats.reading_options import Role
from scorekeeper.formats.spreadsheet.drafts import PageReading
from scorekeeper.formats.spreadsheet.labels import TOTALS, meaning, numbered, whose_score
from scorekeeper.formats.spreadsheet.mapping import Column, Layout, SheetMapping
from scorekeeper.formats.spreadsheet.recognisers.table import Table, tables


def seat_pairs(reading: PageReading) -> Layout | None:
    for table in tables(reading):
        names, scores = _by_seat(table, Word.PLAYER), _by_seat(table, Word.TOTAL) | _by_seat(table, Word.SCORE)
        seats = repeated_seats(table) or {names[seat]: scores[seat] for seat in sorted(names) if seat in scores}
        if seats := seats or _by_role(table):
            return table.layout(
                "a row for each game, with a name and a total for each seat", seats_across(table, seats)
            )
    return None


def _by_seat(table: Table, word: Word) -> dict[int, int]:
    """Seats are numbered, or lettered as in `Player A`."""
    headings = table.header.texts
    seats = {
        column: numbered(word, re.sub(r"\b[A-H]\b", _number, headings[column])) for column in table.header.filled()
    }
    return {seat: column for column, seat in seats.items() if seat is not None}


def _number(letter: re.Match[str]) -> str:
    return str(ord(letter[0]) - ord("A") + 1)


def repeated_seats(table: Table) -> dict[int, int]:
    """`Player, Score, Player, Score`, or with `Opponent`. Not if each player also has a row of their own."""
    seats = {}
    for column in table.header.filled()[1:]:
        role, score = (meaning(text.rstrip("0123456789")) for text in table.header.texts[column - 1 : column + 1])
        is_score = score in (Word.SCORE, *TOTALS) or whose_score(table.header.texts[column]) is not None
        if role in (Word.PLAYER, Word.OPPONENT) and is_score and table.holds_totals(column):
            seats[column - 1] = column
    if len(seats) < 2 or table.player not in seats:
        return {}
    games = [[(row.text(name), row.text(seats[name])) for name in seats if row.text(name)] for row in table.sample]
    has_name_twice = any(len(dict(game)) < len(game) for game in games)
    is_mirrored = any(game[1:] and game == following[::-1] for game, following in pairwise(games))
    # Past an empty column may be another table, unless each dated row has someone there.
    is_apart = not all(map(table.header.text, range(min(seats), max(seats))))
    is_another_table = is_apart and (table.date is None or any(len(game) == 1 for game in games))
    return {} if has_name_twice or is_mirrored or is_another_table else seats


def _by_role(table: Table) -> dict[int, int]:
    """Seats such as `Winner, Winning score, Loser, Losing score`."""
    seats = {}
    for column in table.header.filled()[1:]:
        role, score = table.header.texts[column - 1 : column + 1]
        is_its_score = (whose_score(score) or "")[:3].lower() == role[:3].lower()
        is_role = role.isalnum() and table.meanings[column - 1] in (None, Word.OPPONENT)
        is_pair = is_role and (is_its_score or table.meanings[column] in (Word.SCORE, *TOTALS))
        if is_pair and table.holds_words(column - 1) and table.holds_totals(column):
            seats[column - 1] = column
    return seats if len(seats) > 1 else {}


def seats_across(table: Table, seats: dict[int, int]) -> SheetMapping:
    """`seats` gives the column of scores for each column of names."""
    scores = {score: Column(Role.SCORE, name=name) for name, score in seats.items()}
    return table.mapping(dict.fromkeys(seats, Column(Role.NAME)) | scores)
