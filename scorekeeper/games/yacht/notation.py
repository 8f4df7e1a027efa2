"""Yacht's entries: from what people type to one spelling, and from that spelling to a move."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from scorekeeper.core.contract.engine import ROLL, ROLLED
from scorekeeper.core.dice import Dice, check_count, read_dice, spell, tokens
from scorekeeper.core.english import count
from scorekeeper.core.errors import InputError, shown
from scorekeeper.core.spelling import is_digits, tidy, whole_number
from scorekeeper.games.yacht.rules.boxes import ALL, box_named, find_box
from scorekeeper.games.yacht.rules.variants import DICE

KEEP, STAND, FINAL, EXTRA = "keep", "stand", "final", "extra"
THROW, WRITE = "throw", "write"
_KEYWORDS = (KEEP, STAND, FINAL, EXTRA, ROLL)
HELP = (
    ("33355 fh", "the final dice and the box: a whole turn"),
    ("12335", "a throw, as all five dice now lie"),
    ("keep 33, keep none", "what is held; the next throw may list only the new dice"),
    ("stand", "the player stopped without throwing again"),
    ("full-house", "write the last throw in this box; also 1s to 6s, 1p, 2p, 3k, 4k, fh, ss, bs, y, c"),
    ("sixes=24", "a score without its dice"),
)


class Move(NamedTuple):
    kind: str
    dice: Dice = ()
    box: str = ""
    points: int | None = None
    extra: int = 0


def keep(held: Dice) -> str:
    return f"{KEEP} {spell(tuple(sorted(held))) or 'none'}"


def read_entries(text: str, sheet: Sequence[str], held: Dice, holding: bool) -> Iterator[str]:
    """`held` is the hold that stands from before this line; `holding`, that no throw has followed it yet."""
    words = deque(words_in(text))
    while words:
        word = words.popleft()
        if word in (ROLL, STAND):
            yield word
        elif word.startswith(ROLLED):
            yield ROLLED + spell(read_dice(word.removeprefix(ROLLED), DICE))
        elif word == KEEP:
            if not words:
                raise InputError("Say which dice are held, as in keep 33, or keep none.")
            held = () if words[0] == "none" else read_dice(words[0])
            words.popleft()
            yield keep(held)
        elif word == FINAL:
            yield f"{FINAL}={_number(words, FINAL)}"
        elif word == EXTRA:
            raise InputError("extra goes on the same line as its score, as in fours=20 extra=100.")
        elif is_digits(word):
            dice = read_dice(word)
            if held and len(held) + len(dice) == DICE:
                if not holding:
                    yield keep(held)
                dice = held + dice
            elif held and len(dice) != DICE:
                new = count(DICE - len(held), "new die", "new dice")
                raise InputError(f"With {spell(held)} held, type all five dice or the {new}, not {len(dice)}.")
            elif len(dice) == 1:
                raise InputError(f"A throw has {DICE} dice, not 1; for the box, type {word}s.")
            check_count(dice, DICE)
            yield f"{spell(dice)} {_score(words, sheet)}" if words and _names_box(words[0]) else spell(dice)
        else:
            words.appendleft(word)
            yield _score(words, sheet)
        holding = word == KEEP


def words_in(text: str) -> list[str]:
    text = re.sub(r"\b([345])[- ]*(?:of[- ]*)?(?:a[- ]*)?kind", r"\1ofakind", tidy(text))
    text = re.sub(r"\b([12])[- ]*(pairs?)\b", r"\1\2", text)
    text = re.sub(r"\b([0-9]{5})([1-6]?[a-z])", r"\1 \2", text)  # "33355fh" and "333553k"
    text = re.sub(r"(?<!\broll)=", " ", text)
    text = re.sub(r"^([a-z][a-z -]*?|[1-6][a-z]+) ([1-6]{5})$", _dice_first, text)
    text = re.sub(r"(?<=[a-z]) +-$", " 0", text)  # crossed out, as on paper
    return [KEEP if word == "hold" else word for word in tokens(text)]


def _dice_first(match: re.Match[str]) -> str:
    return f"{match[2]} {match[1]}" if box_named(match[1]) else match[0]


def _names_box(word: str) -> bool:
    return word not in _KEYWORDS and not word.startswith(ROLLED) and not is_digits(word.lstrip("+-"))


def _score(words: deque[str], sheet: Sequence[str]) -> str:
    label = [words.popleft()]
    while words and _names_box(words[0]):
        label.append(words.popleft())
    entry = find_box(" ".join(label), sheet)
    if words and is_digits(words[0].lstrip("+-")):
        entry += f"={_number(words, entry)}"
    if words and words[0] == EXTRA:
        words.popleft()
        entry += f" {EXTRA}={_number(words, EXTRA)}"
    return entry


def _number(words: deque[str], name: str) -> int:
    word = words.popleft() if words else ""
    number = whole_number(word)
    if number is None:
        raise InputError(f"{name} takes a whole number of points, not {shown(word)}.")
    return number


@lru_cache(maxsize=4096)
def move_in(entry: str) -> Move:
    first, *rest = entry.split(" ")
    if first == KEEP and len(rest) == 1:
        return Move(KEEP, () if rest == ["none"] else read_dice(rest[0]))
    if entry == STAND:
        return Move(STAND)
    if not rest and is_digits(first.removeprefix(ROLLED)):
        return Move(THROW, read_dice(first.removeprefix(ROLLED), DICE))
    match = re.fullmatch(r"(?:([1-6]{5}) )?([a-z-]+)(?:=([0-9]+))?(?: extra=([0-9]+))?", entry)
    if not match or match[2] not in (*ALL, FINAL):
        raise InputError(f"{shown(entry)} is not an entry.")
    dice, box, points, extra = match.groups()
    kind = FINAL if box == FINAL else WRITE
    return Move(kind, read_dice(dice) if dice else (), box, int(points) if points else None, int(extra or 0))
