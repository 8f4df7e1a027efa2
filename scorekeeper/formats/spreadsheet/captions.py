"""The titles above a sheet's scores, which may give its date and its rules."""

import re
from collections.abc import Sequence

from scorekeeper.core.options import RuleSet
from scorekeeper.formats.dates import dates_in, is_date, readings_of
from scorekeeper.formats.languages import Word
from scorekeeper.formats.reading_options import ReadingOptions
from scorekeeper.formats.spreadsheet.cells import Cell, Row
from scorekeeper.formats.spreadsheet.drafts import Caption, PageReading
from scorekeeper.formats.spreadsheet.labels import meaning, names_another_game, rules_mentioned

_NOT_THE_DAY_OF_PLAY = r"(?i)\b(since|until|as of|exported|printed|updated|modified|generated|saved)\b"


def caption_of(rows: Sequence[Row], reading: PageReading) -> Caption:
    """A worksheet's name stands in for what the titles do not say."""
    cells = [row.cell(column) for row in rows for column in row.filled()]
    dates = [cell for row in rows for cell in _dates_of(row)] or _dates_of(Row(1, [reading.page.name]))
    rules = {own for cell in cells for own in _rules_in(cell.text)} or _rules_in(reading.page.name)
    one_day = len({readings_of(cell.text) for cell in dates}) == 1
    return Caption(dates[0] if one_day else None, rules.pop() if len(rules) == 1 else None)


def _rules_in(title: str) -> set[RuleSet]:
    rules = rules_mentioned(title)
    return set() if rules and names_another_game(title, ReadingOptions({})) else rules


def _dates_of(row: Row) -> list[Cell]:
    if re.search(_NOT_THE_DAY_OF_PLAY, " ".join(row.texts)):
        return []
    dates = []
    for column in row.filled():
        cell = row.cell(column)
        if column and meaning(row.text(column - 1)) is Word.DATE and is_date(cell.text):
            dates.append(cell)
        else:
            dates += [cell._replace(text=text) for text in dates_in(cell.text)]
    return dates
