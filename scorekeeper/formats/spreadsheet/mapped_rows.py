"""The rows of a mapping: which of them hold scores, what they say about their game, and an account of the rest."""

from collections import Counter
from collections.abc import Iterator

from scorekeeper.core.names import name_key
from scorekeeper.formats.languages import EXPORTED, Word
from scorekeeper.formats.reading_options import Role
from scorekeeper.formats.spreadsheet.cells import Row, column_letters, score_in
from scorekeeper.formats.spreadsheet.drafts import Draft
from scorekeeper.formats.spreadsheet.labels import TOTALS, has_role, is_statistic, meaning
from scorekeeper.formats.spreadsheet.mapping import SheetMapping
from scorekeeper.formats.understanding import AS_READ, flag
from scorekeeper.games.yacht.paper.lines import LineRole


class MappedRows:
    def __init__(self, mapping: SheetMapping) -> None:
        self._mapping, self._reading = mapping, mapping.reading
        first = mapping.first
        about = (Role.DATE, Role.TITLE, Role.WINNER, *map(Role, EXPORTED))
        self._about = {role: first[role] for role in about if role in first}
        self._notes = frozenset(mapping.columns_of(Role.NOTE))
        self._has_names_across = Role.NAME not in first and Role.SCORE not in first  # so no row's label is a name
        self._bare_sums: set[int] = set()  # the numbers of the rows that only their figures show to be sums

    def __iter__(self) -> Iterator[Row]:
        """The rows, but for those that sum up others. A blank title is the one above."""
        title, column = "", self._about.get(Role.TITLE)
        for row in self._mapping.rows():
            if self._sums_up(row) or row.number in self._bare_sums:
                continue
            if column is not None and len(row.filled()) > 1:
                title = row.text(column) or title
                row = row.with_text(column, title)
            yield row

    def _sums_up(self, row: Row) -> bool:
        """Whether it is a row of "Total", "Average" or "Wins" under the games. Under turns, a total is the game's."""
        mapping, label = self._mapping, row.first_text
        if Role.BOX in mapping.first:
            return False
        game, title, date = (row.text(mapping.first.get(role)) for role in (Role.GAME, Role.TITLE, Role.DATE))
        said = meaning(label)
        if mapping.has_row_each_round and said not in (Word.ASIDE, Word.NOTE) and label not in (game, title, date):
            return self._has_names_across and is_statistic(label)
        is_part_sum = has_role(said, LineRole.SUM) or has_role(said, LineRole.SECTION)
        is_no_name = self._has_names_across or label in (game, date)
        is_figure = is_no_name and not label[:1].isdigit() and is_statistic(label)
        is_sum = said in (*TOTALS, Word.ASIDE, Word.NOTE) or is_part_sum or is_figure
        return is_sum and {game, title, date} <= {"", label}

    def describe(self, draft: Draft, row: Row) -> None:
        """Add what the row says about its game."""
        mapping = self._mapping
        for role, column in self._about.items():
            if row.text(column) and role not in draft.about:
                draft.about[role] = mapping.cell(row, column)
        draft.notes += [row.texts[column] for column in row.filled() if column in self._notes] if self._notes else []
        winner = mapping.text(row, Role.WINNER)
        if winner and mapping.has_row_each_round and name_key(winner) != name_key(draft.about[Role.WINNER].text):
            ignored = flag("--column", f"{column_letters(mapping.first[Role.WINNER])}=ignore")
            self._reading.doubt("A game has several winners.", {"the first won": AS_READ, "they won rounds": ignored})

    def account_for_the_rest(self, is_game_a_row: bool) -> list[int]:
        """Name the columns that hold something and are not used, and give them. Check the rows that add others up."""
        mapping = self._mapping
        scored = frozenset(mapping.columns_of(Role.PLAYER, Role.SCORE))
        unused: set[int] = set()
        whole, part, played = Counter[int](), Counter[int](), 0
        for row in mapping.rows():
            filled = row.filled()
            if self._sums_up(row):
                self._check_sums(row, [column for column in filled if column in scored], whole, part)
                part.clear()
                continue
            if len(filled) > 1 and mapping.lines.get(row.number, True):
                unused.update(column for column in filled if column not in mapping.columns)
            scores = Counter({column: score_in(row.texts[column]) or 0 for column in scored.intersection(filled)})
            may_be_sum = is_game_a_row and not (mapping.text(row, Role.DATE) or mapping.text(row, Role.GAME))
            if may_be_sum and played > 1 and len(scores) > 1 and scores == whole:
                self._bare_sums.add(row.number)
                self._reading.remark(mapping.cell(row, min(scores)), "This row adds up the games above it.")
            elif any(scores.values()):
                whole.update(scores)
                part.update(scores)
                played += 1
        for column in sorted(unused):
            self._reading.unread(mapping.label_of(column))
        return sorted(unused)

    def _check_sums(self, row: Row, columns: list[int], whole: Counter[int], part: Counter[int]) -> None:
        """A row of sums belongs to no game, so a slip in it is named and stops none."""
        claims = {column: score_in(row.texts[column]) for column in columns if row.texts[column] != row.first_text}
        if meaning(row.first_text) not in TOTALS or not claims or None in claims.values():
            self._reading.unread(row.first_text)
            return
        for column, claimed in claims.items():
            if claimed not in (whole[column], part[column]):
                cell = self._mapping.cell(row, column)
                self._reading.remark(cell, f"The column adds up to {whole[column]}, not {claimed}.")
