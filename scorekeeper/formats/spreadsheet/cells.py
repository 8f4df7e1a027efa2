"""Sheets, rows and cells, whatever kind of file they came from."""

import re
from collections.abc import Callable, Iterator
from functools import reduce
from itertools import compress, count
from typing import NamedTuple

from scorekeeper.core.label_keys import label_key
from scorekeeper.core.spelling import tidy
from scorekeeper.formats.found import Problem

MOST_BOXES_PAY = 50  # or less
NO_VALUE = "#NO-VALUE!"  # stands for a formula whose result the workbook does not hold
# LibreOffice would otherwise keep the zeros that stand in for results, and save them as real ones.
RECALCULATE = "open the workbook in a spreadsheet program and save it again (in LibreOffice, after Ctrl+Shift+F9)"
_CROSSED_OUT = ("-", "--", "x", "×", "/", "\\", "✗", "✘", "✕", "❌")
_ABSENT = ("", "x", "na", "dnp", "absent", "none", "null")  # as label keys, in which a dash is empty
_WHOLE = r"'?\+?([0-9]{1,9})(?:[.,]0{1,2}|[.,]0{4,})?|([0-9]{1,3}[,.' ](?!000)[0-9]{3})"


def column_letters(column: int) -> str:
    letters, number = "", column + 1
    while number:
        number, letter = divmod(number - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return letters


def column_number(letters: str) -> int:
    """The place of the column with these letters, from 0."""
    return reduce(lambda number, letter: 26 * number + ord(letter) - ord("A") + 1, letters.upper(), 0) - 1


class Cell(NamedTuple):
    row: int
    column: int  # from 0
    text: str
    heading: str = ""

    @property
    def address(self) -> str:
        return f"{column_letters(self.column)}{self.row}"

    def problem(self, message: str) -> Problem:
        if self.text == NO_VALUE:
            message = f"{self.address} holds a formula with no stored value; {RECALCULATE}."
        letters = column_letters(self.column)
        return Problem(self.row, message, f"{letters} ({self.heading[:40]})" if self.heading else letters)


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    texts: list[str]

    def text(self, column: int | None) -> str:
        return self.texts[column] if column is not None and column < len(self.texts) else ""

    def cell(self, column: int, heading: str = "") -> Cell:
        return Cell(self.number, column, self.text(column), heading)

    def with_text(self, column: int, text: str) -> "Row":
        if self.text(column) == text:
            return self
        return self._replace(texts=[*map(self.text, range(column)), text, *self.texts[column + 1 :]])

    def filled(self) -> list[int]:
        """The columns that hold anything."""
        return list(compress(count(), self.texts))

    @property
    def first_text(self) -> str:
        return next(filter(None, self.texts), "")


class Sheet(NamedTuple):
    """A CSV file, or one worksheet."""

    rows: Callable[[], Iterator[Row]]  # those that hold anything, from the top at each call
    name: str = ""  # a worksheet's


def score_in(text: str) -> int | None:
    if text.isascii() and text.isdigit() and len(text) < 10:
        return int(text)
    text = tidy(text)
    if text in _CROSSED_OUT:
        return 0
    if re.match("-[0-9]", text):
        below_zero = score_in(text[1:])
        return below_zero and -below_zero
    if re.fullmatch(r"[0-9](\.[0-9]+)?e\+?0?[0-8]", text) and float(text).is_integer():
        return int(float(text))
    if re.fullmatch(r"[0-9]{1,9}[.,](0{8}|9{8})[0-9]*", text):  # a formula's rounding error
        return round(float(text.replace(",", ".")))
    match = re.fullmatch(_WHOLE, text)
    return int(re.sub("[^0-9]", "", match[1] or match[2])) if match else None


def round_thousands(text: str) -> int | None:
    """The 11 of "11,000", which may as well be 11 with three decimal places."""
    match = re.fullmatch("([1-9][0-9]{0,2})[,.' ]000", text) if text.endswith("000") else None
    return int(match[1]) if match else None


def is_score(text: str) -> bool:
    """Whether the text is a score, or stands where one should be."""
    return text == NO_VALUE or (bool(text) and score_in(text) is not None) or bool(round_thousands(text))


def has_played(text: str) -> bool:
    """Whether a cell that would hold someone's total says anything other than that they were away."""
    return label_key(text) not in _ABSENT or text.startswith("?")
