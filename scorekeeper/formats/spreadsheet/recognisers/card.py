"""Cards as on paper: the boxes down the side, and a column for each player or for each of one player's games."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise

from scorekeeper.core.names import name_key
from scorekeeper.formats.dates import is_date, readings_of
from scorekeeper.formats.languages import Word
from scorekeeper.formats.reading_options import Role
from scorekeeper.formats.spreadsheet import labels
from scorekeeper.formats.spreadsheet.captions import caption_of, name_unread
from scorekeeper.formats.spreadsheet.cells import NO_VALUE, Cell, Row, is_score, score_in
from scorekeeper.formats.spreadsheet.drafts import Caption, SheetReading
from scorekeeper.formats.spreadsheet.labels import TOTALS, has_role, is_box, is_scored, meaning
from scorekeeper.formats.spreadsheet.mapping import Column, GameHeading, Layout, SheetMapping
from scorekeeper.formats.spreadsheet.recognisers.card_blocks import CardBlock, SideRow, blocks_of, side_of
from scorekeeper.formats.spreadsheet.recognisers.card_headings import CardHeadings
from scorekeeper.formats.spreadsheet.recognisers.side_by_side import cards_abreast
from scorekeeper.formats.understanding import ENDS, NO_END
from scorekeeper.games.yacht.paper.lines import NUMBERED_BOXES, LineRole

_DICE = 5
_SCORED = (Role.PLAYER, Role.SCORE)


def card(reading: SheetReading) -> Layout | None:
    if cards := cards_abreast(reading):
        return Layout("cards side by side", partial(_mappings_abreast, reading, cards))
    side = side_of(reading)
    if side is None:
        return None
    return Layout("a card with the boxes down its side", lambda: _Stack(side).mappings(reading))


def _mappings_abreast(reading: SheetReading, cards: dict[int, range]) -> Iterator[SheetMapping]:
    stacks = [(_Stack(side), columns) for side, columns in cards.items()]
    for band in blocks_of(reading, min(cards)):
        rows = [line.row for line in (*band.above, *band.body)]
        mappings = (found for stack, columns in stacks for found in stack.mappings(reading.strip(columns, rows.copy)))
        yield from (replace(mapping, is_abreast=place > 0) for place, mapping in enumerate(mappings))


class _Stack:
    """Cards under one another, each of which may leave its headings to the one above."""

    def __init__(self, side: int) -> None:
        self._side = side
        self._headings: CardHeadings | None = None
        self._caption = Caption()

    def mappings(self, reading: SheetReading) -> Iterator[SheetMapping]:
        for block in blocks_of(reading, self._side):
            stated = reading.stated.roles
            columns = [c for c in _score_columns(block, self._side) if stated.get(c, Role.PLAYER) in _SCORED]
            maxima = next((c for c in columns if c not in stated and _lists_maxima(block, c)), None)
            columns = [column for column in columns if column != maxima]
            if not columns:
                continue  # a card that is still blank
            self._headings = headings = CardHeadings(reading, block, columns, self._headings)
            self._read_titles(reading, block, headings)
            yield _Card(reading, self._side, block, headings).mapping(self._caption)

    def _read_titles(self, reading: SheetReading, block: CardBlock, headings: CardHeadings) -> None:
        titles = [line.row for line in block.above if line.meaning is not Word.DATE and line.row is not headings.games]
        titled, above = caption_of(titles, reading), self._caption
        has_title = any(row is not headings.names and not labels.numbered(Word.GAME, row.first_text) for row in titles)
        self._caption = Caption(titled.date if has_title else titled.date or above.date, titled.rules or above.rules)


def _lists_maxima(block: CardBlock, column: int) -> bool:
    """A printed column of the most that each box can hold, under a heading such as Max or under none."""
    heading = next((text for line in reversed(block.above) if (text := line.row.text(column))), "")
    if heading and not labels.is_statistic(heading):
        return False
    scores = {line.meaning.name: score_in(line.row.text(column)) for line in block.body if is_box(line.meaning)}
    return all(scores.get(box) == _DICE * int(face) for face, box in NUMBERED_BOXES.items())


def _score_columns(block: CardBlock, side: int) -> list[int]:
    """The columns in which at least half of what is written is scores: right of the labels, or else left."""
    written, scores, played = Counter[int](), Counter[int](), set[int]()
    for line in block.body:
        if is_scored(line.meaning) and not has_role(line.meaning, LineRole.AWARD):
            for column in line.row.filled():
                text = line.row.texts[column]
                written[column] += 1
                scores[column] += is_score(text)
                # The sums of a game that was never played show 0.
                if is_box(line.meaning) or text not in ("0", "0.0", NO_VALUE):
                    played.add(column)
    columns = [column for column in sorted(played) if column != side and 2 * scores[column] >= written[column]]
    return [column for column in columns if column > side] or columns


class _Card:
    """One card's columns, dealt out to its players and games."""

    def __init__(self, reading: SheetReading, side: int, block: CardBlock, headings: CardHeadings) -> None:
        self._reading, self._side, self._block, self._headings = reading, side, block, headings
        self._seats = {seat.name.column: seat for seat in headings.seats()}
        self._notes: list[str] = []
        self._own_notes: dict[int, list[str]] = {}
        self._dates = next((line for line in (*block.above, *block.body) if line.meaning is Word.DATE), None)

    def mapping(self, caption: Caption) -> SheetMapping:
        for line in self._block.above:
            if line.meaning is Word.NOTE:
                self._read_notes(line)
            elif line.row not in (self._headings.names, self._headings.games):
                name_unread(line.row, {self._headings.owner or ""}, self._reading)
        rows = []
        for line in self._block.body:
            if line.meaning is Word.NOTE:
                self._read_notes(line)
            elif is_scored(line.meaning):
                rows.append(line)
            elif line is not self._dates and not has_role(meaning(line.row.first_text), LineRole.SECTION):
                rows.append(line._replace(meaning=None))
        players, heads = self._games(caption)
        width = max(len(line.row.texts) for line in rows)
        columns = self._asides(width) | {self._side: Column(Role.BOX)} | players
        header = Row(self._headings.names.number, list(map(self._headings.heading_of, range(width))))
        if meaning(header.text(self._side)) is not Word.BOX:
            header = header.with_text(self._side, "")  # a title, and no heading
        lines = {line.row.number: line.meaning for line in rows}
        return SheetMapping(self._reading, header, lambda: (line.row for line in rows), columns, caption, heads, lines)

    def _games(self, caption: Caption) -> tuple[dict[int, Column], list[GameHeading]]:
        date = self._date_in(self._side + 1)
        under_way: dict[str, tuple[int, set[str]]] = {}  # for each game's heading, its place and its players so far
        columns, headings, breaks = {}, list[GameHeading](), self._breaks()
        players: list[tuple[int, set[str]]] = []  # of each game, with its first column
        for column, seat in self._seats.items():
            name = name_key(seat.name.text)
            if seat.game not in under_way or name in under_way[seat.game][1] or column in breaks:
                under_way[seat.game] = len(headings), set()
                players.append((column, under_way[seat.game][1]))
                headings.append(GameHeading(caption, notes=tuple(self._notes)))
            game, names = under_way[seat.game]
            names.add(name)
            date = self._date_in(column) or date
            own_caption, own_date, notes = headings[game]
            if is_date(seat.game) and not seat.game.isdigit():
                own_caption = caption._replace(date=Cell(self._headings.games.number, column, seat.game))
            headings[game] = GameHeading(own_caption, own_date or date, (*notes, *self._own_notes.get(column, ())))
            columns[column] = Column(Role.PLAYER, name=seat.name, game=game)
        for (_, earlier), (start, later) in pairwise(players) if not self._headings.games.number else ():
            if start not in breaks and not earlier <= later and not self._reading.options.solo:
                self._reading.doubt(NO_END, ENDS)
        return columns, headings

    def _asides(self, width: int) -> dict[int, Column]:
        """The columns beside the players' that hold notes or sums, or are stated to be ignored."""
        columns = {}
        for column in range(width):
            stated, heading = self._reading.stated.roles.get(column), meaning(self._headings.heading_of(column))
            if stated is Role.NOTE or (not stated and heading is Word.NOTE):
                columns[column] = Column(Role.NOTE)
            elif stated or heading in TOTALS:
                columns[column] = Column(Role.IGNORE, adds_across=not stated)
        return columns

    def _breaks(self) -> set[int]:
        """Where games have no headings, the columns that start one under another date."""
        dates = [cell for column in self._seats if (cell := self._date_in(column)) and is_date(cell.text)]
        new_days = {cell.column for left, cell in pairwise(dates) if readings_of(cell.text) != readings_of(left.text)}
        return set() if self._headings.games.number else new_days

    def _date_in(self, column: int) -> Cell | None:
        if self._dates and self._dates.row.text(column):
            return self._dates.row.cell(column, self._dates.label)
        return None

    def _read_notes(self, line: SideRow) -> None:
        """A lone note is about the whole card, unless its columns are headed as games."""
        columns = [column for column in line.row.filled() if column != self._side]
        by_game = len(columns) > 1 or self._headings.games.number > 0
        for column in columns:
            if by_game and column in self._seats:
                self._own_notes.setdefault(column, []).append(line.row.texts[column])
            elif line.row.texts[column] != line.label:
                self._notes.append(line.row.texts[column])
