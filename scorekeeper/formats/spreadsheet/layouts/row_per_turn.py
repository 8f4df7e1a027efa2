"""A row for each turn, with no box named: `Round, Ada, Ben`. It gives no game, and must not pass for many."""

from scorekeeper import games
from scorekeeper.formats.spreadsheet.cells import score_in
from scorekeeper.formats.spreadsheet.drafts import PageReading
from scorekeeper.formats.spreadsheet.labels import is_turn, many_boxes, numbered_turn
from scorekeeper.formats.spreadsheet.layouts.card_blocks import side_of
from scorekeeper.formats.spreadsheet.layouts.row_per_box import MOST_BOXES_PAY
from scorekeeper.formats.spreadsheet.layouts.table import Table, tables

_TURNS = 10  # a whole game has more, except under house rules


def heading_of_turns(reading: PageReading) -> str | None:
    """A round may also be a whole game, so the scores decide."""
    rules = reading.options.rules
    if rules and games.has_cards(rules) and len(games.cards().boxes_of(rules)) < _TURNS:
        return None
    for table in tables(reading):
        column = next((c for c in table.header.filled() if is_turn(table.header.texts[c])), None)
        if column is None and table.sample and numbered_turn(table.sample[0].first_text):
            column = table.sample[0].filled()[0]
        if column is not None and not many_boxes(table.meanings) and _has_turns(table, column):
            return table.label_of(column) if side_of(reading) is None else None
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
