"""Tables with a column of names: a row for each player and game, or for each box, or a column for each game."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from scorekeeper import games
from scorekeeper.core.contract.cards import LineRole
from scorekeeper.core.english import series
from scorekeeper.core.errors import shown, unknown
from scorekeeper.core.label_keys import label_key
from scorekeeper.core.names import name_key
from scorekeeper.formats.dates import is_date
from scorekeeper.formats.languages import Word
from scorekeeper.formats.reading_options import OpenPoint, Role, Unsettled
from scorekeeper.formats.spreadsheet import labels
from scorekeeper.formats.spreadsheet.cells import is_score, score_in
from scorekeeper.formats.spreadsheet.drafts import PageReading
from scorekeeper.formats.spreadsheet.labels import TOTALS, Meaning, heads_a_game
from scorekeeper.formats.spreadsheet.mapping import Column, GameHeading, Layout, SheetMapping
from scorekeeper.formats.spreadsheet.recognisers.player_columns import player_columns, sum_column
from scorekeeper.formats.spreadsheet.recognisers.seat_columns import repeated_seats
from scorekeeper.formats.spreadsheet.recognisers.table import Table, tables

MOST_BOXES_PAY = 50  # or less
_BOXES_THAT_MARK_A_COLUMN = 6
_PLAIN_HEADINGS = ("(grand|final)?total(s|score|points)?|final(score)?", "scores?|points|pts|value")
_TOTALS_ONLY = "a total for each player and game"
Scored = dict[int, Meaning]  # what each column of scores holds


def row_per_box(reading: PageReading) -> Layout | None:
    for table in tables(reading):
        scores = table.columns_of(Word.SCORE) or table.columns_of(*TOTALS) or table.columns_of(Word.MAYBE_SCORE)
        if scores and table.player is not None and (box := _box_column(table, scores[0])) is not None:
            headings = enumerate(table.header.texts)
            totals = table.columns_of(*TOTALS) or [column for column, text in headings if labels.is_some_total(text)]
            columns = {column: Column(Role.SCORE, Word.TOTAL) for column in totals}
            columns |= {table.player: Column(Role.NAME), box: Column(Role.BOX), scores[0]: Column(Role.SCORE)}
            return table.layout("a row for each box", table.mapping(columns))
    return None


def row_per_player(reading: PageReading) -> Layout | None:
    for table in tables(reading):
        if table.player is None or not (scored := _scored_columns(table)) or _lists_boxes(table, table.player):
            continue
        counts_players = not table.holds_words(table.player) and len(player_columns(table, table.sample)) > 1
        if _has_boxes(scored) or not (counts_players or _has_game_columns(table) or repeated_seats(table)):
            return _layout(table, table.player, scored)
    return None


def stated_rows(table: Table) -> Layout | None:
    """With none of the doubts that make `row_per_player` leave a table to the other recognisers."""
    scored = _scored_columns(table)
    is_stated = not scored.keys().isdisjoint(table.reading.stated.roles)
    return _layout(table, table.player, scored) if table.player is not None and is_stated else None


def column_per_game(reading: PageReading) -> Layout | None:
    for table in tables(reading):
        if _has_game_columns(table):
            names = _game_columns(table)[0] - 1 if table.player is None else table.player
            if names >= 0 and table.holds_words(names) and (table.player is not None or not table.header.text(names)):
                mapping = games_across(table, names, _game_columns(table))
                return table.layout("a column for each game, with a total for each player", mapping, tentative=True)
    return None


def games_across(table: Table, names: int, game_columns: list[int]) -> SheetMapping:
    columns = {column: Column(Role.SCORE, game=game) for game, column in enumerate(game_columns)}
    mapping = table.mapping(sum_column(table) | columns | {names: Column(Role.NAME)})
    headings = map(table.header.cell, game_columns)
    return replace(
        mapping, games=[GameHeading(mapping.caption, cell if is_date(cell.text) else None) for cell in headings]
    )


def unnamed_score(reading: PageReading) -> Layout | None:
    """Names beside numbers, of which no heading says that they are the score."""
    for table in tables(reading):
        player = table.player
        if player is None or not table.holds_words(player) or _has_players_across(table, player):
            continue
        known = (player, table.date, table.game)
        headings = [
            table.header.texts[column]
            for column in table.header.filled()
            if column not in (*known, *reading.stated.roles) and table.holds_totals(column)
        ]
        if headings:
            return Layout(_TOTALS_ONLY, partial(_ask_for_score, table, player, headings), True)
    return None


def unnamed_player(reading: PageReading) -> Layout | None:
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


def only_winners(reading: PageReading) -> Layout | None:
    """`Date, Players, Winner`, with everyone who played in one cell."""
    for table in tables(reading):
        if table.player is not None and Word.WINNER in table.meanings:
            return table.layout(
                "a row for each game, with its winner", table.mapping({table.player: Column(Role.NAME)})
            )
    return None


def _has_players_across(table: Table, player: int) -> bool:
    """Whether the column of names is beside the point, as it is where it lists everyone or names the occasion."""
    if table.date is None and table.game is None and table.title is None:
        return False
    across = {name_key(table.header.texts[column]) for column in player_columns(table, table.sample)}
    names = [name_key(text) for text in table.sampled(player)]
    is_about_one = name_key(table.header.texts[player]) == Word.PLAYER and across.isdisjoint(names)
    return (len(across) > 1 and not is_about_one) or not across.isdisjoint(names)


def _ask_for_score(table: Table, player: int, headings: list[str]) -> Iterator[SheetMapping]:
    if (given := table.reading.options.score_column) is not None:
        raise unknown("column of scores", given, headings)
    raise Unsettled(
        f"The sheet has players under {shown(table.header.texts[player])} and numbers under "
        f"{series(map(shown, headings[:10]))}, and no heading says which is the score; "
        "give --score-column HEADING.",
        OpenPoint.SCORE_COLUMN,
        headings,
    )


def _layout(table: Table, player: int, scored: Scored) -> Layout:
    description = "a row for each player and game" if _has_boxes(scored) else _TOTALS_ONLY
    mapping = table.mapping(_as_columns(scored) | {player: Column(Role.NAME)})
    if Word.ROUND in scored.values() or Role.ROUND in mapping.first:
        description = "a score for each player and round"
    return table.layout(description, mapping, tentative=not _has_boxes(scored) and _may_be_standings(table))


def _as_columns(scored: Scored) -> dict[int, Column]:
    return {column: Column(Role.SCORE, line) for column, line in scored.items()}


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
    if table.reading.options.score_sheets.round_score:
        if Word.ROUND in table.meanings:
            return dict.fromkeys(totals[:1], Word.SCORE)
        rounds = [column for column in table.header.filled() if labels.numbered_turn(table.header.texts[column])]
        if rounds:
            return {**dict.fromkeys(rounds, Word.ROUND), **dict.fromkeys(totals, Word.TOTAL)}
    few_by_rule = rules is not None and games.has_cards(rules) and len(games.cards().boxes_of(rules)) < 3
    is_stated = any(map(labels.is_box, (table.meanings[column] for column in table.reading.stated.roles)))
    if labels.many_boxes(lines.values()) or (few_by_rule and totals) or is_stated:
        if not totals and not table.columns_of(Word.SUM):
            totals = [column for column in table.columns_of(Word.MAYBE_SCORE) if table.holds_totals(column)][:1]
        return lines | dict.fromkeys(table.columns_of(Word.SUM), Word.SUM) | dict.fromkeys(totals, Word.TOTAL)
    if len(table.columns_of(Word.TOTAL, Word.SCORE)) > 1 and table.reading.options.score_column is None:
        totals = _plainly_headed(table) or totals
    totals = totals or table.columns_of(Word.SUM)[-1:]
    totals = totals or [column for column in table.columns_of(Word.MAYBE_SCORE) if table.holds_totals(column)][:1]
    sums = {column: own for column, own in lines.items() if not labels.is_box(own)}
    has_sections = bool(totals) and sum(not labels.is_award(own) for own in set(sums.values())) > 1
    return (sums if has_sections else {}) | dict.fromkeys(totals, Word.TOTAL)


def _plainly_headed(table: Table) -> list[int]:
    """Where several headings could be the total's, a plain "Total" comes first, and then a plain "Score"."""
    keys = {
        c: label_key(labels.without_brackets(table.header.texts[c])) for c in table.columns_of(Word.TOTAL, Word.SCORE)
    }
    totals, scores = ([c for c, key in keys.items() if re.fullmatch(plain, key)] for plain in _PLAIN_HEADINGS)
    return totals or scores[:1]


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


def _lists_boxes(table: Table, column: int) -> bool:
    meanings = (table.reading.meaning(text) or labels.explained_line(text) for text in table.sampled(column))
    return labels.count_boxes(meanings) >= _BOXES_THAT_MARK_A_COLUMN


def _box_column(table: Table, score: int) -> int | None:
    """Under any heading, if it lists boxes beside scores that are too low for totals."""
    if (headed := table.column_of(Word.BOX)) is not None and headed != table.title:
        return headed
    scores = [score_in(text) or 0 for text in table.sampled(score)]
    if 2 * sum(points <= MOST_BOXES_PAY for points in scores) <= len(scores):
        return None
    return next((c for c in table.header.filled() if table.meanings[c] is None and _lists_boxes(table, c)), None)


def _game_columns(table: Table) -> list[int]:
    return [column for column in table.header.filled() if heads_a_game(table.header.texts[column])]


def _has_game_columns(table: Table) -> bool:
    return sum(map(table.holds_totals, _game_columns(table))) > 1
