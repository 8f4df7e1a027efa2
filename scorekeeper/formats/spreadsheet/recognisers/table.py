"""A row of headings and the rows under it: what each heading means, and which columns are about a whole game."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import pairwise

from scorekeeper.core import limits
from scorekeeper.core.label_keys import label_key
from scorekeeper.formats.dates import full_year, is_date
from scorekeeper.formats.languages import EXPORTED, LANGUAGES, Word
from scorekeeper.formats.reading_options import Role, Rows
from scorekeeper.formats.spreadsheet.captions import caption_of, doubt_titles, name_unread
from scorekeeper.formats.spreadsheet.cells import Row, is_score
from scorekeeper.formats.spreadsheet.drafts import SheetReading
from scorekeeper.formats.spreadsheet.labels import (
    TOTALS,
    is_detail,
    is_turn,
    numbered_turn,
    rules_titled,
    without_id,
)
from scorekeeper.formats.spreadsheet.mapping import Column, Layout, SheetMapping
from scorekeeper.formats.spreadsheet.stated import NO_HEADINGS

_DERIVED_IN_AN_EXPORT = ("status", "place")
# What a heading is taken to mean, when its column has been stated.
_STATED_MEANINGS = {Role.PLAYER: None, Role.NAME: Word.PLAYER, Role.IGNORE: Word.ASIDE}
_STATED_MEANINGS |= {role: Word(role) for role in Role if role not in _STATED_MEANINGS}


def tables(reading: SheetReading) -> Iterator["Table"]:
    """The sheet with each of its first rows taken for the headings, until more stands above than titles would."""
    if (header := reading.stated.header) is not None:
        yield Table(reading, reading.top.index(header) if header.number else -1)
        return
    above = 0
    for index, row in enumerate(reading.top):
        yield Table(reading, index)
        above += len(row.filled())
        if above > limits.COLUMNS:
            return


class Table:
    """`index` is the place of the headings among the sheet's top rows, or -1 for none. The rest are the sample."""

    def __init__(self, reading: SheetReading, index: int) -> None:
        self.reading = reading
        self.header = reading.top[index] if index >= 0 else NO_HEADINGS
        self._above, self.sample = reading.top[: max(index, 0)], reading.top[index + 1 :]
        self.meanings = list(map(reading.meaning, self.header.texts))
        self._date_parts = _date_parts(self.header, self.sample)
        self._settle_meanings()
        self._take_stated()

    def _settle_meanings(self) -> None:
        """Settle the meanings that depend on the other headings, or on what the column holds."""
        if self.reading.options.score_sheets.round_score:
            turns = [column for column in self.header.filled() if is_turn(self.header.texts[column])]
            if self.sample and numbered_turn(self.sample[0].text(0)) and self.meanings[:1] == [None]:
                turns.append(0)
            for column in turns:
                self.meanings[column] = Word.GAME if self.reading.options.rows is Rows.GAMES else Word.ROUND
        for column in self.header.filled() if self.reading.options.score_sheets.winners else ():
            if label_key(self.header.texts[column]) == Word.WINNER:
                self.meanings[column] = Word.WINNER
        people = list(filter(self.holds_words, self.columns_of(Word.MAYBE_PLAYER)))
        if people and Word.PLAYER not in self.meanings and sum(map(self._may_be_a_player, self.header.filled())) < 2:
            self.meanings[people[0]] = Word.PLAYER
        for column in filter(self.holds_totals, self.columns_of(Word.RECORD, Word.HOUSE)):
            self.meanings[column] = None  # someone's name
        for column, word in zip(self._date_parts, (Word.ASIDE, Word.ASIDE, Word.DATE), strict=False):
            self.meanings[column] = word
        for column in range(self._own_width(), len(self.meanings)):
            self.meanings[column] = Word.ASIDE

    def _take_stated(self) -> None:
        """A stated column of names, scores or the like leaves no other column a guess at that."""
        roles = self.reading.stated.roles
        stated = {column: _STATED_MEANINGS[role] if isinstance(role, Role) else role for column, role in roles.items()}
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
        """The table ends before an empty column and a second Player heading, as of the standings."""
        has_scores, has_names = False, Word.PLAYER in self.meanings
        for column, said in enumerate(self.meanings):
            if said is Word.PLAYER and has_scores and not (self.header.texts[column - 1] or self.sampled(column - 1)):
                return column
            has_scores = has_scores or said in (Word.SCORE, *TOTALS) or (has_names and self._may_be_a_player(column))
        return len(self.meanings)

    def columns_of(self, *words: Word) -> list[int]:
        return [column for column, said in enumerate(self.meanings) if said in words]

    def column_of(self, word: Word) -> int | None:
        return self.meanings.index(word) if word in self.meanings else None

    def sampled(self, column: int) -> list[str]:
        return [text for row in self.sample if (text := row.text(column)) and text != self.header.text(column)]

    def holds_words(self, column: int) -> bool:
        return not all(map(is_score, self.sampled(column)))

    def holds_names(self, column: int) -> bool:
        return self.reading.stated.roles.get(column) is Role.NAME or self.holds_words(column)

    def holds_totals(self, column: int) -> bool:
        return any(map(self.reading.is_likely_total, self.sampled(column)))

    def holds_dates(self, column: int) -> bool:
        """Bare numbers do not count as dates, since only a heading can tell them from ids."""
        texts = self.sampled(column)
        return 2 * sum(not is_score(text) and not text.isdigit() and is_date(text) for text in texts) > len(texts)

    @cached_property
    def player(self) -> int | None:
        """A column of names, rather than of how many played."""
        columns = self.columns_of(Word.PLAYER)
        return next(filter(self.holds_names, columns), columns[0] if columns else None)

    @cached_property
    def date(self) -> int | None:
        columns = self.columns_of(Word.DATE) or filter(self.holds_dates, self.columns_of(Word.MAYBE_DATE))
        return next(iter(columns), None)

    @cached_property
    def title(self) -> int | None:
        """A column in which some game has a title that is known. Any but a rule set's are then other games."""
        stated, options = self.reading.stated, self.reading.options
        if columns := stated.columns_of(Role.TITLE):
            return columns[0]
        for column in (column for column in self.columns_of(Word.GAME, Word.TITLE) if column not in stated.roles):
            texts = (row.text(column) for row in self._rows_under() if row.filled()[1:])
            heading = self.header.text(column)
            is_history = options.all_titles and without_id(heading) == label_key(heading)
            if self.holds_words(column) and (is_history or any(rules_titled(text, options) for text in texts)):
                return column
        return None

    @cached_property
    def game(self) -> int | None:
        """A column of the games' numbers or other ids."""
        return next((column for column in self.columns_of(Word.GAME) if column != self.title), None)

    def about_columns(self) -> dict[int, Column]:
        """The columns that are about a whole game, and those that are stated to be ignored."""
        exported = {self.column_of(word): Role(word) for word in EXPORTED}
        derived = [column for column, text in enumerate(self.header.texts) if text in _DERIVED_IN_AN_EXPORT]
        ignored = [*self.reading.stated.columns_of(Role.IGNORE), *(derived if Word.UID in self.meanings else ())]
        roles: dict[int | None, Role] = {
            **dict.fromkeys(ignored, Role.IGNORE),
            **dict.fromkeys(self.columns_of(Word.NOTE), Role.NOTE),
            **exported,
            **dict.fromkeys(self._date_parts[:2] if self.date in self._date_parts else (), Role.IGNORE),
            self.date: Role.DATE,
            self.game: Role.GAME,
            self.title: Role.TITLE,
            self.column_of(Word.ROUND): Role.ROUND,
            self.column_of(Word.WINNER): Role.WINNER,
        }
        return {column: Column(role) for column, role in roles.items() if column is not None}

    def sum_column(self) -> dict[int, Column]:
        """The column that is headed as the sum of each row, if there is one."""
        return {column: Column(Role.IGNORE, adds_across=True) for column in self.columns_of(*TOTALS)[:1]}

    def mapping(self, columns: Mapping[int, Column]) -> SheetMapping:
        """These columns, with those about the game."""
        caption = caption_of(self._above, self.reading)
        if self.date is not None and self.sampled(self.date):
            caption = caption._replace(date=None)
        return SheetMapping(self.reading, self.header, self._rows_under, self.about_columns() | dict(columns), caption)

    def layout(self, description: str, mapping: SheetMapping, tentative: bool = False) -> Layout:
        def mappings() -> Iterator[SheetMapping]:
            for row in self._above:
                name_unread(row, self.header.texts, self.reading)
            if self._above and len(self._above[-1].filled()) == 1:
                pairs = pairwise(self.reading.sheet.rows())
                doubt_titles([row for row, under in pairs if under.texts == self.header.texts], self.reading)
            yield mapping

        return Layout(description, mappings, tentative)

    def _rows_under(self) -> Iterator[Row]:
        """The rows under the headings, but for any that repeat those. A date in three columns is joined in the last."""
        header, parts = self.header, self._date_parts
        rows = (row for row in self.reading.sheet.rows() if row.number > header.number and row.texts != header.texts)
        return (row.with_text(parts[2], _whole_date(row, parts)) for row in rows) if self.date in parts else rows


def _date_parts(header: Row, sample: list[Row]) -> list[int]:
    """The columns of a year, month and day, if they make dates: Day may also be a weekday or a name."""
    columns = {label_key(header.texts[column]): column for column in header.filled()}
    for headings in (language.calendar.split() for language in LANGUAGES.values()):
        parts = [columns[heading] for heading in headings if heading in columns]
        if parts[2:] and all(is_date(_whole_date(row, parts)) for row in sample if row.text(parts[2])):
            return parts
    return []


def _whole_date(row: Row, parts: list[int]) -> str:
    year, month, day = map(row.text, parts)
    if not (year and month and day):
        return day
    year = str(full_year(int(year))) if len(year) == 2 and year.isdecimal() else year
    return f"{year}-{month}-{day}" if month.isdecimal() else f"{day} {month} {year}"
