"""Blocks as lines of text."""

from collections.abc import Iterable

from scorekeeper.core.report import Block, Grid, Heading
from scorekeeper.ui.text.charts import chart_lines
from scorekeeper.ui.text.grids import grid_lines
from scorekeeper.ui.text.ink import PLAIN, Ink
from scorekeeper.ui.text.widths import wrap


def render(blocks: Iterable[Block], width: int | None, ink: Ink = PLAIN) -> list[str]:
    """With no width, nothing is wrapped."""
    lines: list[str] = []
    previous: Block | None = None
    for block in blocks:
        if _stand_apart(previous, block):
            lines.append("")
        if isinstance(block, str):
            lines += wrap(ink.words(block), width)
        elif isinstance(block, Heading):
            lines += map(ink.bold, wrap(ink.words(block.text), width))
        elif isinstance(block, Grid):
            lines += grid_lines(block, width, ink)
        else:
            lines += chart_lines(block, width, ink)
        previous = block
    return lines


def _stand_apart(previous: Block | None, block: Block) -> bool:
    if previous is None or isinstance(previous, Heading):
        return False
    return not (isinstance(previous, str) and isinstance(block, str))
