"""A date in three columns: `Year, Month, Day`."""

from typing import NamedTuple

from scorekeeper.core.label_keys import label_key
from scorekeeper.formats.dates import full_year, is_date
from scorekeeper.formats.languages import LANGUAGES
from scorekeeper.formats.spreadsheet.cells import Row


class SplitDate(NamedTuple):
    """Its columns."""

    year: int
    month: int
    day: int

    def text(self, row: Row) -> str:
        year, month, day = map(row.text, self)
        if not (year and month and day):
            return day
        if len(year) == 2 and year.isdecimal():
            year = str(full_year(int(year)))
        return f"{year}-{month}-{day}" if month.isdecimal() else f"{day} {month} {year}"


def split_date(header: Row, sample: list[Row]) -> SplitDate | None:
    """Only if they make dates, since Day may also be a weekday or a name."""
    columns = {label_key(header.texts[column]): column for column in header.filled()}
    for language in LANGUAGES.values():
        headings = language.calendar.split()
        if all(heading in columns for heading in headings):
            split = SplitDate(*(columns[heading] for heading in headings))
            if all(is_date(split.text(row)) for row in sample if row.text(split.day)):
                return split
    return None
