"""Which rows of a table make one game, where a game has a row for each player, box or round."""

import pickle
from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from scorekeeper.core import limits
from scorekeeper.core.contract.cards import LineRole
from scorekeeper.core.errors import InputError
from scorekeeper.core.label_keys import label_key
from scorekeeper.core.names import name_key
from scorekeeper.core.spelling import tidy
from scorekeeper.formats.dates import dates_in, readings_of
from scorekeeper.formats.found import Problem
from scorekeeper.formats.languages import Word
from scorekeeper.formats.reading_options import Role
from scorekeeper.formats.spreadsheet.captions import caption_of
from scorekeeper.formats.spreadsheet.cells import NO_VALUE, Cell, Row, score_in
from scorekeeper.formats.spreadsheet.labels import TOTALS, Meaning, has_role, meaning, numbered
from scorekeeper.formats.spreadsheet.mapped_rows import MappedRows
from scorekeeper.formats.spreadsheet.mapping import SheetMapping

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
        for key, rows in self._games():
            if self._is_subtitle(rows[0]):
                title = rows.pop(0)
                if not rows:
                    self._reading.unread(title.first_text)
                    continue
                date = caption_of([title], self._reading).date or date
            problems: tuple[Problem, ...] = ()
            if self._game is not None and not isinstance(key.game, int):
                # Such a row would otherwise pass as a game of its own.
                cells = (self._mapping.cell(row, self._game) for row in rows if self._should_be_numbered(row))
                problems = tuple(cell.problem("This is not a game's number.") for cell in cells)
            yield RowGroup(rows, date, problems)

    def _is_subtitle(self, row: Row) -> bool:
        """A lone "Game 2" or date that heads the rows under it, where no column tells the games apart."""
        if len(row.filled()) > 1 or not self._mapping.first.keys().isdisjoint((Role.GAME, Role.TITLE, Role.DATE)):
            return False
        return numbered(Word.GAME, row.first_text) is not None or bool(dates_in(row.first_text))

    def _should_be_numbered(self, row: Row) -> bool:
        return self._mostly_numbers or row.text(self._game) == NO_VALUE

    @cached_property
    def _last_rows(self) -> dict[_GameKey, int]:
        """With ids or titles, a game's rows may lie anywhere; it is complete at the last of them."""
        if self._game is None and self._title is None:
            return {}
        return {key: row.number for key, row in self._keyed_rows()}

    @cached_property
    def _mostly_numbers(self) -> bool:
        return 2 * sum(isinstance(key.game, int) for key in self._last_rows) > len(self._last_rows)

    def _games(self) -> Iterator[tuple[_GameKey, list[Row]]]:
        last_rows = self._last_rows
        most = limits.PLAYERS if self._turn is None else limits.PLAYERS * _ROWS_OF_A_PLAYER
        waiting: dict[_GameKey, list[bytes]] = {}  # packed, since a sheet sorted by name keeps every game waiting
        for key, row in self._keyed_rows():
            if waiting and key not in waiting and not last_rows:
                yield _unpacked(*waiting.popitem())
            waiting.setdefault(key, []).append(pickle.dumps(tuple(row)))
            if len(waiting[key]) > most:
                raise _too_many_rows(row)
            if last_rows.get(key) == row.number:
                yield _unpacked(key, waiting.pop(key))
        for key, packed in waiting.items():
            yield _unpacked(key, packed)

    def _keyed_rows(self) -> Iterator[tuple[_GameKey, Row]]:
        if self._game is not None:
            return self._by_id()
        return self._in_sequence() if self._title is None else self._by_title()

    def _rows(self) -> Iterator[tuple[Row, Hashable]]:
        """Each with its day, if it gives one. In a row for each box or round, a name left blank is the one above."""
        name = ""
        for row in self._mapped_rows:
            if self._is_subtitle(row):
                yield row, None
                continue
            if len(row.filled()) == 1 and not row.text(self._name):
                self._reading.unread(row.first_text)
                continue
            name = row.text(self._name) or (name if self._turn is not None else "")
            date = self._mapping.text(row, Role.DATE)
            yield (row if self._name is None else row.with_text(self._name, name)), readings_of(date) if date else None

    def _comes_again(self, row: Row, seen: _Seen) -> bool:
        """Notes the row, and says whether its name or its player's box has come before in the game."""
        label = row.text(self._turn)
        own, items = self._reading.meaning(label) or label, seen.setdefault(name_key(row.text(self._name)), [])
        # Sections' sums may share a label, so one marks a new game only where it opened the last.
        is_again = own in (items[:1] if own in TOTALS or has_role(meaning(label), LineRole.SUM) else items)
        if own not in items and len(items) < _ROWS_OF_A_PLAYER:
            items.append(own)
        return is_again

    def _title_key(self, row: Row) -> str:
        return label_key(row.text(self._title))

    def _by_id(self) -> Iterator[tuple[_GameKey, Row]]:
        """An id or date left blank is the one above."""
        key = _GameKey("", None, "")
        for row, day in self._rows():
            text = tidy(row.text(self._game))
            game: int | str
            if text:
                number = score_in(text)
                game = text if number is None else number
            else:
                game = key.game if day in (None, key.day) else ""
            key = _GameKey(game, day or (key.day if game == key.game else None), self._title_key(row))
            yield key, row

    def _in_sequence(self) -> Iterator[tuple[_GameKey, Row]]:
        """A name that comes again, or a new date, starts the next game."""
        key, seen = _GameKey(0, None, ""), _Seen()
        for row, day in self._rows():
            if self._is_subtitle(row):
                key, seen = _GameKey(row.number, None, ""), _Seen()
            elif self._comes_again(row, seen) or (day and day != key.day):
                key, seen = _GameKey(row.number, day, ""), _Seen()
                self._comes_again(row, seen)
            yield key, row

    def _by_title(self) -> Iterator[tuple[_GameKey, Row]]:
        """A day's rows with one title are a game, until a name comes again or the table turns to another game."""
        under_way: dict[tuple[Hashable, str], tuple[int, _Seen]] = {}  # each with its first row
        last, run = _GameKey(0, None, ""), 0
        for row, own_day in self._rows():
            title, day = self._title_key(row), own_day or last.day
            if run > 1 and day == last.day and title != last.title:
                del under_way[last.day, last.title]
            if (day, title) not in under_way or self._comes_again(row, under_way[day, title][1]):
                under_way[day, title] = (row.number, seen := _Seen())
                self._comes_again(row, seen)
            key = _GameKey(under_way[day, title][0], day, title)
            last, run = key, run + 1 if key == last else 1
            yield key, row


def _unpacked(key: _GameKey, packed: list[bytes]) -> tuple[_GameKey, list[Row]]:
    return key, [Row(*pickle.loads(row)) for row in packed]


def _too_many_rows(row: Row) -> InputError:
    return InputError(f"The game at row {row.number} has too many rows; one takes {limits.PLAYERS} players.")
