"""Why no layout gave a game: what a page has, and what it lacks."""

from scorekeeper.core.english import series
from scorekeeper.core.errors import shown
from scorekeeper.formats.spreadsheet.cells import is_score
from scorekeeper.formats.spreadsheet.drafts import PageReading
from scorekeeper.formats.spreadsheet.layouts.card_blocks import side_of
from scorekeeper.formats.spreadsheet.layouts.row_per_turn import heading_of_turns
from scorekeeper.formats.spreadsheet.layouts.table import tables


def what_is_missing(reading: PageReading) -> str:
    """The rest of a sentence that starts with "The file" or "The worksheet"."""
    if not reading.top:
        return "is empty"
    if side_of(reading) is not None:
        return "has boxes down its side, and no scores beside them"
    if heading := heading_of_turns(reading):
        return (
            f"has a score for each turn, numbered under {shown(heading)}, and does not say which box each went in. "
            "Write the boxes' names in place of those numbers, or keep only each game's totals"
        )
    for table in tables(reading):
        if table.player is not None:
            headings = _listed(table.header.texts)
            if not table.sample:
                return f"has the headings {headings}, and no rows under them"
            return (
                f"has players and no scores: none of {headings} holds each player's total. "
                "Add a Score column, with a row for each player"
            )
    widest = max(reading.top, key=lambda row: len(row.filled()) if not any(map(is_score, row.texts)) else 0)
    if any(is_score(text) for row in reading.top for text in row.texts):
        return (
            f"has numbers, and no headings that say whose scores they are: row {widest.number} has "
            f"{_listed(widest.texts)}. Head the columns Name and Score, or Date and each player's name"
        )
    return (
        f"has no scores: row {widest.number} has {_listed(widest.texts)}. "
        "A sheet needs a number for each player, and a record starts with a rules: line"
    )


def _listed(texts: list[str]) -> str:
    return series([shown(text) for text in texts if text][:8])
