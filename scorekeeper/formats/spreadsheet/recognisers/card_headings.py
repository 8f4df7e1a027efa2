"""What stands above a card's boxes: whose each column is, and of which game."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from scorekeeper.formats.languages import Word
from scorekeeper.formats.reading_options import OpenPoint, Role, Unsettled
from scorekeeper.formats.spreadsheet.cells import Cell, Row, is_score
from scorekeeper.formats.spreadsheet.drafts import SheetReading
from scorekeeper.formats.spreadsheet.labels import TOTALS, heads_a_game, is_box, meaning, numbered_turn
from scorekeeper.formats.spreadsheet.recognisers.card_blocks import CardBlock, SideRow
from scorekeeper.formats.spreadsheet.recognisers.names_across import adds_up_the_others

_NO_ROW = Row(0, [])
_RULING_MARKS = "-_=\u2013\u2014 "  # a line drawn under the names, or for one to be written on
_NUMERAL = r"(?:[#G]|N[or]\.?)? ?[0-9]+\.?|I{1,3}|I?V|VI{1,3}"
_NOT_PLAYERS = (Word.ASIDE, Word.NOTE, Word.SCORE, *TOTALS)


class CardColumn(NamedTuple):
    name: Cell
    game: str  # the heading of its game, where games stand side by side


class CardHeadings:
    """`columns` are those that hold scores. A card with no headings of its own has those of the one `before` it."""

    def __init__(
        self, reading: SheetReading, block: CardBlock, columns: list[int], before: "CardHeadings | None"
    ) -> None:
        self._reading, self._stated = reading, reading.stated.roles
        self._columns, self._first_row, self._given = columns, block.body[0].row.number, reading.options.player
        self._box_rows = [line.row for line in block.body if is_box(line.meaning)]
        own_owner = next((name for line in block.above if (name := _owner_in(line.row))), None)
        self.owner: str | None = own_owner or (before.owner if before else None)
        headings = [line for line in block.above if line.meaning is not Word.DATE and self._texts_of(line.row)]
        self.games: Row = self._row_of_games(headings)
        self.names: Row = self._row_of_names(headings)
        if before and self.names is _NO_ROW:
            self.names = _NO_ROW if own_owner else before.names
            self.games = before.games if self.games is _NO_ROW else self.games
        others = (line.row for line in reversed(block.above) if not own_owner or own_owner not in line.row.texts)
        self._rows = [self.names, self.games, *others]

    def _texts_of(self, row: Row) -> list[str]:
        """What the row has over the scores that could be a player or a game."""
        texts = {column: text for column in self._columns if (text := row.text(column)).strip(_RULING_MARKS)}
        return [
            text for c, text in texts.items() if self._stated.get(c) is Role.PLAYER or meaning(text) not in _NOT_PLAYERS
        ]

    def _names_several(self, row: Row) -> bool:
        """Whether the row names several players, as "Name: Ada, Place: Home" does not."""
        texts = self._texts_of(row)
        has_labels = any(text.endswith(":") or meaning(text) in (Word.DATE, Word.PLAYER) for text in texts)
        return not has_labels and sum(not _heads_a_game(text) for text in texts) > 1

    def _row_of_games(self, headings: list[SideRow]) -> Row:
        has_names = any(line.meaning is Word.PLAYER and self._names_several(line.row) for line in headings)
        is_one_players = bool(self.owner or self._given) and not has_names
        for line in reversed(headings):
            texts = self._texts_of(line.row)
            # Bare numbers may also be what the players go by.
            are_numbers = all(re.fullmatch(_NUMERAL, text) for text in texts) and line.meaning is not Word.PLAYER
            if all(map(_heads_a_game, texts)) or (are_numbers and (line.meaning is Word.GAME or is_one_players)):
                return line.row
        return _NO_ROW

    def _row_of_names(self, headings: list[SideRow]) -> Row:
        """The row that is labelled as the names, or else the lowest."""
        rows = [line for line in headings if line.meaning is not Word.GAME and line.row is not self.games]
        if self.games is not _NO_ROW and (len(self._columns) > 1 or self.owner or self._given):
            # A title, or the one player's name, may stand over any column.
            rows = [line for line in rows if self._names_several(line.row)]
        # Numbers beside an unknown label are a line of scores, such as a first box that is misspelt.
        rows = [row for row in rows if row.meaning or not row.label or not all(map(is_score, self._texts_of(row.row)))]
        labelled = [line for line in rows if line.meaning is Word.PLAYER]
        if labelled and (self._names_several(labelled[0].row) or not self._names_several(rows[-1].row)):
            return labelled[0].row
        return rows[-1].row if rows else _NO_ROW

    def heading_of(self, column: int) -> str:
        return next((text for row in self._rows if (text := row.text(column))), "")

    def _is_a_player(self, column: int) -> bool:
        if column in self._stated:
            return self._stated[column] is Role.PLAYER
        return meaning(self.heading_of(column)) not in _NOT_PLAYERS

    def seats(self) -> Iterator[CardColumn]:
        """The players' columns. Where games are headed, a name or game left blank is the one to its left."""
        columns = [column for column in self._columns if self._is_a_player(column)]
        if not columns:  # "Category, Score" is one player's card
            columns = [c for c in self._columns if c in self._stated or meaning(self.heading_of(c)) is Word.SCORE]
            yield from (CardColumn(self._owner_of(column), "") for column in columns)
            return
        header = self.names if self.names.number else self.games
        total = adds_up_the_others(self._reading, columns, self._box_rows, header)
        columns = [column for column in columns if column != total]
        name, game = "", ""
        for column in columns:
            game = self.games.text(column) or game
            name = self.names.text(column) or (name if self.games.text(column) else "")
            if self.names is _NO_ROW and (game or len(columns) == 1 or self._given or not self.owner):
                yield CardColumn(self._owner_of(column), game)
            else:
                yield CardColumn(Cell(self.names.number or self._first_row, column, name), game)

    def _owner_of(self, column: int) -> Cell:
        name = self.owner or self._given
        place = Cell(self.games.number or self._first_row, column, name or "")
        if name is None:
            found = "This column is headed by a game" if self.games.number else "No name stands over this column"
            message = (
                f"{found}, and the card does not say whose it is; give --player, or head it with the player's name."
            )
            raise Unsettled(str(place.problem(message)), OpenPoint.PLAYER)
        return place


def _heads_a_game(text: str) -> bool:
    """Over a whole card, "Round 2" can be no single turn."""
    return heads_a_game(text) or numbered_turn(text) is not None


def _owner_in(row: Row) -> str | None:
    """The name in "Name: Ada" or "Name __Ada__", in one cell or in two."""
    texts = list(filter(None, row.texts))
    for text, following in zip(texts, [*texts[1:], ""], strict=True):
        label, *rest = re.split(":|__", text, maxsplit=1)
        name = "".join(rest).strip(" _") or following.strip(" _")
        is_label = name.endswith(":") or meaning(name) in (Word.DATE, Word.GAME, Word.PLAYER, *_NOT_PLAYERS)
        if meaning(label) is Word.PLAYER and name and not is_label and not _heads_a_game(name):
            return name
    return None
