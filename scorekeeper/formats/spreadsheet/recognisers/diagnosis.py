"""Why no layout gave a game: what a page has, and what it lacks."""

from scorekeeper import games
from scorekeeper.core.english import series
from scorekeeper.core.errors import shown
from scorekeeper.formats.reading_options import Role
from scorekeeper.formats.spreadsheet.cells import column_letters, is_score, score_in
from scorekeeper.formats.spreadsheet.drafts import PageReading
from scorekeeper.formats.spreadsheet.labels import is_turn, many_boxes, meaning, numbered_turn
from scorekeeper.formats.spreadsheet.recognisers.card_blocks import side_of
from scorekeeper.formats.spreadsheet.recognisers.names_down import MOST_BOXES_PAY
from scorekeeper.formats.spreadsheet.recognisers.table import Table, tables

_TURNS = 10  # a whole game has more, except under house rules


def what_is_missing(reading: PageReading) -> str:
    """The rest of a sentence that starts with "The file" or "The worksheet"."""
    if not reading.top:
        return "is empty"
    if (side := side_of(reading)) is not None:
        if any(row.text(side)[-1:].isdigit() and meaning(row.text(side)) is None for row in reading.top):
            return "has each box and its score in one cell. Put a comma or a tab between the two"
        return "has boxes down its side, and no scores beside them"
    if heading := heading_of_turns(reading):
        return (
            f"has a score for each turn, numbered under {shown(heading)}, and does not say which box each went in. "
            "Write the boxes' names in place of those numbers, or give the --rules of a game that is scored in rounds"
        )
    for table in tables(reading):
        if table.player is not None:
            if not table.header.filled():
                return "has names, and no column that is known to hold their scores; say which, as in --column B=score"
            headings = _listed(table.header.texts)
            if not table.sample:
                return f"has the headings {headings}, and no rows under them"
            return (
                f"has players and no scores: none of {headings} holds each player's total. "
                "If one of them does, give --column HEADING=score"
            )
    widest = max(reading.top, key=lambda row: len(row.filled()) if not any(map(is_score, row.texts)) else 0)
    if any(is_score(text) for row in reading.top for text in row.texts):
        if not reading.options.score_sheets.round_score and (heading := next(filter(is_turn, widest.texts), None)):
            return (
                f"has rows numbered under {shown(heading)}. If they are one game's rounds, give the --rules of a game "
                f"that is scored in rounds; if each is a whole game, give --column {shown(heading + '=game')}"
            )
        return (
            f"has numbers, and no headings that say whose scores they are: row {widest.number} has "
            f"{_listed(widest.texts)}. Say what the columns hold, as in --column A=name --column B=score"
        )
    return (
        f"has no scores: row {widest.number} has {_listed(widest.texts)}. "
        "A sheet needs a number for each player, and a record starts with a rules: line"
    )


def _listed(texts: list[str]) -> str:
    return series([shown(text) for text in texts if text][:8])


def heading_of_turns(reading: PageReading) -> str | None:
    """Of a row for each turn, with no box named. A round may also be a whole game, so the scores decide."""
    if reading.options.score_sheets.round_score or Role.GAME in reading.stated.roles.values():
        return None
    rules = reading.options.rules
    if rules and games.has_cards(rules) and len(games.cards().boxes_of(rules)) < _TURNS:
        return None
    for table in tables(reading):
        column = next((c for c in table.header.filled() if is_turn(table.header.texts[c])), None)
        if column is None and table.sample and numbered_turn(table.sample[0].first_text):
            column = table.sample[0].filled()[0]
        if column is not None and not many_boxes(table.meanings) and _has_turns(table, column):
            return (table.header.text(column) or column_letters(column)) if side_of(reading) is None else None
    return None


def _has_turns(table: Table, turn: int) -> bool:
    rows = [
        row
        for row in table.sample
        if (score_in(row.text(turn)) or numbered_turn(row.text(turn))) in range(1, _TURNS + 1)
    ]
    if len({row.text(turn) for row in rows}) < _TURNS:
        return False
    columns = (column for column in table.header.filled() if column not in (turn, table.date, table.game))
    numbers = ([score for row in rows[:_TURNS] if (score := score_in(row.text(c)))] for c in columns)
    firsts = [scores[:2] for scores in numbers if scores]
    # The first turns are low even where the sheet keeps a running total.
    return bool(firsts) and all(own[0] <= MOST_BOXES_PAY and own[-1] <= 2 * MOST_BOXES_PAY for own in firsts)
