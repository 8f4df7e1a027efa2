"""What each heading of a table means, and what the first rows under it hold."""

from scorekeeper.formats.dates import is_date
from scorekeeper.formats.languages import Word
from scorekeeper.formats.spreadsheet.cells import NO_VALUE, Cell, Row, column_letters, is_score, score_in
from scorekeeper.formats.spreadsheet.drafts import PageReading
from scorekeeper.formats.spreadsheet.labels import (
    TOTALS,
    is_detail,
    meaning,
)
from scorekeeper.formats.spreadsheet.layouts.split_date import split_date
from scorekeeper.formats.spreadsheet.layouts.two_row_headings import under_names

_LIKELY_TOTALS = range(21, 10_000)  # a count of players or rounds is lower, and a time in seconds since 1970 higher
_YEARS = range(1990, 2100)


def is_likely_total(text: str) -> bool:
    score = score_in(text)
    return text == NO_VALUE or (score is not None and score in _LIKELY_TOTALS and score not in _YEARS)


class HeadedColumns:
    """`index` is the place of the headings among the page's top rows, and the rest of those are the sample."""

    def __init__(self, reading: PageReading, index: int) -> None:
        self.reading = reading
        self.header = reading.top[index]
        self._above, self.sample = reading.top[:index], reading.top[index + 1 :]
        if self._above and (joined := under_names(self._above[-1], self.header)):
            self.header, self._above = joined, self._above[:-1]
        self.meanings = [meaning(text) for text in self.header.texts]
        self._split_date = split_date(self.header, self.sample)
        self._settle_meanings()

    def _settle_meanings(self) -> None:
        """Those that depend on the other headings, or on what the column holds."""
        people = list(filter(self.holds_words, self.columns_of(Word.MAYBE_PLAYER)))
        if people and Word.PLAYER not in self.meanings and sum(map(self._may_be_a_player, self.header.filled())) < 2:
            self.meanings[people[0]] = Word.PLAYER
        for column in self.columns_of(Word.RECORD, Word.HOUSE):
            if not self.holds_words(column) and self.holds_totals(column):
                self.meanings[column] = None  # someone's name
        if self._split_date:
            self.meanings[self._split_date.year] = self.meanings[self._split_date.month] = Word.ASIDE
            self.meanings[self._split_date.day] = Word.MAYBE_DATE
        for column in range(self._own_width(), len(self.meanings)):
            self.meanings[column] = Word.ASIDE

    def _may_be_a_player(self, column: int) -> bool:
        heading = self.header.texts[column]
        return bool(heading) and self.meanings[column] is None and not is_detail(heading) and self.holds_totals(column)

    def _own_width(self) -> int:
        """Up to an empty column and a second table with its own Player heading, such as the standings."""
        has_scores, has_names = False, Word.PLAYER in self.meanings
        for column, own in enumerate(self.meanings):
            if own is Word.PLAYER and has_scores and not self.header.texts[column - 1] and not self.sampled(column - 1):
                return column
            has_scores = has_scores or own in (Word.SCORE, *TOTALS) or (has_names and self._may_be_a_player(column))
        return len(self.meanings)

    def columns_of(self, *words: Word) -> list[int]:
        return [column for column, own in enumerate(self.meanings) if own in words]

    def column_of(self, word: Word) -> int | None:
        return self.meanings.index(word) if word in self.meanings else None

    def sampled(self, column: int) -> list[str]:
        return [text for row in self.sample if (text := row.text(column)) and text != self.header.text(column)]

    def holds_words(self, column: int) -> bool:
        return not all(map(is_score, self.sampled(column)))

    def holds_totals(self, column: int) -> bool:
        return any(map(is_likely_total, self.sampled(column)))

    def holds_dates(self, column: int) -> bool:
        """Not as bare numbers, which only a heading can tell from ids."""
        texts = self.sampled(column)
        return 2 * sum(not is_score(text) and not text.isdigit() and is_date(text) for text in texts) > len(texts)

    def label_of(self, column: int) -> str:
        return self.header.text(column) or f"column {column_letters(column)}"

    def cell(self, row: Row, column: int) -> Cell:
        return row.cell(column, self.header.text(column))
