"""What stands above a card's boxes: whose each column is, and of which game."""

from collections.abc import Iterator
from typing import NamedTuple

from scorekeeper.formats.dates import is_date
from scorekeeper.formats.languages import Word
from scorekeeper.formats.reading_options import OpenPoint, Unsettled
from scorekeeper.formats.spreadsheet.cells import Cell, Row
from scorekeeper.formats.spreadsheet.labels import TOTALS, Meaning, meaning, numbered
from scorekeeper.formats.spreadsheet.layouts.card_blocks import CardBlock
from scorekeeper.formats.spreadsheet.layouts.column_per_game import heads_a_game

_NO_ROW = Row(0, [])
_NOT_PLAYERS = (Word.ASIDE, Word.NOTE, Word.SCORE, *TOTALS)


class Seat(NamedTuple):
    name: Cell
    game: str  # the heading of its game, where games stand side by side


class CardHeadings:
    """`columns` are those that hold scores. A card with no headings of its own has those of the one `before` it."""

    def __init__(self, block: CardBlock, columns: list[int], before: "CardHeadings | None", player: str | None) -> None:
        self._columns, self._first_row = columns, block.body[0].row.number
        wanted = set(columns)
        headings = [
            own for own in block.above if own.meaning is not Word.DATE and wanted.intersection(own.row.filled())
        ]
        owner = next((name for own in block.above if (name := _owner_in(own.row))), None)
        self.owner: Cell | None = owner or (before.owner if before else None)
        self._given = player
        has_names = any(own.meaning is Word.PLAYER and self._names_several(own.row) for own in headings)
        knows_whose = bool(self.owner or player) and not has_names
        games = [own.row for own in headings if self._heads_games(own.row, own.meaning, knows_whose)]
        self.games: Row = games[-1] if games else _NO_ROW
        rows = [own for own in headings if own.meaning is not Word.GAME and own.row not in games]
        labelled = [own.row for own in rows if own.meaning is Word.PLAYER]
        if games:
            # A title, or the one player's name, may stand over any column.
            rows = [own for own in rows if own.row.number > self.games.number or self._names_several(own.row)]
            labelled = [row for row in labelled if self._names_several(row)]
        self.names: Row = labelled[0] if labelled else rows[-1].row if rows else _NO_ROW
        if before and self.names is _NO_ROW and not owner:
            self.names = before.names
            self.games = self.games if games else before.games
        self._labels = [self.names, self.games, *(own.row for own in reversed(headings))]

    def _heads_games(self, row: Row, side_meaning: Meaning | None, knows_whose: bool) -> bool:
        texts = [text for column in self._columns if (text := row.text(column)) and meaning(text) not in _NOT_PLAYERS]
        if not texts or (side_meaning is Word.PLAYER and not any(numbered(Word.GAME, text) for text in texts)):
            return False
        if all(text.isdigit() for text in texts):  # otherwise players may go by numbers
            return side_meaning is Word.GAME or knows_whose
        return all(map(heads_a_game, texts))

    def _names_several(self, row: Row) -> bool:
        texts = [row.text(column) for column in self._columns]
        return (
            sum(bool(text) and meaning(text) not in (Word.DATE, *_NOT_PLAYERS) and not is_date(text) for text in texts)
            > 1
        )

    def heading_of(self, column: int) -> str:
        return next((text for row in self._labels if (text := row.text(column))), "")

    def seats(self) -> Iterator[Seat]:
        """The players' columns. Where games are headed, a name or game left blank is the one to its left."""
        columns = [column for column in self._columns if meaning(self.heading_of(column)) not in _NOT_PLAYERS]
        if not columns:  # "Category, Score" is one player's card
            columns = [column for column in self._columns if meaning(self.heading_of(column)) is Word.SCORE]
            yield from (Seat(self._owner_of(column), "") for column in columns)
            return
        name, game = "", ""
        for column in columns:
            game = self.games.text(column) or game
            name = self.names.text(column) or (name if self.games.text(column) else "")
            if self.names is _NO_ROW and (game or len(columns) == 1):
                yield Seat(self._owner_of(column), game)
            else:
                yield Seat(Cell(self.names.number or self._first_row, column, name), game)

    def _owner_of(self, column: int) -> Cell:
        name = self.owner.text if self.owner else self._given
        place = Cell(self.games.number or self._first_row, column, name or "")
        if name is None:
            found = "This column is headed by a game" if self.games.number else "No name stands over this column"
            message = (
                f"{found}, and the card does not say whose it is; give --player, or head it with the player's name."
            )
            raise Unsettled(str(place.problem(message)), OpenPoint.PLAYER)
        return place


def _owner_in(row: Row) -> Cell | None:
    """The name in "Name: Ada", in one cell or in two."""
    cells = [row.cell(column) for column in row.filled() if column not in row.copied]
    for index, cell in enumerate(cells):
        label, _, name = cell.text.partition(":")
        if meaning(label) is not Word.PLAYER:
            continue
        if name := name.strip(" _"):
            return cell._replace(text=name)
        for other in cells[index + 1 : index + 2]:
            if meaning(other.text) not in (Word.DATE, Word.GAME, *_NOT_PLAYERS) and not heads_a_game(other.text):
                return other
    return None
