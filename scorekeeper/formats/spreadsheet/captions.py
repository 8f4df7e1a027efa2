"""The titles above a sheet's scores, which may give its date and its rules."""

import re
from collections.abc import Container, Iterable, Sequence

from scorekeeper.core.errors import shown
from scorekeeper.formats.dates import dates_in, is_date, readings_of
from scorekeeper.formats.languages import Word
from scorekeeper.formats.spreadsheet.cells import Cell, Row
from scorekeeper.formats.spreadsheet.drafts import Caption, SheetReading
from scorekeeper.formats.spreadsheet.labels import heads_a_game, meaning, rules_mentioned, without_numbers
from scorekeeper.formats.understanding import AS_READ, first_few

_NOT_THE_DAY_OF_PLAY = r"(?i)\b(since|until|as of|exported|printed|updated|modified|generated|saved)\b"


def caption_of(rows: Sequence[Row], reading: SheetReading) -> Caption:
    """A worksheet's name stands in for what the titles do not say."""
    cells = [row.cell(column) for row in rows for column in row.filled()]
    dates = [cell for row in rows for cell in _dates_of(row)] or _dates_of(Row(1, [reading.sheet.name]))
    rules = {named for cell in cells for named in rules_mentioned(cell.text)} or rules_mentioned(reading.sheet.name)
    one_day = len({readings_of(cell.text) for cell in dates}) == 1
    return Caption(dates[0] if one_day else None, rules.pop() if len(rules) == 1 else None)


def name_unread(row: Row, used: Container[str], reading: SheetReading) -> None:
    """Name a row over the headings, unless it is a lone title or holds only labels, dates and names of rule sets."""
    for text in filter(None, row.texts) if row.filled()[1:] else ():
        is_label = text in used or meaning(text.partition(":")[0])
        if not (is_label or is_date(text) or dates_in(text) or rules_mentioned(text)):
            reading.unread(text)
            return


def doubt_titles(rows: Iterable[Row], reading: SheetReading) -> None:
    """Tables that are alike may be of different games, if these rows over them give different titles."""
    titles = dict.fromkeys(row.first_text for row in rows if len(row.filled()) == 1)
    named = {without_numbers(title): title for title in titles if not heads_a_game(title) and not dates_in(title)}
    if len(named) > 1:
        reason = f"The tables have different titles: {first_few(list(map(shown, named.values())))}."
        reading.doubt(f"{reason} Give each game a worksheet or a file of its own.", {"they are of one game": AS_READ})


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
