"""What every layout is read into: a draft for each game, with no score yet checked."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from scorekeeper.core.options import RuleSet
from scorekeeper.formats.found import Detail, Problem
from scorekeeper.formats.languages import Word
from scorekeeper.formats.reading_options import ReadingOptions
from scorekeeper.formats.spreadsheet.cells import Cell, Page, Row
from scorekeeper.formats.spreadsheet.labels import Meaning
from scorekeeper.formats.understanding import Understanding

UNREAD_KEPT = 5  # for each player, to name beside a total that does not add up


class LabelledCell(NamedTuple):
    meaning: Meaning | None
    label: str
    cell: Cell


@dataclass
class PlayerColumn:
    """One player's part of a game, in the sheet's order."""

    name: Cell
    cells: list[LabelledCell] = field(default_factory=list)
    totals: list[Cell] = field(default_factory=list)  # each gives the whole total, wherever it stands
    unread: list[LabelledCell] = field(default_factory=list)
    lacks_award_line: bool = False  # the format has no place for one, so only the total can show it


class Caption(NamedTuple):
    """What the titles above the scores say."""

    date: Cell | None = None
    rules: RuleSet | None = None


@dataclass
class Draft:
    """One game, as its cells."""

    columns: list[PlayerColumn] = field(default_factory=list)
    about: dict[Word, Cell] = field(default_factory=dict)  # the date, the title, and what an export adds
    notes: list[str] = field(default_factory=list)
    detail: Detail = Detail.SCORES
    caption: Caption = field(default_factory=Caption)
    problems: list[Problem] = field(default_factory=list)
    former_players: list[Cell] | None = None  # the totals that were once taken for the players', under their names
    former_columns: list[PlayerColumn] | None = None  # the same, on a card


class Layout(NamedTuple):
    """A way of laying scores out, as found on one page."""

    description: str
    drafts: Callable[[], Iterator[Draft]]  # from the top at each call
    tentative: bool = False  # it may as well be a workbook's page of statistics


class PageReading:
    """A page, with what is known beside it and a place to say what was made of it."""

    def __init__(self, page: Page, options: ReadingOptions, understanding: Understanding) -> None:
        self.page, self.options, self.understanding = page, options, understanding

    @cached_property
    def top(self) -> list[Row]:
        """The rows in which headings are looked for."""
        return self.page.top_rows()

    def strip(self, columns: range, rows: Callable[[], Iterable[Row]]) -> "PageReading":
        """These columns of the rows, as a page of their own. Each cell keeps its address."""

        def cut() -> Iterator[Row]:
            for row in rows():
                if any(texts := row.texts[columns.start : columns.stop]):
                    yield row._replace(texts=[""] * columns.start + texts)

        return PageReading(Page(cut, self.page.name), self.options, self.understanding)

    def placed(self, problem: Problem) -> Problem:
        return problem._replace(sheet=self.page.name)

    def unread(self, label: str) -> None:
        self.understanding.unread.add(label[:200])

    def remark(self, cell: Cell, message: str) -> None:
        self.understanding.remarks.add(str(self.placed(cell.problem(message))))
