"""Dice and numbers, drawn in characters. The large ones can be read from across the table."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from scorekeeper.ui import terminal
from scorekeeper.ui.screen.drawing import BOLD, Line, Span, glyph
from scorekeeper.ui.screen.keys import Press

DIE_WIDTH, DIE_HEIGHT = 7, 5
LARGE_DIE_WIDTH, LARGE_DIE_HEIGHT = 15, 7
DIGIT_HEIGHT = 5
_PIPS = ("", "4", "26", "246", "0268", "02468", "023568")  # for each face, its places in a three by three grid
_DIGITS = (
    "###  #  ### ### # # ### ### ### ### ###     ",
    "# # ##    #   # # # #   #     # # # # #     ",
    "# #  #  ### ### ### ### ###   # ### ### ### ",
    "# #  #  #     #   #   # # #   # # #   #     ",
    "### ### ### ###   # ### ###   # ### ###     ",
)
_SYMBOLS = "0123456789-"
DIGIT_WIDTH = len(_DIGITS[0]) // len(_SYMBOLS)


class Die(NamedTuple):
    face: int  # 0 is a blank die
    held: bool = False
    target: Press | None = None


def draw_dice(dice: Sequence[Die], large: bool = False) -> list[Line]:
    """The dice side by side, or no lines if there are none."""
    pictures = [
        [
            Span(text, BOLD if die.held else "", die.target)
            for text in _die(die.face, die.held, large, terminal.is_unicode())
        ]
        for die in dice
    ]
    return list(zip(*pictures, strict=True))


@lru_cache(maxsize=64)
def _die(face: int, held: bool, large: bool, unicode: bool) -> list[str]:
    if unicode:
        frame, pip = "╔═╗║╚╝" if held else "┌─┐│└┘", "██" if large else "●"
    else:
        frame, pip = "#=####" if held else "+-+|++", "@@" if large else "o"
    top_left, across, top_right, side, bottom_left, bottom_right = tuple(frame)
    spots = [pip if str(place) in _PIPS[face] else " " * len(pip) for place in range(9)]
    first, second, third = ((" " * len(pip)).join(spots[start : start + 3]) for start in (0, 3, 6))
    rows = [f" {row} " for row in (first, "", second, "", third)] if large else [first, second, third]
    inside, gap = len(rows[0]), " " if large else ""
    middle = [side + row.ljust(inside) + side for row in rows]
    lines = [top_left + across * inside + top_right, *middle, bottom_left + across * inside + bottom_right]
    return [line + gap for line in lines]


def large_number(number: int, stretch: int = 2) -> list[str]:
    """Characters are twice as tall as they are wide, so a stretch of 2 draws it square."""
    rows = []
    for row in _DIGITS:
        marks = "".join(row[_SYMBOLS.index(digit) * DIGIT_WIDTH :][:DIGIT_WIDTH] for digit in str(number))
        rows.append("".join(mark * stretch for mark in marks).replace("#", glyph("█", "#")))
    return rows
