"""The ways people lay scores out. Each is read into the same drafts, a game each, with no score yet checked."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import islice, pairwise

from scorekeeper.core import limits
from scorekeeper.core.errors import InputError
from scorekeeper.core.names import name_key
from scorekeeper.core.spelling import tidy
from scorekeeper.formats.dates import readings_of
from scorekeeper.formats.found import Problem
from scorekeeper.formats.spreadsheet.cells import Cell, Page, Row, score_in
from scorekeeper.formats.spreadsheet.labels import (
    ASIDE,
    BOX,
    DATE,
    EXPORTED,
    GAME,
    PLAYER,
    SCORE,
    SUMS,
    TOTAL,
    UPPER,
    is_box,
    meaning,
)

_SEARCHED_ROWS = 100
_SUMMING_UP = (TOTAL, UPPER, ASIDE)  # what a last row of "Total", "Sum" or "Average" is read as


@dataclass
class Column:
    """One player's cells, each with the label it stands under or beside."""

    name: Cell
    cells: list[tuple[str, Cell]] = field(default_factory=list)


@dataclass
class Draft:
    columns: list[Column] = field(default_factory=list)
    about: dict[str, Cell] = field(default_factory=dict)  # the date, and what an export adds
    problems: list[Problem] = field(default_factory=list)


def layout_of(page: Page) -> Callable[[], Iterator[Draft]] | None:
    """A way to read the page's games, as often as needed; None if it holds no scores."""
    rows = list(islice(page.rows(), _SEARCHED_ROWS))
    for row in rows:
        words = set(map(meaning, row.texts))
        if PLAYER in words and (words & {SCORE, TOTAL} or _many_boxes(words)):
            return _UnderHeadings(page, row).drafts
    boxes = {(column, word) for row in rows for column, word in enumerate(map(meaning, row.texts)) if is_box(word)}
    for column, number in Counter(column for column, _ in boxes).most_common(1):
        if number > 2:
            return partial(_down_the_side, page, column)
    for header, below in pairwise(rows):
        words = set(map(meaning, header.texts))
        if {DATE, GAME} & words and not _many_boxes(words) and _players_across(header, below):
            return partial(_row_per_game, page, header)
    return None


def _many_boxes(words: set[str | None]) -> bool:
    return sum(map(is_box, words)) > 2


def _players_across(header: Row, row: Row) -> list[int]:
    """The columns with a score under a name. A name such as Ace or Y is also a box's."""
    named = (c for c, text in enumerate(header.texts) if text and (not meaning(text) or is_box(meaning(text))))
    return [column for column in named if score_in(row.text(column)) is not None]


def _row_per_game(page: Page, header: Row) -> Iterator[Draft]:
    """Totals only, with a column for each player. Someone whose cell is blank did not play."""
    words = list(map(meaning, header.texts))
    rows = partial(_rows_under, page, header)
    players = sorted({column for row in rows() for column in _players_across(header, row)})
    for row in rows():
        cells = [Cell(row.number, column, row.text(column), text) for column, text in enumerate(header.texts)]
        own = [cells[column] for column in players if cells[column].text]
        if own and meaning(next(filter(None, row.texts))) not in _SUMMING_UP:
            about = {word: cell for cell, word in zip(cells, words, strict=True) if word == DATE and cell.text}
            yield Draft([Column(cell._replace(text=cell.heading), [(TOTAL, cell)]) for cell in own], about)


def _rows_under(page: Page, header: Row) -> Iterator[Row]:
    return (row for row in page.rows() if row.number > header.number and row.texts != header.texts)


class _UnderHeadings:
    """A row for each player and game, with boxes or only a total; or a row for each box."""

    def __init__(self, page: Page, header: Row) -> None:
        self._page, self._header = page, header
        words = list(map(meaning, header.texts))
        self._at = {word: column for column, word in reversed(list(enumerate(words))) if word}
        self._row_per_box = BOX in self._at
        self._scores = [column for column, word in enumerate(words) if is_box(word) or word in SUMS]
        self._score = self._at.get(SCORE, self._at.get(TOTAL, 0))
        # With a game column, a game's rows may lie anywhere; it is complete at the last of them.
        self._last_row = {key: row.number for key, row in self._keyed_rows()} if GAME in self._at else {}
        self._numbered = 2 * sum(isinstance(game, int) for game, _ in self._last_row) > len(self._last_row)

    def _cell(self, row: Row, column: int) -> Cell:
        return Cell(row.number, column, row.text(column), self._header.text(column))

    def _rows(self) -> Iterator[Row]:
        """The rows of scores: no title, repeated header, note or summing-up."""
        for row in _rows_under(self._page, self._header):
            first, *others = filter(None, row.texts)
            sums_up = meaning(first) in _SUMMING_UP and not self._row_per_box
            if sums_up and {row.text(self._at.get(GAME)), row.text(self._at.get(DATE))} <= {"", first}:
                continue
            if others or row.text(self._at[PLAYER]):
                yield row

    def _keyed_rows(self) -> Iterator[tuple[tuple[Hashable, Hashable], Row]]:
        """Each row with its game. A game, date or (in a row for each box) name left blank is the one above."""
        game: Hashable = ""
        day: Hashable = None
        name, seen = "", set[Hashable]()
        for row in self._rows():
            name = row.text(self._at[PLAYER]) or (name if self._row_per_box else "")
            new_day = readings_of(text) if (text := row.text(self._at.get(DATE))) else None
            if GAME in self._at:
                named = tidy(row.text(self._at[GAME]))
                carried = game if new_day in (None, day) else ""
                new_game = carried if not named else named if (number := score_in(named)) is None else number
                game, day = new_game, new_day or (day if new_game == game else None)
            else:
                item = (name_key(name), meaning(row.text(self._at.get(BOX))))
                if item in seen or (new_day and new_day != day):
                    game, day, seen = row.number, new_day, set()
                seen.add(item)
            texts = row.texts + [""] * (len(self._header.texts) - len(row.texts))
            texts[self._at[PLAYER]] = name
            yield (game, day), Row(row.number, texts)

    def drafts(self) -> Iterator[Draft]:
        drafts: dict[Hashable, Draft] = {}
        for key, row in self._keyed_rows():
            if drafts and key not in drafts and not self._last_row:
                yield drafts.popitem()[1]
            self._add(drafts.setdefault(key, Draft()), row)
            _check_size(drafts[key], row)
            if self._numbered and not isinstance(key[0], int):  # or the row would pass as a game of its own
                drafts[key].problems.append(self._cell(row, self._at[GAME]).problem("This is not a game's number."))
            if self._last_row.get(key) == row.number:
                yield drafts.pop(key)
        yield from drafts.values()

    def _add(self, draft: Draft, row: Row) -> None:
        for word in (DATE, *EXPORTED):
            if row.text(self._at.get(word)):
                draft.about.setdefault(word, self._cell(row, self._at[word]))
        name = self._cell(row, self._at[PLAYER])
        if self._row_per_box:
            column = next((own for own in draft.columns if name_key(own.name.text) == name_key(name.text)), None)
            if column is None:
                draft.columns.append(column := Column(name))
            column.cells.append((row.text(self._at[BOX]), self._cell(row, self._score)))
            return
        cells = [(self._header.texts[column], self._cell(row, column)) for column in self._scores]
        if SCORE in self._at and TOTAL not in self._at:
            cells.append((TOTAL, self._cell(row, self._score)))
        draft.columns.append(Column(name, cells))


def _check_size(draft: Draft, row: Row) -> None:
    cells = sum(len(column.cells) + 1 for column in draft.columns)
    if len(draft.columns) > limits.PLAYERS or cells > limits.PLAYERS * limits.COLUMNS:
        raise InputError(f"The game at row {row.number} has too many rows; one takes {limits.PLAYERS} players.")


def _down_the_side(page: Page, side: int) -> Iterator[Draft]:
    """As on paper. A box that comes again starts the next game, and so does a name."""
    names = Row(0, [])
    for block in _blocks(page, side):
        words = [meaning(row.text(side)) for row in block]
        first_box = next(index for index, word in enumerate(words) if is_box(word))
        scored = [row for row, word in zip(block, words, strict=True) if is_box(word) or word in SUMS]
        beside = _score_columns(scored, range(side + 1, max(len(row.texts) for row in scored)))
        columns = beside or _score_columns(scored, range(side))
        headings = [
            row
            for row, word in zip(block[:first_box], words, strict=False)
            if word not in (DATE, GAME) and any(map(row.text, columns))
        ]
        names = next((row for row in headings if meaning(row.text(side)) == PLAYER), [names, *headings][-1])
        dates = next((row for row, word in zip(block, words, strict=True) if word == DATE), Row(0, []))
        yield from _side_by_side(names, dates, scored, side, columns)


def _score_columns(rows: list[Row], columns: range) -> list[int]:
    """Those in which at least half of what is written is scores."""
    written = {column: [text for row in rows if (text := row.text(column))] for column in columns}
    return [
        c for c, texts in written.items() if texts and 2 * sum(score_in(t) is not None for t in texts) >= len(texts)
    ]


def _blocks(page: Page, side: int) -> Iterator[list[Row]]:
    block: list[Row] = []
    between: list[Row] = []
    seen: set[str | None] = set()
    for row in page.rows():
        word = meaning(row.text(side))
        if is_box(word) and word in seen:
            yield block
            block, seen = [], set()
        between = [*between[-_SEARCHED_ROWS:], row]
        if is_box(word) or word in SUMS:
            block, between = [*block[-_SEARCHED_ROWS * 2 :], *between], []
            seen.add(word)
    if any(is_box(meaning(row.text(side))) for row in block):
        yield block + between


def _side_by_side(names: Row, dates: Row, scored: list[Row], side: int, columns: list[int]) -> Iterator[Draft]:
    draft, date = Draft(), Cell(dates.number, side + 1, dates.text(side + 1))
    for column in columns:
        name = Cell(names.number or scored[0].number, column, names.text(column))
        if meaning(name.text) in (ASIDE, SCORE, TOTAL):
            continue
        if re.fullmatch(r"game ?#? ?[0-9]+", name_key(name.text)):
            raise InputError(str(name.problem("This column is headed by a game; head it with the player's name.")))
        if name_key(name.text) in (name_key(own.name.text) for own in draft.columns):
            yield draft
            draft = Draft()
        date = Cell(dates.number, column, dates.text(column)) if dates.text(column) else date
        if date.text:
            draft.about.setdefault(DATE, date)
        cells = [(row.text(side), Cell(row.number, column, row.text(column), name.text)) for row in scored]
        draft.columns.append(Column(name, cells))
    if draft.columns:
        yield draft
