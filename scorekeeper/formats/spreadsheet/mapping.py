"""How a sheet of scores is laid out. Recognisers propose this, people may change it, and `reader` carries it out."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from scorekeeper.formats.languages import Word
from scorekeeper.formats.reading_options import Role, Rows
from scorekeeper.formats.spreadsheet.cells import Cell, Row, column_letters
from scorekeeper.formats.spreadsheet.drafts import Caption, SheetReading
from scorekeeper.formats.spreadsheet.labels import Meaning, is_box
from scorekeeper.games.yacht.paper.lines import CardLine


class Column(NamedTuple):
    """What one column holds. The other fields matter only where it holds scores."""

    role: Role
    line: Meaning = Word.SCORE  # a box, a sum or a round; a plain score is of the row's box or round, or else the total
    name: Cell | int | None = None  # whose they are: a name, or the column that has it, if it is not the first of names
    game: int | None = None  # a place in the mapping's `games`, where games stand side by side
    adds_across: bool = False  # an ignored column that adds up each row, and is checked

    @property
    def role_name(self) -> str:
        """The name by which `--column` knows the role."""
        return self.line.name if isinstance(self.line, CardLine) else self.role.value


class GameHeading(NamedTuple):
    """What is written over or under the columns of one game."""

    caption: Caption
    date: Cell | None = None
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class SheetMapping:
    """One table or card. A column that is not in `columns` is named as unread if it holds anything."""

    reading: SheetReading
    header: Row
    rows: Callable[[], Iterator[Row]]  # those under the headings, from the top at each call
    columns: Mapping[int, Column]
    caption: Caption = field(default_factory=Caption)
    games: Sequence[GameHeading] = ()
    lines: Mapping[int, Meaning | None] = field(default_factory=dict)  # on a card, each row's meaning, by its number
    is_abreast: bool = False  # whether it is a card that stands to the right of the one before

    def columns_of(self, *roles: Role) -> list[int]:
        return sorted(index for index, column in self.columns.items() if column.role in roles)

    @cached_property
    def first(self) -> dict[Role, int]:
        """The first column of each role."""
        return {self.columns[index].role: index for index in sorted(self.columns, reverse=True)}

    @cached_property
    def turn_column(self) -> int | None:
        """The column that says which box or round a row is."""
        return self.first.get(Role.BOX, self.first.get(Role.ROUND))

    @cached_property
    def has_boxes(self) -> bool:
        return Role.BOX in self.first or any(is_box(column.line) for column in self.columns.values())

    @cached_property
    def has_row_each_round(self) -> bool:
        is_stated = self.reading.options.rows in (Rows.ROUNDS, Rows.RUNNING_TOTALS)
        has_round_columns = any(column.line is Word.ROUND for column in self.columns.values())
        return Role.ROUND in self.first or (is_stated and not has_round_columns)

    @cached_property
    def has_row_each_turn(self) -> bool:
        """Whether a player has several rows in a game, for its boxes or its rounds."""
        return Role.BOX in self.first or self.has_row_each_round

    def text(self, row: Row, role: Role) -> str:
        return row.text(self.first.get(role))

    def cell(self, row: Row, column: int) -> Cell:
        return row.cell(column, self.header.text(column))

    def label_of(self, column: int) -> str:
        return self.header.text(column) or f"column {column_letters(column)}"


class Layout(NamedTuple):
    """A way of laying scores out, as found on one sheet."""

    description: str
    mappings: Callable[[], Iterator[SheetMapping]]  # from the top at each call
    tentative: bool = False  # it may as well be a workbook's sheet of statistics
