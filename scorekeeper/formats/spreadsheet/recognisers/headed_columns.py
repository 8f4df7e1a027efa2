"""What each heading of a table means, and what the first rows under it hold."""

from scorekeeper.core.label_keys import label_key
from scorekeeper.formats.dates import is_date
from scorekeeper.formats.languages import LANGUAGES, Word
from scorekeeper.formats.reading_options import Role
from scorekeeper.formats.spreadsheet.cells import Row, is_score
from scorekeeper.formats.spreadsheet.drafts import PageReading
from scorekeeper.formats.spreadsheet.labels import (
    TOTALS,
    is_detail,
    is_turn,
    meaning,
    numbered_turn,
)
from scorekeeper.formats.spreadsheet.mapping import SplitDate
from scorekeeper.formats.spreadsheet.stated import NO_HEADINGS

# What a heading is taken to mean, when its column has been stated.
_STATED_MEANINGS: dict[Role, Word | None] = {
    Role.PLAYER: None,
    Role.NAME: Word.PLAYER,
    Role.IGNORE: Word.ASIDE,
    **{role: Word(role) for role in Role if role not in (Role.PLAYER, Role.NAME, Role.IGNORE)},
}


class HeadedColumns:
    """`index` is the place of the headings among the page's top rows, or -1 if there are none.

    The rest of those rows are the sample.
    """

    def __init__(self, reading: PageReading, index: int) -> None:
        self.reading = reading
        self.header = reading.top[index] if index >= 0 else NO_HEADINGS
        self._above, self.sample = reading.top[: max(index, 0)], reading.top[index + 1 :]
        if self._above and (joined := _under_names(self._above[-1], self.header)):
            self.header, self._above = joined, self._above[:-1]
        self.meanings = list(map(reading.meaning, self.header.texts))
        self._split_date = _split_date(self.header, self.sample)
        self._settle_meanings()
        self._take_stated()

    def _settle_meanings(self) -> None:
        """Those that depend on the other headings, or on what the column holds."""
        if self.reading.options.score_sheets.round_score:
            for column in self.header.filled():
                if is_turn(self.header.texts[column]):
                    self.meanings[column] = Word.ROUND
            if self.sample and numbered_turn(self.sample[0].text(0)) and self.meanings[:1] == [None]:
                self.meanings[0] = Word.ROUND
        if self.reading.options.score_sheets.winner:
            self.meanings = [
                Word.WINNER if label_key(text) == Word.WINNER else said
                for text, said in zip(self.header.texts, self.meanings, strict=True)
            ]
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

    def _take_stated(self) -> None:
        """A stated column of names, scores or the like leaves no other column a guess at that."""
        stated = {
            column: _STATED_MEANINGS[role] if isinstance(role, Role) else role
            for column, role in self.reading.stated.roles.items()
        }
        if not stated:
            return
        width = max(len(self.header.texts), max(stated) + 1)
        self.header = self.header._replace(texts=list(map(self.header.text, range(width))))
        taken = set(stated.values()) - {Word.NOTE, Word.ASIDE}
        if Word.SCORE in taken and Word.BOX not in (*taken, *self.meanings):
            taken |= {Word.TOTAL, Word.MAYBE_SCORE}
        guessed = [Word.ASIDE if said and said in taken else said for said in self.meanings]
        self.meanings = [stated.get(c, guessed[c] if c < len(guessed) else None) for c in range(width)]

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
        return any(map(self.reading.is_likely_total, self.sampled(column)))

    def holds_dates(self, column: int) -> bool:
        """Not as bare numbers, which only a heading can tell from ids."""
        texts = self.sampled(column)
        return 2 * sum(not is_score(text) and not text.isdigit() and is_date(text) for text in texts) > len(texts)


def _under_names(names: Row, header: Row) -> Row | None:
    """Two rows of headings as one, where each player's name stands over their own Score and other columns."""
    meanings = [meaning(text) for text in header.texts]
    scores = [column for column, own in enumerate(meanings) if own in (Word.SCORE, *TOTALS)]
    if len(scores) < 2 or Word.PLAYER in meanings or names.number + 1 != header.number:
        return None
    owners = [names.text(0)]
    for column in range(1, len(meanings)):
        owners.append(names.text(column) or owners[-1])
    players = {owners[column] for column in scores}
    if len(players) < len(scores) or any(not name or meaning(name) or is_score(name) for name in players):
        return None
    texts = [
        f"{owner} {text}" if text and owner in players and own not in (Word.DATE, Word.GAME, Word.NOTE) else text
        for owner, text, own in zip(owners, header.texts, meanings, strict=True)
    ]
    return header._replace(texts=texts)


def _split_date(header: Row, sample: list[Row]) -> SplitDate | None:
    """Only if they make dates, since Day may also be a weekday or a name."""
    columns = {label_key(header.texts[column]): column for column in header.filled()}
    for language in LANGUAGES.values():
        headings = language.calendar.split()
        if all(heading in columns for heading in headings):
            split = SplitDate(*(columns[heading] for heading in headings))
            if all(is_date(split.text(row)) for row in sample if row.text(split.day)):
                return split
    return None
