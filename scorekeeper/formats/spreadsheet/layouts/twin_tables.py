"""Tables that stand side by side with the same headings, and an empty column between them."""

from scorekeeper.core import limits
from scorekeeper.formats.dates import is_date
from scorekeeper.formats.languages import Word
from scorekeeper.formats.spreadsheet.drafts import PageReading
from scorekeeper.formats.spreadsheet.labels import meaning
from scorekeeper.formats.spreadsheet.layouts.card_blocks import side_of

_MOST_TABLES = 20  # since each takes its own pass through the file
_TITLE_ROWS = 5


def twin_tables(reading: PageReading) -> list[PageReading]:
    """Each as a page of its own, or nothing."""
    for row in reading.top[:_TITLE_ROWS]:
        starts = [column for column in row.filled() if not column or not row.texts[column - 1]]
        if not 1 < len(starts) <= _MOST_TABLES:
            continue
        spans = list(map(range, starts, [*starts[1:], limits.COLUMNS]))
        headings, *others = {tuple(filter(None, row.texts[span.start : span.stop])) for span in spans}
        is_table = len(headings) > 1 and any(meaning(text) in (Word.PLAYER, Word.DATE, Word.GAME) for text in headings)
        if is_table and not others and not any(map(is_date, headings)) and side_of(reading) is None:
            return [reading.strip(span, reading.page.rows) for span in spans]
    return []
