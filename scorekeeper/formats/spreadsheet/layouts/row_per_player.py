"""A row for each player and game, with a column for each box or with only a total."""

from collections.abc import Iterator
from functools import partial

from scorekeeper import games
from scorekeeper.core.contract.cards import LineRole
from scorekeeper.core.english import series
from scorekeeper.core.errors import shown, unknown
from scorekeeper.core.names import name_key
from scorekeeper.formats.languages import Word
from scorekeeper.formats.reading_options import OpenPoint, Unsettled
from scorekeeper.formats.spreadsheet import former, labels
from scorekeeper.formats.spreadsheet.cells import Cell, Row, is_score
from scorekeeper.formats.spreadsheet.drafts import Draft, LabelledCell, Layout, PageReading, PlayerColumn
from scorekeeper.formats.spreadsheet.labels import TOTALS, Meaning
from scorekeeper.formats.spreadsheet.layouts.column_per_game import has_game_columns
from scorekeeper.formats.spreadsheet.layouts.grouping import Grouping
from scorekeeper.formats.spreadsheet.layouts.name_score_pairs import repeated_seats
from scorekeeper.formats.spreadsheet.layouts.player_columns import player_columns
from scorekeeper.formats.spreadsheet.layouts.row_per_box import lists_boxes
from scorekeeper.formats.spreadsheet.layouts.table import Table, tables

Scored = dict[int, Meaning]  # what each column of scores holds


def recognise(reading: PageReading) -> Layout | None:
    for table in tables(reading):
        if table.player is None or not (scored := _scored_columns(table)) or lists_boxes(table, table.player):
            continue
        counts_players = not table.holds_words(table.player) and len(player_columns(table, table.sample)) > 1
        if _has_boxes(scored) or not (counts_players or has_game_columns(table) or repeated_seats(table)):
            return _layout(table, table.player, scored)
    return None


def recognise_unnamed_score(reading: PageReading) -> Layout | None:
    """Names beside numbers, of which no heading says that they are the score."""
    for table in tables(reading):
        player = table.player
        if player is None or not table.holds_words(player) or _has_players_across(table, player):
            continue
        known = (player, table.date, table.game)
        headings = [
            table.header.texts[column]
            for column in table.header.filled()
            if column not in known and table.holds_totals(column)
        ]
        if headings:
            return Layout("a total for each player and game", partial(_ask_for_score, table, player, headings), True)
    return None


def recognise_unnamed_player(reading: PageReading) -> Layout | None:
    """Scores with no heading for the names: those in a column with no heading, or else one player's own log."""
    for table in tables(reading):
        scored = _scored_columns(table)
        if not any(is_score(text) for column in scored for text in table.sampled(column)):
            continue
        for column in range(min(scored)):
            if not table.header.text(column) and table.holds_words(column) and not table.holds_dates(column):
                return _layout(table, column, scored)._replace(tentative=True)
        return Layout("one player's games, a row for each", _PlayerRows(table, scored).own_log, tentative=True)
    return None


def _has_players_across(table: Table, player: int) -> bool:
    """Whether the column of names is beside the point, as it is where it lists everyone or names the occasion."""
    if table.date is None and table.game is None and table.title is None:
        return False
    across = {name_key(table.header.texts[column]) for column in player_columns(table, table.sample)}
    names = [name_key(text) for text in table.sampled(player)]
    is_about_one = name_key(table.header.texts[player]) == Word.PLAYER and across.isdisjoint(names)
    return (len(across) > 1 and not is_about_one) or not across.isdisjoint(names)


def _ask_for_score(table: Table, player: int, headings: list[str]) -> Iterator[Draft]:
    if (given := table.reading.options.score_column) is not None:
        raise unknown("column of scores", given, headings)
    raise Unsettled(
        f"The sheet has players under {shown(table.header.texts[player])} and numbers under "
        f"{series(map(shown, headings[:10]))}, and no heading says which is the score; "
        "head it Score, or give --score-column.",
        OpenPoint.SCORE_COLUMN,
        headings,
    )


def _layout(table: Table, player: int, scored: Scored) -> Layout:
    description = "a row for each player and game" if _has_boxes(scored) else "a total for each player and game"
    drafts = partial(_PlayerRows(table, scored).drafts, player, Grouping(table, player))
    return Layout(description, drafts, tentative=not _has_boxes(scored) and _may_be_standings(table))


def _may_be_standings(table: Table) -> bool:
    """Such as `Player, Games, Total, Average`, whose totals are of many games."""
    if table.date is not None or table.game is not None or table.title is not None:
        return False
    return labels.is_statistic(table.reading.page.name) or sum(map(labels.is_statistic, table.header.texts)) > 1


def _has_boxes(scored: Scored) -> bool:
    return any(map(labels.is_box, scored.values()))


def _scored_columns(table: Table) -> Scored:
    lines, totals = _line_columns(table), _total_columns(table)
    rules = table.reading.options.rules
    few_by_rule = rules is not None and games.has_cards(rules) and len(games.cards().boxes_of(rules)) < 3
    if labels.many_boxes(lines.values()) or (few_by_rule and totals):
        if not totals and not table.columns_of(Word.SUM):
            totals = [column for column in table.columns_of(Word.MAYBE_SCORE) if table.holds_totals(column)][:1]
        return lines | dict.fromkeys(table.columns_of(Word.SUM), Word.SUM) | dict.fromkeys(totals, Word.TOTAL)
    if len(table.columns_of(Word.TOTAL, Word.SCORE)) > 1 and table.reading.options.score_column is None:
        totals = former.total_columns(table.header) or totals  # so that a file keeps giving the same games
    totals = totals or table.columns_of(Word.SUM)[-1:]
    totals = totals or [column for column in table.columns_of(Word.MAYBE_SCORE) if table.holds_totals(column)][:1]
    sums = {column: own for column, own in lines.items() if not labels.is_box(own)}
    has_sections = bool(totals) and sum(not labels.is_award(own) for own in set(sums.values())) > 1
    return (sums if has_sections else {}) | dict.fromkeys(totals, Word.TOTAL)


def _line_columns(table: Table) -> Scored:
    """A longer heading or a bare number stands for a line only where no heading is the line's own name."""
    lines: Scored = {
        c: own for c, own in enumerate(table.meanings) if own and labels.is_scored(own) and own not in TOTALS
    }
    taken = set(lines.values())
    unknown_columns = [column for column in table.header.filled() if table.meanings[column] is None]
    for read in (labels.explained_line, labels.numbered_box):
        for column in unknown_columns:
            line = read(table.header.texts[column])
            if line and (line not in taken or line.role is LineRole.AWARD):
                lines[column] = line
                taken.add(line)
        if not labels.many_boxes(taken) or labels.names_numbered_boxes(taken):
            break
    return lines


def _total_columns(table: Table) -> list[int]:
    headings = table.header.texts
    if (given := table.reading.options.score_column) is not None:
        return [column for column, text in enumerate(headings) if name_key(text) == name_key(given)][:1]
    some_totals = [c for c in table.header.filled() if table.meanings[c] is None and labels.is_some_total(headings[c])]
    # "Ada total" beside "Ben total" are two players' columns.
    return (
        table.columns_of(Word.TOTAL)
        or table.columns_of(Word.SCORE)[:1]
        or (some_totals if len(some_totals) == 1 else [])
    )


class _PlayerRows:
    def __init__(self, table: Table, scored: Scored) -> None:
        self._table, self._scored = table, scored
        # A blank matters under a box and under the last total. Other headings cost nothing until they hold something.
        first_columns = {own: column for column, own in reversed(scored.items()) if labels.is_box(own)}
        totals = [column for column, own in scored.items() if own is Word.TOTAL]
        self._always = {*first_columns.values(), *totals[-1:]}

    def drafts(self, player: int, grouping: Grouping) -> Iterator[Draft]:
        used = {player, *self._scored}

        def fill(draft: Draft, rows: list[Row]) -> None:
            draft.columns += (self._column(self._table.cell(row, player), row, used) for row in rows)

        self._table.account_for(used, self._scored)
        return grouping.drafts(fill)

    def own_log(self) -> Iterator[Draft]:
        table, used = self._table, set(self._scored)
        if (name := table.reading.options.player) is None:
            raise Unsettled(
                f"The sheet has scores under row {table.header.number}, and no heading says whose they are; "
                "head the column of names Player, or give --player if they are all one player's.",
                OpenPoint.PLAYER,
            )
        table.account_for(used, self._scored)
        for row in table.rows():
            if used.isdisjoint(row.filled()):
                table.reading.unread(row.first_text)
                continue
            draft = table.new_draft()
            table.describe(draft, row)
            draft.columns.append(self._column(Cell(row.number, min(used), name), row, used))
            yield draft

    def _column(self, name: Cell, row: Row, used: set[int]) -> PlayerColumn:
        table = self._table
        columns = sorted(self._always.union(column for column in row.filled() if column in self._scored))
        cells = [LabelledCell(self._scored[c], table.header.texts[c], table.cell(row, c)) for c in columns]
        return PlayerColumn(name, cells, unread=table.unread_cells(row, used))
