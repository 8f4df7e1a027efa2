"""Totals only, with a row for each game and a column for each player: `Date, Ada, Ben`."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from scorekeeper.core.errors import InputError
from scorekeeper.core.label_keys import label_key
from scorekeeper.core.names import name_key
from scorekeeper.formats.dates import is_date
from scorekeeper.formats.languages import Word
from scorekeeper.formats.spreadsheet import former, labels
from scorekeeper.formats.spreadsheet.cells import Cell, Row, is_score, score_in
from scorekeeper.formats.spreadsheet.drafts import Draft, LabelledCell, Layout, PageReading, PlayerColumn
from scorekeeper.formats.spreadsheet.layouts.table import Table, is_likely_total, tables

_ABSENT = ("", "x", "na", "dnp", "absent", "none", "null")  # as label keys, in which a dash is empty
_ALSO_NAMES = (None, Word.PLAYER, Word.DATE, Word.MAYBE_DATE)  # such as Nimi, Dato and Day


def recognise(reading: PageReading) -> Layout | None:
    candidates = [table for table in tables(reading) if table.sample and not labels.many_boxes(table.meanings)]
    for table in candidates:
        if _is_anchored(table):
            return Layout("a row for each game, with a total for each player", _GameRows(table).drafts)
    for table in candidates:
        if _is_names_over_totals(table):
            return Layout("a row for each game, with a total for each player", _GameRows(table).drafts, tentative=True)
    return None


def _is_anchored(table: Table) -> bool:
    """Whether a heading for the date or the game stands beside names with scores under them."""
    anchors = table.columns_of(Word.DATE, Word.MAYBE_DATE, Word.GAME, Word.TITLE)
    if not anchors:
        return False
    first = table.sample[0]
    # The first games may have no scores. A row of further headings, though, shows that these were only a title.
    games_follow = any(is_date(row.text(column)) for row in table.sample[:2] for column in anchors)
    is_headings = not any(map(is_score, first.texts)) and any(map(labels.meaning, first.texts))
    return bool(player_columns(table, table.sample if games_follow and not is_headings else [first]))


def _is_names_over_totals(table: Table) -> bool:
    first = table.sample[0]
    if any(is_score(text) or is_date(text) for text in table.header.texts):
        return False
    named = [column for column in player_columns(table, [first]) if is_likely_total(first.texts[column])]
    words = [column for column in first.filled() if not is_score(first.texts[column])]
    # Words with no date or "Game 1" among them may be the players' names, and the headings anything else.
    says_which_game = (table.holds_dates(c) or labels.numbered(Word.GAME, first.texts[c]) for c in words)
    return len(named) > 1 and (not words or any(says_which_game))


def player_columns(table: Table, rows: Iterable[Row]) -> list[int]:
    """The columns with totals under a name. A name such as Ace or Y is also a box's."""
    numbers: dict[int, _Numbers] = defaultdict(_Numbers)
    for row in rows:
        for column in row.filled():
            numbers[column].add(row.texts[column])
    named = [c for c in sorted(numbers) if numbers[c].count and not numbers[c].is_counter and _may_be_a_name(table, c)]
    likely = [column for column in named if 2 * numbers[column].likely_totals >= numbers[column].count]
    # Under house rules with few boxes, every total may be low.
    return likely or [column for column in named if table.meanings[column] is not Word.PLAYER]


class _Numbers:
    """What one column's numbers look like."""

    def __init__(self) -> None:
        self.count = self.likely_totals = self._steps_of_one = 0
        self._last = 0

    def add(self, text: str) -> None:
        if is_score(text) and has_played(text):
            number = score_in(text) or 0
            self.count += 1
            self.likely_totals += is_likely_total(text)
            self._steps_of_one += self.count > 1 and abs(number - self._last) == 1
            self._last = number

    @property
    def is_counter(self) -> bool:
        """Whether it numbers the rows from 1, upwards or downwards."""
        return self.count > 2 and self._steps_of_one == self.count - 1 and self.likely_totals < self.count


def _may_be_a_name(table: Table, column: int) -> bool:
    heading = table.header.text(column)
    if heading in ("", "#") or labels.is_detail(heading) or column == table.date:
        return False
    if labels.is_statistic(heading) and label_key(heading).endswith("score"):  # "High score", but not Max
        return False
    return table.meanings[column] in _ALSO_NAMES or labels.is_box(table.meanings[column])


def _names_in(headings: dict[int, str]) -> dict[int, str]:
    """The player of each column. "Ada score" is Ada's, unless a column is headed Ada; "Ada upper" is then no one's."""
    scored = {column: name for column, heading in headings.items() if (name := labels.whose_score(heading))}
    plain = {column: heading for column, heading in headings.items() if column not in scored}
    taken = set(map(name_key, plain.values()))
    scored = {column: name for column, name in scored.items() if name_key(name) not in taken}
    if len(set(map(name_key, scored.values()))) < len(scored):  # such as a score and a running total for each
        first = {name_key(name): column for column, name in reversed(scored.items())}
        scored = {column: scored[column] for column in first.values()}
    if len(scored) == 1 and plain:  # a lone "Final Boss" is what someone is called
        scored = {column: headings[column] for column in scored}
    starts = tuple(f"{name.lower()}{mark}" for name in scored.values() for mark in " _'")
    return scored | {column: name for column, name in plain.items() if not name.lower().startswith(starts)}


def total_column(cell: Cell, name: Cell) -> PlayerColumn:
    return PlayerColumn(name, [LabelledCell(Word.TOTAL, cell.heading, cell)])


def has_played(text: str) -> bool:
    return label_key(text) not in _ABSENT or text.startswith("?")


class _GameRows:
    def __init__(self, table: Table) -> None:
        self._table = table
        table.has_names_across = True
        if table.date is None:
            dated = (c for c in range(len(table.header.texts)) if table.holds_dates(c))
            table.date = next((c for c in dated if not labels.is_detail(table.header.texts[c])), None)

    @cached_property
    def _players(self) -> dict[int, str]:
        table = self._table
        return _names_in({column: table.header.texts[column] for column in player_columns(table, table.rows())})

    def drafts(self) -> Iterator[Draft]:
        """Someone whose cell is blank did not play."""
        table, players = self._table, self._players
        sum_columns = table.columns_of(*labels.TOTALS)[:1]
        table.account_for({*players, *sum_columns}, players)
        so_far, played = Counter[int](), 0
        for row in table.rows():
            self._refuse_other_headings(row)
            cells = [table.cell(row, c) for c in row.filled() if c in players and has_played(row.texts[c])]
            scores = Counter({cell.column: score_in(cell.text) or 0 for cell in cells})
            if played > 1 and len(cells) > 1 and scores == so_far and not any(map(row.text, (table.date, table.game))):
                table.reading.remark(cells[0], "This row adds up the games above it, and was not read as one.")
                continue
            so_far.update(scores)
            played += bool(cells)
            draft = table.new_draft()
            table.describe(draft, row)
            draft.columns = [total_column(cell, cell._replace(text=players[cell.column])) for cell in cells]
            if not cells and not row.text(table.title):
                table.reading.unread(row.first_text)
                continue
            formerly = former.player_totals(table.header, row)
            if formerly != cells or any(cell.heading != players[cell.column] for cell in cells):
                draft.former_players = formerly
            for column in sum_columns:
                check_sum_across(table.reading, table.cell(row, column), cells)
            yield draft

    def _refuse_other_headings(self, row: Row) -> None:
        """The scores under them would go to the wrong players."""
        table = self._table
        anchor = table.game if table.date is None else table.date
        is_headings = row.text(anchor) and row.text(anchor) == table.header.text(anchor)
        if is_headings and any(row.text(column) not in ("", table.header.texts[column]) for column in self._players):
            raise InputError(
                f"Row {row.number} has other names than row {table.header.number}; "
                "give each player one column throughout, or put each table on its own worksheet."
            )


def check_sum_across(reading: PageReading, claim: Cell, cells: list[Cell]) -> None:
    """A sum over several players or games is part of none of them, so a slip in it is named and stops nothing."""
    claimed, made = score_in(claim.text), sum(score_in(cell.text) or 0 for cell in cells)
    if claimed is not None and claimed != made:
        reading.remark(claim, f"The row adds up to {made}, not {claimed}.")
    elif claim.text and claimed is None:
        reading.unread(claim.heading)
