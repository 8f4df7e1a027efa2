"""The ways people lay scores out. Each is a module whose `recognise` gives a Layout, or None."""

from scorekeeper.formats.spreadsheet.drafts import Layout, PageReading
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
from scorekeeper.formats.spreadsheet.layouts.twin_tables import twin_tables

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
    twins = [layout for table in twin_tables(reading) if (layout := _layout_of_one(table))]
    if not twins:
        return _layout_of_one(reading)
    return twins[0]._replace(drafts=lambda: (draft for layout in twins for draft in layout.drafts()))


def _layout_of_one(reading: PageReading) -> Layout | None:
    if heading_of_turns(reading):
        return None
    for recognise in _RECOGNISERS:
        if layout := recognise(reading):
            return layout
    return None
