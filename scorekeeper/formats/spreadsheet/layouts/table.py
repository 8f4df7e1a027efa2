"""What the layouts with a row of headings share: the columns about a game, and an account of all the others."""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import cached_property

from scorekeeper.core import limits
from scorekeeper.core.contract.cards import LineRole
from scorekeeper.formats.found import Detail
from scorekeeper.formats.languages import EXPORTED, Word
from scorekeeper.formats.spreadsheet.captions import caption_of
from scorekeeper.formats.spreadsheet.cells import NO_VALUE, Row, is_score, score_in
from scorekeeper.formats.spreadsheet.drafts import UNREAD_KEPT, Caption, Draft, LabelledCell, PageReading
from scorekeeper.formats.spreadsheet.labels import (
    TOTALS,
    has_role,
    is_box,
    is_statistic,
    meaning,
    names_another_game,
    rules_mentioned,
    rules_titled,
)
from scorekeeper.formats.spreadsheet.layouts.headed_columns import HeadedColumns, is_likely_total
from scorekeeper.formats.spreadsheet.layouts.sections import Sections
from scorekeeper.formats.spreadsheet.layouts.split_date import SplitDate

_DERIVED_IN_AN_EXPORT = ("status", "place")


def tables(reading: PageReading) -> Iterator["Table"]:
    """The page with each of its first rows taken for the headings, until more stands above than titles would."""
    above = 0
    for index, row in enumerate(reading.top):
        yield Table(reading, index)
        above += len(row.filled())
        if above > limits.COLUMNS:
            return


class Table(HeadedColumns):
    """The rows under one row of headings."""

    has_names_across = False  # so that no row's label is a name

    @cached_property
    def player(self) -> int | None:
        """A column of names, rather than of titles or of how many played."""
        columns = self.columns_of(Word.PLAYER)
        named = (column for column in columns if self.holds_words(column) and not self._has_title(self.sampled(column)))
        if not self.columns_of(Word.SCORE, Word.MAYBE_SCORE, *TOTALS) and not any(map(is_box, self.meanings)):
            columns = [column for column in columns if not self._has_title(self.sampled(column))]
        return next(named, columns[0] if columns else None)

    @cached_property
    def date(self) -> int | None:
        for column in self.columns_of(Word.DATE):
            texts = self.sampled(column)
            if not texts or not all(is_score(text) and is_likely_total(text) and text != NO_VALUE for text in texts):
                return column  # Dato is also a name
        if self._split_date:
            return self._split_date.day
        return next((column for column in self.columns_of(Word.MAYBE_DATE) if self.holds_dates(column)), None)

    @property
    def _date_parts(self) -> SplitDate | None:
        return self._split_date if self._split_date and self._split_date.day == self.date else None

    def date_in(self, row: Row) -> str:
        return self._date_parts.text(row) if self._date_parts else row.text(self.date)

    @cached_property
    def title(self) -> int | None:
        """A column in which some game has a title that is known. Any but a rule set's are then other games."""
        for column in self.columns_of(Word.GAME, Word.TITLE):
            has_others = any(
                names_another_game(text, self.reading.options.houses) for text in set(self.sampled(column))
            )
            titles = (row.text(column) for row in self._rows_under())
            if has_others or (self.holds_words(column) and self._has_title(titles)):
                return column
        for column in self.header.filled():
            if self.meanings[column] in (None, Word.PLAYER, Word.BOX) and column != self.player:
                texts = self.sampled(column)
                boxes = [text for text in texts if is_box(meaning(text)) and not rules_mentioned(text)]
                # It is filled in for every play, as a remark such as "Yahtzee!" is not.
                plays = [row for row in self.sample if row.text(self.date)] or self.sample
                if all(row.text(column) for row in plays) and not boxes and self._has_title(texts):
                    return column
        return None

    @cached_property
    def game(self) -> int | None:
        """A column of the games' numbers or other ids."""
        return next((column for column in self.columns_of(Word.GAME) if column != self.title), None)

    def _has_title(self, texts: Collection[str] | Iterator[str]) -> bool:
        return any(rules_titled(text, self.reading.options.houses) for text in texts)

    @cached_property
    def about(self) -> dict[Word, int]:
        columns = {Word.DATE: self.date, Word.TITLE: self.title, **{word: self.column_of(word) for word in EXPORTED}}
        return {word: column for word, column in columns.items() if column is not None}

    @cached_property
    def _notes(self) -> frozenset[int]:
        return frozenset(self.columns_of(Word.NOTE))

    @cached_property
    def _known(self) -> frozenset[int | None]:
        derived = [column for column, text in enumerate(self.header.texts) if text in _DERIVED_IN_AN_EXPORT]
        about = (self.game, *self.about.values(), *(self._date_parts or ()))
        return frozenset([*about, *self._notes, *(derived if Word.UID in self.about else ())])

    @cached_property
    def _sections(self) -> Sections:
        return Sections(self.reading, self._above, self.header)

    @cached_property
    def _caption(self) -> Caption:
        caption = caption_of(self._above, self.reading)
        has_own_dates = self.date is not None and self.sampled(self.date)
        return caption._replace(date=None) if has_own_dates else caption

    def new_draft(self) -> Draft:
        exports_asides = self._notes and Word.TAGS in self.about and Word.UID in self.about
        return Draft(caption=self._caption, detail=Detail.SCORES_NOTE_AND_TAGS if exports_asides else Detail.SCORES)

    def describe(self, draft: Draft, row: Row) -> None:
        """Add what the row says about its game."""
        for word, column in self.about.items():
            if row.text(column):
                cell = self.cell(row, column)
                draft.about.setdefault(word, cell._replace(text=self.date_in(row)) if word is Word.DATE else cell)
        if title := self._sections.title_over(row):
            draft.about[Word.TITLE] = title
        if self._notes:
            draft.notes += [row.texts[column] for column in row.filled() if column in self._notes]

    def unread_cells(self, row: Row, used: Collection[int]) -> list[LabelledCell]:
        columns = [column for column in row.filled() if column not in used and column not in self._known]
        # Numbers first, since they are the likeliest to be part of a total.
        columns.sort(key=lambda column: not score_in(row.texts[column]))
        return [LabelledCell(None, self.label_of(column), self.cell(row, column)) for column in columns[:UNREAD_KEPT]]

    def _rows_under(self) -> Iterator[Row]:
        header = self.header
        rows = (row for row in self.reading.page.rows() if row.number > header.number and row.texts != header.texts)
        return (row for row in rows if row.number not in self._sections.titles)

    def _sums_up(self, row: Row) -> bool:
        """A row of "Total", "Average" or "Wins" under the games."""
        first = row.first_text
        own = meaning(first)
        is_part_sum = has_role(own, LineRole.SUM) or has_role(own, LineRole.SECTION)
        is_no_name = self.has_names_across or first in (row.text(self.game), row.text(self.date))
        is_figure = is_no_name and not first[:1].isdigit() and is_statistic(first)
        if own not in (*TOTALS, Word.ASIDE, Word.NOTE) and not is_part_sum and not is_figure:
            return False
        return {row.text(self.game), row.text(self.title), row.text(self.date)} <= {"", first}

    def rows(self, sums_up: bool = True) -> Iterator[Row]:
        """Without repeated headings or, if the layout `sums_up`, its rows of sums. A blank title is the one above."""
        title = ""
        for row in self._rows_under():
            if sums_up and self._sums_up(row):
                continue
            if self.title is not None and len(row.filled()) > 1:
                title = row.text(self.title) or title
                row = row.with_text(self.title, title)
            yield row

    def account_for(self, used: Collection[int], summed: Collection[int] = ()) -> None:
        """Name what holds something and is not used, and check any rows that add up the `summed` columns."""
        for row in self._above:
            others = [row.texts[column] for column in row.filled() if row.texts[column] != self.header.text(column)]
            if others and len(row.filled()) > 1 and not caption_of([row], self.reading).date:
                self.reading.unread(others[0])
        unused: set[int] = set()
        whole, part = Counter[int](), Counter[int]()
        for row in self._rows_under():
            filled = row.filled()
            if summed and self._sums_up(row):
                self._check_sums(row, [column for column in filled if column in summed], whole, part)
                part.clear()
                continue
            if len(filled) > 1:
                unused.update(column for column in filled if column not in used and column not in self._known)
            for column in filled:
                if column in summed:
                    score = score_in(row.texts[column]) or 0
                    whole[column] += score
                    part[column] += score
        for column in sorted(unused):
            self.reading.unread(self.label_of(column))

    def _check_sums(self, row: Row, columns: list[int], whole: Counter[int], part: Counter[int]) -> None:
        """Such a row belongs to no game, so a slip in it is named and stops none."""
        claims = {column: score_in(row.texts[column]) for column in columns if row.texts[column] != row.first_text}
        if meaning(row.first_text) not in TOTALS or not claims or None in claims.values():
            self.reading.unread(row.first_text)
            return
        for column, claimed in claims.items():
            if claimed not in (whole[column], part[column]):
                self.reading.remark(self.cell(row, column), f"The column adds up to {whole[column]}, not {claimed}.")
