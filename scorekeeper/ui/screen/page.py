"""A page of text over the table."""

from collections.abc import Sequence

from scorekeeper.core.report import Block
from scorekeeper.ui.screen.drawing import Frame, Legend, key_lines, plain
from scorekeeper.ui.screen.keys import Key, Press
from scorekeeper.ui.text.render import render

SCROLLING_KEYS = (Key.UP, Key.DOWN, Key.PAGE_UP, Key.PAGE_DOWN)


class PageView:
    """Scrolls if the window is too short for it."""

    def __init__(self, blocks: Sequence[Block]) -> None:
        self._blocks = blocks
        self._top = 0
        self._room = 1

    def scroll(self, key: Press) -> None:
        lines = self._room if key in (Key.PAGE_UP, Key.PAGE_DOWN) else 1
        self._top += lines if key in (Key.DOWN, Key.PAGE_DOWN) else -lines

    def frame(self, width: int, height: int) -> Frame:
        lines, room = render(self._blocks, width), max(height - 2, 1)
        self._top, self._room = max(min(self._top, len(lines) - room), 0), room
        more = len(lines) - room - self._top
        keys: Legend = (("Esc", "back"),)
        if len(lines) > room:
            keys = (("Arrows", f"scroll ({more} more lines)" if more else "scroll"), *keys)
        return Frame([*plain(lines[self._top : self._top + room]), (), *key_lines(keys, width)])
