"""Tables of one kind, or cards with their own labels, that stand side by side."""

from collections.abc import Iterator
from functools import partial

from scorekeeper.core import limits
from scorekeeper.formats.dates import is_date
from scorekeeper.formats.languages import Word
from scorekeeper.formats.spreadsheet.cells import Row, is_score
from scorekeeper.formats.spreadsheet.drafts import PageReading
from scorekeeper.formats.spreadsheet.labels import is_detail, is_statistic, meaning, names_another_game
from scorekeeper.formats.spreadsheet.recognisers.card_blocks import boxes_by_column, side_of

_MOST_TABLES = 20  # since each takes its own pass through the file
_TITLE_ROWS = 5
_BOXES_OF_A_CARD = 10  # or more, as a column of explanations has not
_MAXIMA = ["5", "10", "15", "20", "25", "30"]  # a printed column, and no one's scores


def twin_tables(reading: PageReading) -> list[PageReading]:
    """Each as a page of its own, or nothing."""
    for row in reading.top[:_TITLE_ROWS]:
        starts = [column for column in row.filled() if not column or not row.texts[column - 1]]
        if 1 < len(starts) <= _MOST_TABLES:
            spans = list(map(range, [0, *starts[1:]], [*starts[1:], limits.COLUMNS]))
            headings = [list(filter(None, row.texts[span.start : span.stop])) for span in spans]
            if _are_twins(headings) and side_of(reading) is None:
                return [reading.strip(span, partial(_rows, reading, row, span)) for span in spans]
    return []


def holds_no_games(table: PageReading) -> bool:
    """By its title, such as "Qwixx" or "High scores"."""
    title = table.top[0]
    is_other = names_another_game(title.first_text, table.options)
    return len(title.filled()) == 1 and (is_other or is_statistic(title.first_text.removesuffix("s")))


def _are_twins(headings: list[list[str]]) -> bool:
    """They may differ only in the players' names."""
    if any(len(own) < 2 or any(map(is_date, own)) or any(map(is_score, own)) for own in headings):
        return False
    first, *others = {tuple(text for text in own if meaning(text) or is_detail(text)) for own in headings}
    return not others and any(meaning(text) in (Word.PLAYER, Word.DATE, Word.GAME) for text in first)


def _rows(reading: PageReading, header: Row, span: range) -> Iterator[Row]:
    """A lone title over the first table holds for them all."""
    for row in reading.page.rows():
        is_shared = row.number < header.number and row.filled() == header.filled()[:1]
        yield row.with_text(span.start, row.first_text) if is_shared and span.start else row


def cards_abreast(reading: PageReading) -> dict[int, range]:
    """The columns of each card, by its column of labels. Nothing, unless there are several."""
    sides = sorted(column for column, boxes in boxes_by_column(reading).items() if boxes >= _BOXES_OF_A_CARD)
    if len(sides) < 2:
        return {}
    scored = {column for row in reading.top for column in row.filled() if is_score(row.texts[column])}
    scored = {column for column in scored if not _starts_with_maxima(reading, column)}
    spans = map(range, sides, [*sides[1:], limits.COLUMNS])
    sides = [span.start for span in spans if not scored.isdisjoint(span[1:])]
    spans = map(range, [0, *sides[1:]], [*sides[1:], limits.COLUMNS])
    return dict(zip(sides, spans, strict=True)) if sides[1:] else {}


def _starts_with_maxima(reading: PageReading, column: int) -> bool:
    scores = [text for row in reading.top if is_score(text := row.text(column))]
    return scores[: len(_MAXIMA)] == _MAXIMA
