"""Tables with a column of names: a row for each player and game, or for each box, or a column for each game."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from scorekeeper.core.english import series
from scorekeeper.core.errors import shown
from scorekeeper.core.names import name_key
from scorekeeper.formats.dates import is_date
from scorekeeper.formats.languages import Word
from scorekeeper.formats.reading_options import OpenPoint, Role, Rows, Unsettled
from scorekeeper.formats.spreadsheet import labels
from scorekeeper.formats.spreadsheet.cells import MOST_BOXES_PAY, is_score, score_in
from scorekeeper.formats.spreadsheet.drafts import SheetReading
from scorekeeper.formats.spreadsheet.labels import TOTALS, Meaning, heads_a_game
from scorekeeper.formats.spreadsheet.mapping import Column, GameHeading, Layout, SheetMapping
from scorekeeper.formats.spreadsheet.recognisers.names_across import player_columns
from scorekeeper.formats.spreadsheet.recognisers.seat_columns import repeated_seats
from scorekeeper.formats.spreadsheet.recognisers.table import Table, tables
from scorekeeper.formats.understanding import flag
from scorekeeper.games.yacht.paper.lines import CardLine, LineRole

_BOXES_THAT_MARK_A_COLUMN = 6
_TOTALS_ONLY = "a total for each player and game"
Scored = dict[int, Meaning]  # what each column of scores holds


def row_per_box(reading: SheetReading) -> Layout | None:
    for table in tables(reading):
        scores = table.columns_of(Word.SCORE) or table.columns_of(*TOTALS) or table.columns_of(Word.MAYBE_SCORE)
        if scores and table.player is not None and (box := _box_column(table, scores[0])) is not None:
            columns = {column: Column(Role.SCORE, Word.TOTAL) for column in table.columns_of(*TOTALS)}
            columns |= {table.player: Column(Role.NAME), box: Column(Role.BOX), scores[0]: Column(Role.SCORE)}
            return table.layout("a row for each box", table.mapping(columns))
    return None


def row_per_player(reading: SheetReading) -> Layout | None:
    for table in tables(reading):
        if table.player is None or not (scored := _scored_columns(table)) or _lists_boxes(table, table.player):
            continue
        counts_players = not table.holds_names(table.player) and len(player_columns(table, table.sample)) > 1
        if _has_boxes(scored) or not (counts_players or _game_columns(table) or repeated_seats(table)):
            return _layout(table, table.player, scored)
    return None


def stated_rows(table: Table) -> Layout | None:
    """A row for each player, where flags name the scores, so that no other recogniser need be given its chance."""
    scored = _scored_columns(table)
    is_stated = not scored.keys().isdisjoint(table.reading.stated.roles)
    return _layout(table, table.player, scored) if table.player is not None and is_stated else None


def column_per_game(reading: SheetReading) -> Layout | None:
    for table in tables(reading):
        if columns := _game_columns(table):
            names = columns[0] - 1 if table.player is None else table.player
            if names >= 0 and table.holds_words(names) and (table.player is not None or not table.header.text(names)):
                return games_across(table, names, columns)._replace(tentative=True)
    return None


def games_across(table: Table, names: int, game_columns: list[int]) -> Layout:
    if table.reading.options.rows not in (None, Rows.GAMES):
        return _layout(table, names, dict.fromkeys(game_columns, Word.ROUND))
    columns = {column: Column(Role.SCORE, game=game) for game, column in enumerate(game_columns)}
    mapping = table.mapping(table.sum_column() | columns | {names: Column(Role.NAME)})
    cells = map(table.header.cell, game_columns)
    headings = [GameHeading(mapping.caption, cell if is_date(cell.text) else None) for cell in cells]
    return table.layout("a column for each game, with a total for each player", replace(mapping, games=headings))


def unnamed_score(reading: SheetReading) -> Layout | None:
    """A table of names beside numbers, of which no heading says that they are the score."""
    for table in tables(reading):
        player = table.player
        if player is None or not table.holds_names(player) or _has_players_across(table, player):
            continue
        known = (player, table.date, table.game, *reading.stated.roles)
        headings = [table.header.texts[c] for c in table.header.filled() if c not in known and table.holds_totals(c)]
        if headings:
            return Layout(_TOTALS_ONLY, partial(_ask_for_score, table.header.texts[player], headings), True)
    return None


def unnamed_player(reading: SheetReading) -> Layout | None:
    """Scores with no heading for the names: those in a column with no heading, or else one player's own log."""
    for table in tables(reading):
        scored = _scored_columns(table)
        if not any(is_score(text) for column in scored for text in table.sampled(column)):
            continue
        for column in range(min(scored)):
            if not table.header.text(column) and table.holds_words(column) and not table.holds_dates(column):
                return _layout(table, column, scored)._replace(tentative=True)
        return table.layout("one player's games, a row for each", table.mapping(_as_columns(scored)), tentative=True)
    return None


def only_winners(reading: SheetReading) -> Layout | None:
    """`Date, Players, Winner`, with everyone who played in one cell."""
    for table in tables(reading):
        if table.player is not None and Word.WINNER in table.meanings:
            mapping = table.mapping({table.player: Column(Role.NAME)})
            return table.layout("a row for each game, with its winner", mapping)
    return None


def _has_players_across(table: Table, player: int) -> bool:
    """Whether the column of names only says who played, or who won, among those who have a column."""
    across = {name_key(table.header.texts[column]) for column in player_columns(table, table.sample)}
    return any(name_key(word) in across for text in table.sampled(player) for word in (text, *re.split(r"\W+", text)))


def _ask_for_score(names: str, headings: list[str]) -> Iterator[SheetMapping]:
    raise Unsettled(
        f"The sheet has players under {shown(names)} and numbers under {series(map(shown, headings[:10]))}, and no "
        "heading says which is the score; give --score-column HEADING. If each is a game, give --column HEADING=score "
        "for each, and if a round, also --rows rounds. If they are the players, give "
        f"{flag('--column', names + '=ignore')}, or {flag('--column', names + '=title')} if that lists games.",
        OpenPoint.SCORE_COLUMN,
        headings,
    )


def _layout(table: Table, player: int, scored: Scored) -> Layout:
    description = "a row for each player and game" if _has_boxes(scored) else _TOTALS_ONLY
    mapping = table.mapping(_as_columns(scored) | {player: Column(Role.NAME)})
    if Word.ROUND in scored.values() or mapping.has_row_each_round:
        description = "a score for each player and round"
    # Totals of no particular game may as well be standings.
    says_which = mapping.caption.date or not mapping.first.keys().isdisjoint((Role.DATE, Role.GAME, Role.TITLE))
    return table.layout(description, mapping, tentative=description == _TOTALS_ONLY and not says_which)


def _as_columns(scored: Scored) -> dict[int, Column]:
    return {column: Column(Role.SCORE, line) for column, line in scored.items()}


def _has_boxes(scored: Scored) -> bool:
    return any(map(labels.is_box, scored.values()))


def _scored_columns(table: Table) -> Scored:
    lines, totals = _line_columns(table), table.columns_of(Word.TOTAL) or table.columns_of(Word.SCORE)[:1]
    if table.reading.options.score_sheets.round_score:
        if Word.ROUND in table.meanings:  # a total beside a round's score is a running one
            owners = {column: labels.whose_score(table.header.texts[column]) for column in table.header.filled()}
            scores = table.columns_of(Word.SCORE) or [c for c, owner in owners.items() if labels.is_turn(owner or "")]
            return dict.fromkeys((scores or totals)[:1], Word.SCORE)
        rounds = [column for column in table.header.filled() if labels.numbered_turn(table.header.texts[column])]
        if rounds:
            return {**dict.fromkeys(rounds, Word.ROUND), **dict.fromkeys(totals, Word.TOTAL)}
    maybe = list(filter(table.holds_totals, table.columns_of(Word.MAYBE_SCORE)))
    is_stated = any(map(labels.is_box, (table.meanings[column] for column in table.reading.stated.roles)))
    if labels.many_boxes(lines.values()) or is_stated:
        totals = totals or ([] if Word.SUM in table.meanings else maybe[:1])
        return lines | dict.fromkeys(table.columns_of(Word.SUM), Word.SUM) | dict.fromkeys(totals, Word.TOTAL)
    totals = totals[:1] or table.columns_of(Word.SUM)[-1:] or maybe[:1]
    sums = {column: line for column, line in lines.items() if not labels.is_box(line)}
    has_sections = bool(totals) and sum(not labels.is_award(line) for line in set(sums.values())) > 1
    total = Word.SCORE if table.reading.options.rows in (Rows.ROUNDS, Rows.RUNNING_TOTALS) else Word.TOTAL
    return (sums if has_sections else {}) | dict.fromkeys(totals, total)


def _line_columns(table: Table) -> Scored:
    """A longer heading or a bare number stands for a line only where no heading is the line's own name."""
    lines: Scored = {c: said for c, said in enumerate(table.meanings) if isinstance(said, CardLine)}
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


def _lists_boxes(table: Table, column: int) -> bool:
    meanings = (table.reading.meaning(text) or labels.explained_line(text) for text in table.sampled(column))
    return labels.count_boxes(meanings) >= _BOXES_THAT_MARK_A_COLUMN


def _box_column(table: Table, score: int) -> int | None:
    """The column of boxes. Any heading will do if the scores beside it are too low for totals."""
    if (headed := table.column_of(Word.BOX)) is not None and headed != table.title:
        return headed
    scores = [score_in(text) or 0 for text in table.sampled(score)]
    if 2 * sum(points <= MOST_BOXES_PAY for points in scores) <= len(scores):
        return None
    return next((c for c in table.header.filled() if table.meanings[c] is None and _lists_boxes(table, c)), None)


def _game_columns(table: Table) -> list[int]:
    """The columns that are headed as games, if several of them hold totals."""
    columns = [column for column in table.header.filled() if heads_a_game(table.header.texts[column])]
    return columns if sum(map(table.holds_totals, columns)) > 1 else []
