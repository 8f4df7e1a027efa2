"""Fitting a screen's parts into the terminal as it now is."""

from collections.abc import Callable
from typing import NamedTuple

from scorekeeper.ui.screen.drawing import BOLD, Frame, Legend, Line, key_lines, plain, wrapped
from scorekeeper.ui.text.widths import cells, clip, wrap

_MESSAGE_LINES = 2  # kept free, so that the screen holds still
_KEY_LINES = 3
_ROOM_TO_TYPE = 12


class Message(NamedTuple):
    text: str = ""
    style: str = ""


class Prompt(NamedTuple):
    """The entry line."""

    lead: str
    typed: str = ""
    cursor: int | None = None  # within what is typed


def compose(
    size: tuple[int, int],
    title: str,
    draw: Callable[[int, int], list[Line]],
    message: Message,
    prompt: Prompt,
    keys: Legend,
) -> Frame:
    """The entry line and a line of keys always show. The title gives way first, then more keys, then the body."""
    width, height = size
    room = max(height - _MESSAGE_LINES - 2, 3)
    body = draw(width, room)[:room]
    said = wrapped([message.text], width, message.style)[: max(height // 3, 1)]
    said += [()] * (_MESSAGE_LINES - len(said))
    entry, cursor_x = _entry_lines(prompt, width)
    spare = height - len(body) - len(said) - len(entry) - 1
    body = body[: max(len(body) + spare, 0)]
    hints = key_lines(keys, width)[: min(1 + max(spare, 0), _KEY_LINES)]
    above = plain([clip(title, width)], BOLD) if spare >= max(len(hints), 2) else []
    lines = [*above, *body, *said, *plain(entry, BOLD)]
    return Frame([*lines, *hints], None if prompt.cursor is None else (cursor_x, len(lines) - 1))


def _entry_lines(prompt: Prompt, width: int) -> tuple[list[str], int]:
    """What is typed keeps to one line, which slides to keep the cursor in view."""
    *lines, last = wrap(prompt.lead, width - 1)[-2:]
    lead = f"{last} "
    if prompt.typed and width - cells(lead) < min(_ROOM_TO_TYPE, cells(prompt.typed) + 1):
        lines, lead = [*lines, last], ""
    cursor = len(prompt.typed) if prompt.cursor is None else prompt.cursor
    start = max(cursor - width, 0)
    while start < cursor and cells(lead + prompt.typed[start:cursor]) >= width:
        start += 1
    return [*lines, lead + prompt.typed[start : start + width]], cells(lead + prompt.typed[start:cursor])
