"""A rule set as a page to print."""

from collections.abc import Sequence
from math import sqrt

from scorekeeper.core.report import Block, Grid
from scorekeeper.ui.html.pages import template

_PAGE_ROOM = 530_000  # about how many characters fill a page, times the square of the type size in points
_LINE_END = 55  # the characters' worth that a row or paragraph loses to its last line and its spacing
_SMALLEST, _LARGEST = 9.5, 15


def printable(title: str, blocks: Sequence[Block], sheet: Grid) -> str:
    """One self-contained document: the rules on the front, in type that fills it, and a score sheet on the back."""
    texts = [
        text for block in blocks for text in (map(" ".join, block.rows) if isinstance(block, Grid) else [str(block)])
    ]
    size = min(max(sqrt(_PAGE_ROOM / sum(len(text) + _LINE_END for text in texts)), _SMALLEST), _LARGEST)
    return template("rules.html").render(title=title, blocks=blocks, sheet=sheet, size=round(size, 1))
