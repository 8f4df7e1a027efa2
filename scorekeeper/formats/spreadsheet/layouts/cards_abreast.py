"""Cards that stand side by side, each with its own labels: different games, or a card for each player."""

from collections.abc import Iterator

from scorekeeper.core import limits
from scorekeeper.core.names import name_key
from scorekeeper.formats.languages import Word
from scorekeeper.formats.spreadsheet.cells import is_score
from scorekeeper.formats.spreadsheet.drafts import Caption, Draft, PageReading
from scorekeeper.formats.spreadsheet.layouts.card_blocks import boxes_by_column

_BOXES_OF_A_CARD = 10  # or more, as a column of explanations has not
_MAXIMA = ["5", "10", "15", "20", "25", "30"]  # a printed column, and no one's scores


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


def joined(cards: list[list[Draft]]) -> Iterator[Draft]:
    """The games of one row of cards. Someone alone on a card played with their neighbours, on the same day."""
    games: list[Draft] = []
    before: list[Draft] = []
    for card in filter(None, cards):
        for place, draft in enumerate(card):
            if before:
                _share_headings(before[-1], draft)
            if place < len(before) and _are_one_game(before[place], draft):
                before[place].columns += draft.columns
                before[place].former_columns = draft.columns  # only the last card was read
                before[place].notes += draft.notes
                card[place] = before[place]
            else:
                games.append(draft)
        before = card
    return iter(games)


def _share_headings(left: Draft, draft: Draft) -> None:
    """A title or date over the first card holds until another has its own."""
    if _day(draft) is None and Word.DATE in left.about:
        draft.about[Word.DATE] = left.about[Word.DATE]
    draft.caption = Caption(draft.caption.date or left.caption.date, draft.caption.rules or left.caption.rules)


def _day(draft: Draft) -> str | None:
    cell = draft.about.get(Word.DATE) or draft.caption.date
    return cell.text if cell else None


def _are_one_game(left: Draft, draft: Draft) -> bool:
    names = [name_key(column.name.text) for column in (*left.columns, *draft.columns)]
    return len(draft.columns) == 1 and len(set(names)) == len(names) and _day(left) in (None, _day(draft))
