"""Tables under one another with the same headings, each under its game's title: Yahtzee, then Qwixx."""

from bisect import bisect
from itertools import pairwise

from scorekeeper.formats.spreadsheet.cells import Cell, Row
from scorekeeper.formats.spreadsheet.drafts import PageReading
from scorekeeper.formats.spreadsheet.labels import names_another_game, rules_titled


class Sections:
    """There are none unless the first table has such a title, and another has too."""

    def __init__(self, reading: PageReading, above: list[Row], header: Row) -> None:
        self._houses = reading.options.houses
        self.titles: dict[int, Cell] = {}  # by row
        if above and self._is_title(above[-1]):
            for row, following in pairwise(reading.page.rows()):
                if following.texts == header.texts and self._is_title(row):
                    self.titles[row.number] = row.cell(row.filled()[0])
        self._rows = list(self.titles) if len(self.titles) > 1 else []

    def _is_title(self, row: Row) -> bool:
        text = row.first_text
        return len(row.filled()) == 1 and bool(
            rules_titled(text, self._houses) or names_another_game(text, self._houses)
        )

    def title_over(self, row: Row) -> Cell | None:
        place = bisect(self._rows, row.number)
        return self.titles[self._rows[place - 1]] if place else None
