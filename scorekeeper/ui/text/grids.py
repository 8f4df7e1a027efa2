"""A grid fitted to a terminal, with no number ever cut short.

Rich's tables squeeze columns that do not fit, where these go on in a second table, and importing them would
take most of the time that `judge` has to start in.
"""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from scorekeeper.core.report import Grid
from scorekeeper.ui.text.ink import Ink
from scorekeeper.ui.text.widths import cells, pad, wrap

_GAP = "  "
_NARROWEST_PROSE = 24

Rows = Sequence[Sequence[str]]


def grid_lines(grid: Grid, width: int | None, ink: Ink) -> list[str]:
    header = [ink.words(cell) for cell in grid.header]
    rows = [list(map(ink.words, row)) for row in grid.rows]
    align = grid.align.ljust(len(header), "r")
    widths = [max(map(cells, column)) for column in zip(header, *rows, strict=False)]
    if width and align.endswith("w"):
        room = width - _across(widths[:-1]) - len(_GAP)
        if room < min(_NARROWEST_PROSE, widths[-1]):
            return list(_stacked(rows, width))
        widths[-1] = min(widths[-1], room)
    elif width and _across(widths) > width:
        widths = [min(wanted, (width - len(_GAP)) // 2) for wanted in widths]
    lines: list[str] = []
    for columns in _column_groups(widths, width):
        if lines:
            lines.append("")
        lines += map(ink.bold, _row_lines(header, columns, widths, align))
        for row in rows:
            lines += _row_lines(row, columns, widths, align)
    return lines


def _across(widths: Sequence[int]) -> int:
    return sum(widths) + len(_GAP) * (len(widths) - 1)


def _row_lines(row: Sequence[str], columns: Sequence[int], widths: Sequence[int], align: str) -> Iterator[str]:
    wrapped = [wrap(row[column], widths[column]) for column in columns]
    for texts in zip_longest(*wrapped, fillvalue=""):
        padded = [pad(text, widths[column], align[column] == "r") for text, column in zip(texts, columns, strict=True)]
        yield _GAP.join(padded).rstrip()


def _stacked(rows: Rows, width: int) -> Iterator[str]:
    """Too narrow for prose in a column: it goes under the rest of its row."""
    for *short, prose in rows:
        if any(short):
            yield from wrap(_GAP.join(filter(None, short)), width)
        for line in wrap(prose, width - len(_GAP)):
            yield _GAP + line


def _column_groups(widths: Sequence[int], width: int | None) -> list[list[int]]:
    """Columns that do not fit go on in another table, with the first column again."""
    groups = [[0]]
    for column in range(1, len(widths)):
        needed = _across([widths[other] for other in (*groups[-1], column)])
        if width and len(groups[-1]) > 1 and needed > width:
            groups.append([0])
        groups[-1].append(column)
    return groups
