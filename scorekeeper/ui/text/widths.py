"""Text measured in the columns of a terminal.

wcwidth knows how wide emoji, joined letters and colour codes are. Importing it adds a third to a command's
start-up, so plain ASCII, where a character is a column, does without it.
"""

import re
import textwrap
from collections.abc import Iterable
from functools import lru_cache
from itertools import takewhile

from scorekeeper.core.names import members_of


def _is_plain(text: str) -> bool:
    return text.isascii() and "\x1b" not in text


def cells(text: str) -> int:
    """How many columns of a terminal the text takes."""
    return len(text) if _is_plain(text) else _measured(text)


@lru_cache(maxsize=4096)
def _measured(text: str) -> int:
    import wcwidth

    return wcwidth.width(text, control_codes="ignore")


def graphemes(text: str) -> Iterable[str]:
    """The text in the pieces that a terminal draws as one: a letter with its marks, a flag, a joined emoji."""
    if _is_plain(text):
        return text
    import wcwidth

    return wcwidth.iter_graphemes(text)


def pad(text: str, width: int, right: bool = False) -> str:
    space = " " * (width - cells(text))
    return space + text if right else text + space


def clip(text: str, width: int) -> str:
    """Cuts a name or a label. A number at the cut is dropped whole."""
    if cells(text) <= width:
        return text
    import wcwidth

    kept = wcwidth.clip(text, 0, max(width, 0), fillchar="")
    cuts_a_number = text[len(kept) :][:1].isdigit()
    return re.sub(r"(?<=\D)\d+$", "", kept) if cuts_a_number else kept


@lru_cache(maxsize=64)
def short_names(names: tuple[str, ...], width: int) -> list[str]:
    """Each cut to the width. Where two would look alike, the middle goes, up to the word or letter that differs."""
    cut = [_shortened(name, width) for name in names]
    short = []
    for name, text in zip(names, cut, strict=True):
        alike = [other for other, theirs in zip(names, cut, strict=True) if theirs == text and other != name]
        if alike and text != name:
            differs = max(_shared_start(name, other) for other in alike)
            word = name.rfind(" ", 0, differs + 1) + 1
            tail = clip(name[word if word and cells(name[word:differs]) < width - 2 else differs :].strip(), width - 2)
            text = f"{clip(name, width - 1 - cells(tail)).rstrip()}.{tail}"
        short.append(text)
    # As a last resort, in a very narrow column, the seat's number tells them apart.
    return [
        text if short.count(text) == 1 else clip(text, width - len(str(seat))) + str(seat)
        for seat, text in enumerate(short, 1)
    ]


def _shortened(name: str, width: int) -> str:
    """A team that does not fit keeps the start of each member's name."""
    members = members_of(name)
    if cells(name) <= width or not members[1:]:
        return clip(name, width)
    return clip("&".join(clip(member, max((width + 1) // len(members) - 1, 1)) for member in members), width)


def _shared_start(one: str, other: str) -> int:
    return sum(takewhile(bool, map(str.__eq__, one, other)))


def wrap(text: str, width: int | None) -> list[str]:
    """At least one line. Lines end at spaces, so that `--set` and `three-of-a-kind` stay whole."""
    if width is None or cells(text) <= width:
        return [text]
    return list(_wrapped(text, max(width, 1))) or [""]


@lru_cache(maxsize=256)  # a screen wraps the same message again for every key
def _wrapped(text: str, width: int) -> tuple[str, ...]:
    if _is_plain(text):
        return tuple(textwrap.wrap(text, width, break_on_hyphens=False))
    import wcwidth

    return tuple(wcwidth.wrap(text, width, break_on_hyphens=False, line_break="ascii"))
