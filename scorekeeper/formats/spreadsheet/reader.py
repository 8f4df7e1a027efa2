"""Carrying out a mapping: rows become drafts of games. This knows no layout and no particular game."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain

from scorekeeper.core import limits
from scorekeeper.core.errors import InputError
from scorekeeper.core.names import name_key
from scorekeeper.formats.found import Detail
from scorekeeper.formats.languages import Word
from scorekeeper.formats.reading_options import OpenPoint, Role, Rows, Unsettled
from scorekeeper.formats.spreadsheet.abreast import joined
from scorekeeper.formats.spreadsheet.cells import Cell, Row, has_played, score_in
from scorekeeper.formats.spreadsheet.drafts import Draft, LabelledCell, PlayerColumn
from scorekeeper.formats.spreadsheet.grouping import Grouping, RowGroup
from scorekeeper.formats.spreadsheet.labels import TOTALS, Meaning, explained_line, is_box, meaning, numbered_box
from scorekeeper.formats.spreadsheet.mapped_rows import MappedRows
from scorekeeper.formats.spreadsheet.mapping import GameHeading, Layout, SheetMapping
from scorekeeper.formats.spreadsheet.rounds import sort_out_rounds
from scorekeeper.formats.spreadsheet.table_doubts import TableDoubts

_HAS_WON = {"yes": True, "true": True, "1": True, "no": False, "false": False, "0": False}


def drafts_of(layout: Layout) -> Iterator[Draft]:
    abreast: list[list[Draft]] = []  # the games on each of a row of cards
    solo = False
    for mapping in layout.mappings():
        if not mapping.is_abreast:
            yield from joined(abreast, solo)
            abreast, solo = [], mapping.reading.options.solo
        if mapping.lines:
            abreast.append(list(_Reader(mapping).drafts()))
        else:
            yield from _Reader(mapping).drafts()
    yield from joined(abreast, solo)


@dataclass(eq=False)
class _Seat:
    """The columns that hold one player's scores in a row."""

    name: Cell | int | None  # the name, or the column that has it; None in one player's own log
    game: int | None
    columns: list[int] = field(default_factory=list)
    never_blank: set[int] = field(default_factory=set)  # the columns in which a blank is a missing score


class _Reader:
    def __init__(self, mapping: SheetMapping) -> None:
        self._mapping, self._reading, self._rows = mapping, mapping.reading, MappedRows(mapping)
        self._turn, self._has_turns = mapping.turn_column, mapping.has_row_each_turn
        self._seat_of = self._seats()
        self._all_seats = seats = list(dict.fromkeys(self._seat_of.values()))
        self._has_names_across = Role.PLAYER in mapping.first
        has_row_each = len(seats) == 1 and isinstance(seats[0].name, int)
        self._is_grouped = not mapping.games and (mapping.has_row_each_turn or has_row_each)
        self._is_game_a_row = not mapping.games and not self._is_grouped
        self._sums_across = [index for index, column in mapping.columns.items() if column.adds_across]
        self._last_total = max((row for row, line in mapping.lines.items() if line is Word.TOTAL), default=None)

    def _seats(self) -> dict[int, _Seat]:
        """The seat of each column. A name's column is a seat's too, unless several seats share it."""
        mapping, seats, seat_of = self._mapping, dict[Hashable, _Seat](), {}
        for index in mapping.columns_of(Role.PLAYER, Role.SCORE):
            column = mapping.columns[index]
            by_role = mapping.header.cell(index) if column.role is Role.PLAYER else mapping.first.get(Role.NAME)
            name = by_role if column.name is None else column.name
            seat = seat_of[index] = seats.setdefault((name, column.game), _Seat(name, column.game))
            seat.columns.append(index)
            if isinstance(name, int) and column.game is None:
                seat_of[name] = seat
        for seat in seats.values():
            lines = {index: mapping.columns[index].line for index in seat.columns}
            boxes = {line: index for index, line in reversed(lines.items()) if is_box(line)}
            plain = [index for index, line in lines.items() if line is Word.SCORE]
            totals = [index for index, line in lines.items() if line is Word.TOTAL and not self._has_turns]
            rounds = [index for index, line in lines.items() if line is Word.ROUND]
            seat.never_blank = {*boxes.values(), *(plain or totals)[-1:], *rounds}
        return seat_of

    def drafts(self) -> Iterator[Draft]:
        mapping, unused = self._mapping, self._rows.account_for_the_rest(self._is_game_a_row)
        roles = {index: column.role_name for index, column in mapping.columns.items()}
        ignored = dict.fromkeys((*unused, *mapping.header.filled()), Role.IGNORE)
        self._reading.report_columns(mapping.header, mapping.rows(), {**ignored, **roles})
        if not mapping.lines and Role.UID not in mapping.first:  # boxes tell, and so does an export
            TableDoubts(mapping, self._rows, unused).name_all(self._is_game_a_row)
        for group in self._groups():
            for draft in self._drafts_in(group):
                sort_out_rounds(draft, self._reading)
                if any(player.has_won is not None for player in draft.columns):
                    draft.winners = [seat for seat, player in enumerate(draft.columns) if player.has_won]
                    del draft.about[Role.WINNER]
                yield draft

    def _groups(self) -> Iterator[RowGroup]:
        if self._is_grouped:
            return Grouping(self._mapping, self._rows).groups()
        if self._is_game_a_row:
            return (RowGroup([row]) for row in self._each_game_once() if self._is_a_game(row))
        if self._reading.options.rows not in (None, Rows.GAMES):
            raise InputError("The rows of a card are its boxes, so leave out --rows.")
        return iter([RowGroup(self._rows)])

    def _each_game_once(self) -> Iterable[Row]:
        """Where every game of two is written from both sides, only one of its rows is given."""
        if len(self._all_seats) != 2 or self._has_names_across:
            return self._rows
        sides = [[column for column, held in self._seat_of.items() if held is seat] for seat in self._all_seats]
        waiting, repeats = Counter[int](), set[int]()
        for row in self._rows:
            day, (one, other) = self._mapping.text(row, Role.DATE), (tuple(map(row.text, side)) for side in sides)
            if waiting[hash((day, other, one))]:
                waiting[hash((day, other, one))] -= 1
                repeats.add(row.number)
            else:
                waiting[hash((day, one, other))] += 1
        if waiting.total():
            return self._rows
        self._reading.understanding.remarks.add("Each game is written from both sides, and was read once.")
        return (row for row in self._rows if row.number not in repeats)

    def _seats_in(self, row: Row) -> list[_Seat]:
        """The seats with something in the row. Someone whose total is blank, or a dash, did not play."""
        mapping = self._mapping
        if mapping.lines or (self._is_grouped and (self._has_names_across or len(self._all_seats) == 1)):
            return self._all_seats
        columns = [column for column in row.filled() if column in self._seat_of]
        if self._has_names_across or mapping.games:
            columns = [column for column in columns if has_played(row.texts[column])]
        return list(dict.fromkeys(self._seat_of[column] for column in columns))

    def _is_a_game(self, row: Row) -> bool:
        mapping, seats = self._mapping, self._seats_in(row)
        is_scored = seats and (row.filled()[1:] or self._has_names_across or seats[0].name is None)
        is_named = (not seats and mapping.text(row, Role.WINNER)) or mapping.text(row, Role.TITLE)
        if (is_scored and not self._is_unplayed(row, seats)) or is_named:
            return True
        self._reading.unread(row.first_text)
        return False

    def _is_unplayed(self, row: Row, seats: list[_Seat]) -> bool:
        """The sums of a game that was never played all show 0. Where 0 is a likely total, though, it was played."""
        are_zeros = self._has_names_across and len(seats) > 1 and all(row.text(s.columns[0]) == "0" for s in seats)
        return are_zeros and not self._reading.is_likely_total("0")

    def _refuse_other_headings(self, row: Row) -> None:
        """The scores under a second row of names would go to the wrong players."""
        header, first = self._mapping.header, self._mapping.first
        anchor = first.get(Role.DATE, first.get(Role.GAME, first.get(Role.ROUND)))
        is_headings = row.text(anchor) and row.text(anchor) == header.text(anchor)
        if is_headings and any(row.text(column) not in ("", header.text(column)) for column in self._seat_of):
            raise InputError(
                f"Row {row.number} has other names than row {header.number}; "
                "give each player one column throughout, or put each table on its own worksheet."
            )

    def _drafts_in(self, group: RowGroup) -> list[Draft]:
        mapping = self._mapping
        drafts: dict[Hashable, Draft] = {}
        players: dict[Hashable, PlayerColumn] = {}
        is_solo = self._reading.options.solo and Role.UID not in mapping.first
        for row in group.rows:
            seats = self._seats_in(row)
            if self._has_names_across:
                self._refuse_other_headings(row)
            if self._is_game_a_row and (not seats or self._is_unplayed(row, seats)):
                drafts[None] = self._unscored(row, group)
                continue
            if not seats or not mapping.lines.get(row.number, True):
                self._reading.unread((mapping.lines and row.text(self._turn)) or row.first_text)
                continue
            described = set()
            for seat in seats:
                name = self._name_of(seat, row)
                key = seat, name_key(name.text) if self._has_turns else row.number
                game = key if is_solo else seat.game
                draft = drafts.get(game) or drafts.setdefault(game, self._new_draft(seat.game, group))
                if key not in players:
                    is_sure = Role.UID in mapping.first or name.column in self._reading.stated.columns_of(Role.PLAYER)
                    draft.columns.append(players.setdefault(key, PlayerColumn(name, is_surely_a_player=is_sure)))
                    if len(draft.columns) > limits.PLAYERS:
                        raise InputError(f"Row {row.number} has too many players; a game takes {limits.PLAYERS}.")
                if game not in described:
                    described.add(game)
                    self._rows.describe(draft, row)
                self._add_scores(players[key], seat, row)
                if self._is_grouped and not self._has_turns and mapping.text(row, Role.WINNER).lower() in _HAS_WON:
                    players[key].has_won = _HAS_WON[mapping.text(row, Role.WINNER).lower()]
            self._check_sums_across(row, seats)
        if mapping.games:
            return [drafts[game] for game in (drafts if is_solo else range(len(mapping.games))) if game in drafts]
        # Where a date is written once for a whole table, those who are taken as playing alone share it.
        dates = [draft.about[Role.DATE] for draft in drafts.values() if Role.DATE in draft.about]
        for draft in drafts.values() if dates else ():
            draft.about.setdefault(Role.DATE, dates[0])
        return list(drafts.values())

    def _unscored(self, row: Row, group: RowGroup) -> Draft:
        """A play with only its title, or only its winner. The others are then those listed, or all with a column."""
        mapping, draft = self._mapping, self._new_draft(None, group)
        self._rows.describe(draft, row)
        if winner := draft.about.get(Role.WINNER):
            listed = [name.strip() for name in re.split("[,;]", mapping.text(row, Role.NAME)) if name.strip()]
            across = [seat.name.text for seat in self._all_seats if isinstance(seat.name, Cell)]
            draft.columns = [
                PlayerColumn(winner._replace(text=name), may_lack_a_score=True) for name in listed or across
            ]
        return draft

    def _new_draft(self, game: int | None, group: RowGroup) -> Draft:
        mapping = self._mapping
        caption, date, notes = GameHeading(mapping.caption) if game is None else mapping.games[game]
        is_whole_export = {Role.NOTE, Role.TAGS, Role.UID} <= mapping.first.keys()
        detail = Detail.SCORES_NOTE_AND_TAGS if is_whole_export else Detail.SCORES
        caption = caption._replace(date=group.date or caption.date)
        return Draft([], {Role.DATE: date} if date else {}, list(notes), detail, caption, list(group.problems))

    def _name_of(self, seat: _Seat, row: Row) -> Cell:
        if isinstance(seat.name, int):
            return self._mapping.cell(row, seat.name)
        if seat.name is not None:
            in_row = self._mapping.cell(row, seat.columns[0])._replace(text=seat.name.text)
            return in_row if self._is_game_a_row else seat.name
        if (name := self._reading.options.player) is None:
            raise Unsettled(
                "The sheet has scores, and no heading says whose they are; give --column for the column of names, "
                "as in --column A=name, or --player if they are all one player's.",
                OpenPoint.PLAYER,
            )
        return Cell(row.number, seat.columns[0], name)

    def _line_of(self, row: Row) -> Meaning | None:
        """What a plain score in this row is."""
        mapping = self._mapping
        if mapping.lines:
            return mapping.lines[row.number]
        if Role.BOX not in mapping.first:
            return Word.ROUND if self._has_turns else Word.TOTAL
        label = row.text(self._turn)
        return self._reading.meaning(label) or explained_line(label) or numbered_box(label)

    def _label_of(self, row: Row) -> str:
        """Which box or round the row is, or else that it is their total."""
        return row.text(self._turn) or (row.first_text if meaning(row.first_text) in TOTALS else "")

    def _add_scores(self, player: PlayerColumn, seat: _Seat, row: Row) -> None:
        mapping, line = self._mapping, self._line_of(row)
        columns = set(seat.columns[:1] if len(seat.columns) == 1 else row.filled()) | seat.never_blank
        for index in sorted(index for index in columns if self._seat_of.get(index) is seat and index != seat.name):
            cell, column = mapping.cell(row, index), mapping.columns[index]
            if mapping.lines:
                if cell.text or is_box(line) or row.number == self._last_total:
                    label = row.text(self._turn)
                    player.cells.append(LabelledCell(line, label, cell._replace(heading=player.name.text)))
            elif column.line is Word.SCORE:
                player.cells.append(LabelledCell(line, self._label_of(row) if self._has_turns else cell.heading, cell))
            elif not self._has_turns:
                player.cells.append(LabelledCell(column.line, cell.heading, cell))
            elif not any((total.column, total.text) == (index, cell.text) for total in player.totals):
                player.totals.append(cell)

    def _check_sums_across(self, row: Row, seats: list[_Seat]) -> None:
        """A sum over several players or games is part of none of them, so a slip in it is named and stops nothing."""
        for column in self._sums_across:
            claim = self._mapping.cell(row, column)
            claimed = score_in(claim.text)
            made = sum(score_in(row.text(index)) or 0 for index in chain.from_iterable(seat.columns for seat in seats))
            if claimed is not None and claimed != made:
                self._reading.remark(claim, f"The row adds up to {made}, not {claimed}.")
            elif claim.text and claimed is None:
                self._reading.unread(claim.heading)
