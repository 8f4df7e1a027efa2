"""Tables with a column for each player: a row for each game or round, as in `Date, Ada, Ben`, or a card's sums."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from scorekeeper.core.names import name_key
from scorekeeper.formats.dates import is_date
from scorekeeper.formats.languages import Word
from scorekeeper.formats.reading_options import Role
from scorekeeper.formats.spreadsheet import labels
from scorekeeper.formats.spreadsheet.cells import Row, column_letters, has_played, is_score, score_in
from scorekeeper.formats.spreadsheet.drafts import SheetReading
from scorekeeper.formats.spreadsheet.mapped_rows import MappedRows
from scorekeeper.formats.spreadsheet.mapping import Column, GameHeading, Layout
from scorekeeper.formats.spreadsheet.recognisers.table import Table, tables

_MOST_SUMS = 10
_ALSO_NAMES = (None, Word.PLAYER, Word.DATE, Word.MAYBE_DATE)  # such as Nimi and Day
_NUMBER_SIGNS = ("", "#", "No", "No.", "N°", "Nº")


def row_per_game(reading: SheetReading) -> Layout | None:
    candidates = [table for table in tables(reading) if table.sample and not labels.many_boxes(table.meanings)]
    for is_found, tentative in ((_is_anchored, False), (_is_names_over_totals, True)):
        for table in filter(is_found, candidates):
            return layout_across(table, tentative)
    return None


def layout_across(table: Table, tentative: bool = False) -> Layout:
    """Someone may first play far down the sheet, so all its rows are looked at."""
    reading, header = table.reading, table.header
    if table.date is None:
        dated = (c for c in range(len(header.texts)) if table.holds_dates(c) and c not in reading.stated.roles)
        table.date = next((column for column in dated if not labels.is_detail(header.texts[column])), None)
    rows = MappedRows(table.mapping({}))
    names = _names_in({column: header.texts[column] for column in player_columns(table, rows)})
    names = {column: header.texts[column] for column in reading.stated.columns_of(Role.PLAYER)} | names
    if (total := adds_up_the_others(reading, sorted(names), rows, header)) is not None:
        del names[total]
    settled = {total, *names, *reading.stated.roles, *table.about_columns()}
    for column in header.filled():
        heading = header.texts[column]
        if column not in settled and labels.is_detail(heading) and table.holds_totals(column):
            reading.took_for_no_player(heading, "was taken for a fact about the game, and not a player")
    players = {column: Column(Role.PLAYER, name=header.cell(column)._replace(text=names[column])) for column in names}
    mapping = table.mapping(table.sum_column() | players)
    kind = "round, with a score" if mapping.has_row_each_round else "game, with a total"
    return table.layout(f"a row for each {kind} for each player", mapping, tentative)


def card_of_sums(reading: SheetReading) -> Layout | None:
    """A card with only such as `Upper`, `Bonus`, `Lower` and `Total` down its side."""
    for table in tables(reading):
        rows = table.sample
        lines = {row.number: labels.meaning(row.first_text) for row in rows}
        are_sums = all(labels.is_scored(line) and not labels.is_box(line) for line in lines.values())
        if are_sums and 1 < len(rows) <= _MOST_SUMS and lines[rows[-1].number] in labels.TOTALS:
            players = player_columns(table, rows[-1:])
            names = [table.header.text(column) for column in players]
            is_one_card = len({row.first_text for row in rows}) == len(rows)
            if names and is_one_card and not any(labels.heads_a_game(name) or is_score(name) for name in names):
                total = adds_up_the_others(reading, players, rows, table.header)
                columns = {row.filled()[0]: Column(Role.BOX) for row in rows}
                mapping = table.mapping(columns | {c: Column(Role.PLAYER, game=0) for c in players if c != total})
                mapping = replace(mapping, games=[GameHeading(mapping.caption)], lines=lines)
                return table.layout("a card with only its sums", mapping, tentative=True)
    return None


def _is_anchored(table: Table) -> bool:
    """Whether a heading for the date or the game stands beside names with scores under them."""
    anchors = table.columns_of(Word.DATE, Word.MAYBE_DATE, Word.GAME, Word.TITLE, Word.ROUND)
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
    named = [column for column in player_columns(table, [first]) if table.reading.is_likely_total(first.texts[column])]
    words = [column for column in first.filled() if not is_score(first.texts[column])]
    # Words with no date or "Game 1" among them may be the players' names, and the headings anything else.
    says_which_game = (
        table.holds_dates(c) or labels.numbered(Word.GAME, first.texts[c]) or labels.numbered_turn(first.texts[c])
        for c in words
    )
    return bool(named) if table.reading.options.rows else len(named) > 1 and (not words or any(says_which_game))


def player_columns(table: Table, rows: Iterable[Row]) -> list[int]:
    """The columns with totals under a name. A name such as Ace or Y is also a box's."""
    numbers, likely_totals = Counter[int](), Counter[int]()
    for row in rows:
        for column in row.filled():
            if is_score(text := row.texts[column]) and has_played(text):
                numbers[column] += 1
                likely_totals[column] += table.reading.is_likely_total(text)
    named = [column for column in sorted(numbers) if _may_be_a_name(table, column)]
    likely = [column for column in named if 2 * likely_totals[column] >= numbers[column]]
    # Under house rules with few boxes, every total may be low.
    guessed = likely or [column for column in named if table.meanings[column] is not Word.PLAYER]
    return sorted({*table.reading.stated.columns_of(Role.PLAYER), *guessed})


def _may_be_a_name(table: Table, column: int) -> bool:
    heading = table.header.text(column)
    if column in table.reading.stated.roles:
        return table.reading.stated.roles[column] is Role.PLAYER
    if heading in _NUMBER_SIGNS or labels.is_detail(heading) or column == table.date:
        return False
    return table.meanings[column] in _ALSO_NAMES or labels.is_box(table.meanings[column])


def _names_in(headings: dict[int, str]) -> dict[int, str]:
    """The player of each column. "Ada score" is Ada's, unless she has another; "Ada upper" is then no one's."""
    scored = {column: name for column, heading in headings.items() if (name := labels.whose_score(heading))}
    plain = {column: heading for column, heading in headings.items() if column not in scored}
    first = {name_key(name): column for column, name in reversed([*plain.items(), *scored.items()])}
    scored = {column: name for column, name in scored.items() if first[name_key(name)] == column}
    starts = tuple(f"{name.lower()}{mark}" for name in scored.values() for mark in " _'")
    return scored | {column: name for column, name in plain.items() if not name.lower().startswith(starts)}


def adds_up_the_others(reading: SheetReading, columns: list[int], rows: Iterable[Row], header: Row) -> int | None:
    """The one of these columns that holds the sum of the rest in every row. In a single row, that may be chance."""
    suspects, proofs, scored = set(columns) - reading.stated.roles.keys(), 0, set(columns)
    for row in rows:
        scores = {column: score_in(row.texts[column]) or 0 for column in scored.intersection(row.filled())}
        whole = sum(scores.values())
        suspects = {column for column in suspects if 2 * scores.get(column, 0) == whole}
        if not suspects:
            return None
        proofs += sum(map(bool, scores.values())) > 2
    if proofs < 2:
        return None
    column = max(suspects)
    heading = header.text(column) or column_letters(column)
    reading.took_for_no_player(heading, "always adds up the others, so it is not a player")
    return column
