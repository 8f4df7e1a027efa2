"""Fitting a screen's parts into the terminal as it now is."""

from collections.abc import Sequence

from scorekeeper.core.contract.engine import State
from scorekeeper.core.report import Block
from scorekeeper.ui.screen.boards.board import Board, Extras, Keys
from scorekeeper.ui.screen.drawing import BOLD, Frame, key_lines, plain
from scorekeeper.ui.text.render import render
from scorekeeper.ui.text.widths import cells, clip, wrap

_MESSAGE_LINES = 2  # kept free, so that the screen holds still


def compose(
    width: int,
    height: int,
    title: str,
    board: Board[State],
    extras: Extras,
    message: tuple[str, str],
    entry: str,
    typing: bool,
    keys: Keys,
) -> Frame:
    """The entry line and the keys always show. The title gives way first, and then the board scrolls."""
    said = wrap(message[0], width)[: max(height // 3, 1)]
    said += [""] * (_MESSAGE_LINES - len(said))
    entry_lines = wrap(entry, width - 1)[-2:]
    below = [*plain(said, message[1]), *plain(entry_lines, BOLD)]
    hints = key_lines(keys, width)[: max(height // 6, 1)]
    room = max(height - len(below) - len(hints), 3)
    above = plain([clip(title, width)], BOLD) if room > board.height() else []
    room = min(room - len(above), board.height())
    body = board.draw(width, room, extras)[:room]
    lines = [*above, *body, *[()] * (room - len(body)), *below]
    return Frame([*lines, *hints], (cells(entry_lines[-1]), len(lines) - 1) if typing else None)


def page_frame(blocks: Sequence[Block], scroll: int, width: int, height: int) -> tuple[Frame, int]:
    """A page of text over the table, and how far it could really be scrolled."""
    lines, room = render(blocks, width), max(height - 2, 1)
    scroll = max(min(scroll, len(lines) - room), 0)
    keys: Keys = (("Arrows", "scroll"), ("Esc", "back")) if len(lines) > room else (("Esc", "back"),)
    return Frame([*plain(lines[scroll : scroll + room]), (), *key_lines(keys, width)]), scroll
