"""A page of text over the table."""

from collections.abc import Sequence

from scorekeeper.core.report import Block
from scorekeeper.ui.screen.drawing import Frame, Legend, key_lines, plain
from scorekeeper.ui.text.render import render


class PageView:
    """Scrolls if the window is too short for it."""

    def __init__(self, blocks: Sequence[Block]) -> None:
        self._blocks = blocks
        self.scroll = 0

    def frame(self, width: int, height: int) -> Frame:
        lines, room = render(self._blocks, width), max(height - 2, 1)
        self.scroll = max(min(self.scroll, len(lines) - room), 0)
        more = len(lines) - room - self.scroll
        keys: Legend = (("Esc", "back"),)
        if len(lines) > room:
            keys = (("Arrows", f"scroll ({more} more lines)" if more else "scroll"), *keys)
        return Frame([*plain(lines[self.scroll : self.scroll + room]), (), *key_lines(keys, width)])
