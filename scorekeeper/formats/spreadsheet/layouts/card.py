"""As on paper: the boxes down the side, and a column for each player or for each of one player's games."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from scorekeeper import games
from scorekeeper.core.contract.cards import LineRole
from scorekeeper.core.names import name_key
from scorekeeper.formats.dates import dates_in, is_date, readings_of
from scorekeeper.formats.languages import Word
from scorekeeper.formats.spreadsheet import labels
from scorekeeper.formats.spreadsheet.captions import caption_of
from scorekeeper.formats.spreadsheet.cells import NO_VALUE, Cell, column_letters, is_score, score_in
from scorekeeper.formats.spreadsheet.drafts import (
    UNREAD_KEPT,
    Caption,
    Draft,
    LabelledCell,
    Layout,
    PageReading,
    PlayerColumn,
)
from scorekeeper.formats.spreadsheet.labels import TOTALS, has_role, is_box, is_scored, meaning
from scorekeeper.formats.spreadsheet.layouts.card_blocks import CardBlock, SideRow, blocks_of, side_of
from scorekeeper.formats.spreadsheet.layouts.card_headings import CardHeadings, Seat
from scorekeeper.formats.spreadsheet.layouts.cards_abreast import cards_abreast, joined
from scorekeeper.formats.spreadsheet.layouts.row_per_game import check_sum_across

_DICE = 5


def recognise(reading: PageReading) -> Layout | None:
    if cards := cards_abreast(reading):
        return Layout("cards side by side", partial(_drafts_abreast, reading, cards))
    side = side_of(reading)
    return None if side is None else Layout("a card with the boxes down its side", partial(_drafts, reading, side))


def _drafts(reading: PageReading, side: int) -> Iterator[Draft]:
    return _Stack(side).drafts(reading)


def _drafts_abreast(reading: PageReading, cards: dict[int, range]) -> Iterator[Draft]:
    stacks = [(_Stack(side), columns) for side, columns in cards.items()]
    for band in blocks_of(reading, min(cards)):
        rows = [own.row for own in (*band.above, *band.body)]
        yield from joined([list(stack.drafts(reading.strip(columns, rows.copy))) for stack, columns in stacks])


class _Stack:
    """Cards under one another, each of which may leave its headings to the one above."""

    def __init__(self, side: int) -> None:
        self._side = side
        self._headings: CardHeadings | None = None
        self._caption = Caption()

    def drafts(self, reading: PageReading) -> Iterator[Draft]:
        for block in blocks_of(reading, self._side):
            columns = _score_columns(block, self._side)
            maxima = next((column for column in columns if columns[1:] and _lists_maxima(block, column)), None)
            columns = [column for column in columns if column != maxima]
            if not columns:
                continue  # a card that is still blank
            self._headings = headings = CardHeadings(block, columns, self._headings, reading.options.player)
            self._read_titles(reading, block, headings)
            for draft in _Card(reading, self._side, block, headings).drafts(self._caption):
                if maxima is not None:
                    draft.former_columns = _with_column(draft.columns, block, headings.names.cell(maxima))
                yield draft

    def _read_titles(self, reading: PageReading, block: CardBlock, headings: CardHeadings) -> None:
        titles = [own.row for own in block.above if own.meaning is not Word.DATE and own.row is not headings.games]
        own, above = caption_of(titles, reading), self._caption
        has_title = any(row is not headings.names and not labels.numbered(Word.GAME, row.first_text) for row in titles)
        self._caption = Caption(own.date if has_title else own.date or above.date, own.rules or above.rules)


def _lists_maxima(block: CardBlock, column: int) -> bool:
    """A printed column of the most that each box can hold, under a heading such as Max or under none."""
    heading = next((text for own in reversed(block.above) if (text := own.row.text(column))), "")
    if heading and not labels.is_statistic(heading):
        return False
    scores = {own.meaning.name: score_in(own.row.text(column)) for own in block.body if is_box(own.meaning)}
    return all(scores.get(box) == _DICE * int(face) for face, box in games.cards().NUMBERED_BOXES.items())


def _with_column(players: list[PlayerColumn], block: CardBlock, name: Cell) -> list[PlayerColumn]:
    cells = [
        LabelledCell(own.meaning, own.label, own.row.cell(name.column)) for own in block.body if is_box(own.meaning)
    ]
    return sorted([*players, PlayerColumn(name, cells)], key=lambda own: own.name.column)


def _score_columns(block: CardBlock, side: int) -> list[int]:
    """Those in which at least half of what is written is scores: right of the labels, or else left of them."""
    written, scores, played = Counter[int](), Counter[int](), set[int]()
    for own in block.body:
        if is_scored(own.meaning) and not has_role(own.meaning, LineRole.AWARD):
            for column in own.row.filled():
                text = own.row.texts[column]
                written[column] += 1
                scores[column] += is_score(text)
                # The sums of a game that was never played show 0.
                if is_box(own.meaning) or text not in ("0", "0.0", NO_VALUE):
                    played.add(column)
    columns = [column for column in sorted(played) if column != side and 2 * scores[column] >= written[column]]
    return [column for column in columns if column > side] or columns


class _Card:
    """One card's rows, dealt out to its players and games."""

    def __init__(self, reading: PageReading, side: int, block: CardBlock, headings: CardHeadings) -> None:
        self._reading, self._side, self._block, self._headings = reading, side, block, headings
        self._seats = list(headings.seats())
        self._columns = {seat.name.column: PlayerColumn(seat.name) for seat in self._seats}
        self._notes: list[str] = []
        self._own_notes: dict[int, list[str]] = {}
        self._last_total = next((own for own in reversed(block.body) if own.meaning is Word.TOTAL), None)
        self._dates = next((own for own in (*block.above, *block.body) if own.meaning is Word.DATE), None)

    def drafts(self, caption: Caption) -> Iterator[Draft]:
        for own in self._block.above:
            self._read_heading(own)
        for own in self._block.body:
            self._read_row(own)
        date = self._date_in(self._side + 1)
        under_way: dict[str, Draft] = {}  # for each game's heading
        drafts = []
        breaks = self._breaks()
        for seat in self._seats:
            if seat.game not in under_way or _has_seat(under_way[seat.game], seat) or seat.name.column in breaks:
                under_way[seat.game] = Draft(notes=list(self._notes), caption=caption)
                drafts.append(under_way[seat.game])
            draft, column = under_way[seat.game], seat.name.column
            date = self._date_in(column) or date
            if is_date(seat.game) and not seat.game.isdigit():
                draft.caption = caption._replace(date=Cell(self._headings.games.number, column, seat.game))
            if date:
                draft.about.setdefault(Word.DATE, date)
            draft.notes += self._own_notes.get(column, ())
            draft.columns.append(self._columns[column])
        if breaks and len(formerly := self._first_of_each_name()) > len(drafts[0].columns):
            drafts[0].former_columns = formerly
        return iter(drafts)

    def _breaks(self) -> set[int]:
        """Where games have no headings, the columns that start one: under another date, or after an empty column."""
        if self._headings.games.number:
            return set()
        columns = list(self._columns)
        dates = [cell for column in columns if (cell := self._date_in(column)) and is_date(cell.text)]
        new_days = {cell.column for left, cell in pairwise(dates) if readings_of(cell.text) != readings_of(left.text)}
        gaps = {
            right for left, right in pairwise(columns) if right > left + 1 and not self._headings.names.text(right - 1)
        }
        # An empty column may be only a margin, unless it parts groups and some name comes again.
        parts_games = len(self._first_of_each_name()) < len(columns) and 2 * len(gaps) < len(columns)
        return new_days | gaps if parts_games else new_days

    def _first_of_each_name(self) -> list[PlayerColumn]:
        """The players up to the first name that comes again."""
        first: dict[str, PlayerColumn] = {}
        for column in self._columns.values():
            if first.setdefault(name_key(column.name.text), column) is not column:
                break
        return list(first.values())

    def _date_in(self, column: int) -> Cell | None:
        if self._dates and self._dates.row.text(column):
            return self._dates.row.cell(column, self._dates.label)._replace(copied=False)
        return None

    def _read_heading(self, own: SideRow) -> None:
        """A lone text above the card is its title."""
        if own.meaning is Word.NOTE:
            self._read_notes(own)
        elif own.row not in (self._headings.names, self._headings.games) and len(own.row.filled()) > 1:
            others = [text for text in own.row.texts if not self._is_understood(text)]
            if others:
                self._reading.unread(others[0])

    def _is_understood(self, heading: str) -> bool:
        """Whether it is a label, the card's owner, a date, or a title with a rule set in it."""
        label = heading.partition(":")[0]
        if not heading or meaning(label) or heading == self._headings.owner:
            return True
        return bool(is_date(heading) or dates_in(heading) or labels.rules_mentioned(heading))

    def _read_notes(self, own: SideRow) -> None:
        """A lone note is about the whole card, unless its columns are headed as games."""
        columns = [column for column in own.row.filled() if column != self._side]
        by_game = len(columns) > 1 or self._headings.games.number > 0
        for column in columns:
            if by_game and column in self._columns:
                self._own_notes.setdefault(column, []).append(own.row.texts[column])
            elif own.row.texts[column] != own.label:
                self._notes.append(own.row.texts[column])

    def _read_row(self, own: SideRow) -> None:
        if own.meaning is Word.NOTE:
            self._read_notes(own)
        elif is_scored(own.meaning):
            self._read_scores(own)
        elif own is not self._dates and not has_role(meaning(own.row.first_text), LineRole.SECTION):
            label = own.label or f"row {own.row.number}"
            self._reading.unread(own.row.first_text if len(own.row.filled()) == 1 else label)
            for column in own.row.filled():
                if column in self._columns and len(self._columns[column].unread) < UNREAD_KEPT:
                    self._columns[column].unread.append(LabelledCell(None, label, own.row.cell(column)))

    def _read_scores(self, own: SideRow) -> None:
        row, filled = own.row, own.row.filled()
        blank_matters = is_box(own.meaning) or own is self._last_total
        columns = self._columns if blank_matters else [column for column in filled if column in self._columns]
        cells = [row.cell(column, self._columns[column].name.text) for column in columns]
        for cell in cells:
            self._columns[cell.column].cells.append(LabelledCell(own.meaning, own.label, cell))
        for column in filled:
            if column != self._side and column not in self._columns:
                self._read_aside(row.cell(column, self._headings.heading_of(column)), own, cells)

    def _read_aside(self, cell: Cell, own: SideRow, scores: list[Cell]) -> None:
        """A cell beside the players' columns."""
        heading = meaning(cell.heading)
        repeats_a_label = cell.text == own.label or has_role(meaning(cell.text), LineRole.SECTION)
        is_unplayed = not is_box(own.meaning) and (score_in(cell.text) == 0 or cell.text == NO_VALUE)
        if heading is Word.NOTE:
            self._notes.append(cell.text)
        elif heading in TOTALS:
            check_sum_across(self._reading, cell, scores)
        elif not repeats_a_label and not is_unplayed:
            self._reading.unread(cell.heading or f"column {column_letters(cell.column)}")


def _has_seat(draft: Draft, seat: Seat) -> bool:
    return any(name_key(own.name.text) == name_key(seat.name.text) for own in draft.columns)
