"""The pieces that a screen is made of."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from scorekeeper.ui import terminal
from scorekeeper.ui.screen.keys import Press
from scorekeeper.ui.text.widths import cells, wrap

# Colour only ever repeats what the text says.
BOLD, PICKED, GOOD, BAD, KEY = "bold", "reverse", "ansigreen", "ansired bold", "ansicyan bold"
FAINT = "ansibrightblack"


class Span(NamedTuple):
    """Text in one style."""

    text: str
    style: str = ""
    target: Press | None = None  # what a click here stands for


Line = tuple[Span, ...]
Legend = tuple[tuple[str, str], ...]  # keys, and what each does


class Frame(NamedTuple):
    lines: list[Line]
    cursor: tuple[int, int] | None = None


def plain(texts: Iterable[str], style: str = "") -> list[Line]:
    return [(Span(text, style),) for text in texts]


def wrapped(texts: Iterable[str], width: int, style: str = "") -> list[Line]:
    return plain((line for text in texts for line in wrap(text, width)), style)


def beside(left: Sequence[Line], right: Sequence[Line], gap: int = 2) -> list[Line]:
    edge = max(map(width_of, left), default=0) + gap
    return [(*own, Span(" " * (edge - width_of(own))), *side) for own, side in zip_longest(left, right, fillvalue=())]


def width_of(line: Line) -> int:
    return sum(cells(span.text) for span in line)


def glyph(fancy: str, ascii_only: str) -> str:
    return fancy if terminal.is_unicode() else ascii_only


def window(count: int, focus: int | None, room: int) -> range:
    """Which of `count` things to show in `room` places, so that the one in focus is among them."""
    room = max(min(room, count), 1)
    start = 0 if focus is None else max(min(focus - room // 2, count - room), 0)
    return range(start, start + room)


@lru_cache(maxsize=32)
def key_lines(keys: Legend, width: int) -> list[Line]:
    lines: list[Line] = [()]
    for key, does in keys:
        item = (Span(key, KEY), Span(f" {does}  "))
        if lines[-1] and width_of(lines[-1] + item) - 2 > width:
            lines.append(())
        lines[-1] += item
    return lines
