"""Text measured in the columns of a terminal."""

import re
from functools import lru_cache


def cells(text: str) -> int:
    """How many columns of a terminal the text takes."""
    if text.isascii():
        return len(text)
    return sum(map(_letter_cells, text))


@lru_cache(maxsize=4096)
def _letter_cells(letter: str) -> int:
    from wcwidth import wcswidth

    return max(wcswidth(letter), 0)


def pad(text: str, width: int, right: bool = False) -> str:
    space = " " * (width - cells(text))
    return space + text if right else text + space


def clip(text: str, width: int) -> str:
    """For names and labels. A number at the cut is dropped whole."""
    kept = text[: 8 * max(width, 0)]  # even with many combining marks, no more than this could fit
    while cells(kept) > max(width, 0):
        kept = kept[:-1]
    return re.sub(r"(?<=\D)\d+$", "", kept) if text[len(kept) :][:1].isdigit() else kept


def wrap(text: str, width: int | None) -> list[str]:
    if width is None or cells(text) <= width:
        return [text]
    lines = [""]
    for word in text.split(" "):
        if lines[-1] and cells(lines[-1]) + 1 + cells(word) <= width:
            lines[-1] += f" {word}"
            continue
        if lines[-1]:
            lines.append("")
        while cells(word) > width and (piece := clip(word, width)):
            lines[-1:] = [piece, ""]
            word = word[len(piece) :]
        lines[-1] = word
    return lines
