"""Which rows of a table make one game, where a game has a row for each player, box or round."""

import pickle
import re
from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from scorekeeper.core import limits
from scorekeeper.core.errors import InputError
from scorekeeper.core.label_keys import label_key
from scorekeeper.core.names import name_key
from scorekeeper.core.spelling import tidy
from scorekeeper.formats.dates import dates_in, readings_of
from scorekeeper.formats.found import Problem
from scorekeeper.formats.languages import Word
from scorekeeper.formats.reading_options import Role, Rows
from scorekeeper.formats.spreadsheet.captions import caption_of
from scorekeeper.formats.spreadsheet.cells import NO_VALUE, Cell, Row, column_letters, score_in
from scorekeeper.formats.spreadsheet.labels import TOTALS, Meaning, has_role, meaning, numbered, wanted_rules
from scorekeeper.formats.spreadsheet.mapped_rows import MappedRows
from scorekeeper.formats.spreadsheet.mapping import SheetMapping
from scorekeeper.formats.understanding import ANY_COLUMN, AS_READ, ENDS, NO_END, flag
from scorekeeper.games.yacht.paper.lines import LineRole

_ROWS_OF_A_PLAYER = 200
_Seen = dict[str, list[Meaning | str]]  # for each player of a game, the labels of their rows so far


class _GameKey(NamedTuple):
    game: int | str  # its id, or else the number of its first row
    day: Hashable
    title: str


class RowGroup(NamedTuple):
    """The rows of one game."""

    rows: Iterable[Row]
    date: Cell | None = None  # from a subtitle above them
    problems: tuple[Problem, ...] = ()


class Grouping:
    def __init__(self, mapping: SheetMapping, rows: MappedRows) -> None:
        self._mapping, self._mapped_rows, self._reading = mapping, rows, mapping.reading
        self._name, self._turn = mapping.first.get(Role.NAME), mapping.turn_column
        self._game, self._title = mapping.first.get(Role.GAME), mapping.first.get(Role.TITLE)

    def groups(self) -> Iterator[RowGroup]:
        date: Cell | None = None
        before: tuple[_GameKey, set[str], Row] | None = None
        for key, packed in self._games():
            rows = [Row(*pickle.loads(row)) for row in packed]
            if self._is_subtitle(rows[0]):
                title = rows.pop(0)
                if not rows:
                    self._reading.unread(title.first_text)
                    continue
                date, before = caption_of([title], self._reading).date or date, None
            names = {name_key(row.text(self._name)) for row in rows}
            if self._game is None and before and before[0].title == key.title:
                if before[0].day == key.day:
                    self._doubt_the_end(rows[0], is_dated=key.day is not None, all_play_on=before[1] <= names)
                elif 0 < self._round_of(before[2]) == self._round_of(rows[0]) - 1:
                    undated = flag("--column", f"{column_letters(self._mapping.first[Role.DATE])}=ignore")
                    answers = {"each day is a game": AS_READ, "it is all one game": undated}
                    self._reading.doubt("The rounds count on from one day to the next.", answers)
            before = key, names, rows[-1]
            yield RowGroup(rows, date, tuple(self._problems_of(key, rows, names)))

    def _round_of(self, row: Row) -> int:
        return _number_in(self._mapping.text(row, Role.ROUND))

    def _problems_of(self, key: _GameKey, rows: list[Row], names: set[str]) -> Iterator[Problem]:
        if self._game is None:
            return
        cells = [self._mapping.cell(row, self._game) for row in rows]
        if not isinstance(key.game, int) and (self._mostly_numbers or cells[0].text == NO_VALUE):
            yield from (cell.problem("This is not a game's number.") for cell in cells)
        takes_rounds = self._reading.options.score_sheets.round_score and not self._mapping.has_row_each_turn
        if takes_rounds and len(names) < len(rows) and not self._reading.options.solo:
            yield cells[0].problem("A name comes twice in this game; if each row is a round, give --rows rounds.")

    def _doubt_the_end(self, row: Row, is_dated: bool, all_play_on: bool) -> None:
        """This row starts a game only because its name comes again. Whoever is not in that game may belong to it."""
        mapping, options, title = self._mapping, self._reading.options, row.text(self._title)
        is_other_game = title and not (options.all_titles or wanted_rules(title, options))
        if mapping.has_row_each_round or options.solo or is_other_game:
            return
        if all_play_on and (is_dated or mapping.has_boxes or options.rows is Rows.GAMES):
            return
        rounds = {"each row is a round": "--rows rounds"} if options.score_sheets.round_score else {}
        self._reading.doubt(NO_END, ENDS | rounds | {"a column tells the games apart": ANY_COLUMN})

    def _is_subtitle(self, row: Row) -> bool:
        """Whether it is a lone "Game 2" or date that heads the rows under it, where no column tells games apart."""
        if len(row.filled()) > 1 or not self._mapping.first.keys().isdisjoint((Role.GAME, Role.TITLE, Role.DATE)):
            return False
        return numbered(Word.GAME, row.first_text) is not None or bool(dates_in(row.first_text))

    @cached_property
    def _last_rows(self) -> dict[_GameKey, int]:
        """Each game's last row. With ids or titles, its rows may lie anywhere."""
        if self._game is None and self._title is None:
            return {}
        return {key: row.number for key, row in self._keyed_rows()}

    @cached_property
    def _mostly_numbers(self) -> bool:
        return 2 * sum(isinstance(key.game, int) for key in self._last_rows) > len(self._last_rows)

    def _games(self) -> Iterator[tuple[_GameKey, list[bytes]]]:
        """Each game's rows. They are packed, since a sheet that is sorted by name keeps every game waiting."""
        last_rows, waiting = self._last_rows, dict[_GameKey, list[bytes]]()
        most = limits.PLAYERS * (_ROWS_OF_A_PLAYER if self._mapping.has_row_each_turn else 1)
        for key, row in self._keyed_rows():
            if waiting and key not in waiting and not last_rows:
                yield waiting.popitem()
            waiting.setdefault(key, []).append(pickle.dumps(tuple(row)))
            if len(waiting[key]) > most:
                raise InputError(f"The game at row {row.number} has too many rows; one takes {limits.PLAYERS} players.")
            if last_rows.get(key) == row.number:
                yield key, waiting.pop(key)
        yield from waiting.items()

    def _keyed_rows(self) -> Iterator[tuple[_GameKey, Row]]:
        return self._in_sequence() if self._game is None else self._by_id()

    def _rows(self) -> Iterator[tuple[Row, Hashable]]:
        """Each row with its day, if it gives one. Among rows of turns, a blank name or round is the one above."""
        mapping, above = self._mapping, Row(0, [])
        names_down = self._name is not None and mapping.has_row_each_turn
        carried = [mapping.first[role] for role in (Role.NAME, Role.ROUND) if names_down and role in mapping.first]
        kept = {self._name, *mapping.columns_of(Role.PLAYER)}
        for row in self._mapped_rows:
            if self._is_subtitle(row):
                yield row, None
            elif len(row.filled()) == 1 and row.filled()[0] not in kept:
                self._reading.unread(row.first_text)
            else:
                for column in carried:
                    row = row.with_text(column, row.text(column) or above.text(column))
                above, date = row, mapping.text(row, Role.DATE)
                yield row, readings_of(date) if date else None

    def _comes_again(self, row: Row, seen: _Seen) -> bool:
        """Notes the row, and says whether its name, or its player's box or round, has come before in the game."""
        label, has_rounds = row.text(self._turn), self._mapping.has_row_each_round
        if has_rounds and not label:
            return False
        line, items = self._reading.meaning(label) or label, seen.setdefault(name_key(row.text(self._name)), [])
        # Sums may share a label, so one marks a new game only where it opened the last.
        may_be_sum = line in TOTALS or has_role(meaning(label), LineRole.SUM) or (has_rounds and not _number_in(label))
        is_again = line in (items[:1] if may_be_sum else items)
        if line not in items and len(items) < _ROWS_OF_A_PLAYER:
            items.append(line)
        return is_again

    def _by_id(self) -> Iterator[tuple[_GameKey, Row]]:
        """An id or date left blank is the one above."""
        key = _GameKey("", None, "")
        for row, day in self._rows():
            text = tidy(row.text(self._game))
            number = score_in(text)
            written = text if number is None else number
            game = key.game if not text and day in (None, key.day) else written
            key = _GameKey(game, day or (key.day if game == key.game else None), label_key(row.text(self._title)))
            yield key, row

    def _in_sequence(self) -> Iterator[tuple[_GameKey, Row]]:
        """A day's rows with one title are a game, until a name comes again or the table turns to another game."""
        under_way: dict[tuple[Hashable, str], tuple[int, _Seen]] = {}  # each with its first row
        last, run = _GameKey(0, None, ""), 0
        for row, own_day in self._rows():
            title, day = label_key(row.text(self._title)), own_day or last.day
            if self._is_subtitle(row) or (self._title is None and day != last.day):
                under_way.clear()
            elif run > 1 and day == last.day and title != last.title:
                del under_way[last.day, last.title]
            if (day, title) not in under_way or self._comes_again(row, under_way[day, title][1]):
                under_way[day, title] = (row.number, seen := _Seen())
                if not self._is_subtitle(row):
                    self._comes_again(row, seen)
            key = _GameKey(under_way[day, title][0], day, title)
            last, run = key, run + 1 if key == last else 1
            yield key, row


def _number_in(label: str) -> int:
    return int(number[0]) if (number := re.search("[0-9]{1,9}", label)) else 0
