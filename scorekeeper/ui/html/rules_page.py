"""A rule set as a page to print."""

from collections.abc import Sequence

from scorekeeper.core.report import Block, Grid
from scorekeeper.ui.html.pages import template

_ROOMY_ROWS = 22  # a page with no more rows than this has space for larger type


def printable(title: str, blocks: Sequence[Block], sheet: Grid) -> str:
    """One self-contained document: the rules on the front, and a blank score sheet on the back."""
    rows = sum(len(block.rows) for block in blocks if isinstance(block, Grid))
    return template("rules.html").render(title=title, blocks=blocks, sheet=sheet, roomy=rows <= _ROOMY_ROWS)
