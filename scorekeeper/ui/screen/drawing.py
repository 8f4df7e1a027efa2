"""The pieces that a screen is made of."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from scorekeeper.ui import terminal
from scorekeeper.ui.text.widths import cells

# Colour only ever repeats what the text says.
BOLD, PICKED, GOOD, BAD, KEY = "bold", "reverse", "ansigreen", "ansired bold", "ansicyan bold"
DIE_WIDTH, DIE_HEIGHT = 7, 5
_PIPS = ("", "4", "26", "246", "0268", "02468", "023568")  # for each face, its places in a three by three grid


class Span(NamedTuple):
    text: str
    style: str = ""
    target: str = ""  # the key that a click here stands for


Line = tuple[Span, ...]


class Frame(NamedTuple):
    lines: list[Line]
    cursor: tuple[int, int] | None = None


def plain(texts: Iterable[str], style: str = "") -> list[Line]:
    return [(Span(text, style),) for text in texts]


def width_of(line: Line) -> int:
    return sum(cells(span.text) for span in line)


def glyph(fancy: str, ascii_only: str) -> str:
    return fancy if terminal.is_unicode() else ascii_only


@lru_cache(maxsize=32)
def _die(face: int, held: bool, unicode: bool) -> list[str]:
    frame = ("╔═╗║╚╝" if held else "┌─┐│└┘") if unicode else ("#=####" if held else "+-+|++")
    spots = [("●" if unicode else "o") if str(place) in _PIPS[face] else " " for place in range(9)]
    middle = [frame[3] + " ".join(spots[start : start + 3]) + frame[3] for start in (0, 3, 6)]
    return [frame[0] + frame[1] * 5 + frame[2], *middle, frame[4] + frame[1] * 5 + frame[5]]


def draw_dice(faces: Sequence[int], held: Sequence[bool] = (), targets: Sequence[str] = ()) -> list[Line]:
    """Dice side by side. Face 0 is a blank die."""
    dice = [
        [Span(text, BOLD * is_held, target) for text in _die(face, is_held, terminal.is_unicode())]
        for face, is_held, target in zip(faces, held or [False] * len(faces), targets or [""] * len(faces), strict=True)
    ]
    return list(zip(*dice, strict=True))


def window(count: int, focus: int | None, room: int) -> range:
    """Which of `count` things to show in `room` places, so that the one in focus is among them."""
    room = max(min(room, count), 1)
    start = 0 if focus is None else max(min(focus - room // 2, count - room), 0)
    return range(start, start + room)


@lru_cache(maxsize=32)
def key_lines(keys: tuple[tuple[str, str], ...], width: int) -> list[Line]:
    lines: list[Line] = [()]
    for key, does in keys:
        item = (Span(key, KEY), Span(f" {does}  "))
        if lines[-1] and width_of(lines[-1] + item) - 2 > width:
            lines.append(())
        lines[-1] += item
    return lines
