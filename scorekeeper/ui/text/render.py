"""Blocks as plain lines. Rich's tables would cut numbers short when narrow, and cannot feed the table screen."""

from collections.abc import Iterable, Iterator, Sequence

from scorekeeper.core.report import BarChart, Block, Grid, Heading, LineChart
from scorekeeper.ui.text.widths import cells, pad, wrap

_GAP = "  "
_NARROWEST_PROSE = 24


def render(blocks: Iterable[Block], width: int | None) -> list[str]:
    lines: list[str] = []
    previous: Block | None = None
    for block in blocks:
        if previous is not None and not isinstance(previous, Heading) and {type(previous), type(block)} != {str}:
            lines.append("")
        if isinstance(block, str | Heading):
            lines += wrap(block if isinstance(block, str) else block.text, width)
        elif isinstance(block, Grid):
            lines += _grid(block, width)
        else:
            lines += _chart(block, width)
        previous = block
    return lines


def _chart(chart: LineChart | BarChart, width: int | None) -> list[str]:
    from scorekeeper.ui.text import charts

    body, key = charts.draw(chart, min(width or 72, 100))
    return [*wrap(chart.title, width), *body, *(wrap(key, width) if key else [])]


def _grid(grid: Grid, width: int | None) -> Iterator[str]:
    rows = [grid.header, *grid.rows]
    align = grid.align.ljust(len(grid.header), "r")
    widths = [max(cells(row[column]) for row in rows) for column in range(len(align))]
    if width and align.endswith("w"):
        room = width - sum(widths[:-1]) - len(_GAP) * (len(widths) - 1)
        if room < min(_NARROWEST_PROSE, widths[-1]):
            yield from _stacked(grid, width)
            return
        widths[-1] = min(widths[-1], room)
    elif width and sum(widths) + len(_GAP) * (len(widths) - 1) > width:
        widths = [min(own, (width - len(_GAP)) // 2) for own in widths]
    for index, columns in enumerate(_column_groups(widths, width)):
        yield from [""] * bool(index)
        for row in rows:
            pieces = [wrap(row[column], widths[column]) for column in columns]
            for depth in range(max(map(len, pieces))):
                texts = ("".join(piece[depth : depth + 1]) for piece in pieces)
                padded = (pad(text, widths[c], align[c] == "r") for text, c in zip(texts, columns, strict=True))
                yield _GAP.join(padded).rstrip()


def _stacked(grid: Grid, width: int) -> Iterator[str]:
    """Too narrow for prose in a column: it goes under the rest of its row."""
    for *short, prose in grid.rows:
        yield from wrap(_GAP.join(filter(None, short)), width) if any(short) else ()
        yield from (_GAP + line for line in wrap(prose, width - len(_GAP)))


def _column_groups(widths: Sequence[int], width: int | None) -> list[list[int]]:
    """Columns that do not fit go on in another table, with the first column again."""
    groups = [[0]]
    for column in range(1, len(widths)):
        taken = sum(widths[own] + len(_GAP) for own in groups[-1])
        if width and len(groups[-1]) > 1 and taken + widths[column] > width:
            groups.append([0])
        groups[-1].append(column)
    return groups
