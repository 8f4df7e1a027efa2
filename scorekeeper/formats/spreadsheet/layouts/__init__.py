"""The ways people lay scores out. Each is a module whose `recognise` gives a Layout, or None."""

from collections.abc import Iterator
from functools import partial

from scorekeeper.formats.spreadsheet.drafts import Draft, Layout, PageReading
from scorekeeper.formats.spreadsheet.layouts import (
    card,
    card_of_sums,
    column_per_game,
    name_score_pairs,
    row_per_box,
    row_per_game,
    row_per_player,
)
from scorekeeper.formats.spreadsheet.layouts.row_per_turn import heading_of_turns
from scorekeeper.formats.spreadsheet.layouts.twin_tables import holds_no_games, twin_tables

# The first that recognises a page reads it, so those that need the least evidence come last.
_RECOGNISERS = (
    row_per_box.recognise,
    row_per_player.recognise,
    card.recognise,
    card_of_sums.recognise,
    name_score_pairs.recognise,
    column_per_game.recognise,
    row_per_player.recognise_unnamed_score,
    row_per_game.recognise,
    row_per_player.recognise_unnamed_player,
)


def layout_of(reading: PageReading) -> Layout | None:
    twins = {table: None if holds_no_games(table) else _layout_of_one(table) for table in twin_tables(reading)}
    first = next(filter(None, twins.values()), None)
    return first._replace(drafts=partial(_drafts_of, twins)) if first else _layout_of_one(reading)


def _drafts_of(tables: dict[PageReading, Layout | None]) -> Iterator[Draft]:
    for table, layout in tables.items():
        if layout:
            yield from layout.drafts()
        else:
            table.unread(table.top[0].first_text)


def _layout_of_one(reading: PageReading) -> Layout | None:
    if heading_of_turns(reading):
        return None
    for recognise in _RECOGNISERS:
        if layout := recognise(reading):
            return layout
    return None
